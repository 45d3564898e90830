package rules

import (
	"fmt"

	"kibitz/internal/cards"
	"kibitz/internal/words"
)

// Two relatives of Hand and Foot have names and rules of their own, and are played here as presets.
//
// Pennies from Heaven follows the first of these, and the opening parts of the other two:
//   - http://www.rummy-games.com/rules/pennies-from-heaven.html
//   - https://www.pagat.com/rummy/pennies.html, by John McLeod
//   - https://gamerules.com/rules/pennies-from-heaven/
//
// Otherwise it follows ordinary Canasta, without the bonus for going out concealed:
//   - going out: https://www.britannica.com/topic/canasta/Going-out
//   - the limit on wilds: http://www.bugcafe.com.au/support/start/canasta.php
//   - taking the pile: http://kroteu.blogg.se/2022/april/play-canasta-card-game-online.html and
//     http://ourpastimes.com/directions-playing-canasta-6526940.html
//
// Three pairs may play it, as in http://www.bicyclecards.ca/game-rules/pennies-from-heaven/178.php?page_id=32.
//
// Hand, Knee and Foot is Sue Henberger's Triple Play. Its decks, deal, rounds and asking to go out follow the opening
// parts of these:
//   - https://www.denexa.com/blog/triple-play-hand-knee-and-foot/
//   - https://www.coololdgames.com/card-games/rummy/canasta/triple-play/
//
// Its scoring is not checked against her rules. It follows three players' scorekeepers:
//   - https://github.com/threed-factory-store/HandKneeFootScorer
//   - https://github.com/jnicolejasmine2/HandFootScoring
//   - https://github.com/JoshuaHintze/hand-knee-foot
//
// All three agree on the books and on red threes laid, and two on each of the minimums, the bonus for going out and a
// red three held. A black three held costs 300 in the first and 100 in the third, which the preset takes. The knee's
// timing, the whole pile and the wilds in a meld come from the third alone, which calls them house rules.
//
// No source confirms these, so they are as in the standard preset:
//   - in Pennies: the cost of a red three held, a second meld of a rank, and having to reach the foot to go out;
//   - in Triple Play: the last discard, closing a book at seven cards, and picking up a wild;
//   - in both: what happens when the stock runs out, and whether a partner must have reached the foot.
const (
	penniesFromHeaven = "pennies-from-heaven"
	handKneeAndFoot   = "hand-knee-and-foot"
)

// BlackThreesBonus is Pennies' way to count black threes for a tally that does not name them.
const BlackThreesBonus = "Black three melded to go out"

const relativesSource = "Pennies from Heaven follows rummy-games.com, pagat.com and gamerules.com. " +
	"Hand, Knee and Foot is Sue Henberger's Triple Play: its deal follows denexa.com and coololdgames.com, and its " +
	"scoring follows scorekeepers that players have published."

func penniesOptions() *HandAndFoot {
	o := standardHandAndFoot()
	o.Target, o.ExtraDecks = 20000, -2
	o.HandSize, o.FootSize, o.ExactCutBonus = 13, 11, 0
	o.MinimumsByTotal = []Band{{0, 50}, {500, 90}, {1000, 120}, {1500, 150}}
	o.WildLimit, o.MaxWilds = "equal", 3
	o.NoDiscard, o.NoDiscardUntilBooks = []string{"7"}, true
	o.PickupWholePile, o.PickupWithWild, o.PickupOntoMeld = true, true, true
	o.WildFreezesPile, o.WildBlocksPile, o.PileFrozenUntilOpen = true, true, true
	o.BlackThreesToGoOut = true
	o.BookBonus[Wild] = 1000
	o.RankBooks, o.RankBooksMixed = map[string]int{"7": 1500}, true
	o.RedThreeBook, o.RedThreesNeed = map[string]int{"size": 8, "points": 1000}, []string{"7"}
	o.GoOutBooks, o.FinalDiscard = []Books{{Clean: 1, Dirty: 1, Wild: 1, "7": 1}}, false
	o.Bonuses = map[string]int{BlackThreesBonus: o.Value(cards.Three)}
	o.Notes = []string{
		"Pennies from Heaven is meant for two sides of three, with each player between two opponents. " +
			"With fewer players, raise the extra decks so that you still have four decks. " +
			"Its players call a book a canasta, a clean one natural and a dirty one mixed.",
	}
	return o
}

