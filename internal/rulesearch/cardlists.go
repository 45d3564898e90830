package rulesearch

import (
	"slices"

	"kibitz/internal/cards"
)

const shortestCardList = 3

var ranksByWord = map[string]cards.Rank{
	"a": cards.Ace, "ace": cards.Ace, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8,
	"nine": 9, "ten": 10, "j": cards.Jack, "jack": cards.Jack, "q": cards.Queen, "queen": cards.Queen,
	"k": cards.King, "king": cards.King, "jk": cards.Joker, "joker": cards.Joker,
}

// nameCardLists puts what kind of list it is in the place of cards in a row. Their ranks are not what is asked about:
// "is 8 8 2 2 a meld" has nothing to do with eight players.
func nameCardLists(written []string) []string {
	var named []string
	for len(written) > 0 {
		ranks := leadingRanks(written)
		if len(ranks) < shortestCardList {
			named, written = append(named, written[0]), written[1:]
			continue
		}
		named, written = append(named, kindOfList(ranks)...), written[len(ranks):]
	}
	return named
}

// firstCardList gives the ranks of the first cards in a row, if there are any, from low to high.
func firstCardList(written []string) []cards.Rank {
	for i := range written {
		if ranks := leadingRanks(written[i:]); len(ranks) >= shortestCardList {
			slices.Sort(ranks)
			return ranks
		}
	}
	return nil
}

func leadingRanks(written []string) []cards.Rank {
	const longest = 20 // so that a question of nothing but ranks takes no longer than another
	var ranks []cards.Rank
	for _, word := range written[:min(len(written), longest)] {
		rank, ok := ranksByWord[word]
		if !ok {
			break
		}
		ranks = append(ranks, rank)
	}
	// "a" is an ace only among initials and numbers, and so not in "is a king a ten".
	listed := written[:len(ranks)]
	if i := slices.Index(listed, "a"); i >= 0 && slices.ContainsFunc(listed, isCardName) {
		return ranks[:i]
	}
	return ranks
}

func isCardName(word string) bool {
	return slices.Contains([]string{"ace", "jack", "queen", "king", "joker"}, word)
}

func kindOfList(ranks []cards.Rank) []string {
	switch {
	case goesBy(ranks, 1) || goesBy(ranks, -1):
		return []string{"run"}
	case slices.Contains(ranks, cards.Two) || slices.Contains(ranks, cards.Joker):
		return []string{"cardlist", "twos"} // which a game may count as wild
	}
	return []string{"cardlist"}
}

// goesBy says whether each rank is a step from the one before, where a king and an ace are neighbors.
func goesBy(ranks []cards.Rank, step int) bool {
	for i := 1; i < len(ranks); i++ {
		if ranks[i] == cards.Joker || (int(ranks[i])-int(ranks[i-1])-step)%int(cards.King) != 0 {
			return false
		}
	}
	return true
}
