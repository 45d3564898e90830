package sentences

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"kibitz/internal/cards"
	"kibitz/internal/words"
)

// me is the person who is speaking, with their side.
const me = "i"

// token is a meaning, some cards, a number or a suit. "5" is both cards and a number, and the phrase decides.
type token struct {
	meaning  string
	cards    cards.List
	number   int
	isNumber bool
	suit     cards.Suit
	several  cards.Rank // a plural with no count: "kings"

	counted bool // the cards came with a count: "two kings"
	spelled bool // they came as a word: "king"

	// These tell of the words that were dropped before it.
	gap     gap
	article string
	modal   bool
	people  []string
	// by is the last person to be named so far.
	by string
}

func (t token) isCards() bool { return len(t.cards) > 0 }

// isCount is true of a number that has no article to make it a card.
func (t token) isCount() bool { return t.isNumber && t.article == "" }

// runsOnFrom is true within a run of cards such as "K K 2", which is never split.
func (t token) runsOnFrom(before token) bool {
	return t.isCards() && before.isCards() && !t.counted && !before.counted &&
		t.gap == noGap && t.article == "" && len(t.people) == 0
}

// sentence is some tokens, and the people who were named after the last.
type sentence struct {
	tokens []token
	people []string
}

type lexer struct {
	*grammar
	words  []word
	at     int
	tokens []token
	next   token // gathers the dropped words

	// lastName is who a pronoun would stand for, and standsFor has those that were settled.
	lastName  string
	standsFor map[string]string
}

// tokenize gives false if any word is not understood.
func (g *grammar) tokenize(text string) (sentence, bool) {
	l := &lexer{grammar: g, words: g.vocabulary.respell(split(text)), standsFor: map[string]string{}}
	l.hearHomophones()
	for l.at < len(l.words) {
		l.next.gap = max(l.next.gap, l.word(0).gap)
		if !l.step() {
			return sentence{}, false
		}
	}
	isClear := g.orderMatters || !hasUnclearCount(l.tokens) && !hasTwoCounts(l.tokens)
	return sentence{l.tokens, l.next.people}, isClear && len(l.tokens) > 0 && len(cardsIn(l.tokens)) <= mostCards
}

// word looks ahead or back. Past either end there is an empty word.
func (l *lexer) word(ahead int) word {
	if i := l.at + ahead; i >= 0 && i < len(l.words) {
		return l.words[i]
	}
	return word{gap: apart}
}

// following is the text of a word ahead, unless punctuation comes before it.
func (l *lexer) following(ahead int) string {
	return words.If(ahead == 0 || l.word(ahead).gap == noGap, l.word(ahead).text, "")
}

func (l *lexer) meaningAt(ahead int) (meaning string, length int) {
	return l.vocabulary.lookUp(l.words[min(l.at+ahead, len(l.words)):])
}

// last is the token that is some way back, or an empty one.
func (l *lexer) last(back int) token {
	if back > len(l.tokens) {
		return token{}
	}
	return l.tokens[len(l.tokens)-back]
}

func (l *lexer) emit(t token, length int) bool {
	t.gap, t.article, t.modal, t.people, t.by = l.next.gap, l.next.article, l.next.modal, l.next.people, l.next.by
	l.tokens, l.next, l.at = append(l.tokens, t), token{by: t.by}, l.at+length
	return true
}

func (l *lexer) step() bool {
	meaning, length := l.meaningAt(0)
	text := l.word(0).text
	switch {
	case length > 1:
		return l.take(meaning, length)
	case text == "a":
		return l.aceOrArticle()
	case l.countedCards() || l.plainCards():
		return true
	case length == 1:
		return l.take(meaning, 1)
	case pluralRank(text) == 0 && l.isName():
		return l.take(name, 1)
	}
	if n, ok := readNumber(text); ok {
		return l.emit(token{number: n, isNumber: true}, 1)
	}
	if n := slices.Index(ordinals, text); n >= 0 {
		return l.emit(token{meaning: "nth", number: n/2 + 1}, 1)
	}
	t := token{suit: readSuit(text), several: pluralRank(text)}
	return (t.suit != cards.Unknown || t.several != 0) && l.emit(t, 1)
}

var ordinals = strings.Fields("first 1st second 2nd third 3rd fourth 4th fifth 5th sixth 6th seventh 7th eighth 8th")