func handKneeAndFootOptions() *HandAndFoot {
	o := standardHandAndFoot()
	o.ExtraDecks = 2
	o.HandSize, o.KneeSize, o.FootSize, o.ExactCutBonus = 15, 13, 11, 0
	o.MinimumsByTotal = []Band{{0, 50}, {15000, 90}, {30000, 120}, {50000, 150}}
	o.PickupWholePile = true
	o.BookBonus[Wild] = 2500
	o.RankBooks, o.CleanBookFirst = map[string]int{"5": 3000, "7": 5000}, []string{"5", "7"}
	o.Values["3"], o.RedThreeHeld = 100, -500
	o.RedThreeBook = map[string]int{"size": 7, "points": 1000}
	o.GoOutBooks, o.GoOutBonus = []Books{{Clean: 1, Dirty: 1, Wild: 1, "5": 1, "7": 1}}, []int{200}
	o.Notes = []string{
		"Hand, Knee and Foot, also called Triple Play, is meant for four players and six decks. Play as two " +
			"pairs, with partners facing each other. Its players call a book a canasta.",
	}
	return o
}

var relativesRetiredNotes = map[string][]string{
	penniesFromHeaven: {
		"Until your side has opened, only a natural pair takes the discard pile, and the same goes for a pile " +
			"that began with a red three. The referee does not check this.",
		"If the pile is not frozen, you may also take it with no pair at all, by adding its top card to an " +
			"unfinished meld of your side's. The referee does not check this.",
	},
	handKneeAndFoot: {
		"Keep wilds out of your fives until your side has its book of fives, and out of your sevens until it " +
			"has its book of sevens. A later meld of either may take wilds, and makes an ordinary dirty book. " +
			"The referee does not check this.",
	},
}

// relativesWording replaces the rules that would be untrue of each relative, and that no option rewords.
var relativesWording = map[string]map[ID]func(haf) string{
	penniesFromHeaven: {
		Equipment.In("hand-and-foot"): func(o haf) string {
			return "Ordinary decks with their jokers, all shuffled together. Six players need " +
				words.Count(o.Decks(6), "deck") + "."
		},
		Cutting: dealtPilesText,
		TakingTheFoot: fixed[haf]("When you yourself first finish a book, take up your foot and add it to the cards " +
			"that you hold. Each partner has to finish a book of their own."),
		"hand-and-foot.foot-by-discard": fixed[haf](
			"Discarding does not get you into your foot. Only finishing a book does."),
		"hand-and-foot.foot-unseen": fixed[haf]("Nobody looks at their foot until they have finished a book."),
		Discarding:                  penniesDiscardText,
		Pickup:                      penniesPickupText,
	},
	handKneeAndFoot: {
		Cutting:       dealtPilesText,
		TakingTheFoot: kneeThenFootText,
		"hand-and-foot.foot-by-discard": fixed[haf](
			"When you discard the last card that you hold, you start on your foot at your next turn."),
		"hand-and-foot.foot-unseen": fixed[haf]("Nobody looks at a pile of theirs until it is time to take it up."),
	},
}

func dealtPilesText(o haf) string {
	piles := []string{fmt.Sprintf("a hand of %d", o.HandSize)}
	if o.KneeSize > 0 {
		piles = append(piles, fmt.Sprintf("a knee of %d", o.KneeSize))
	}
	piles = append(piles, fmt.Sprintf("a foot of %d", o.FootSize))
	return "Deal each player " + words.And(piles) + ". Only the hand is taken up at the start. " +
		"The other cards are the stock to draw from, and its top card is turned up to start the discard pile."
}

func kneeThenFootText(o haf) string {
	return sentences(
		words.If(o.KneeSize > 0, "Once your side has finished its first book, you and your partner each take up "+
			"your knee and add it to the cards that you hold. The foot comes after the knee.", ""),
		"When you meld the last card that you hold, take up your foot and carry on with the same turn.",
	)
}

// NeverDiscardedToGoOut is true of a rank that the preset's custom, which has no option, keeps from the last discard.
func NeverDiscardedToGoOut(preset string, rank cards.Rank) bool {
	return preset == penniesFromHeaven && rank == cards.Seven
}

func penniesDiscardText(o haf) string {
	if !o.NoDiscardUntilBooks || !o.BarsDiscard(cards.Card{Rank: cards.Seven}) {
		return discardText(o)
	}
	return sentences(discardText(o), "With those books down a seven may be discarded, but never to go out.")
}

func penniesPickupText(o haf) string {
	return sentences(pickupText(o),
		words.If(o.WildFreezesPile, "A pile that began with a red three is frozen, just as if it had a wild in it.", ""))
}
