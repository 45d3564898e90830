package rules

import (
	"kibitz/internal/cards"
	"kibitz/internal/words"
)

// CrazyEights is the options of Crazy 8's.
type CrazyEights struct {
	Noted
	Length
	MaxPlayers int            `json:"max_players"`
	Values     map[string]int `json:"values"`
	Scoring    string         `json:"scoring"`
}

// Penalty is true when each player scores their own cards and low wins.
func (o *CrazyEights) Penalty() bool { return o.Scoring == "penalty" }

// The rules of Crazy 8's.
const (
	FollowTheTop  ID = "crazy-eights.play"
	Eights        ID = "crazy-eights.eights"
	DrawToPlay    ID = "crazy-eights.draw"
	FirstEight    ID = "crazy-eights.first-eight"
	DrawByChoice  ID = "crazy-eights.draw-by-choice"
	EightsScoring ID = "crazy-eights.scoring"
	EightsValues  ID = "crazy-eights.values"
	BlockedRound  ID = "crazy-eights.blocked"
	EightsWinning ID = "crazy-eights.winning"
)

const fundex = "The Fundex Big Deck Playing Cards booklet."

var scorings = []Choice{
	{"winner", "The player who goes out; highest wins"},
	{"penalty", "Each takes their own; lowest wins"},
}

// CrazyEightsGame is the rulebook of Crazy 8's.
var CrazyEightsGame = &Game[*CrazyEights]{
	ID:         "crazy-eights",
	Outline:    crazyEightsOutline,
	Name:       "Crazy 8's",
	Summary:    "Match the rank or the suit, and be first to empty your hand.",
	Source:     fundex,
	Latecomers: true,
	Leavers:    true,
	Presets: []Preset[*CrazyEights]{
		{Standard, "Standard", standardCrazyEights},
		{"penalty", "Penalty scoring", func() *CrazyEights {
			o := standardCrazyEights()
			o.Scoring, o.Target = "penalty", 100
			return o
		}},
	},
	LowWinsPreset: "penalty",
	LowWins:       (*CrazyEights).Penalty,
	Options: []Option{
		roundsOption,
		targetOption,
		maxPlayersOption,
		{"scoring", choice, "Who scores the cards left", "Where the points go at the end of a round.", scorings},
		{"values", keyed, "Card values", "What each card left in a hand counts.", rankChoices(cards.Ace, cards.King)},
		notesOption,
		overridesOption,
	},
	Check: func(o *CrazyEights, described []Option) error {
		c := checker{options: described}
		c.notes(o.Notes)
		c.length(o.Length)
		c.within("max_players", o.MaxPlayers, 2, MostPlayers)
		c.keyed("values", rankChoices(cards.Ace, cards.King), o.Values)
		c.among("scoring", scorings, o.Scoring)
		return c.err
	},
	clauses: crazyEightsClauses,
}

var crazyEightsOutline = Outline{
	Presets: map[string]string{
		Standard:  "Whoever goes out scores the cards left in the other hands. Highest after five rounds wins.",
		"penalty": "You score the cards left in your own hand. Lowest wins once someone reaches 100.",
	},
	Groups: []Group{
		{matchGroup, []string{"rounds", "target", "max_players"}},
		{scoringGroup, []string{"scoring", "values"}},
		notesGroup,
	},
	Governing: map[ID][]string{
		Players.In("crazy-eights"): {"max_players"},
		Object.In("crazy-eights"):  {"scoring"},
		EightsScoring:              {"scoring"},
		EightsValues:               {"values"},
		BlockedRound:               {"scoring"},
		EightsWinning:              {"rounds", "target", "scoring"},
	},
}

func standardCrazyEights() *CrazyEights {
	return &CrazyEights{
		Length:     Length{Rounds: 5},
		MaxPlayers: 10,
		Scoring:    "winner",
		Values: map[string]int{
			"A": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7,
			"8": 50, "9": 9, "10": 10, "J": 10, "Q": 10, "K": 10,
		},
	}
}

var crazyEightsClauses = []clause[*CrazyEights]{
	{Object.In("crazy-eights"), Source, "The object of the game", func(o *CrazyEights) string {
		return "Be the first to get rid of all your cards. " + words.If(o.Penalty(),
			"Cards that you are caught with count against you, and the lowest total wins.",
			"You then score the cards that the others still hold, and the highest total wins.")
	}, nil},
	{Equipment.In("crazy-eights"), Supplement, "What you need", fixed[*CrazyEights](
		"One ordinary deck of 52 cards with the jokers taken out, or two decks for six players or more."), nil},
	{
		Players.In("crazy-eights"),
		Supplement,
		"Players and the deal",
		func(o *CrazyEights) string {
			return "From two to " + words.Number(o.MaxPlayers) +
				" can play. Use one deck, or two from six players up, without jokers. " +
				"Deal five cards each, or seven each to two players. Turn one card up to start the discards, and leave the rest to draw from."
		},
		nil,
	},
	{FirstEight, Supplement, "An eight turned up to start", fixed[*CrazyEights](
		"If the card turned up to start the discards is an eight, bury it in the draw pile and turn up another."), nil},
	{FollowTheTop, Supplement, "Playing a card", fixed[*CrazyEights](
		"On your turn, play one card of the same rank or the same suit as the top discard."), nil},
	{Eights, Source, "Eights are wild", fixed[*CrazyEights](
		"An eight goes on anything. Whoever plays it names the suit that the next card must follow."), nil},
	{DrawToPlay, Source, "When you cannot play", fixed[*CrazyEights](
		"If nothing in your hand can be played, keep drawing until something can."), nil},
	{DrawByChoice, Reading, "Drawing when you could play", fixed[*CrazyEights](
		"If you can play, you must, and may not draw instead. That is our reading of the booklet, " +
			"in which only a player who cannot play draws."), nil},
	{"crazy-eights.reshuffle", Source, "An empty draw pile", fixed[*CrazyEights](
		"When the draw pile runs out, shuffle the discards to make a new one."), nil},
	{EightsScoring, Source, "Going out and scoring", func(o *CrazyEights) string {
		return "The first player with no cards left wins the round. " + words.If(o.Penalty(),
			"Everyone else takes the cards left in their own hand as penalty points.",
			"That player scores the cards left in all the other hands.")
	}, nil},
	{EightsValues, Source, "Card values", func(o *CrazyEights) string {
		order := []cards.Rank{
			cards.Eight, cards.King, cards.Queen, cards.Jack, cards.Ten, cards.Nine, cards.Seven,
			cards.Six, cards.Five, cards.Four, cards.Three, cards.Two, cards.Ace,
		}
		return "Cards count " + valueWording(o.Values, order) + "."
	}, nil},
	{BlockedRound, Supplement, "A blocked round", func(o *CrazyEights) string {
		return "If nobody can go out, " + words.If(
			o.Penalty(),
			"everyone takes their own cards as penalty points.",
			"the lowest hand scores the difference between itself and each other hand. Equal lowest hands split that sum, rounded down.",
		)
	}, nil},
	{EightsWinning, Supplement, "Winning", func(o *CrazyEights) string {
		return o.wording() + " The " + words.If(o.Penalty(), "lowest", "highest") + " total wins."
	}, nil},
}
