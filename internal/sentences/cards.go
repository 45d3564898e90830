package sentences

import (
	"slices"
	"strings"
	"unicode"

	"kibitz/internal/cards"
)

// anyWild stands for "a wild". No real joker has a color.
var anyWild = cards.Card{Rank: cards.Joker, Suit: cards.Red}

// readCards reads one word: "king", "10h", "kk2", "888", "kx3".
func readCards(text string) (cards.List, bool) {
	if n, isNumber := readNumber(text); isNumber && n > 99 || len(text) > 2 && strings.Trim(text, "0123456789") == "" {
		// A multiple of five is more likely points.
		if strings.HasSuffix(text, "5") && strings.Trim(text, "5") != "" ||
			strings.HasSuffix(text, "0") && text != "101010" {
			return nil, false
		}
		text = strings.ReplaceAll(strings.Join(strings.Split(text, ""), " "), "1 0", "10")
	}
	list, err := cards.Parse(text)
	// Too many English words are runs of T, A and the suits' letters: "at", "that", "ask".
	isWord := len(list) > 1 && strings.Trim(text, "acdhstk") == "" && strings.Trim(text, "ak") != ""
	return list, err == nil && len(list) > 0 && !isWord && text[0] != '-'
}

// pluralRank reads "kings", "9s" and "K's". It gives 0 for anything else.
func pluralRank(text string) cards.Rank {
	if !strings.HasSuffix(text, "s") || text[0] == '-' {
		return 0
	}
	if pair, err := cards.Parse("two " + text); err == nil && len(pair) == 2 && pair[0] == pair[1] {
		return pair[0].Rank
	}
	return 0
}

// readSuit takes no single letter, which may be a word of its own.
func readSuit(text string) (suit cards.Suit) {
	if len(text) < 2 || suit.ReadText([]string{text}) != nil {
		return cards.Unknown
	}
	return suit
}

func isSpelled(text string) bool {
	return len(text) > 2 && strings.Trim(text, "akqjx") != "" &&
		!strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
}

var countWords = map[string]int{
	"pair": 2, "couple": 2, "both": 2, "double": 2, "triple": 3, "trip": 3, "trio": 3, "another": 1, "single": 1,
}

// countedCards reads "three kings", "a pair of 9s", "two more black threes" and "one wild".
func (l *lexer) countedCards() bool {
	text := l.word(0).text
	n, isNumber := readNumber(text)
	if !isNumber {
		n = countWords[text]
	}
	isRound := l.last(1).meaning == "round" && l.last(2).meaning != "nth" && l.next.gap == noGap
	repeats := !isSpelled(text) && l.last(1).isNumber && l.last(1).number == n && l.next.gap == noGap // "5 5 2s"
	if n < 1 || n > mostCards || isNumber && (isRound || repeats) {
		return false
	}
	at := 1
	for isAmong(l.following(at), "more other extra x") || n > 1 && isAmong(l.following(at), "of the my our natural real") {
		at++
	}
	card, length := l.countable(at, n, isNumber)
	return length > 0 && l.emit(token{cards: slices.Repeat(cards.List{card}, n), counted: true}, at+length)
}

// countable reads what a count is of, and says how many words that took.
func (l *lexer) countable(at, n int, afterNumber bool) (card cards.Card, length int) {
	if length := l.wildAt(at); length > 0 {
		return anyWild, length
	}
	color := colors[l.following(at)]
	if color != cards.Unknown {
		length++
	}
	text := l.following(at + length)
	one, _ := readCards(text)
	// "3 8s" may be a three and the eight of spades.
	mayBeSpade := len(one) == 1 && !isSpelled(l.word(0).text) && (l.suitsMatter || l.namesSuits())
	_, isNumber := readNumber(text)
	switch {
	case isTheWordAs(l.word(at + length)),
		n == 1 && afterNumber && isNumber && !l.hasWilds: // "slots one two three"
		return card, 0
	case n > 1 && pluralRank(text) != 0 && !mayBeSpade:
		card.Rank = pluralRank(text)
	case len(one) == 1 && (!afterNumber || n == 1 && (isSpelled(text) || isSpelled(l.word(0).text))):
		card = one[0]
	default:
		return card, 0
	}
	if color != cards.Unknown && !l.paint(&card, color, n > 1) {
		return card, 0
	}
	return card, length + 1
}

