package sentences

import (
	"slices"

	"kibitz/internal/cards"
)

// slot reads exactly some tokens, or gives nil. It is shown those that follow.
type slot func(span, rest []token) any

var slots = map[string]slot{
	"card":    oneCard,
	"cards":   cardsJoinedBy("and"),
	"meld":    cardsJoinedBy("and with"),
	"number":  single(func(t token) (any, bool) { return t.number, t.isNumber }),
	"count":   single(func(t token) (any, bool) { return t.number, t.isCount() }),
	"nth":     single(func(t token) (any, bool) { return t.number, t.meaning == "nth" }),
	"ordinal": single(func(t token) (any, bool) { return []int{t.number}, t.meaning == "nth" }),
	"suit":    single(func(t token) (any, bool) { return t.suit.Name(), t.suit != cards.Unknown }),
	"numbers": numbers,
	"books":   books,
	"rank":    single(cleanBook),
	"lot":     lot,
	"colors":  borderColors,
}

func single(read func(token) (any, bool)) slot {
	return func(span, _ []token) any {
		if value, ok := read(span[0]); ok && len(span) == 1 {
			return value
		}
		return nil
	}
}

func oneCard(span, rest []token) any {
	if len(span) > 1 || len(span[0].cards) != 1 || splitsRun(span, rest) {
		return nil
	}
	return span[0].cards
}

func splitsRun(span, rest []token) bool {
	return len(rest) > 0 && rest[0].runsOnFrom(span[len(span)-1])
}

func cardsJoinedBy(joiners string) slot {
	return func(span, rest []token) any {
		if !isList(span, token.isCards, joiners) || splitsRun(span, rest) {
			return nil
		}
		return cardsIn(span)
	}
}

// isList is true of items with nothing but commas and joiners between them.
func isList(span []token, isItem func(token) bool, joiners string) bool {
	for i, t := range span {
		joins := i > 0 && i < len(span)-1 && isAmong(t.meaning, joiners)
		if !isItem(t) && !joins || i > 0 && t.gap == apart {
			return false
		}
	}
	return true
}

func numbers(span, rest []token) any {
	isNumber := func(t token) bool { return t.isNumber }
	goesOn := len(rest) > 0 && isList(slices.Concat(span, rest[:1]), isNumber, "and")
	if !isList(span, isNumber, "and") || goesOn {
		return nil
	}
	var list []int
	for _, t := range span {
		if t.isNumber {
			list = append(list, t.number)
		}
	}
	return list
}
