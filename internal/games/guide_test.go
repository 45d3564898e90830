package games

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestHowDoYouPlayLeadsToLearnWhereThereIsAGuide(t *testing.T) {
	for id, want := range map[string]bool{"hand-and-foot": true, "giant": true, "pad": false} {
		game, err := Find(id)
		require.NoError(t, err)
		standard := game.Presets[0]
		assert.Equal(t, want, standard.Answer("How do you play?", nil).Learn, id)
		assert.False(t, standard.Answer("", nil).Learn, id)
		assert.False(t, standard.Answer("what if we tie", nil).Learn, id)
	}
}
