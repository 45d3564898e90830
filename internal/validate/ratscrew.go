package validate

import (
	"slices"

	"kibitz/internal/cards"
	"kibitz/internal/lists"
	"kibitz/internal/rules"
	"kibitz/internal/words"
)

// RatscrewSetup says how to deal.
func RatscrewSetup(o *rules.Ratscrew, f SetupFacts) (Ruling, error) {
	return setup(rules.RatscrewGame.ID, f, o.MaxPlayers, func(n int) Ruling {
		return legal(
			rules.Players.In(rules.RatscrewGame.ID),
			"Deal the whole deck face down among the %s. Nobody looks.",
			words.Count(n, "player"),
		)
	})
}

// SlapFacts is a slap on a pile, whose cards are listed from the bottom up.
type SlapFacts struct {
	Pile      cards.List `json:"pile"`
	SlapperIn *bool      `json:"slapper_in,omitzero"`
	OwnCard   bool       `json:"own_card,omitzero"`
}

// SlapDetails is what a slap found, and what follows from it.
type SlapDetails struct {
	Patterns   []string `json:"patterns"`
	PileGoesTo string   `json:"pile_goes_to"`
	Burn       int      `json:"burn"`
}

var patternNames = map[string]string{
	"double": "a double", "triple": "a triple", "run": "a run", "sandwich": "a sandwich",
	"top_bottom": "a match of top and bottom", "tens": "a total of ten", "marriage": "a marriage",
}

// Slap rules on a slap.
func Slap(o *rules.Ratscrew, f SlapFacts) (Ruling, error) {
	if err := someCards("/pile", f.Pile); err != nil {
		return Ruling{}, err
	}
	d, shown := SlapDetails{PileGoesTo: "slapper"}, 0
	for _, name := range o.Slaps {
		if n := pattern(o, name, f.Pile); n > 0 {
			d.Patterns, shown = append(d.Patterns, name), max(shown, n)
		}
	}
	if shown == 0 {
		return falseSlap(o, f), nil
	}
	r := legal(
		rules.Slaps,
		"The pile ends %s: that is %s. The slapper takes the pile.",
		f.Pile[len(f.Pile)-shown:].Sequence(),
		words.And(lists.Each(d.Patterns, func(name string) string { return patternNames[name] })),
	)
	if slices.Contains(d.Patterns, "run") {
		r = r.citing(rules.Runs)
	}
	return r.with(d), nil
}

func falseSlap(o *rules.Ratscrew, f SlapFacts) Ruling {
	d := SlapDetails{PileGoesTo: "nobody"}
	rule, outcome := rules.FalseSlap, "Whoever played the last card takes the pile."
	switch {
	case !or(f.SlapperIn, true):
		rule, outcome = rules.SlappingIn, "The slapper is not in the game, so play goes on."
	case o.FalseSlap == "burn":
		d.Burn, outcome = o.Burn, "The slapper burns "+words.Count(o.Burn, "card")+"."
	case f.OwnCard:
		rule, outcome = rules.OwnFalseSlap, "The slapper played the last card, so nobody takes the pile."
	default:
		d.PileGoesTo = "last_player"
	}
	top := f.Pile[max(0, len(f.Pile)-max(4, o.RunLength)):]
	r := illegal(rule, "The pile ends %s, which is nothing to slap. %s", top.Sequence(), outcome).
		citing(rules.Slaps, rules.TopOfThePile).assuming(rules.Runs)
	if slices.Contains(o.Slaps, "run") && looksLikeRun(top) {
		r = r.citing(rules.Runs)
	}
	return r.with(d)
}

// looksLikeRun is true if three of the cards are in sequence. They may be too few, turn back or go around the corner.
func looksLikeRun(top cards.List) bool {
	for end := 3; end <= len(top); end++ {
		if isRun(top[end-3:end], true) {
			return true
		}
	}
	return false
}

