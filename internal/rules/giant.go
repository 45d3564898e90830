package rules

import (
	"kibitz/internal/cards"
	"kibitz/internal/words"
)

// Giant is the options of the Combat with the Giant.
type Giant struct {
	Noted
	Rounds    int    `json:"rounds"`
	Forfeits  string `json:"forfeits_to"`
	Active17  string `json:"active_17"`
	BankAtEnd string `json:"bank_at_end"`
}

// Antes is each player's ante, by the number of players. No other number can play.
var Antes = map[int]int{4: 8, 6: 6, 8: 4, 10: 3, 12: 3, 14: 3, 16: 2}

// The Giant's fixed numbers.
const (
	GiantHand     = 3 // cards dealt to each player
	WarChestStake = 8
	Rescue        = 17
	Kill          = 18
)

// Blow is what a cast hits, and what it wins or costs an active player.
type Blow struct {
	Part     string // empty for a plain miss
	Counters int
}

// Blows covers every cast from 3 to 16.
var Blows = map[int]Blow{
	4: {"legs", 6}, 6: {"shield", 4}, 8: {"arms", 10}, 13: {"sword", 6}, 16: {"helmet", 8},
	3: {"mantle", -4}, 12: {"sheath", -4}, 14: {"scarf", -4}, 10: {"plumage", -6},
	5: {"", -8}, 7: {"", -8}, 9: {"", -8}, 11: {"", -8}, 15: {"", -8},
}

// Pips is a card's price, and what it adds to a hand.
func Pips(rank cards.Rank) int { return min(int(rank), 10) }

// The rules of the Combat with the Giant.
const (
	Ante           ID = "giant.ante"
	GiantPack      ID = "giant.pack"
	NoSharing      ID = "giant.partners"
	CourtCard      ID = "giant.court-card"
	MenAndWomen    ID = "giant.men-and-women"
	Purchase       ID = "giant.purchase"
	AcePrice       ID = "giant.ace"
	TurnUp         ID = "giant.turn-up"
	Prisoners      ID = "giant.prisoners"
	LowestHands    ID = "giant.lowest"
	WarChest       ID = "giant.war-chest"
	Casting        ID = "giant.casting"
	Prizes         ID = "giant.prizes"
	Forfeits       ID = "giant.forfeits"
	Bank           ID = "giant.bank"
	PrisonerRescue ID = "giant.seventeen"
	ActiveRescue   ID = "giant.active-seventeen"
	Killing        ID = "giant.eighteen"
	GiantEnding    ID = "giant.ending"
)

var (
	forfeitPlaces = []Choice{{"bank", "The bank"}, {"war_chest", "The war-chest"}}
	active17s     = []Choice{
		{"refund", "The active players share the war-chest"},
		{"prisoners", "The prisoners share the war-chest"},
		{"play_on", "Nothing: play goes on"},
	}
	bankEndings = []Choice{{"stays", "Stays in the bank"}, {"shared", "Is shared by everyone"}}
)

// GiantGame is the rulebook of the Combat with the Giant.
var GiantGame = &Game[*Giant]{
	ID:      "giant",
	Outline: giantOutline,
	Name:    "The Combat with the Giant",
	Summary: "Spin the teetotum for counters until the giant falls or the prisoners go free.",
	Source:  "The printed rules of the old parlor game of that name.",
	Presets: []Preset[*Giant]{
		{
			Standard,
			"Standard",
			func() *Giant { return &Giant{Rounds: 1, Forfeits: "bank", Active17: "refund", BankAtEnd: "stays"} },
		},
	},
	Options: []Option{
		{"rounds", number, "Games", "How many games make a match. The bank carries over.", nil},
		{"forfeits_to", choice, "Forfeits go to", "Where the counters lost on a bad cast end up.", forfeitPlaces},
		{"active_17", choice, "When an active player casts 17", "The printed rules cover only a prisoner's 17.", active17s},
		{"bank_at_end", choice, "What is left in the bank", "What happens to it when the match ends.", bankEndings},
		notesOption,
		overridesOption,
	},
	Check: func(o *Giant, described []Option) error {
		c := checker{options: described}
		c.notes(o.Notes)
		c.atLeast("rounds", 1, o.Rounds)
		c.among("forfeits_to", forfeitPlaces, o.Forfeits)
		c.among("active_17", active17s, o.Active17)
		c.among("bank_at_end", bankEndings, o.BankAtEnd)
		return c.err
	},
	clauses: giantClauses,
}

var giantOutline = Outline{
	Presets: map[string]string{Standard: "One game, with prizes from the bank and forfeits into it."},
	Groups: []Group{
		{matchGroup, []string{"rounds"}},
		{"The bank and the war-chest", []string{"forfeits_to", "active_17", "bank_at_end"}},
		notesGroup,
	},
	Governing: map[ID][]string{
		Bank:         {"forfeits_to"},
		ActiveRescue: {"active_17"},
		GiantEnding:  {"rounds", "bank_at_end"},
	},
}

