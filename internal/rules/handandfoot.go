package rules

import (
	"maps"
	"slices"

	"kibitz/internal/cards"
	"kibitz/internal/lists"
	"kibitz/internal/words"
)

// HandAndFoot is the options of Hand and Foot.
type HandAndFoot struct {
	Noted
	Length
	MaxPlayers      int            `json:"max_players"`
	Partners        bool           `json:"partners"`
	HandSize        int            `json:"hand_size"`
	FootSize        int            `json:"foot_size"`
	Values          map[string]int `json:"values"`
	RedThreeLaid    int            `json:"red_three_laid"`
	RedThreeHeld    int            `json:"red_three_held"`
	BookBonus       map[string]int `json:"book_bonus"`
	WildMelds       bool           `json:"wild_melds"`
	WildLimit       string         `json:"wild_limit"`
	MaxWilds        int            `json:"max_wilds"`
	AddToBooks      bool           `json:"add_to_books"`
	SecondMeld      string         `json:"second_meld"`
	Minimums        []int          `json:"minimums"`
	MinimumsByTotal []Band         `json:"minimums_by_total"`
	BookToOpen      []int          `json:"book_to_open"`
	Pickup          int            `json:"pickup"`
	PickupWholePile bool           `json:"pickup_whole_pile"`
	PickupShortPile bool           `json:"pickup_short_pile"`
	PickupNeedsOpen bool           `json:"pickup_needs_open"`
	GoOutBooks      []Books        `json:"go_out_books"`
	GoOutBonus      []int          `json:"go_out_bonus"`
	FinalDiscard    bool           `json:"final_discard"`
	ExactCutBonus   int            `json:"exact_cut_bonus"`
	RankBooks       map[string]int `json:"rank_books"`
	NaturalOnly     []string       `json:"natural_only"`

	ExtraDecks       int            `json:"extra_decks"`
	UnevenSides      bool           `json:"uneven_sides"`
	KneeSize         int            `json:"knee_size"`
	Draw             []int          `json:"draw"`
	NoDiscard        []string       `json:"no_discard"`
	PickupByRound    []int          `json:"pickup_by_round"`
	PickupWithWild   bool           `json:"pickup_with_wild"`
	WildFreezesPile  bool           `json:"wild_freezes_pile"`
	WildBlocksPile   bool           `json:"wild_blocks_pile"`
	NoFinalDiscard   bool           `json:"no_final_discard"`
	PartnerInFoot    bool           `json:"partner_in_foot"`
	GoOutFromHand    bool           `json:"go_out_from_hand"`
	RedThreeBook     map[string]int `json:"red_three_book"`
	RedThreesNeed    []string       `json:"red_threes_need"`
	RankBooksMixed   bool           `json:"rank_books_mixed"`
	RankBooksAsClean bool           `json:"rank_books_as_clean"`
	Bonuses          map[string]int `json:"bonuses"`

	PickupOntoMeld      bool     `json:"pickup_onto_meld"`
	PileFrozenUntilOpen bool     `json:"pile_frozen_until_open"`
	NoDiscardUntilBooks bool     `json:"no_discard_until_books"`
	BlackThreesToGoOut  bool     `json:"black_threes_to_go_out"`
	CleanBookFirst      []string `json:"clean_book_first"`
	CleanBooksStayClean bool     `json:"clean_books_stay_clean"`
	DirtyBooksClose     bool     `json:"dirty_books_close"`
}

// Band is the minimum for sides with at least a certain total.
type Band struct {
	From    int `json:"from"`
	Minimum int `json:"minimum"`
}

// Books counts books by kind: clean, dirty, wild, or a rank that has its own bonus.
type Books map[string]int

// The kinds of meld.
const (
	Clean = "clean"
	Dirty = "dirty"
	Wild  = "wild"
)

// The sizes of a meld.
const (
	MeldSize = 3
	BookSize = 7
)

// Kinds lists the kinds that the books have at least one of, in a fixed order.
func (b Books) Kinds() []string {
	all := append([]string{Clean, Dirty, Wild}, values(bookRanks)...)
	return slices.DeleteFunc(all, func(kind string) bool { return b[kind] <= 0 })
}

// Spoken words the books: "one clean book and two books of sevens".
func (b Books) Spoken() string {
	if len(b.Kinds()) == 0 {
		return "no books"
	}
	return words.And(lists.Each(b.Kinds(), func(kind string) string { return BookName(b[kind], kind) }))
}

// BookName words a number of books of one kind.
func BookName(n int, kind string) string {
	if rank := cards.RankOf(kind); rank != 0 {
		return words.Count(n, "book") + " of " + rank.Plural()
	}
	return words.Count(n, kind+" book")
}

// IsWild is true of twos and jokers.
func IsWild(rank cards.Rank) bool { return rank == cards.Two || rank == cards.Joker }

// Value is what a card counts. A three is taken to be black.
func (o *HandAndFoot) Value(rank cards.Rank) int { return o.Values[rank.Key()] }

