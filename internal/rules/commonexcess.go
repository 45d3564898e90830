package rules

import (
	"fmt"

	"kibitz/internal/words"
)

// CommonExcess is the options of Common Excess.
type CommonExcess struct {
	Noted
	MaxPlayers int `json:"max_players"`
	Target     int `json:"target"`
}

// The fixed numbers of Common Excess.
const (
	FullHand    = 7
	ShortHand   = 2
	SmallestSet = 3
	LargestSet  = 5
)

// The rules of Common Excess.
const (
	Trading       ID = "common-excess.trading"
	Ringing       ID = "common-excess.ringing"
	RejectedSet   ID = "common-excess.rejected"
	LastWord      ID = "common-excess.last-word"
	Refilling     ID = "common-excess.refill"
	Gavel         ID = "common-excess.gavel"
	CardFace      ID = "common-excess.face"
	ExactGoal     ID = "common-excess.exact"
	WordGoal      ID = "common-excess.word-or-picture"
	ShapeGoal     ID = "common-excess.shape"
	BordersGoal   ID = "common-excess.borders"
	CloseCalls    ID = "common-excess.close-calls"
	ExcessWinning ID = "common-excess.winning"
)

// CommonExcessGame is the rulebook of Common Excess.
var CommonExcessGame = &Game[*CommonExcess]{
	ID:         "common-excess",
	Outline:    commonExcessOutline,
	Name:       "Common Excess",
	Summary:    "Trade spare collectible cards until they fit your secret goal.",
	Source:     "The rules by Alan D. Ernstein, Hangman Games.",
	Latecomers: true,
	Leavers:    true,
	Presets: []Preset[*CommonExcess]{
		{Standard, "Standard", func() *CommonExcess { return &CommonExcess{MaxPlayers: MostPlayers, Target: 11} }},
	},
	Options: []Option{
		{"target", number, "Play to", "The first to this many points wins.", nil},
		maxPlayersOption,
		notesOption,
		overridesOption,
	},
	Check: func(o *CommonExcess, described []Option) error {
		c := checker{options: described}
		c.notes(o.Notes)
		c.atLeast("target", 1, o.Target)
		c.within("max_players", o.MaxPlayers, 2, MostPlayers)
		return c.err
	},
	clauses: commonExcessClauses,
}

var commonExcessOutline = Outline{
	Presets: map[string]string{Standard: "Each card of an accepted set is a point, and the first to 11 wins."},
	Groups:  []Group{{"Players and winning", []string{"target", "max_players"}}, notesGroup},
	Governing: map[ID][]string{
		Players.In("common-excess"): {"max_players"},
		Object.In("common-excess"):  {"target"},
		ExcessWinning:               {"target"},
	},
}

var commonExcessClauses = []clause[*CommonExcess]{
	{Object.In("common-excess"), Source, "The object of the game", func(o *CommonExcess) string {
		return "Trade cards until you hold a set that fits your secret goal, and ring the bell to score it. " +
			"Be the first to " + words.Amount(o.Target, "point") + "."
	}, nil},
	{Equipment.In("common-excess"), Source, "What you need", fixed[*CommonExcess](
		"A heap of spare common cards from any collectible card games, a bucket to hold them, " +
			"the goal cards, a bell and a gavel."), nil},
	{
		Players.In("common-excess"),
		Reading,
		"Players and the deal",
		func(o *CommonExcess) string {
			return "From two to " + words.Number(o.MaxPlayers) +
				" can play. Each starts with seven cards and one secret goal. " +
				"The rules set no most players, so that limit is ours."
		},
		nil,
	},
	{"common-excess.bucket", Source, "The bucket", fixed[*CommonExcess](
		"The common cards go in a bucket, and every draw comes from it. Cards that have scored lie face down " +
			"in front of their scorer."), nil},
	{"common-excess.secret-goal", Source, "Your goal is secret", fixed[*CommonExcess](
		"Show your goal to nobody until you ring the bell."), nil},
	{"common-excess.first-player", Source, "Who starts", fixed[*CommonExcess](
		"The table chooses who holds the gavel first."), nil},
	{Trading, Source, "Trading", fixed[*CommonExcess](
		"One pound of the gavel starts the trading. In every trade, both players hand over the same number " +
			"of cards."), nil},
	{"common-excess.calling-a-trade", Source, "Calling a trade", fixed[*CommonExcess](
		"Call out how many cards you offer. Anyone may take you up on it."), nil},
	{Ringing, Source, "Ringing the bell", fixed[*CommonExcess](
		"When you hold the three, four or five cards that your goal asks for, ring the bell and show them with the goal. " +
			"If the group accepts the set, you score a point for each card and take the gavel."), nil},
	{LastWord, Source, "The group has the last word", fixed[*CommonExcess](
		"Whether a set fits its goal is for the group to decide, whatever a referee says."), nil},
	{RejectedSet, Source, "A rejected set", fixed[*CommonExcess](
		"If the group turns your set down, you score nothing, and discard the goal and two of the cards."), nil},
	{"common-excess.new-goal", Reading, "A goal after a rejected set", fixed[*CommonExcess](
		"The rules leave a player without a goal after a rejected set. We have them draw a new one."), nil},
	{"common-excess.after-a-set", Source, "After a set scores", fixed[*CommonExcess](
		"The scorer takes a new goal. Each other player may take a new goal, or one card."), nil},
	{Refilling, Source, "Refilling hands", fixed[*CommonExcess](
		"If anyone holds two cards or fewer after a set has scored, everyone may draw back up to seven. " +
			"A player with seven or more may first discard up to two."), nil},
	{Gavel, Source, "The gavel", fixed[*CommonExcess](
		"Whoever holds the gavel may pound it twice, to make everyone swap their goal or draw two cards. " +
			"They may do that again only once everyone has traded. A holder with a set puts the gavel down before ringing."), nil},
	{CardFace, Source, "Only the face counts", fixed[*CommonExcess](
		"Look only at the face of a card, unless the goal says that the back counts."), nil},
	{"common-excess.back", Reading, "When the back counts", fixed[*CommonExcess](
		"The rules do not say whether the back then replaces the face. We count both."), nil},
	{
		ExactGoal,
		Source,
		"A goal in quotes",
		fixed[*CommonExcess](
			`The card's text must have exactly that word, number or symbol. "7" is met by +7 and by 7/7, but not by seven, VII or a picture.`,
		),
		nil,
	},
	{WordGoal, Source, "An underlined goal", fixed[*CommonExcess](
		"The card must have that word in its text, or show the thing in a picture."), nil},
	{ShapeGoal, Source, "A shape and a color", fixed[*CommonExcess](
		"The card must show a square or a circle, as asked, that is mostly that color. " +
			"Whether the card itself or its border is a square is for the group to agree."), nil},
	{BordersGoal, Source, "Different borders", fixed[*CommonExcess](
		"No two cards in the set may have the same color of border."), nil},
	{CloseCalls, Reading, "Close calls", fixed[*CommonExcess](
		"The rules do not cover near misses. We ignore capital letters, and take gray and grey as one. " +
			"The group decides when the goal appears only inside a longer word or number, as 7 does in 17, or when a card has not been described."), nil},
	{ExcessWinning, Source, "Winning", func(o *CommonExcess) string {
		return fmt.Sprintf("The first to reach %s wins.", words.Amount(o.Target, "point"))
	}, nil},
}
