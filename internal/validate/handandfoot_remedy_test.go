package validate

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"kibitz/internal/cards"
	"kibitz/internal/rules"
	"kibitz/internal/words"
)

var (
	remedyStep  = regexp.MustCompile(`\. then | and (?:add )`)
	someOfARank = regexp.MustCompile(`^(\S+) (?:more )?(.+)$`)
	listBreak   = regexp.MustCompile(`, | and `)
)

// isCalled says whether a player would know the card by that noun.
func isCalled(c cards.Card, noun string) bool {
	names := []string{c.Name(), c.Rank.Name(), words.If(rules.IsWild(c.Rank), "wild", "")}
	if c.Rank == cards.Three && !c.IsRedThree() {
		names = append(names, "black three")
	}
	return slices.ContainsFunc(names, func(name string) bool { return noun == name || noun == words.Plural(2, name) })
}

// readCards reads "two kings and a wild" as a noun for each card.
func readCards(t *testing.T, spoken string) (nouns []string) {
	t.Helper()
	for _, part := range listBreak.Split(spoken, -1) {
		found := someOfARank.FindStringSubmatch(part)
		require.NotNil(t, found, spoken)
		n, isNumber := words.ReadNumber(found[1])
		if !isNumber {
			n = 1
		}
		nouns = append(nouns, slices.Repeat([]string{found[2]}, n)...)
	}
	return nouns
}

// follow does what one step of a remedy says, reading only its words.
func follow(t *testing.T, step string, f MeldFacts) MeldFacts {
	t.Helper()
	f.Cards = slices.Clone(f.Cards)
	switch spoken, takesBack := strings.CutPrefix(step, "take back "); {
	case step == "meld them by themselves":
		f.Onto = nil
	case strings.Contains(step, "to the first one"):
		f.Onto, f.Table = f.Table[0], nil
	case takesBack:
		for _, noun := range readCards(t, spoken) {
			i := slices.IndexFunc(f.Cards, func(c cards.Card) bool { return isCalled(c, noun) })
			require.GreaterOrEqual(t, i, 0, "no %s to take back from %v", noun, f.Cards)
			f.Cards = slices.Delete(f.Cards, i, i+1)
		}
	default:
		for _, noun := range readCards(t, strings.TrimPrefix(step, "add ")) {
			i := slices.IndexFunc(remedyCards, func(c cards.Card) bool { return isCalled(c, noun) })
			require.GreaterOrEqual(t, i, 0, step)
			f.Cards = append(f.Cards, remedyCards[i])
		}
	}
	return f
}

// waysOf splits a remedy into its alternatives, each a list of steps.
func waysOf(remedy string) (ways [][]string) {
	remedy = strings.ToLower(strings.TrimSuffix(remedy, " A red three goes on the table by itself."))
	alternatives := strings.Split(strings.TrimSuffix(remedy, "."), ", or ")
	first := remedyStep.Split(alternatives[0], -1)
	ways = append(ways, first)
	for _, other := range alternatives[1:] {
		ways = append(ways, append(slices.Clone(first[:len(first)-1]), other))
	}
	return ways
}

var remedyCards = cards.List{
	{Rank: cards.King}, {Rank: cards.Ace}, {Rank: cards.Three}, {Rank: cards.Two}, {Rank: cards.Joker},
	{Rank: cards.Three, Suit: cards.Red},
}

func randomMeld(random *rand.Rand, main cards.Card) (meld cards.List) {
	wildness := random.IntN(8)
	for range 1 + random.IntN(10) {
		switch n := random.IntN(12); {
		case n < wildness:
			meld = append(meld, remedyCards[3+random.IntN(2)])
		case n == 11:
			meld = append(meld, remedyCards[random.IntN(len(remedyCards))])
		default:
			meld = append(meld, main)
		}
	}
	return meld
}

func TestFollowingAnyRemedyMakesTheMeldLegal(t *testing.T) {
	random, followed := rand.New(rand.NewPCG(3, 3)), 0
	for range 8000 {
		o, main := randomTable(random), remedyCards[random.IntN(4)]
		f := MeldFacts{Cards: randomMeld(random, main), GoingOut: random.IntN(2) == 0}
		if onto := randomMeld(random, remedyCards[random.IntN(4)]); judgeMeld(o, onto).Verdict == Legal {
			f.Onto = onto
		}
		if other := randomMeld(random, main); judgeMeld(o, other).Verdict == Legal {
			f.Table = []cards.List{other}
		}
		r, err := Meld(o, f)
		require.NoError(t, err)
		// Making no play at all is always legal.
		if r.Verdict == Legal || strings.HasPrefix(r.Remedy, "Keep ") || strings.HasPrefix(r.Remedy, "Take back all") {
			continue
		}
		for _, way := range waysOf(r.Remedy) {
			mended := f
			for _, step := range way {
				mended = follow(t, step, mended)
			}
			again, err := Meld(o, mended)
			require.NoError(t, err)
			require.Equal(t, Legal, again.Verdict, "%+v, told %q, became %+v under %+v", f, r.Remedy, mended, o)
			followed++
		}
	}
	require.Greater(t, followed, 3000)
}

func TestFollowingTheRemedyLetsYouGoOut(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	toss := func() bool { return random.IntN(2) == 0 }
	for range 500 {
		o := randomTable(random)
		o.NoFinalDiscard, o.PartnerInFoot, o.GoOutFromHand = toss(), toss(), toss()
		f := GoOutFacts{
			Books:  rules.Books{rules.Clean: random.IntN(3), rules.Dirty: random.IntN(3), rules.Wild: random.IntN(2)},
			InFoot: new(toss()), Discards: new(toss()), PartnerAgrees: new(toss()), PartnerInFoot: new(toss()),
		}
		r, err := GoOut(o, f)
		require.NoError(t, err)
		d, _ := r.Details.(GoOutDetails)
		for advice, follow := range map[string]func(){
			"First finish " + d.Missing.Spoken(): func() {
				for kind, n := range d.Missing {
					f.Books[kind] += n
				}
			},
			"Play through your foot":  func() { *f.InFoot = true },
			"Wait until your partner": func() { *f.PartnerInFoot = true },
			"ask again":               func() { *f.PartnerAgrees = true },
			"meld every card":         func() { *f.Discards = false },
			"Keep one card back":      func() { *f.Discards = true },
		} {
			if strings.Contains(r.Remedy, advice) {
				follow()
			}
		}
		again, err := GoOut(o, f)
		require.NoError(t, err)
		require.Equal(t, Legal, again.Verdict, r.Remedy)
	}
}