// Points adds up the values of some cards.
func (o *HandAndFoot) Points(list cards.List) int {
	sum := 0
	for _, c := range list {
		sum += o.Value(c.Rank)
	}
	return sum
}

// Bonus is what a book of a kind pays.
func (o *HandAndFoot) Bonus(kind string) int {
	if bonus, ok := o.RankBooks[kind]; ok {
		return bonus
	}
	return o.BookBonus[kind]
}

// HasOwnBook says whether a clean book of the rank is a kind of its own.
func (o *HandAndFoot) HasOwnBook(rank cards.Rank) bool {
	_, ok := o.RankBooks[rank.Key()]
	return ok
}

// TakesWilds says whether a meld of the rank may be dirty.
func (o *HandAndFoot) TakesWilds(rank cards.Rank) bool {
	return rank != cards.Three && !slices.Contains(o.NaturalOnly, rank.Key())
}

// NeedsCleanBookFirst says whether the rank takes wilds only once the side has a clean book of it.
func (o *HandAndFoot) NeedsCleanBookFirst(rank cards.Rank) bool {
	return slices.Contains(o.CleanBookFirst, rank.Key())
}

// ThreesOnlyGoOut is true where black threes are melded only in going out, and so never make a book.
func (o *HandAndFoot) ThreesOnlyGoOut() bool {
	return o.BlackThreesToGoOut && !o.HasOwnBook(cards.Three)
}

// How NoDiscard names the threes of one color.
const (
	redThrees   = "R3"
	blackThrees = "B3"
)

// BarsDiscard says whether NoDiscard covers the card. A three of no known color is covered only if both colors are.
func (o *HandAndFoot) BarsDiscard(c cards.Card) bool {
	listed := func(key string) bool { return slices.Contains(o.NoDiscard, key) }
	switch {
	case c.Rank != cards.Three || listed(c.Rank.Key()):
		return listed(c.Rank.Key())
	case c.Suit == cards.Unknown:
		return listed(redThrees) && listed(blackThrees)
	}
	return listed(words.If(c.IsRedThree(), redThrees, blackThrees))
}

// BookKinds lists the kinds of book at this table.
func (o *HandAndFoot) BookKinds() []string {
	return append([]string{Clean, Dirty, Wild}, slices.Sorted(maps.Keys(o.RankBooks))...)
}

// NeedsBookToOpen is true in a round where points do not open.
func (o *HandAndFoot) NeedsBookToOpen(round int) bool { return slices.Contains(o.BookToOpen, round) }

// Minimum is what a side with that total needs to open in a round.
func (o *HandAndFoot) Minimum(round, total int) int {
	if o.NeedsBookToOpen(round) {
		return 0
	}
	if len(o.MinimumsByTotal) == 0 {
		return ByRound(o.Minimums, round)
	}
	minimum := o.MinimumsByTotal[0].Minimum
	for _, band := range o.MinimumsByTotal {
		if total >= band.From {
			minimum = band.Minimum
		}
	}
	return minimum
}

// Decks is how many decks that many players use.
func (o *HandAndFoot) Decks(players int) int { return players + o.ExtraDecks }

// BookOfRedThrees gives how many red threes score together, or 0 if they never do, and what they then score.
func (o *HandAndFoot) BookOfRedThrees() (size, points int) {
	return o.RedThreeBook["size"], o.RedThreeBook["points"]
}

// BonusNames lists the table's own bonuses, in a fixed order.
func (o *HandAndFoot) BonusNames() []string { return slices.Sorted(maps.Keys(o.Bonuses)) }

// MayPartner says whether that many players may form partnerships.
func (o *HandAndFoot) MayPartner(players int) bool {
	if o.UnevenSides {
		return o.Partners && players > 2
	}
	for size := 2; size < players; size++ {
		if players%size == 0 {
			return o.Partners
		}
	}
	return false
}

// PickupIn is how many cards a pickup takes in a round.
func (o *HandAndFoot) PickupIn(round int) int { return ByRound(o.pickups(), round) }

func (o *HandAndFoot) pickups() []int {
	if len(o.PickupByRound) > 0 {
		return o.PickupByRound
	}
	return []int{o.Pickup}
}

// MissingToGoOut is the books that a side has yet to make before it can go out in a round.
func (o *HandAndFoot) MissingToGoOut(round int, has Books) Books {
	needed, missing := ByRound(o.GoOutBooks, round), Books{}
	standIns := 0
	if o.RankBooksAsClean {
		for rank := range o.RankBooks {
			standIns += max(0, has[rank]-needed[rank])
		}
	}
	for kind, n := range needed {
		short := n - has[kind]
		if kind == Clean {
			short -= standIns
		}
		if short > 0 {
			missing[kind] = short
		}
	}
	return missing
}

// BooksForRedThrees is the books without which a side's red threes count against it.
func (o *HandAndFoot) BooksForRedThrees() Books {
	needed := Books{}
	for _, kind := range o.RedThreesNeed {
		needed[kind] = 1
	}
	return needed
}

// RedThreeAgainst is what a laid red three scores for a side that lacks those books.
func (o *HandAndFoot) RedThreeAgainst() int { return min(o.RedThreeLaid, -o.RedThreeLaid) }

