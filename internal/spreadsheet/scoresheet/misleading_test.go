package scoresheet

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// These are small sheets in the shapes that people keep. Each could pass for something else.
func TestASheetThatCouldMisleadAsksAndThenReadsRightly(t *testing.T) {
	for _, c := range []struct {
		title, file, asks, columns string
		running                    *bool
		want                       string
	}{
		{
			"a tally of wins so far", "Ann,Bo\n1,0\n1,1\n2,1\n3,1\n3,2\n4,2\n",
			"running totals", "named,named", new(true), "Ann=4 Bo=2",
		},
		{
			"scores headed by a seat", "White,Black,White score,Black score\nAnn,Bo,31,12\nAnn,Bo,8,40\n",
			"another column names", "player,player,score,score", nil, "Ann=31 Bo=12; Ann=8 Bo=40",
		},
		{
			"numbered headings", "Kto,Gra1,Gra2\nAnn Marie Lee,12,30\nBo,25,4\n",
			"numbered like", "player,score,score", nil, "Ann Marie Lee=42 Bo=29",
		},
		{"a table of records", "Name,Best score\nAnn,90\nBo,75\n", "record", "player,score", nil, "Ann=90 Bo=75"},
		{
			"no header", "Ann,9,Bo,5\nCy,2,Ann,7\n",
			"No header row", "player,score,player,score", nil, "Ann=9 Bo=5; Cy=2 Ann=7",
		},
		{
			"no header, and a row for each player", "2026-01-02,Ann,9\n2026-01-02,Bo,5\n",
			"No header row", "date,player,score", nil, "2026-01-02 Ann=9 Bo=5",
		},
		{
			"fixtures that are still to be played", "Player 1,Player 2,Sieger\nAnn,Bo,Bo\nCy,Di,\n",
			"its role", "player,player,winner", nil, "Ann=0 Bo=1",
		},
	} {
		t.Run(c.title, func(t *testing.T) {
			_, err := Read([]byte(c.file), Options{Game: "pad"})
			require.ErrorContains(t, err, c.asks)
			assertReads(t, c.want, c.file, Options{Columns: strings.Split(c.columns, ","), Running: c.running})
		})
	}
}

func TestNumberedTeamsNeedNoQuestion(t *testing.T) {
	assertReads(t, "Team 1=12 Team 2=30", "Team 1,Team 2\n12,30\n", Options{})
}
