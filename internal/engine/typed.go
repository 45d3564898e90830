package engine

import (
	"context"

	"kibitz/internal/cards"
	"kibitz/internal/described"
	"kibitz/internal/strict"
)

// These show a player how a form's words are read, as they are typed.

type typedCards struct {
	Text string `json:"text"`
}

// spellCards gives no cards for text that cannot be read. Saving it says why.
func spellCards(_ context.Context, typed typedCards) (cards.List, error) {
	var list cards.List
	if len(typed.Text) <= strict.LongestText && list.ReadText([]string{typed.Text}) == nil {
		return list, nil
	}
	return nil, nil
}

func readSet(_ context.Context, typed described.Set) (described.Reading, error) { return typed.Read() }