// isTheWordAs tells "K K 2 as a meld" from "2 As".
func isTheWordAs(w word) bool { return w.text == "as" && (w.allUpper || !w.capital) }

var colors = map[string]cards.Suit{"red": cards.Red, "black": cards.Black}

// paint gives a three its color. Another card's is dropped if it cannot matter, or be that of a book: "one red two black".
func (l *lexer) paint(card *cards.Card, color cards.Suit, plural bool) bool {
	if card.Rank == cards.Three && card.Suit == cards.Unknown {
		card.Suit = color
		return true
	}
	return !l.suitsMatter && (plural || card.Rank > cards.Ten || card.Rank == cards.Ace)
}

// wildAt gives the length of "wild" or "wild cards", or 0.
func (l *lexer) wildAt(at int) int {
	if _, length := l.meaningAt(at); !l.hasWilds || length > 1 || !isAmong(l.following(at), "wild wilds") {
		return 0
	}
	if isAmong(l.following(at+1), "card cards") {
		return 2
	}
	return 1
}

// namesSuits is true if a card is written with a suit that cannot be taken for a plural.
func (l *lexer) namesSuits() bool {
	return slices.ContainsFunc(l.words, func(w word) bool {
		list, ok := readCards(w.text)
		return ok && list[0].Suit.Exact() && (w.allUpper || !strings.HasSuffix(w.text, "s")) || readSuit(w.text) != 0
	})
}

// plainCards reads cards with no count: "king", "KK2", "red three", "five of hearts".
func (l *lexer) plainCards() bool {
	if length := l.wildAt(0); length > 0 {
		// In "is a joker wild" it is no card.
		describes := l.next.article == "" && l.last(1).isCards() && l.last(1).article != ""
		isPlural := strings.HasSuffix(l.word(length-1).text, "s")
		return !describes && !isPlural && l.emit(token{cards: cards.List{anyWild}}, length)
	}
	color, length := colors[l.word(0).text], 1
	if color != cards.Unknown {
		length++
	}
	text := l.following(length - 1)
	list, ok := readCards(text)
	if !ok || !l.isMeantAsCards(l.word(length-1)) || color != cards.Unknown && !l.paint(&list[0], color, false) {
		return false
	}
	t := token{cards: list, spelled: isSpelled(text), counted: strings.Contains(text, "x") && text != "six"}
	if length == 1 {
		t.number, t.isNumber = readNumber(text)
	}
	return l.emitCards(t, length)
}

// isMeantAsCards is false of "9s" for nines, and of "as" and "ah" for themselves.
func (l *lexer) isMeantAsCards(w word) bool {
	if _, isWord := l.vocabulary.meanings[w.text]; isWord {
		return w.allUpper || l.namesSuits()
	}
	return pluralRank(w.text) == 0 || w.allUpper || l.namesSuits()
}

// emitCards takes a suit or an "x3" that follows one card.
func (l *lexer) emitCards(t token, length int) bool {
	if len(t.cards) > 1 || t.cards[0].Suit != cards.Unknown {
		return l.emit(t, length)
	}
	after := l.following(length)
	if several, ok := readCards(t.cards.String() + after); ok && strings.HasPrefix(after, "x") {
		return l.emit(token{cards: several, counted: true}, length+1)
	}
	suit, more := readSuit(after), 1
	switch {
	case after == "of":
		suit, more = readSuit(l.following(length+1)), 2
	case !isSpelled(after):
	case t.isCount() && t.number <= 3 && l.next.article == "", // "two hearts" may be a count
		t.cards[0].Rank == cards.Eight && isAmong(l.following(length+1), "called named chosen was were"):
		suit = cards.Unknown
	}
	if suit == cards.Unknown || t.cards[0].Rank == cards.Joker {
		return l.emit(t, length)
	}
	t.cards[0].Suit, t.isNumber, t.spelled = suit, false, false
	return l.emit(t, length+more)
}

// aceOrArticle reads "a", and gives false where it could be either: "a 2 3 4".
func (l *lexer) aceOrArticle() bool {
	isAce, isClear := l.isAce()
	if isAce {
		return isClear && l.emitCards(token{cards: cards.List{{Rank: cards.Ace}}}, 1)
	}
	return isClear && l.take(article, 1)
}

