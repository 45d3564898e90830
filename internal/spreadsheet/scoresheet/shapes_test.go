package scoresheet

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"kibitz/internal/fault"
	"kibitz/internal/lists"
)

// sheetCase is a file, the questions that it raises with no parameters, an answer, and the matches that it then gives.
type sheetCase struct {
	title, file, asks string
	answer            Options
	want, dates       string
}

func columns(list string) []string { return strings.Split(list, ",") }

// summary gives each match's sides by name, with * on who won a tie and ^ on who left early.
func summary(matches []Match) string {
	return strings.Join(lists.Each(matches, func(m Match) string {
		var sides []string
		for i, names := range m.Sides {
			side := fmt.Sprint(strings.Join(slices.Sorted(slices.Values(names)), " & "), " ", m.Totals[i])
			if slices.Contains(m.Winners, i+1) {
				side += "*"
			}
			if slices.Contains(m.Left, i+1) {
				side += "^"
			}
			sides = append(sides, side)
		}
		slices.Sort(sides)
		return strings.Join(sides, ", ")
	}), "; ")
}

func pointers(err error) string {
	if err == nil {
		return ""
	}
	return strings.Join(lists.Each(fault.From(err).Fields, func(f fault.Field) string { return f.Pointer }), " ")
}

func (c sheetCase) check(t *testing.T) {
	_, err := readAsMatches(c.file, Options{Game: "pad"})
	assert.Equal(t, c.asks, pointers(err), err)
	if c.want == "" {
		return
	}
	c.answer.Game = "pad"
	got, err := readAsMatches(c.file, c.answer)
	require.NoError(t, err)
	assert.Equal(t, c.want, summary(got.Matches))
	if c.dates != "" {
		assert.Equal(t, c.dates, strings.Join(lists.Each(got.Matches, func(m Match) string { return m.Date }), " "))
	}

	c.answer.Columns = lists.Each(got.Columns, func(c Column) string { return c.Role })
	again, err := readAsMatches(c.file, c.answer)
	require.NoError(t, err)
	assert.Equal(t, got.Matches, again.Matches, "the roles in the reply, sent back, read the same")
}

func TestEachShapeOfSheetIsReadRightlyOrAskedAbout(t *testing.T) {
	for _, c := range shapes {
		t.Run(c.title, c.check)
	}
}

