package scoresheet

import (
	"slices"
	"strings"

	"kibitz/internal/fault"
	"kibitz/internal/spreadsheet/grid"
	"kibitz/internal/words"
)

// questions are all that a file leaves open, so that one refusal can ask them together.
type questions []*fault.Error

func (qs *questions) add(err error) {
	if e := fault.From(err); e != nil {
		*qs = append(*qs, e)
	}
}

// areAboutColumns is true if the roles are in doubt.
func (qs questions) areAboutColumns() bool {
	return slices.ContainsFunc(qs, func(q *fault.Error) bool {
		return len(q.Fields) > 0 && (strings.HasPrefix(q.Fields[0].Pointer, "/columns") || q.Fields[0].Pointer == "/score")
	})
}

// refusal has a field for each question, and the first few of them as its detail.
func (qs questions) refusal(reading Reading) error {
	const spelledOut = 5
	all := *qs[0]
	all.Fields, all.Reading = nil, reading
	for i, q := range qs {
		for _, field := range q.Fields {
			field.Phrase = q.Sentence().Parts()
			all.Fields = append(all.Fields, field)
		}
		if i > 0 && i < spelledOut {
			all.Phrase = slices.Concat(all.Sentence().Parts(), words.Say(" ").Parts(), q.Sentence().Parts())
			all.Detail += " " + q.Detail
		}
	}
	return &all
}

func (t *table) badCell(r grid.Row, column int, problem string) error {
	content := words.If(r.Cell(column) == "", "the empty cell", words.Quote(r.Cell(column)))
	pointer := fault.Index("/rows", r.Number)
	return fault.Invalid(pointer, "Row %d, column %s: %s %s", r.Number, t.heading(column), content, problem)
}

// askAbout asks what a column holds, after saying why that is in doubt.
func (t *table) askAbout(column int, doubt string) error {
	const detail = `In row %d, the column %s %s. Give each column its role in "columns", or name this one in "ignore".`
	return fault.Invalid(fault.Index("/columns", column), detail, t.header.Number, t.heading(column), doubt).
		Plainly("The column %s %s. Choose what it holds.", t.heading(column), doubt)
}

// askForRoles says what the roles lack as a whole.
func askForRoles(lack string) error {
	return fault.Invalid("/columns", `%s Give each column its role in "columns".`, lack).
		Plainly("%s Choose what each column holds.", lack)
}

func askForRows(doubt string) error {
	return fault.Invalid("/rows", `%s Set "rows" to rounds if the rows are the rounds of a match, or else to matches.`, doubt).
		Plainly("%s Say whether each row is a round or a whole match.", doubt)
}
