package rules

import (
	"fmt"
	"slices"

	"kibitz/internal/cards"
	"kibitz/internal/lists"
	"kibitz/internal/words"
)

// Garbage is the options of Garbage.
type Garbage struct {
	Noted
	MaxPlayers int      `json:"max_players"`
	Slots      int      `json:"slots"`
	Wild       []string `json:"wild"`
	LastTurn   bool     `json:"last_turn"`
}

// MostSlots is the largest layout: one slot for each card from ace to ten.
const MostSlots = 10

// IsWild says whether the rank goes in any slot.
func (o *Garbage) IsWild(rank cards.Rank) bool { return slices.Contains(o.Wild, rank.Key()) }

// The rules of Garbage.
const (
	Layout         ID = "garbage.layout"
	Placing        ID = "garbage.placing"
	NoFreeSlot     ID = "garbage.discard"
	GarbageWilds   ID = "garbage.wilds"
	FullLayout     ID = "garbage.round"
	GarbageWinning ID = "garbage.winning"
)

// GarbageGame is the rulebook of Garbage.
var GarbageGame = &Game[*Garbage]{
	ID:         "garbage",
	Outline:    garbageOutline,
	Name:       "Garbage",
	Summary:    "Fill your slots in order, with one card fewer after every win.",
	Source:     fundex,
	Latecomers: true,
	Leavers:    true,
	Presets: []Preset[*Garbage]{
		{Standard, "Standard", func() *Garbage { return &Garbage{MaxPlayers: 4, Slots: 8} }},
		{"trash", "Trash", func() *Garbage { return &Garbage{MaxPlayers: 4, Slots: 10, Wild: []string{"J"}} }},
	},
	Options: []Option{
		maxPlayersOption,
		{"slots", number, "Slots", "How many cards each player starts with, up to 10.", nil},
		{"wild", choices, "Wild cards", "Ranks that go in any free slot.", rankChoices(cards.Ace, cards.Joker)},
		{
			"last_turn",
			flag,
			"One last turn",
			"The others get one more turn after someone finishes, so several can win a round.",
			nil,
		},
		notesOption,
		overridesOption,
	},
	Check: func(o *Garbage, described []Option) error {
		c := checker{options: described}
		c.notes(o.Notes)
		c.within("max_players", o.MaxPlayers, 2, MostPlayers)
		c.within("slots", o.Slots, 1, MostSlots)
		c.among("wild", rankChoices(cards.Ace, cards.Joker), o.Wild...)
		return c.err
	},
	clauses: garbageClauses,
}

var garbageOutline = Outline{
	Presets: map[string]string{
		Standard: "Eight slots, and nothing is wild.",
		"trash":  "Ten slots, and jacks are wild.",
	},
	Groups: []Group{
		{matchGroup, []string{"max_players", "last_turn"}},
		{"The layout", []string{"slots", "wild"}},
		notesGroup,
	},
	Governing: map[ID][]string{
		Players.In("garbage"): {"max_players"},
		Layout:                {"slots"},
		GarbageWilds:          {"wild"},
		FullLayout:            {"last_turn"},
		GarbageWinning:        {"slots"},
	},
}

var garbageClauses = []clause[*Garbage]{
	{Object.In("garbage"), Supplement, "The object of the game", fixed[*Garbage](
		"Be the first to turn your face-down cards into a row in number order, from the ace up. " +
			"Each round that you win leaves you one card fewer to fill, and the first with none left wins."), nil},
	{Equipment.In("garbage"), Source, "What you need", fixed[*Garbage](
		"A deck of cards. The game is for ages 5 and up."), nil},
	{Players.In("garbage"), Source, "Players", func(o *Garbage) string {
		return "From two to " + words.Number(o.MaxPlayers) + " can play."
	}, nil},
	{Layout, Source, "The layout", func(o *Garbage) string {
		return fmt.Sprintf("Deal each player %s, unseen and face down in two rows. These are slots 1 to %d, "+
			"counted from top left to bottom right. The rest of the deck is drawn from.", words.Count(o.Slots, "card"), o.Slots)
	}, nil},
	{Placing, Source, "Placing a card", fixed[*Garbage](
		"Draw a card. If the slot with its number is free, with an ace as one, put it there face up. " +
			"Then place the card that lay there in the same way, and keep going while you can."), nil},
	{
		NoFreeSlot,
		Supplement,
		"A card with nowhere to go",
		fixed[*Garbage](
			"A card with no free slot is discarded, which ends your turn. The next player may take that discard or draw.",
		),
		nil,
	},
	{GarbageWilds, Reading, "Wild cards", func(o *Garbage) string {
		if len(o.Wild) == 0 {
			return "The booklet names no wild cards, so we play with none."
		}
		ranks := words.And(lists.Each(o.Wild, func(key string) string { return cards.RankOf(key).Plural() }))
		return words.Capital(ranks) +
			" are wild, and go in any free slot. The slot's true card may later push the wild out, to be placed again."
	}, nil},
	{FullLayout, Supplement, "Winning a round", func(o *Garbage) string {
		return sentences(
			"The first to fill every slot wins the round, and is dealt one card fewer from then on.",
			words.If(
				o.LastTurn,
				"The others get one more turn, and anyone who finishes in it wins the round too.",
				"The others keep the number they had.",
			),
		)
	}, nil},
	{GarbageWinning, Supplement, "Winning the match", func(o *Garbage) string {
		return "Each round won scores one. The first to win " + words.Count(o.Slots, "round") + " wins the match."
	}, nil},
}