var shapes = []sheetCase{
	{
		title: "the score is the sum of two columns",
		file: `game,round,player,bonus_pts,card_pts
1,1,Ann,500,120
1,1,Bo,300,410
1,2,Ann,800,95
1,2,Bo,900,260
2,1,Ann,-100,200
2,1,Bo,600,150`,
		asks:   "/score",
		answer: Options{Score: "bonus_pts,card_pts"},
		want:   "Ann 1515, Bo 1870; Ann 100, Bo 750",
	},
	{
		title: "partner and opponent columns",
		file: `Name,Partner,Opponent 1,Opponent 2,Round,Total
Ann,Bo,Cy,Di,1,11
Bo,Ann,Di,Cy,1,11
Cy,Di,Ann,Bo,1,6
Di,Cy,Bo,Ann,1,6
Ed,Flo,Gus,Hal,1,8
Flo,Ed,Hal,Gus,1,8
Gus,Hal,Ed,Flo,1,9
Hal,Gus,Flo,Ed,1,9`,
		want: "Ann & Bo 11, Cy & Di 6; Ed & Flo 8, Gus & Hal 9",
	},
	{
		title: "partners change at one table",
		file: `Name,Partner,Opponent 1,Opponent 2,Round,Total
Ann,Bo,Cy,Di,1,11
Bo,Ann,Di,Cy,1,11
Cy,Di,Ann,Bo,1,6
Di,Cy,Bo,Ann,1,6
Ann,Cy,Bo,Di,2,4
Cy,Ann,Di,Bo,2,4
Bo,Di,Ann,Cy,2,10
Di,Bo,Cy,Ann,2,10`,
		want: "Ann & Bo 11, Cy & Di 6; Ann & Cy 4, Bo & Di 10",
	},
	{
		title: "the rows are rounds",
		file: `Ann;Bo;Cy
18;25;9
40;12;33
7;30;21
22;0;16
-4;6;-2`,
		answer: Options{Rows: "rounds"},
		want:   "Ann 83, Bo 73, Cy 77",
	},
	{
		title: "hands, and a Total row for each night",
		file: `Date,Ann,Bo
2026-01-13,50,0
,0,30
,20,0
Total,70,30
2026-01-20,0,15
,5,0
,0,40
Total,5,55`,
		asks:   "/rows",
		answer: Options{Rows: "rounds"},
		want:   "Ann 70, Bo 30; Ann 5, Bo 55",
	},
	{
		title: "helper columns are not players",
		file: `Date,Ann Score,Bo Score,Abs. Diff,Winner,Ann_Win,Ann Ratio,Ann Net Score
2026-01-13,90,40,50,Ann,1,1.0,50
2026-01-13,80,35,45,Ann,1,1.0,95
2026-01-20,60,70,10,Bo,0,0.67,85
2026-01-20,75,50,25,Ann,1,0.75,110`,
		asks:   "/columns/3 /columns/5 /columns/6 /columns/7",
		answer: Options{Columns: columns("date,named,named,ignore,winner,ignore,ignore,ignore")},
		want:   "Ann 90, Bo 40; Ann 80, Bo 35; Ann 60, Bo 70; Ann 75, Bo 50",
	},
	{
		title: "the Winner column settles a tie",
		file: `Date,Ann,Bo,Winner
2026-01-13,90,40,Ann
2026-01-13,77,77,Bo
2026-01-20,60,70,Bo
2026-01-20,75,50,Ann`,
		want: "Ann 90, Bo 40; Ann 77, Bo 77*; Ann 60, Bo 70; Ann 75, Bo 50",
	},
	{
		title: "the Winner column shows that low wins",
		file: `Date,Ann,Bo,Cy,Winner
2026-01-13,20,105,60,Ann
2026-01-20,115,80,10,Cy`,
		asks:   "/low_wins",
		answer: Options{LowWins: new(true)},
		want:   "Ann 20, Bo 105, Cy 60; Ann 115, Bo 80, Cy 10",
	},
	{
		title: "a long file with an odd heading",
		file: `Game,Deal,Name (Ann/Bo),Peg Points,Peg Detail,Hand Points
0,0,Ann,4,"2,2",8
0,0,Bo,3,"1,2",6
0,1,Ann,1,1,12
0,1,Bo,6,"4,2",2`,
		asks:   "/columns/2 /score",
		answer: Options{Columns: columns("match,round,player,score,ignore,score")},
		want:   "Ann 25, Bo 17",
	},
	{
		title: "user_name and result",
		file: `date,year,place,user_name,result
2026-01-13,2026,Cabin,ann,250
2026-01-13,2026,Cabin,bo,-400
2026-01-13,2026,Cabin,cy,150
2026-01-20,2026,Cabin,ann,-80
2026-01-20,2026,Cabin,bo,80`,
		asks:   "/columns/3 /score",
		answer: Options{Columns: columns("date,ignore,ignore,player,score")},
		want:   "ann 250, bo -400, cy 150; ann -80, bo 80",
	},
	{
		title: "headings in German",
		file: `Partie Nr,Tag,Spieler,Sieger,Punkte,Farbe
1,2026-01-13,Ann,Ann,10,Rot
1,2026-01-13,Bo,Ann,7,Blau
2,2026-01-20,Ann,Bo,6,Rot
2,2026-01-20,Bo,Bo,10,Blau`,
		asks:   "/columns/2 /score",
		answer: Options{Columns: columns("match,date,player,winner,score,ignore")},
		want:   "Ann 10, Bo 7; Ann 6, Bo 10",
	},
	{
		title: "player1, score1",
		file: `date,player1,score1,player2,score2,player3,score3
2026-01-13,Ann,31.0,Bo,22.0,Cy,17
2026-01-13,Bo,12.0,Di,40.0,,
2026-01-20,Cy,25.0,Ann,24.0,Di,3
2026-01-20,Di,9.0,Ann,14.0,,`,
		want: "Ann 31, Bo 22, Cy 17; Bo 12, Di 40; Ann 24, Cy 25, Di 3; Ann 14, Di 9",
	},
	{
		title: "winner, loser and their scores",
		file: `Date,Winner,Loser,Winner Score,Loser Score
2026-01-13,Ann,Bo,121,98
2026-01-13,Bo,Cy,121,110
2026-01-20,Cy,Ann,121,87
2026-01-20,Ann,Cy,121,119`,
		want: "Ann 121, Bo 98; Bo 121, Cy 110; Ann 87, Cy 121; Ann 121, Cy 119",
	},
	{
		title: "teams and their scores",
		file: `Date,Team A,Team B,Team A Score,Team B Score
2026-01-13,Ann & Bo,Cy & Di,5200,4100
2026-01-13,Ann & Cy,Bo & Di,3900,6050
2026-01-20,Ann & Di,Bo & Cy,7000,2500
2026-01-20,Ann & Bo,Cy & Di,4400,4800`,
		want: "Ann & Bo 5200, Cy & Di 4100; Ann & Cy 3900, Bo & Di 6050; Ann & Di 7000, Bo & Cy 2500; Ann & Bo 4400, Cy & Di 4800",
	},
	{
		title: "only who won",
		file: `Date,Winner,Loser
2026-01-13,Ann,Bo
2026-01-13,Bo,Ann`,
		want: "Ann 1, Bo 0; Ann 0, Bo 1",
	},
	{
		title: "rounds across the top",
		file: `Player,Round 1,Round 2,Round 3
Ann,10,0,25
Bo,0,40,0
Cy,5,5,12
Di,0,0,8`,
		want: "Ann 35, Bo 40, Cy 22, Di 8",
	},
	{
		title: "dates across the top",
		file: `Player,2026-01-13,2026-01-20
Ann,9,2
Bo,5,9
Cy,2,`,
		want:  "Ann 9, Bo 5, Cy 2; Ann 2, Bo 9",
		dates: "2026-01-13 2026-01-20",
	},
	{
		title: "one game twice in a night",
		file: `Date,Game,Ann,Bo
2026-01-13,Hand n Foot,5200,4850
2026-01-13,Hand n Foot,3200,6300
2026-01-20,Rummy,50,40`,
		want: "Ann 5200, Bo 4850; Ann 3200, Bo 6300; Ann 50, Bo 40",
	},
	{
		title: "GameID",
		file: `GameID,Player,Upper,TotalScore
1,Ann,60,210
1,Bo,48,185
2,Ann,55,170
2,Bo,70,260`,
		asks:   "/score",
		answer: Options{Score: "TotalScore"},
		want:   "Ann 210, Bo 185; Ann 170, Bo 260",
	},
	{
		title: "counts beside the players",
		file: `Start time,Number of players,Number of rounds,Ann,Bo,Cy
2026-01-13 20:05:00,2,5,40,95,
2026-01-20 19:00:00,3,7,120,80,33`,
		asks:   "/columns/1 /columns/2",
		answer: Options{Columns: columns("date,ignore,ignore,named,named,named")},
		want:   "Ann 40, Bo 95; Ann 120, Bo 80, Cy 33",
	},
	{
		title: "a bye is not a player",
		file: `Date,Match,Player,Score
2026-01-13,1,Ann,10
2026-01-13,1,Bo,4
2026-01-13,2,Cy,10
2026-01-13,2,Bye,0`,
		want: "Ann 10, Bo 4",
	},
	{
		title: "a score written once for each side",
		file: `Date,Side,Player,Score
2026-01-13,1,Ann,5200
2026-01-13,1,Bo,
2026-01-13,2,Cy,4100
2026-01-13,2,Di,`,
		want: "Ann & Bo 5200, Cy & Di 4100",
	},
	{
		title: "dates with no year",
		file: `Date,Ann,Bo
Jan 4,50,20
Jan 18,10,45`,
		asks:   "/year",
		answer: Options{Year: 2025},
		want:   "Ann 50, Bo 20; Ann 10, Bo 45",
		dates:  "2025-01-04 2025-01-18",
	},
	{
		title: "a player named Sum",
		file: `Date,Match,Player,Score
2026-01-13,1,Kim Sum,12
2026-01-13,1,Bo,4`,
		want: "Bo 4, Kim Sum 12",
	},
}
