package rules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"kibitz/internal/cards"
	"kibitz/internal/lists"
	"kibitz/internal/words"
)

// The rules of Hand and Foot.
const (
	Partnerships  ID = "hand-and-foot.partners"
	EqualSides    ID = "hand-and-foot.equal-sides"
	Cutting       ID = "hand-and-foot.deal"
	ExactCut      ID = "hand-and-foot.exact-cut"
	TakingTheFoot ID = "hand-and-foot.foot"
	Melds         ID = "hand-and-foot.melds"
	WildCards     ID = "hand-and-foot.wilds"
	WildLimit     ID = "hand-and-foot.wild-limit"
	WildMelds     ID = "hand-and-foot.wild-melds"
	Threes        ID = "hand-and-foot.threes"
	FullBooks     ID = "hand-and-foot.full-books"
	SecondMeld    ID = "hand-and-foot.second-meld"
	Minimum       ID = "hand-and-foot.minimum"
	Pickup        ID = "hand-and-foot.pickup"
	PileBlocked   ID = "hand-and-foot.pile-blocked"
	PickupSize    ID = "hand-and-foot.pickup-size"
	ShortPile     ID = "hand-and-foot.short-pile"
	PickupMeld    ID = "hand-and-foot.pickup-meld"
	PickupWild    ID = "hand-and-foot.pickup-wild"
	GoingOut      ID = "hand-and-foot.going-out"
	BooksToGoOut  ID = "hand-and-foot.go-out-books"
	FinalDiscard  ID = "hand-and-foot.final-discard"
	AskingPartner ID = "hand-and-foot.asking"
	GoOutBonus    ID = "hand-and-foot.go-out-bonus"
	RoundScore    ID = "hand-and-foot.scoring"
	BookBonus     ID = "hand-and-foot.books"
	CardValues    ID = "hand-and-foot.values"
	RedThrees     ID = "hand-and-foot.red-threes"
	CardsLeft     ID = "hand-and-foot.cards-left"
	MostPoints    ID = "hand-and-foot.winning"
)

type haf = *HandAndFoot

var dealingClauses = []clause[haf]{
	{Players.In("hand-and-foot"), Source, "Players and decks", func(o haf) string {
		return "From " + words.Number(max(2, 1-o.ExtraDecks)) + " to " + words.Number(o.MaxPlayers) +
			" can play. Shuffle together " + decksWording(o) + ", with the jokers in."
	}, nil},
	{Partnerships, Source, "Partners", partnersText, nil},
	{EqualSides, Reading, "Equal sides", sidesText, nil},
	{Cutting, Source, "The hand and the foot", dealText, nil},
	{ExactCut, Source, "The exact cut", func(o haf) string {
		return words.If(o.ExactCutBonus == 0, "There is no bonus for cutting the exact number of cards.",
			fmt.Sprintf("Cutting exactly %d cards at the first try scores %d.", o.cardsDealt(), o.ExactCutBonus))
	}, nil},
	{"hand-and-foot.turn", Source, "A turn", turnText, nil},
	{TakingTheFoot, Source, "Getting into your foot", takingTheFootText, nil},
	{
		"hand-and-foot.foot-by-discard",
		Supplement,
		"Discarding into your foot",
		footByDiscardText,
		nil,
	},
}

var meldClauses = []clause[haf]{
	{Melds, Source, "Melds and books", fixed[haf](
		"A meld starts with three cards of one rank, face up on the table. Its side adds to it until seven " +
			"cards make it a book."), nil},
	{WildCards, Supplement, "Clean, dirty and wild books", wildCardsText, nil},
	{WildLimit, Supplement, "How many wilds", wildLimitText, nil},
	{WildMelds, Supplement, "Melds of wilds", func(o haf) string {
		return words.If(o.WildMelds, "Twos and jokers may be melded by themselves, in any mix, toward a wild book.",
			"Twos and jokers cannot be melded by themselves, so there are no wild books.")
	}, nil},
	{Threes, Supplement, "Melding threes", threesText, nil},
	{FullBooks, Supplement, "Adding to a book", fullBooksText, nil},
	{SecondMeld, Supplement, "A second meld of a rank", func(o haf) string {
		return words.If(o.SecondMeld == "never", "A side has only one meld of each rank, even after it is a book.",
			"A side may start a second meld of a rank only once the first is a book.")
	}, nil},
	{Minimum, Supplement, "The minimum to open", minimumText, nil},
}

func wildLimitText(o haf) string {
	limit := map[string]string{
		"majority": "A dirty meld must have more natural cards than wilds.",
		"double":   "A dirty meld must have at least twice as many natural cards as wilds.",
		"equal":    "A dirty meld must have at least as many natural cards as wilds.",
		"any":      "One natural card is enough for a dirty meld.",
	}[o.WildLimit]
	never, notYet := ranksWording(o.NaturalOnly), ranksWording(o.CleanBookFirst)
	return sentences(limit,
		words.If(o.MaxWilds > 0, "It never holds more than "+words.Count(o.MaxWilds, "wild")+".", ""),
		words.If(never != "", never+" take no wilds at all.", ""),
		words.If(notYet != "", notYet+" take no wilds until your side has a clean book of that rank. "+
			"A later meld of the rank may take them.", ""))
}

