package rules

import (
	"slices"
	"strings"

	"kibitz/internal/lists"
	"kibitz/internal/words"
)

// Ratscrew is the options of Egyptian Ratscrew.
type Ratscrew struct {
	Noted
	Rounds     int      `json:"rounds"`
	MaxPlayers int      `json:"max_players"`
	Slaps      []string `json:"slaps"`
	RunLength  int      `json:"run_length"`
	RunWraps   bool     `json:"run_wraps"`
	FalseSlap  string   `json:"false_slap"`
	Burn       int      `json:"burn"`
}

// The rules of Egyptian Ratscrew.
const (
	Challenge       ID = "egyptian-ratscrew.challenge"
	NewChallenge    ID = "egyptian-ratscrew.new-challenge"
	Slaps           ID = "egyptian-ratscrew.slaps"
	TopOfThePile    ID = "egyptian-ratscrew.top-only"
	Runs            ID = "egyptian-ratscrew.runs"
	FalseSlap       ID = "egyptian-ratscrew.false-slap"
	OwnFalseSlap    ID = "egyptian-ratscrew.own-false-slap"
	SlappingIn      ID = "egyptian-ratscrew.slapping-in"
	RatscrewWinning ID = "egyptian-ratscrew.winning"
)

var (
	slaps = []Choice{
		{"double", "Double: two of a rank in a row"},
		{"triple", "Triple: three of a rank in a row"},
		{"run", "Run: ranks in sequence"},
		{"sandwich", "Sandwich: a pair with one card between"},
		{"top_bottom", "Top and bottom: the top card has the bottom card's rank"},
		{"tens", "Tens: two cards that add up to ten, with aces as one and at most a face card between"},
		{"marriage", "Marriage: a king and a queen, in either order"},
	}
	falseSlaps = []Choice{{"last_player", "The last player takes the pile"}, {"burn", "The slapper burns cards"}}
)

// RatscrewGame is the rulebook of Egyptian Ratscrew.
var RatscrewGame = &Game[*Ratscrew]{
	ID:         "egyptian-ratscrew",
	Outline:    ratscrewOutline,
	Name:       "Egyptian Ratscrew",
	Summary:    "Turn up cards, slap the pile and win the whole deck.",
	Source:     fundex,
	Latecomers: true,
	Leavers:    true,
	Presets: []Preset[*Ratscrew]{
		{Standard, "Standard", standardRatscrew},
		{"modern", "Modern", func() *Ratscrew {
			o := standardRatscrew()
			o.Slaps, o.RunWraps, o.FalseSlap = values(slaps), true, "burn"
			return o
		}},
	},
	Options: []Option{
		roundsOption,
		maxPlayersOption,
		{"slaps", choices, "What may be slapped", "The patterns that win the pile.", slaps},
		{"run_length", number, "Cards in a run", "How many ranks in sequence make a run.", nil},
		{"run_wraps", flag, "Runs go around the corner", "Queen, king, ace, two counts as a run.", nil},
		{"false_slap", choice, "After a false slap", "What a wrong slap costs.", falseSlaps},
		{"burn", number, "Cards to burn", "How many the slapper gives up, at a table that burns.", nil},
		notesOption,
		overridesOption,
	},
	Check: func(o *Ratscrew, described []Option) error {
		c := checker{options: described}
		c.notes(o.Notes)
		c.atLeast("rounds", 1, o.Rounds)
		c.within("max_players", o.MaxPlayers, 2, MostPlayers)
		c.among("slaps", slaps, o.Slaps...)
		c.within("run_length", o.RunLength, 2, 13)
		c.among("false_slap", falseSlaps, o.FalseSlap)
		c.within("burn", o.Burn, 0, 52)
		return c.err
	},
	clauses: ratscrewClauses,
}

var ratscrewOutline = Outline{
	Presets: map[string]string{
		Standard: "Slap doubles, triples and runs. A false slap gives the pile to whoever played last.",
		"modern": "Also slap sandwiches, tens, marriages, and top and bottom. A false slap burns cards.",
	},
	Groups: []Group{
		{matchGroup, []string{"rounds", "max_players"}},
		{"Slapping", []string{"slaps", "run_length", "run_wraps", "false_slap", "burn"}},
		notesGroup,
	},
	Governing: map[ID][]string{
		Players.In("egyptian-ratscrew"): {"max_players"},
		Slaps:                           {"slaps"},
		Runs:                            {"run_length", "run_wraps"},
		FalseSlap:                       {"false_slap", "burn"},
		RatscrewWinning:                 {"rounds"},
	},
}

