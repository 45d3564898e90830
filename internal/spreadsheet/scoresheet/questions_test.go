package scoresheet

import (
	"cmp"
	"maps"
	"net/url"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"kibitz/internal/fault"
	"kibitz/internal/lists"
)

func optionsOf(q url.Values) Options {
	flag := func(name string) *bool {
		if !q.Has(name) {
			return nil
		}
		return new(q.Get(name) == "true")
	}
	list := func(name string) []string {
		return strings.FieldsFunc(q.Get(name), func(c rune) bool { return c == ',' })
	}
	year, _ := strconv.Atoi(q.Get("year"))
	return Options{
		Game: "pad", Today: "2026-06-15", Zone: time.FixedZone("", -6*60*60), Year: year,
		Columns: list("columns"), SkipRows: lists.Each(list("skip_rows"), digitsIn),
		Header: flag("header"), Running: flag("running"), LowWins: flag("low_wins"),
		Rows: q.Get("rows"), Dash: q.Get("dash"), Totals: q.Get("totals"), Score: q.Get("score"), Years: q.Get("years"),
		Partners: q.Get("partners"), Places: q.Get("places"), DateOrder: q.Get("date_order"),
	}
}

// doubtful sheets have | between their rows. Each has the questions that it raises, an answer, and what that gives.
var doubtful = []struct{ title, file, given, asks, answer, want string }{
	{
		"seats beside money",
		"Game,MemberNo,Net,Name|1,1,$40.00,Ann|1,2,-$40.00,Bo",
		"",
		"/score",
		"score=Net",
		"Ann=40 Bo=-40",
	},
	{"seats beside words", "Game,Seat,Outcome,Name|1,1,up,Ann|1,2,down,Bo", "", "/score", "", ""},
	{"a total beside the score", "Player,Score,Total|Ann,5,25|Bo,9,12", "", "/score", "score=Total", "Ann=25 Bo=12"},
	{
		"totals that fall",
		"A,B,C,D|2,-2,2,-2|-3,3,7,-7|1,-1,3,-3|7,-7,-3,3|4,-10,0,6",
		"",
		"/rows",
		"running=true",
		"A=4 B=-10 C=0 D=6",
	},
	{
		"the same by round",
		"Round,A,B|1,5,-5|2,20,-20|3,15,-15|4,30,-30|5,25,-25",
		"",
		"/running",
		"running=true",
		"A=25 B=-25",
	},
	{
		"totals that stay near zero",
		"Round,A,B,C,D|1,2,-2,2,-2|2,-3,3,7,-7|3,1,-1,3,-3|4,7,-7,-3,3|5,4,-10,0,6",
		"",
		"/running",
		"running=true",
		"A=4 B=-10 C=0 D=6",
	},
	{"scores that swing", "Round,A,B|1,5,-5|2,-8,8|3,6,-6|4,-2,2", "", "", "", "A=1 B=-1"},
	{"one date", "Date,A,B|2026-01-05,12,5|,8,26|,27,7", "", "/rows", "rows=rounds", "2026-01-05 A=47 B=38"},
	{"blocks", "A,B|12,5|8,26||27,7|3,9", "rows=rounds", "/rows/4", "skip_rows=4", "A=50 B=47"},
	{"blocks of totals", "A,B|2,5|8,26|,|7,7|9,30", "running=true", "/rows/4", "skip_rows=4", "A=9 B=30"},
	{"blocks with a title", "A,B|12,5|8,26||The next game|27,7|3,9", "rows=rounds", "/rows/4", "", ""},
	{"blocks of players", "Player,Score|A,12|B,5||C,9|D,3", "", "/rows/4", "skip_rows=4", "A=12 B=5 C=9 D=3"},
	{"double spacing", "A,B|12,5||8,26||27,7", "rows=rounds", "", "", "A=47 B=38"},
	{"totals by date", "Date,A,B|2026-01-05,5,9|,12,14|,30,21", "", "/running", "running=true", "2026-01-05 A=30 B=21"},
	{"undated rounds", "A;B;C|18;26;9|33;12;21|7;30;14|25;8;40|-4;6;-2", "", "/rows", "rows=rounds", "A=79 B=82 C=82"},
	{
		"rounds over a total",
		"Date,A,B|2026-01-05,12,5|2026-01-05,8,26|2026-01-05,27,7|Total,47,38",
		"",
		"/rows",
		"rows=rounds",
		"2026-01-05 A=47 B=38",
	},
	{"rounds that start again", "Round,A,B|1,9,5|2,3,8|1,7,7|2,0,4", "", "/rows", "rows=matches", "A=12 B=13; A=7 B=11"},
	{
		"a statistic",
		"Date,A,B,Bingos|2026-01-05,312,355,3|2026-01-12,401,298,5|2026-01-19,344,367,2",
		"",
		"/columns/3",
		"",
		"",
	},
	{
		"a statistic in a row",
		"Match,Player,Score|1,A,312|1,B,355|1,Drinks,3|2,A,401|2,B,298|2,Drinks,5",
		"",
		"/rows/4",
		"skip_rows=4,7",
		"A=312 B=355; A=401 B=298",
	},
	{
		"a total in German",
		"Spiel;A;B|1;45;39|2;95;12|Gesamt;140;51",
		"columns=match,named,named",
		"/rows/4",
		"skip_rows=4",
		"A=45 B=39; A=95 B=12",
	},
	{"a total with a slip", "Round,A,B|1,45,39|2,95,12|Yhteensä,141,51", "", "/rows/4", "skip_rows=4", "A=140 B=51"},
	{"a total as a player", "Match,Player,Score|1,A,10|1,B,5|1,Summe,15", "", "/rows/4", "skip_rows=4", "A=10 B=5"},
	{"a round like a total", "A,B|10,5|20,1|30,6", "rows=rounds&running=false", "/rows/4", "totals=none", "A=60 B=12"},
	{"no score", "Match,Player,Score,Place|1,A,210,1|1,B,180,2|1,C,,", "", "/rows/4", "skip_rows=4", "A=210 B=180"},
	{
		"nobody",
		"Date,Player,Score|2026-01-05,N/A,3|,A,210|,B,180",
		"",
		"/rows/2",
		"skip_rows=2",
		"2026-01-05 A=210 B=180",
	},
	{
		"only a winner",
		"Date,A,B,Winner|2026-01-05,9,4,A|2026-01-06,,,B",
		"",
		"/rows/3",
		"skip_rows=3",
		"2026-01-05 A=9 B=4",
	},
	{"only a winner and a loser", "Winner,Loser,W Pts,L Pts|A,B,9,4|B,A,,", "", "/rows/3", "skip_rows=3", "A=9 B=4"},
	{
		"names alone",
		"Ann,Bo|Cy,Di|Ann,Bo",
		"columns=winner,loser",
		"/header",
		"header=false",
		"Ann=1 Bo=0; Cy=1 Di=0; Ann=1 Bo=0",
	},
	{
		"ids",
		"SessionId,RoundId,A,B|1,1,4,6|1,2,7,2|1,3,5,3|2,1,1,8|2,2,3,3",
		"rows=rounds",
		"/columns/0 /columns/1",
		"columns=match,round,named,named",
		"A=16 B=11; A=4 B=11",
	},
	{
		"tables in another language",
		"Tisch,Player,Score|1,A,9|1,B,4|2,C,7|2,D,8",
		"",
		"/columns/0",
		"columns=match,player,score",
		"A=9 B=4; C=7 D=8",
	},
	{
		"no heading",
		"Game,Player,Points,Start,,Trades|1,A,10,6,8,3|1,B,7,5,9,1",
		"",
		"/score /rows/2",
		"columns=match,player,score,ignore,ignore,ignore",
		"A=10 B=7",
	},
	{"a dash", `A,B,C|" 1,250 ", -   , 45 `, "", "/dash", "dash=zero", "A=1250 B=0 C=45"},
	{"a dash beside a zero", "A,B,C|12,-,0", "", "", "", "A=12 C=0"},
	{"an error", "A,B,C|12,#REF!,4", "", "/rows/2", "columns=named,ignore,named", "A=12 C=4"},
	{"a formula with no result", "A,B,C|12,=A2+C2,4", "", "/rows/2", "", ""},
	{
		"the top scorer last",
		"Player,Score,Place|A,50,1|B,40,2|C,95,3",
		"",
		"/places",
		"columns=player,score,ignore",
		"A=50 B=40 C=95",
	},
	{"places for scores", "Date,A,B,C|2026-01-05,1,2,3|2026-01-06,2,3,1", "", "/low_wins", "", ""},
	{"places only", "Player,Place|A,2|B,1|C,3", "", "", "", "A=1 B=2 C=0"},
	{"places as headings", "Winner,2nd,3rd|Ann,Bo,Cy", "", "", "", "Ann=2 Bo=1 Cy=0"},
	{"partners in Spanish", "Ana y José,Luz y Pío|9,4", "", "/partners", "partners=y", "Ana&José=9 Luz&Pío=4"},
	{"a slash", "Ann,Bo w/ kids|500,320", "", "", "", "Ann=500 Bo w/ kids=320"},
	{"money", `A,B,C,D|$40,-£10,€30.00,"(1,000 €)"`, "", "", "", "A=40 B=-10 C=30 D=-1000"},
	{"a hair off", "A,B|110.00000000000001,29.999999999999996", "", "", "", "A=110 B=30"},
	{
		"New Year",
		"Date,A,B|Dec 30,22,35|Jan 6,50,18",
		"",
		"/year",
		"year=2025",
		"2025-12-30 A=22 B=35; 2026-01-06 A=50 B=18",
	},
	{
		"newest first",
		"Date,A,B|Jan 6,50,18|Dec 30,22,35",
		"",
		"/year",
		"year=2025",
		"2026-01-06 A=50 B=18; 2025-12-30 A=22 B=35",
	},
	{"out of order", "Date,A,B|Jan 4,9,1|Jan 18,2,7|Jan 11,8,3|Jan 25,4,6", "year=2025", "/years", "", ""},
	{
		"a zone",
		"Date,A,B|2026-01-01T02:30:00Z,14,9|2026-01-05 23:30 -0800,3,8",
		"",
		"",
		"",
		"2025-12-31 A=14 B=9; 2026-01-06 A=3 B=8",
	},
	{"the future", "Date,A,B|2026-01-05,14,9|2062-01-12,3,8|,5,6", "", "/rows/3", "skip_rows=3,4", "2026-01-05 A=14 B=9"},
	{"another century", "Date,A,B|13/05/68,14,9", "", "/year", "year=1968", "1968-05-13 A=14 B=9"},
	{
		"the year first",
		"Date,A,B|26-01-13,14,9|26-01-20,3,8",
		"",
		"/date_order",
		"date_order=ymd",
		"2026-01-13 A=14 B=9; 2026-01-20 A=3 B=8",
	},
	{"a date in German", "Tag,A,B|3. März 2026,14,9", "", "/columns/0", "", ""},
}

