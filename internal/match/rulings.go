package match

import (
	"kibitz/internal/games"
	"kibitz/internal/strict"
)

// KeptRuling is a ruling as it was given, with the question that was asked.
type KeptRuling struct {
	Asked, Ruling strict.Raw
	KeyLabel, At  string
}

// Situation is what the match knows that bears on a question.
func (m *Match) Situation() games.Situation {
	return games.Situation{Sheet: m.Sheet, Players: m.HeadCount()}
}

// Ask rules on a question under the match's options, round and totals.
func (m *Match) Ask(body []byte, by Signature) (KeptRuling, error) {
	given, err := m.Ruleset.AskInMatch(body, m.Situation())
	if err != nil {
		return KeptRuling{}, err
	}
	kept := KeptRuling{Asked: strict.Raw(body).Clone(), KeyLabel: by.KeyLabel, At: by.At}
	if err := kept.Asked.Compact(); err != nil {
		return kept, err
	}
	kept.Ruling, err = strict.Marshal(given)
	return kept, err
}

// ListedRuling is a kept ruling as the API lists it: flat, like a fresh one.
type ListedRuling struct {
	Question string     `json:"question"`
	Asked    strict.Raw `json:"asked"`
	KeyLabel string     `json:"key_label"`
	At       string     `json:"at"`
	Ruling   strict.Raw `json:",embed"`
}

// Listed gives the ruling as the API lists it.
func (r KeptRuling) Listed() ListedRuling {
	listed := ListedRuling{Asked: r.Asked, KeyLabel: r.KeyLabel, At: r.At, Ruling: r.Ruling}
	var asked struct {
		Question string `json:"question"`
	}
	if strict.Peek(listed.Asked, &asked) == nil {
		listed.Question = asked.Question
	}
	return listed
}