var giantClauses = []clause[*Giant]{
	{Object.In("giant"), Reading, "The object of the game", fixed[*Giant](
		"Win counters by striking the giant with lucky spins, and take the war-chest by killing him or, " +
			"as his prisoner, by getting free. The printed rules name no winner, so we take whoever is most counters ahead."), nil},
	{Equipment.In("giant"), Reading, "What you need", fixed[*Giant](
		"A pack of cards without its tens, and a teetotum: a spinning top marked 1 to 6. " +
			"The printed rules expect the game's own pack, board and counters. We let an ordinary pack and a die " +
			"stand in, and Kibitz can keep the counters."), nil},
	{"giant.board", Reading, "The board and the teetotum", fixed[*Giant](
		"The board shows a giant, with the bank at his head. The printed rules call only for a teetotum; " +
			"we let an ordinary die do for it."), nil},
	{Players.In("giant"), Reading, "Players", fixed[*Giant](
		"An even number from 4 to 16 can play. The printed rules give antes for no other number, so we allow none."), nil},
	{"giant.counters", Reading, "Counters", fixed[*Giant](
		"Everyone starts at 0, and Kibitz counts what is won and lost, so nobody runs out. " +
			"The printed rules do not say how many counters each player starts with."), nil},
	{Ante, Source, "The ante", fixed[*Giant](
		"Before each game every player pays counters into the bank: 8 with four players, 6 with six, 4 with eight, " +
			"3 with ten, twelve or fourteen, and 2 with sixteen."), nil},
	{GiantPack, Source, "The pack and the deal", fixed[*Giant](
		"Take the tens out of the pack. Choose partners, then deal three cards to each player."), nil},
	{
		NoSharing,
		Reading,
		"Partners",
		fixed[*Giant](
			"Each player is scored alone. The printed rules have players choose partners, but never pool their counters.",
		),
		nil,
	},
	{CourtCard, Source, "The card you need", fixed[*Giant](
		"Each lady needs a court card that shows a man. Each gentleman needs a court card or an ace that " +
			"shows a woman, and every ace is a woman."), nil},
	{MenAndWomen, Reading, "Men and women", fixed[*Giant](
		"With an ordinary pack, we count kings and jacks as men, and queens as women. " +
			"The printed rules go by the pictures on their own pack."), nil},
	{Purchase, Source, "Buying a card", fixed[*Giant](
		"If you lack the card you need, buy one from a neighbor. The seller draws one of your three cards, " +
			"and you pay a counter for each point on it, or 10 for a court card."), nil},
	{AcePrice, Reading, "What an ace counts", fixed[*Giant](
		"We count an ace as 1. The printed rules give it no price."), nil},
	{TurnUp, Source, "When nobody sells", fixed[*Giant](
		"The dealer turns up cards until a court card or an ace appears, and you pay the dealer a counter " +
			"for each card turned. " +
			"The dealer's own cards cost nothing."), nil},
	{Prisoners, Source, "Prisoners and active players", fixed[*Giant](
		"Everyone shows their cards. The half with the lowest become the giant's prisoners, and give up " +
			"their court cards and aces. " +
			"The others are active, and keep only their court cards."), nil},
	{LowestHands, Reading, "Which hands are lowest", fixed[*Giant](
		"Add up each hand, with aces as 1 and court cards as 10. A tie across the halfway line is for the table " +
			"to settle. The printed rules do not say how hands compare."), nil},
	{
		WarChest,
		Source,
		"The war-chest",
		fixed[*Giant]("Each active player puts 8 counters into the war-chest."),
		nil,
	},
	{Casting, Reading, "Casting", fixed[*Giant](
		"A cast is three spins of a teetotum marked 1 to 6. The printed rules leave the rest unsaid: we add " +
			"the spins up, " +
			"let prisoners cast too and win full prizes, and leave the order of turns to the table."), nil},
	{Prizes, Source, "Prizes", fixed[*Giant](
		"A cast of 4 hits the legs and wins 6 counters. A 6, the shield, wins 4. An 8, the arms, wins 10. A " +
			"13, the sword, wins 6. A 16, the helmet, wins 8."), nil},
	{Forfeits, Source, "Forfeits", fixed[*Giant](
		"A cast of 3 (the mantle), 12 (the sheath) or 14 (the scarf) costs 4 counters. A 10, the plumage, costs 6. " +
			"A 5, 7, 9, 11 or 15 costs 8. Prisoners pay half."), nil},
	{Bank, Reading, "The bank", func(o *Giant) string {
		pot := words.If(o.Forfeits == "bank", "bank", "war-chest")
		return "We pay prizes from the bank, and forfeits into the " + pot + ". " +
			"A bank that is short pays what it has. Adjustments go through the bank too. " +
			"The printed rules do not say where counters come from or go."
	}, nil},
	{PrisonerRescue, Source, "Seventeen frees the prisoners", fixed[*Giant](
		"A cast of 17 frees the prisoners and ends the game. A prisoner who casts it takes the war-chest."), nil},
	{ActiveRescue, Reading, "An active player's seventeen", func(o *Giant) string {
		return "The printed rules do not say who gets the war-chest when an active player casts 17. " + map[string]string{
			"refund":    "We have the active players share it back.",
			"prisoners": "At this table the prisoners share it.",
			"play_on":   "At this table nothing happens, and play goes on.",
		}[o.Active17]
	}, nil},
	{
		Killing,
		Source,
		"Eighteen kills the giant",
		fixed[*Giant]("A cast of 18 kills the giant, and whoever makes it takes the war-chest."),
		nil,
	},
	{GiantEnding, Reading, "The end of the match", func(o *Giant) string {
		return sentences(
			"A match is "+words.Count(o.Rounds, "game")+", and whoever is most counters ahead wins it.",
			"The printed rules do not say that killing the giant ends the game, but we take it so.",
			words.If(
				o.BankAtEnd == "shared",
				"Everyone then shares what is in the bank.",
				"What is in the bank stays there.",
			),
			"If you stop early, the active players share the war-chest back. Shares are equal, and what does not divide goes to the bank.",
		)
	}, nil},
	{"giant.entered-late", Reading, "A payment entered late", fixed[*Giant](
		"The printed rules have all buying and turning up done before the hands are shown. If one was not written down, " +
			"we let you enter it until that game ends. It moves counters, and the prisoners stay as they are."), nil},
}
