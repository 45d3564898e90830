package games

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"kibitz/internal/rules"
	"kibitz/internal/scoring"
	"kibitz/internal/strict"
	"kibitz/internal/validate"
)

func TestACardIsRuledOutOnlyWhenAllOfItWasDescribed(t *testing.T) {
	var facts validate.SetFacts
	require.NoError(t, strict.Decode([]byte(`{"goal":{"quantity":5,"match":"word_or_picture","value":"fang","back":true},
		"cards":[{"text":"Wolf"},{"pictures":["moon"]},{"text":"Wolf","pictures":[],"back":{}},
		{"text":"Wolf","pictures":[]},{"text":"Fang"}]}`), &facts))
	ruling, err := validate.Set(&rules.CommonExcess{}, facts)
	require.NoError(t, err)
	assert.Equal(t, validate.SetDetails{Cards: []string{"unsure", "unsure", "unsure", "no", "yes"}}, ruling.Details)
}

func TestASetWithUndescribedPicturesNeedsAVoteUnlessItIsStored(t *testing.T) {
	body := []byte(`{"kind":"declare","side":1,"goal":{"quantity":3,"match":"word_or_picture","value":"fang"},
		"cards":[{"text":"Fang"},{"text":"Fang"},{"text":"Wolf"}]}`)
	game, err := Find("common-excess")
	require.NoError(t, err)
	_, err = game.ReadNewEntry(body)
	require.ErrorContains(t, err, "Take the group's vote")

	stored, err := game.ReadStoredEntry(body)
	require.NoError(t, err)
	match, err := game.Presets[0].Start([]int{1, 1})
	require.NoError(t, err)
	sheet, refusal := scoring.Replay(match, []scoring.Entry{{Seq: 1, Event: stored.Typed}})
	require.Nil(t, refusal)
	assert.Equal(t, []int{0, 0}, sheet.Totals)
}
