package games

import (
	"strings"
	"testing"

	"kibitz/internal/lists"
	"kibitz/internal/rules"
)

// under plays each example of Hand and Foot under a preset.
func under(preset string, examples []example) map[string][]example {
	return map[string][]example{"hand-and-foot": lists.Each(examples, func(e example) example {
		e.send = `{"preset":"` + preset + `",` + strings.TrimPrefix(e.send, "{")
		return e
	})}
}

func scoreOf(g *Game, body []byte) (any, error) { return g.Score(body) }

// rulingOf gives a ruling together with the rule that decides it.
func rulingOf(g *Game, body []byte) (any, error) {
	r, err := g.Ask(body)
	if err != nil {
		return nil, err
	}
	return struct {
		Ruling
		By rules.ID `json:"by"`
	}{r, r.Rules[0].ID}, nil
}

func TestPenniesFromHeaven(t *testing.T) {
	run(t, under("pennies-from-heaven", penniesScores), scoreOf)
	run(t, under("pennies-from-heaven", penniesRulings), rulingOf)
}

func TestHandKneeAndFoot(t *testing.T) {
	run(t, under("hand-knee-and-foot", kneeScores), scoreOf)
	run(t, under("hand-knee-and-foot", kneeRulings), rulingOf)
}

var penniesScores = []example{
	{
		"black threes are melded to go out",
		`{"sides":[3,3],"entries":[{"kind":"tally","round":1,"side":1,"melds":["Kx7","Qx6 2","seven twos","seven sevens","B3 B3 B3"],"went_out":true}]}`,
		`{"totals":[3740,0]}`,
	},
	{
		"and are not counted again under their bonus",
		`{"sides":[3,3],"entries":[{"kind":"tally","round":1,"side":1,"melds":["Kx7","Qx6 2","seven twos","seven sevens","B3 B3 B3"],"went_out":true,"bonuses":{"Black three melded to go out":3}}]}`,
		`{"totals":[3740,0]}`,
	},
	{
		"seven of them are no book",
		`{"sides":[3,3],"entries":[{"kind":"tally","round":1,"side":1,"melds":["Kx7","Qx6 2","seven twos","seven sevens","B3 B3 B3 B3 B3 B3 B3"],"went_out":true}]}`,
		`{"totals":[3760,0]}`,
	},
	{
		"a side that stayed in melds none",
		`{"sides":[3,3],"entries":[{"kind":"tally","round":1,"side":1,"melds":["Kx7","Qx6 2","seven twos","seven sevens","B3 B3 B3"]}]}`,
		`{"rule":"hand-and-foot.threes","pointer":"/entries/0/melds/4"}`,
	},
	{
		"they may be among the melded cards",
		`{"sides":[3,3],"entries":[{"kind":"tally","round":1,"side":1,"books":{"clean":1,"dirty":1,"wild":1,"7":1},"melded":{"cards":"Kx7 Qx6 2 2 2 2 2 2 2 2 7 7 7 7 7 7 7 B3 B3 B3"},"went_out":true,"bonuses":{"Black three melded to go out":3}}]}`,
		`{"totals":[3740,0]}`,
	},
	{
		// Side 1: books 500 + 300 + 1000 + 1500, cards 530, red threes 300, out 100, left -25.
		// Side 2: a book 500, cards 100, red threes -200 for want of sevens, left -60.
		"a whole round, after which each minimum follows the total",
		`{"sides":[3,3],"entries":[
			{"kind":"tally","round":1,"side":1,"melds":["Kx7","Qx5 2 JK","2 2 2 2 JK JK JK","7 7 7 7 7 7 2","A A A"],"red_threes_laid":3,"went_out":true,"left":{"cards":"9 9 4"}},
			{"kind":"tally","round":1,"side":2,"melds":["Jx7","9 9 9"],"red_threes_laid":2,"left":{"cards":"JK 7 7"}}]}`,
		`{"status":"in_progress","totals":[4205,340],"board":{"minimums":[150,50]},"warnings":[]}`,
	},
	{
		"all eight red threes score 1000",
		`{"sides":[3,3],"entries":[{"kind":"tally","round":1,"side":1,"melds":["seven sevens","A A A"],"red_threes_laid":8}]}`,
		`{"totals":[2595,0]}`,
	},
	{
		"black threes laid to go out are tallied as a bonus",
		`{"sides":[3,3],"entries":[{"kind":"tally","round":1,"side":1,"melds":["Kx7","Qx6 2","seven twos","seven sevens"],"bonuses":{"Black three melded to go out":3},"went_out":true}]}`,
		`{"totals":[3740,0]}`,
	},
	{
		"nobody goes out without sevens",
		`{"sides":[3,3],"entries":[{"kind":"tally","round":1,"side":1,"melds":["Kx7","Qx6 2","seven twos"],"went_out":true}]}`,
		`{"rule":"hand-and-foot.go-out-books"}`,
	},
	{
		"20000 ends the match",
		`{"sides":[3,3],"entries":[{"kind":"tally","round":1,"side":1,"points":20000},{"kind":"tally","round":1,"side":2,"points":900}]}`,
		`{"status":"finished","winners":[1]}`,
	},
}