func ranksWording(keys []string) string {
	return words.Capital(words.And(lists.Each(keys, func(key string) string { return cards.RankOf(key).Plural() })))
}

func minimumText(o haf) string {
	minimum := perRound(lists.Each(o.Minimums, strconv.Itoa))
	if bands := o.MinimumsByTotal; len(bands) > 0 {
		steps := lists.Each(
			bands[1:],
			func(b Band) string { return fmt.Sprintf("%d once its total is %d", b.Minimum, b.From) },
		)
		minimum = words.And(append([]string{fmt.Sprintf("%d at first", bands[0].Minimum)}, steps...))
	}
	return sentences("To open, the first melds that a side lays down in a round must be worth "+minimum+".",
		"Several melds may share in it. Only the cards' values count, never a bonus.",
		words.If(len(o.BookToOpen) > 0, "In "+words.Numbered("round", o.BookToOpen)+
			" points do not open: only a whole book from the hand does, so a side cannot pick up the pile until it has opened.", ""))
}

var pickupClauses = []clause[haf]{
	{Pickup, Source, "Picking up the pile", pickupText, nil},
	{PileBlocked, Source, "A three blocks the pile", pileBlockedText, nil},
	{PickupSize, Reading, "How many cards you take from the pile", pickupSizeText, nil},
	{ShortPile, Source, "A short pile", shortPileText, nil},
	{PickupMeld, Reading, "Where the three cards go", fixed[haf](
		"The written rules do not say what happens if your side already has a meld of that rank. We put the " +
			"three cards on it. " +
			"If it fills up, those left over must start a new legal meld, with help from your hand."), nil},
	{PickupWild, Supplement, "A wild on top of the pile", pickupWildText, nil},
}

const mustAsk = "In this version you have to ask."

var askingCustoms = map[string]string{"classic": mustAsk, "saskatchewan": mustAsk, handKneeAndFoot: mustAsk}

// MustAskToGoOut is true of the presets in which nobody goes out without asking their partner.
func MustAskToGoOut(preset string) bool { return askingCustoms[preset] != "" }

var endOfRoundClauses = []clause[haf]{
	{GoingOut, Source, "Going out", goingOutText, nil},
	{BooksToGoOut, Supplement, "Books needed to go out", booksToGoOutText, nil},
	{FinalDiscard, Reading, "The last card", finalDiscardText, nil},
	{AskingPartner, Supplement, "Asking your partner", fixed[haf](
		"If you ask whether you may go out and your partner says no, you cannot."),
		askingCustoms},
	{RoundScore, Supplement, "Scoring a round", roundScoreText, nil},
	{BookBonus, Supplement, "What books are worth", bookBonusText, nil},
	{CardValues, Supplement, "Card values", func(o haf) string {
		order := []cards.Rank{cards.Joker, cards.Two, cards.Ace}
		for r := cards.King; r >= cards.Three; r-- {
			order = append(order, r)
		}
		return "Cards count " + strings.Replace(valueWording(o.Values, order), "three", "black three", 1) + "."
	}, nil},
	{RedThrees, Supplement, "Red threes", redThreesText, nil},
	{GoOutBonus, Supplement, "The bonus for going out", func(o haf) string {
		return "The side that goes out scores " + perRound(lists.Each(o.GoOutBonus, strconv.Itoa)) + "."
	}, nil},
	{CardsLeft, Supplement, "Cards left over", cardsLeftText, nil},
	{MostPoints, Source, "Winning", func(o haf) string {
		return o.wording() + " The side with the most points wins."
	}, nil},
}

func bookBonusText(o haf) string {
	paid := []string{
		fmt.Sprintf("A clean book scores %d", o.Bonus(Clean)),
		fmt.Sprintf("a dirty book %d", o.Bonus(Dirty)),
	}
	if o.WildMelds {
		paid = append(paid, fmt.Sprintf("a wild book %d", o.Bonus(Wild)))
	}
	special := lists.Each(o.BookKinds()[len(bookKinds):], func(key string) string {
		return fmt.Sprintf(
			"A %s book of %s is a kind of its own, and scores %d instead.",
			words.If(o.RankBooksMixed && o.TakesWilds(cards.RankOf(key)), "clean or dirty", "clean"),
			cards.RankOf(key).Plural(),
			o.Bonus(key),
		)
	})
	return sentences(slices.Concat([]string{words.And(paid) + ", on top of the cards in it."}, special)...)
}

func scoresOrCosts(points int) string {
	return words.If(points < 0, "costs "+strconv.Itoa(-points), "scores "+strconv.Itoa(points))
}