// HandAndFootGame is the rulebook of Hand and Foot.
var HandAndFootGame = &Game[*HandAndFoot]{
	ID:      "hand-and-foot",
	Outline: handAndFootOutline,
	Name:    "Hand and Foot",
	Summary: "Meld your way through two piles of cards, building books of seven.",
	Source: "A family's write-up of modified Saskatchewan Hand and Foot. The card values and the Saskatchewan, " +
		"Classic and Simpson presets follow John McLeod's page, https://www.pagat.com/rummy/handfoot.html. " +
		relativesSource,
	Leavers:        true,
	UsuallyInPairs: true,
	Presets: []Preset[*HandAndFoot]{
		{Standard, "Standard", standardHandAndFoot},
		{"saskatchewan", "Saskatchewan", saskatchewan},
		{"classic", "Classic", classic},
		{"simpson", "Simpson", simpson},
		{penniesFromHeaven, "Pennies from Heaven", penniesOptions},
		{handKneeAndFoot, "Hand, Knee and Foot", handKneeAndFootOptions},
	},
	presetWording: relativesWording,
	retiredNotes:  relativesRetiredNotes,
	Options:       append(slices.Clone(handAndFootOptions), notesOption, overridesOption),
	OldMatchValues: map[string]any{
		"extra_decks": 1, "uneven_sides": false, "knee_size": 0, "draw": []int{2}, "no_discard": []string{},
		"pickup_by_round": []int{}, "pickup_with_wild": false, "wild_freezes_pile": false, "wild_blocks_pile": false,
		"no_final_discard": false, "partner_in_foot": false, "go_out_from_hand": false,
		"red_three_book": map[string]int{"size": 0, "points": 0}, "red_threes_need": []string{},
		"rank_books_mixed": false, "rank_books_as_clean": false, "bonuses": map[string]int{},
		"pickup_onto_meld": false, "pile_frozen_until_open": false, "no_discard_until_books": false,
		"black_threes_to_go_out": false, "clean_book_first": []string{}, "clean_books_stay_clean": false,
		"dirty_books_close": false,
	},
	OldMatchValuesUnder: map[string]map[string]any{
		"classic": {"partner_in_foot": true}, "saskatchewan": {"partner_in_foot": true},
		penniesFromHeaven: {
			"pickup_onto_meld": true, "pile_frozen_until_open": true, "no_discard_until_books": true,
			"black_threes_to_go_out": true,
		},
		handKneeAndFoot: {"clean_book_first": []string{"5", "7"}},
	},
	Check:    (*HandAndFoot).check,
	CheckNew: (*HandAndFoot).checkNew,
	clauses:  handAndFootClauses(),
}

func standardHandAndFoot() *HandAndFoot {
	return &HandAndFoot{
		Length: Length{Rounds: 4}, MaxPlayers: 6, Partners: true, HandSize: 11, FootSize: 11,
		Values: map[string]int{
			"joker": 50, "2": 20, "A": 20, "K": 10, "Q": 10, "J": 10, "10": 10, "9": 10, "8": 10,
			"7": 5, "6": 5, "5": 5, "4": 5, "3": 5,
		},
		RedThreeLaid: 100, RedThreeHeld: -100,
		BookBonus: map[string]int{Clean: 500, Dirty: 300, Wild: 1500},
		WildMelds: true, WildLimit: "majority", SecondMeld: "after_book",
		Minimums: []int{50, 90, 120, 150},
		Pickup:   7, PickupShortPile: true,
		GoOutBooks: []Books{{Clean: 1, Dirty: 1, Wild: 1}}, GoOutBonus: []int{100},
		FinalDiscard: true, ExactCutBonus: 100,
		ExtraDecks: 1, Draw: []int{2}, RedThreeBook: map[string]int{"size": 0, "points": 0},
	}
}

func saskatchewan() *HandAndFoot {
	o := standardHandAndFoot()
	o.FootSize, o.BookToOpen = 13, []int{4}
	o.AddToBooks, o.PickupWholePile = true, true
	o.FinalDiscard, o.ExactCutBonus, o.PartnerInFoot = false, 0, true
	return o
}

func classic() *HandAndFoot {
	o := standardHandAndFoot()
	o.HandSize, o.FootSize, o.WildLimit = 13, 13, "double"
	o.GoOutBooks = []Books{{Clean: 2, Dirty: 2, Wild: 1}}
	o.FinalDiscard, o.ExactCutBonus, o.PartnerInFoot = false, 0, true
	return o
}

func simpson() *HandAndFoot {
	o := standardHandAndFoot()
	o.Partners, o.WildMelds, o.PickupShortPile = false, false, false
	o.RedThreeLaid, o.RedThreeHeld = -500, -500
	o.BookBonus = map[string]int{Clean: 300, Dirty: 100, Wild: 0}
	o.AddToBooks, o.SecondMeld = true, "never"
	o.GoOutBooks = []Books{{Clean: 1, Dirty: 1, Wild: 0}}
	return o
}