var penniesRulings = []example{
	{
		"the top card alone goes onto a meld",
		`{"question":"pickup","top":"9","hand":"K 4","table":["9 9 9"]}`,
		`{"verdict":"legal"}`,
	},
	{
		"even if the pair in hand has no room",
		`{"question":"pickup","top":"9","hand":"9 9","table":["9 9 9 2 2 JK"],"options":{"second_meld":"never"}}`,
		`{"verdict":"legal"}`,
	},
	{
		"but not onto a book",
		`{"question":"pickup","top":"9","hand":"K 4","table":["9 9 9 9 9 9 9"]}`,
		`{"verdict":"illegal","by":"hand-and-foot.pickup"}`,
	},
	{
		"nor from a frozen pile",
		`{"question":"pickup","top":"9","hand":"K 4","table":["9 9 9"],"wild_in_pile":true}`,
		`{"verdict":"illegal","by":"hand-and-foot.pickup"}`,
	},
	{
		"the pile is frozen until you open",
		`{"question":"pickup","top":"A","hand":"A 2"}`,
		`{"verdict":"illegal","by":"hand-and-foot.pickup"}`,
	},
	{
		"a natural pair opens with it",
		`{"question":"pickup","top":"A","hand":"A A"}`,
		`{"verdict":"legal"}`,
	},
	{
		"a seven goes once every side has its book",
		`{"question":"discard","card":"7","every_side_has_book":true}`,
		`{"verdict":"legal","reason":"Every side has a book of sevens, so you may discard one, but not to go out."}`,
	},
	{
		"black threes go down to go out",
		`{"question":"meld","cards":"B3 B3 B3","going_out":true}`,
		`{"verdict":"legal","details":{"points":15,"book":false}}`,
	},
	{
		"but not before",
		`{"question":"meld","cards":"B3 B3 B3"}`,
		`{"verdict":"illegal","by":"hand-and-foot.threes"}`,
	},
	{
		"nor with a wild",
		`{"question":"meld","cards":"B3 B3 2","going_out":true}`,
		`{"verdict":"illegal","remedy":"Take back a wild and add one more black three."}`,
	},
	{
		"six use four decks",
		`{"question":"setup","players":6}`,
		`{"verdict":"legal","details":{"decks":4,"partners":true}}`,
	},
	{
		"a mixed book of sevens pays in full",
		`{"question":"meld","cards":"7 7 7 7 2 2 JK"}`,
		`{"verdict":"legal","details":{"book":true,"bonus":1500}}`,
	},
	{
		"a book stops at seven cards",
		`{"question":"meld","cards":"K","onto":"Kx7"}`,
		`{"verdict":"illegal","by":"hand-and-foot.full-books"}`,
	},
	{"a seven is kept", `{"question":"discard","card":"7"}`, `{"verdict":"illegal","by":"hand-and-foot.discard"}`},
	{
		"1000 needs 120",
		`{"question":"opening","melds":["A A A A A"],"total":1000}`,
		`{"verdict":"illegal","details":{"points":100,"minimum":120}}`,
	},
	{
		"a card and a wild take the whole pile",
		`{"question":"pickup","top":"K","hand":"K 2","opened":true,"pile_size":15}`,
		`{"verdict":"legal","details":{"take":15}}`,
	},
	{
		"but not a frozen one",
		`{"question":"pickup","top":"K","hand":"K 2","opened":true,"wild_in_pile":true}`,
		`{"verdict":"illegal"}`,
	},
	{
		"a wild on top blocks the pile",
		`{"question":"pickup","top":"2","hand":"2 2","opened":true}`,
		`{"verdict":"illegal"}`,
	},
}

var kneeScores = []example{
	{
		"a new tally has no wild in its first sevens",
		`{"sides":[2,2],"entries":[{"kind":"tally","round":1,"side":1,"melds":["A A A","7 7 2"]}]}`,
		`{"rule":"hand-and-foot.wild-limit","pointer":"/entries/0/melds/1"}`,
	},
	{
		// Side 1: the five books 11300, cards 430, eight red threes 1100, out 200, left -110.
		// Side 2: sevens 5000, later sevens with wilds 300, cards 160, red threes 200, left -650.
		"a whole round",
		`{"sides":[2,2],"entries":[
			{"kind":"tally","round":1,"side":1,"melds":["seven sevens","seven fives","2 2 2 2 2 JK JK","Kx7","9 9 9 9 9 2 2"],"red_threes_laid":8,"went_out":true,"left":{"cards":"B3 K"}},
			{"kind":"tally","round":1,"side":2,"melds":["seven sevens","7 7 7 7 7 2 2","A A A"],"red_threes_laid":2,"left":{"cards":"R3 B3 JK"}}]}`,
		`{"status":"in_progress","totals":[12920,5010],"board":{"minimums":[50,50]},"warnings":[]}`,
	},
	{
		"the minimum rises at 15000, whatever the round",
		`{"sides":[2,2],"entries":[{"kind":"tally","round":1,"side":1,"points":15000},{"kind":"tally","round":1,"side":2,"points":14995}]}`,
		`{"board":{"minimums":[90,50]}}`,
	},
}