func TestADoubtIsAQuestionAndAPlainSheetHasNone(t *testing.T) {
	for _, c := range doubtful {
		t.Run(c.title, func(t *testing.T) {
			file := []byte(strings.ReplaceAll(c.file, "|", "\n"))
			given, _ := url.ParseQuery(c.given)
			_, err := Read(file, optionsOf(given))
			assert.Equal(t, c.asks, pointers(err), err)
			followEveryChoice(t, file, given, 0)
			if c.want != "" {
				answered, _ := url.ParseQuery(c.answer + "&" + c.given)
				got, err := Read(file, optionsOf(answered))
				require.NoError(t, err)
				assert.Equal(t, c.want, spelledOut(got.Matches))
			}
		})
	}
}

func followEveryChoice(t *testing.T, file []byte, query url.Values, depth int) {
	require.Less(t, depth, 8, "the answers lead in a circle: %v", query)
	_, err := Read(file, optionsOf(query))
	for _, question := range cmp.Or(fault.From(err), &fault.Error{}).Fields {
		assert.NotEmpty(t, question.Phrase)
		for _, c := range question.Choices {
			next := maps.Clone(query)
			for parameter, value := range c.Query {
				next.Set(parameter, value)
			}
			followEveryChoice(t, file, next, depth+1)
		}
	}
}