func (l *lexer) isAce() (isAce, isClear bool) {
	w, next := l.word(0), l.following(1)
	before := l.last(1)
	inRun := l.followsShortCard()
	_, cardFollows := readCards(next)
	switch {
	case !w.allUpper && l.word(-1).allUpper && inRun:
		return false, true
	case l.nounFollows():
		return l.isAceBeforeNoun(inRun)
	case l.word(1).text == "":
		return true, w.allUpper || inRun && !before.isNumber // or else the sentence is still being typed
	case next == "" || next == "a" || next == "of" || l.next.article != "" && !cardFollows,
		inRun && (w.allUpper || before.cards[0].Rank == cards.Ace || !cardFollows):
		return true, true
	case cardFollows:
		return l.isAceBeforeCard(inRun)
	}
	return l.standsOut(), true
}

func (l *lexer) followsShortCard() bool {
	before := l.last(1)
	return before.isCards() && !before.spelled && !before.counted && l.next.gap < apart && l.next.article == ""
}

// isAceBeforeNoun tells "J Q K A slap?" from "is j q k a slap".
func (l *lexer) isAceBeforeNoun(inRun bool) (isAce, isClear bool) {
	if w := l.word(0); w.allUpper && !w.opens && !l.word(1).capital {
		return true, true
	}
	asks := slices.ContainsFunc(
		l.words[:l.at],
		func(w word) bool { return isAmong(w.text, "is was are were does do would") },
	)
	return false, !inRun || asks || l.last(1).isNumber && !l.orderMatters
}

func (l *lexer) isAceBeforeCard(inRun bool) (isAce, isClear bool) {
	next, after := l.following(1), l.following(2)
	_, runFollows := readCards(after)
	switch {
	case isSpelled(next):
		return false, !l.standsOut() && (next != "two" || after != "three")
	case inRun:
		return true, l.orderMatters
	case !runFollows || after == "a":
		return l.standsOut(), true
	case l.word(0).allUpper:
		return true, true
	}
	return false, next == after && next != "2" || l.word(1).allUpper || l.word(2).allUpper
}

// standsOut is true of a capital that is there for no other reason.
func (l *lexer) standsOut() bool {
	isLower := func(w word) bool { return !w.capital && isSpelled(w.text) }
	return l.word(0).allUpper && !l.word(0).opens && slices.ContainsFunc(l.words, isLower)
}

// nounFollows is true of the "a" in "K K 2 a legal meld".
func (l *lexer) nounFollows() bool {
	at := 1
	for isAmong(l.following(at), "legal valid good proper fair real clean dirty mixed natural wild red black new") {
		at++
	}
	return isAmong(
		l.following(at),
		"meld book canasta set slap run straight sandwich double triple pair play move card",
	) ||
		l.wildAt(1) > 0
}

// hasUnclearCount finds "three king", which is either two cards or three kings that lost their s.
func hasUnclearCount(tokens []token) bool {
	isNumberWord := func(i int) bool { return i >= 0 && i < len(tokens) && tokens[i].isCount() && tokens[i].spelled }
	for i := 1; i < len(tokens); i++ {
		count, card := tokens[i-1], tokens[i]
		if !card.runsOnFrom(count) || !count.isCount() || count.cards[0].Rank == card.cards[0].Rank {
			continue
		}
		var before token
		if i > 1 {
			before = tokens[i-2]
		}
		inRun := count.runsOnFrom(before)
		isCard := inRun && isSurelyCard(count, before)
		allNumbers := isNumberWord(i) && (isNumberWord(i+1) || inRun && isNumberWord(i-2))
		if (count.spelled || card.spelled) && !isCard && !allNumbers && before.meaning != "round" && count.number < 8 {
			return true
		}
	}
	return false
}

// hasTwoCounts finds "two three kings" and "3 4 5s", whose first number may be a card or another try at the count.
func hasTwoCounts(tokens []token) bool {
	var before token
	for i := 1; i < len(tokens); i++ {
		number, counted := tokens[i-1], tokens[i]
		isOneMore := number.isCount() && counted.counted && len(counted.cards) == number.number+1
		isRepeated := before.isNumber && before.number == number.number
		if isOneMore && counted.gap < apart && !isRepeated && before.meaning != "round" {
			return true
		}
		before = number
	}
	return false
}

// isSurelyCard is true of the second number in "five five joker", and of the 2 in "K K 2 joker".
func isSurelyCard(number, before token) bool {
	return before.cards[0].Rank == number.cards[0].Rank || !number.spelled && !before.spelled
}