// pattern says how many of the top cards make the pattern: 0 if it is not there.
func pattern(o *rules.Ratscrew, name string, pile cards.List) int {
	// Past the bottom of the pile the rank is 0, which matches no card.
	down := func(i int) cards.Rank {
		if i >= len(pile) {
			return 0
		}
		return pile[len(pile)-1-i].Rank
	}
	a, b, c := down(0), down(1), down(2)
	switch {
	case name == "double" && a == b,
		name == "top_bottom" && len(pile) > 1 && a == pile[0].Rank,
		name == "tens" && makeTen(a, b),
		name == "marriage" && min(a, b) == cards.Queen && max(a, b) == cards.King:
		return 2
	case name == "triple" && a == b && b == c,
		name == "sandwich" && a == c,
		name == "tens" && b.IsFace() && makeTen(a, c):
		return 3
	case name == "run" && len(pile) >= o.RunLength && isRun(pile[len(pile)-o.RunLength:], o.RunWraps):
		return o.RunLength
	}
	return 0
}

func makeTen(a, b cards.Rank) bool { return b != 0 && a+b == 10 }

func isRun(run cards.List, wraps bool) bool {
	const ranks = 13
	if run.Count(cards.Joker) > 0 {
		return false
	}
	// An ace in the middle of a run means that it has gone around the corner.
	if !wraps && run[1:len(run)-1].Count(cards.Ace) > 0 {
		return false
	}
	gap := func(i int) int { return (int(run[i].Rank) - int(run[i-1].Rank) + ranks) % ranks }
	for i := 2; i < len(run); i++ {
		if gap(i) != gap(1) {
			return false
		}
	}
	return gap(1) == 1 || gap(1) == ranks-1
}

// ChallengeFacts is a pile, from the bottom up.
type ChallengeFacts struct {
	Pile cards.List `json:"pile"`
}

// ChallengeDetails is how the latest challenge stands.
type ChallengeDetails struct {
	TriesLeft int  `json:"tries_left"`
	Collects  bool `json:"collects"`
}

var tries = map[cards.Rank]int{cards.Ace: 4, cards.King: 3, cards.Queen: 2, cards.Jack: 1}

// Challenge says how many tries are left after an ace or a face card.
func Challenge(_ *rules.Ratscrew, f ChallengeFacts) (Ruling, error) {
	if err := someCards("/pile", f.Pile); err != nil {
		return Ruling{}, err
	}
	var d ChallengeDetails
	var latest cards.Rank
	for i, c := range f.Pile {
		switch {
		case d.Collects:
			return playedOn(latest, len(f.Pile)-i).with(d), nil
		case tries[c.Rank] > 0:
			latest, d.TriesLeft = c.Rank, tries[c.Rank]
		case latest != 0:
			d.TriesLeft--
			d.Collects = d.TriesLeft == 0
		}
	}
	if latest == 0 {
		return legal(rules.Challenge, "No ace or face card has been played, so there is no challenge.").with(d), nil
	}
	outcome := words.Count(d.TriesLeft, "try") + " " + isAre(d.TriesLeft) + " left."
	if d.Collects {
		outcome = "none is left. Whoever played it takes the pile."
	}
	return legal(rules.Challenge, "The %s allows %s, and %s", latest.Name(), words.Count(tries[latest], "try"), outcome).
		citing(rules.NewChallenge).with(d), nil
}

// playedOn rules on the extra cards that followed a lost challenge.
func playedOn(challenge cards.Rank, extra int) Ruling {
	played, last := words.More(extra, "card")+" were", words.Count(extra, "card")
	if extra == 1 {
		played, last = "one more card was", "card"
	}
	return illegal(rules.Challenge, "The %s allowed %s, and %s played after that.",
		challenge.Name(), words.Count(tries[challenge], "try"), played).
		remedy("Take back the last %s. Whoever played the %s takes the pile.", last, challenge.Name())
}