func readNumber(text string) (int, bool) {
	if n, err := strconv.ParseUint(text, 10, 16); err == nil {
		return int(n), true
	}
	return words.ReadNumber(text)
}

func (l *lexer) take(meaning string, length int) bool {
	kind, pronoun, _ := strings.Cut(meaning, "-")
	switch kind {
	case unread:
		return false
	case filler:
	case article:
		l.next.article = l.word(0).text
	case subject, object:
		l.pronoun(kind, pronoun)
	case name:
		l.lastName = l.word(length - 1).text
		l.mention(l.lastName)
	case "partner":
		l.lastName = meaning
		l.mention(meaning)
		return l.emit(token{meaning: meaning}, length)
	case "to":
		if !l.verbFollows() {
			return l.emit(token{meaning: meaning}, length)
		}
		l.next.gap, l.next.modal = apart, true
	case harmless, modal:
		if l.word(0).text == "for" && l.mayBeFour() {
			return false
		}
		l.next.gap, l.next.modal, l.next.article = apart, l.next.modal || kind == modal, ""
	default:
		return l.emit(token{meaning: meaning}, length)
	}
	l.at += length
	return true
}

// verbFollows tells the "to" of "to open" from that of "add to K K K", and from a dictated two.
func (l *lexer) verbFollows() bool {
	meaning, _ := l.meaningAt(1)
	kind, _, _ := strings.Cut(meaning, "-")
	notVerbs := []string{"", "ok", "and", "to", "enough", filler, article, subject, object, name}
	return l.word(1).text == "be" || !slices.Contains(notVerbs, kind) && kind != harmless && kind != modal
}

func (l *lexer) mention(person string) {
	l.next.people, l.next.by = append(l.next.people, person), person
}

// pronoun lets "he" stand for the last name. "His" alone does not, since those may be another player's cards.
func (l *lexer) pronoun(kind, person string) {
	if next, _ := l.meaningAt(1); kind == object && l.following(1) != "" && (next == name || next == "partner") {
		return // "my aunt" is one person
	}
	if kind == subject && (person == "he" || person == "she") && l.standsFor[person] == "" {
		l.standsFor[person], l.lastName = l.lastName, ""
	}
	l.mention(cmp.Or(l.standsFor[person], person))
}

// isName takes an unknown word for a name if it has a capital, and stands where someone who does a thing would.
func (l *lexer) isName() bool {
	w := l.word(0)
	_, isNumber := readNumber(w.text)
	if !w.capital || w.allUpper || isNumber || l.vocabulary.known[w.text] || readSuit(w.text) != cards.Unknown ||
		slices.Contains(ordinals, w.text) {
		return false
	}
	deeds := "says said thinks has had holds wants tried just played put laid threw discarded drew slapped rolled offered"
	return isAmong(l.following(1), deeds) || !w.opens && isAmong(l.word(-1).text, "can could may")
}

func isAmong(text, list string) bool { return slices.Contains(strings.Fields(list), text) }

// hearHomophones mends dictation where only a number makes sense: "with to kings", "the for of clubs".
func (l *lexer) hearHomophones() {
	numbers := map[string]string{"to": "two", "too": "two", "for": "four", "fore": "four", "won": "one", "tree": "three"}
	for i := range l.words {
		text, before, after := l.word(i).text, l.word(i-1).text, l.following(i+1)
		number, ok := numbers[text]
		if !ok {
			continue
		}
		counts := pluralRank(after) != 0 || l.hasWilds && isAmong(after, "wilds clean dirty")
		afterArticle := before == "a" && !l.word(i-1).allUpper && isAmong(l.word(i-2).text, "and with add play use on")
		isCard := afterArticle || after == "of" && readSuit(l.following(i+2)) != cards.Unknown
		if isCard || counts && isAmong(before, "with have got hold holding lay down meld are is and slap") {
			l.words[i].text = number
		}
	}
}

// mayBeFour is true of a "for" beside cards that were dictated.
func (l *lexer) mayBeFour() bool {
	isSpelledCard := func(ahead int) bool {
		_, ok := readCards(l.following(ahead))
		return ok && isSpelled(l.following(ahead))
	}
	endsRun := l.next.gap == noGap && l.last(1).spelled && l.last(1).runsOnFrom(l.last(2))
	return endsRun || isSpelledCard(1) && isSpelledCard(2)
}