func standardRatscrew() *Ratscrew {
	return &Ratscrew{
		Rounds:     1,
		MaxPlayers: 16,
		Slaps:      []string{"double", "triple", "run"},
		RunLength:  4,
		FalseSlap:  "last_player",
		Burn:       1,
	}
}

var ratscrewClauses = []clause[*Ratscrew]{
	{Object.In("egyptian-ratscrew"), Source, "The object of the game", fixed[*Ratscrew](
		"Win every card in the deck. You win the pile in the middle with aces and face cards, " +
			"or by being the first to slap it at the right moment."), nil},
	{Equipment.In("egyptian-ratscrew"), Source, "What you need", fixed[*Ratscrew](
		"One deck of cards. The game is for ages 7 and up."), nil},
	{
		Players.In("egyptian-ratscrew"),
		Supplement,
		"Players and the deal",
		func(o *Ratscrew) string {
			return "From two to " + words.Number(o.MaxPlayers) +
				" can play. Deal out the whole deck face down. Nobody looks at their cards."
		},
		nil,
	},
	{"egyptian-ratscrew.turn", Source, "A turn", fixed[*Ratscrew](
		"Going around the table, each player turns the top card of their stack onto a pile in the middle."), nil},
	{Challenge, Source, "Face cards and aces", fixed[*Ratscrew](
		"An ace or a face card challenges the next player to turn up another. They get four tries after an " +
			"ace, three after a king, " +
			"two after a queen and one after a jack. If they fail, the challenger takes the pile."), nil},
	{NewChallenge, Reading, "Answering a challenge", fixed[*Ratscrew](
		"If the challenged player does turn up an ace or a face card, that starts a new challenge for the next " +
			"player. The booklet does not say what follows, so this is our reading."), nil},
	{Slaps, Source, "What you can slap", slapsText, nil},
	{TopOfThePile, Reading, "Only the top counts", fixed[*Ratscrew](
		"We count only the top of the pile, so a pattern is gone once it is covered. " +
			"The booklet does not say how long a pattern lasts."), nil},
	{Runs, Reading, "Runs", func(o *Ratscrew) string {
		return "A run is " + words.Count(o.RunLength, "rank") +
			" in sequence. The booklet shows only a rising one; we let it go up or down, with the ace low or high" +
			words.If(
				o.RunWraps,
				", and around the corner from king through ace to two.",
				", but not around the corner from king through ace to two.",
			)
	}, nil},
	{"egyptian-ratscrew.same-time", Supplement, "Two slaps at once", fixed[*Ratscrew](
		"When two players slap at the same time, the hand underneath wins. If nobody can tell whose that is, " +
			"the table decides."), nil},
	{"egyptian-ratscrew.slap-in-challenge", Reading, "Slapping during a challenge", fixed[*Ratscrew](
		"The booklet does not say whether a challenge stops the slapping. We let a good slap take the pile " +
			"during a challenge too, which ends the challenge."), nil},
	{FalseSlap, Source, "A false slap", func(o *Ratscrew) string {
		return "If you slap when there is nothing to slap, " + words.If(o.FalseSlap == "burn",
			"you burn "+words.Count(o.Burn, "card")+" to the bottom of the pile, and nobody takes it.",
			"whoever played the last card takes the pile.")
	}, nil},
	{OwnFalseSlap, Reading, "A false slap on your own card", fixed[*Ratscrew](
		"The booklet does not cover slapping your own card by mistake. We do not let that win you the pile: " +
			"nobody takes it."), nil},
	{SlappingIn, Source, "Slapping in", fixed[*Ratscrew](
		"Someone who arrives late may join by winning a slap. Their false slaps are ignored."), nil},
	{"egyptian-ratscrew.out-of-cards", Reading, "Out of cards", fixed[*Ratscrew](
		"The booklet speaks only of latecomers. We let a player who has run out of cards slap back in the same way."), nil},
	{RatscrewWinning, Supplement, "Winning", func(o *Ratscrew) string {
		return "Whoever collects every card wins the round and scores one. A match is " + words.Count(o.Rounds, "round") +
			"."
	}, nil},
}

func slapsText(o *Ratscrew) string {
	if len(o.Slaps) == 0 {
		return "Nothing can be slapped at this table."
	}
	patterns := lists.Each(o.Slaps, func(name string) string {
		return slaps[slices.Index(values(slaps), name)].Title + "."
	})
	return "The first to slap one of these takes the pile. " + strings.Join(patterns, " ")
}