var kneeRulings = []example{
	{
		"no wilds in the first sevens",
		`{"question":"meld","cards":"7 7 2"}`,
		`{"verdict":"illegal","by":"hand-and-foot.wild-limit"}`,
	},
	{
		"nor to open",
		`{"question":"opening","melds":["7 7 JK"]}`,
		`{"verdict":"illegal","by":"hand-and-foot.wild-limit"}`,
	},
	{
		"nor to open by picking up",
		`{"question":"pickup","top":"7","hand":"7 7 JK"}`,
		`{"verdict":"illegal","by":"hand-and-foot.minimum"}`,
	},
	{
		"nor for the pair",
		`{"question":"pickup","top":"7","hand":"7 2","opened":true,"options":{"pickup_with_wild":true}}`,
		`{"verdict":"illegal"}`,
	},
	{
		"a dirty book does not let them in",
		`{"question":"meld","cards":"7 7 2","table":["7 7 7 7 7 7 2"]}`,
		`{"verdict":"illegal","by":"hand-and-foot.wild-limit"}`,
	},
	{
		"a clean book does",
		`{"question":"meld","cards":"7 7 2","table":["seven sevens"]}`,
		`{"verdict":"legal"}`,
	},
	{
		"even in the same opening",
		`{"question":"opening","melds":["7 7 JK","seven sevens"]}`,
		`{"verdict":"legal"}`,
	},
	{
		"a seven goes on a meld that has its wild already",
		`{"question":"meld","cards":"7","onto":"7 7 2"}`,
		`{"verdict":"legal"}`,
	},
	{
		"four use six decks",
		`{"question":"setup","players":4}`,
		`{"verdict":"legal","details":{"decks":6,"partners":true}}`,
	},
	{"a book of fives", `{"question":"meld","cards":"seven fives"}`, `{"verdict":"legal","details":{"bonus":3000}}`},
	{
		"going out takes five kinds of book",
		`{"question":"go_out","books":{"clean":3,"dirty":1,"wild":1,"7":1}}`,
		`{"verdict":"illegal","by":"hand-and-foot.go-out-books","details":{"missing":{"5":1}}}`,
	},
	{
		"a pair takes the whole pile",
		`{"question":"pickup","top":"K","hand":"K K","opened":true,"pile_size":21}`,
		`{"verdict":"legal","details":{"take":21}}`,
	},
	{
		"50000 needs 150",
		`{"question":"opening","melds":["JK JK 2"],"total":50000}`,
		`{"verdict":"illegal","details":{"points":120,"minimum":150}}`,
	},
}

func TestTheRulesOfOtherTables(t *testing.T) { run(t, under("standard", otherTablesRulings), rulingOf) }

var otherTablesRulings = []example{
	{
		"a clean book stays clean",
		`{"question":"meld","cards":"2","onto":"7xQ","options":{"add_to_books":true,"clean_books_stay_clean":true}}`,
		`{"verdict":"illegal","by":"hand-and-foot.full-books"}`,
	},
	{
		"a dirty one still takes a wild",
		`{"question":"meld","cards":"2","onto":"6xQ 2","options":{"add_to_books":true,"clean_books_stay_clean":true}}`,
		`{"verdict":"legal"}`,
	},
	{
		"a dirty book closes",
		`{"question":"meld","cards":"K","onto":"6xK 2","options":{"add_to_books":true,"dirty_books_close":true}}`,
		`{"verdict":"illegal","by":"hand-and-foot.full-books"}`,
	},
	{
		"a clean one still grows",
		`{"question":"meld","cards":"K","onto":"7xK","options":{"add_to_books":true,"dirty_books_close":true}}`,
		`{"verdict":"legal"}`,
	},
	{
		"a dirty meld that closes has no room for the pair",
		`{"question":"pickup","top":"K","hand":"K K","table":["5xK 2"],"options":{"add_to_books":true,"dirty_books_close":true}}`,
		`{"verdict":"illegal","by":"hand-and-foot.pickup-meld"}`,
	},
	{
		"red threes may not be discarded",
		`{"question":"discard","card":"R3","options":{"no_discard":["R3"]}}`,
		`{"verdict":"illegal"}`,
	},
	{
		"black ones then may",
		`{"question":"discard","card":"3S","options":{"no_discard":["R3"]}}`,
		`{"verdict":"legal"}`,
	},
	{
		"and a bare three needs its color",
		`{"question":"discard","card":"3","options":{"no_discard":["R3"]}}`,
		`{"verdict":"table_decides"}`,
	},
	{
		"nobody takes a pile that is stopped",
		`{"question":"pickup","top":"K","hand":"K K","opened":true,"pile_blocked":true}`,
		`{"verdict":"illegal","by":"hand-and-foot.pile-blocked"}`,
	},
}
