package scoresheet

import (
	"slices"
	"strconv"
	"strings"

	"kibitz/internal/fault"
	"kibitz/internal/lists"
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

// areAbout is true if some question's pointer starts with one of these.
func (qs questions) areAbout(pointers ...string) bool {
	return slices.ContainsFunc(qs, func(q *fault.Error) bool {
		return len(q.Fields) > 0 &&
			slices.ContainsFunc(pointers, func(p string) bool { return strings.HasPrefix(q.Fields[0].Pointer, p) })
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

// choice is an answer, with the names and values of the parameters that give it.
func choice(label string, query ...string) fault.Choice {
	c := fault.Choice{Label: label, Query: map[string]string{}}
	for pair := range slices.Chunk(query, 2) {
		c.Query[pair[0]] = pair[1]
	}
	return c
}

func offer(question error, choices ...fault.Choice) *fault.Error {
	e := fault.From(question)
	e.Fields[0].Choices = append(e.Fields[0].Choices, choices...)
	return e
}

// ask puts a question that one parameter answers.
func ask(parameter, doubt string, choices ...fault.Choice) *fault.Error {
	var values []string
	for _, c := range choices {
		if value := c.Query[parameter]; value != "" && !slices.Contains(values, value) {
			values = append(values, value)
		}
	}
	question := fault.Invalid("/"+parameter, "%s Set %q to %s.", doubt, parameter, words.Or(values)).
		Plainly("%s Choose how to read it.", doubt)
	return offer(question, choices...)
}

// LeaveOut is the answer that skips some rows, as well as those that are skipped already.
func (o Options) LeaveOut(rows ...int) fault.Choice {
	all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(o.SkipRows, rows))))
	return choice("Leave out "+rowsNamed(rows), "skip_rows", strings.Join(lists.Each(all, strconv.Itoa), ","))
}

func rowsNamed(rows []int) string {
	const spelledOut = 6
	if len(rows) > spelledOut {
		return words.Amount(len(rows), "row") + ", from row " + strconv.Itoa(rows[0]) + " on"
	}
	return words.Numbered("row", rows)
}

// askAboutRows says what is in doubt about the first of some rows, and offers to leave them all out.
func (t *table) askAboutRows(rows []int, doubt string, others ...fault.Choice) error {
	i, _ := slices.BinarySearchFunc(t.Rows, rows[0], func(r grid.Row, number int) int { return r.Number - number })
	said := words.Say(
		"Row %d, %s, %s",
		rows[0],
		words.Quote(strings.Join(strings.Fields(strings.Join(t.Rows[i].Cells, " ")), " ")),
		doubt,
	)
	advice := `Correct the file, or name ` + rowsNamed(rows) + ` in "skip_rows".`
	for _, other := range others {
		for parameter, value := range other.Query {
			advice += " Or else set " + strconv.Quote(parameter) + " to " + value + "."
		}
	}
	question := fault.Invalid(fault.Index("/rows", rows[0]), "%s %s", said, advice).Plainly("%s Choose what to do.", said)
	return offer(question, append([]fault.Choice{t.options.LeaveOut(rows...)}, others...)...)
}

// badCell refuses a cell, and offers to leave its row out.
func (t *table) badCell(r grid.Row, column int, problem string) error {
	content := words.If(r.Cell(column) == "", "the empty cell", words.Quote(r.Cell(column)))
	pointer := fault.Index("/rows", r.Number)
	refusal := fault.Invalid(pointer, "Row %d, column %s: %s %s", r.Number, t.heading(column), content, problem)
	return offer(refusal, t.options.LeaveOut(r.Number))
}

// badMatch refuses a match, and offers to leave all of it out.
func (t *table) badMatch(m *draftMatch, format string, args ...any) error {
	return offer(grid.BadRow(m.Row, format, args...), t.options.LeaveOut(m.Rows...))
}

// withRole is the answer that gives one column another role.
func (r *reader) withRole(label string, column int, other role) fault.Choice {
	names := lists.Each(r.roles, func(r role) string { return string(r) })
	names[column] = string(other)
	return choice(label, "columns", strings.Join(names, ","))
}

func (r *reader) withoutColumn(column int) fault.Choice {
	return r.withRole("Leave out the column "+r.heading(column), column, ignoreRole)
}

func askForSheet(names []string) *fault.Error {
	choices := lists.Each(names, func(name string) fault.Choice { return choice(name, "sheet", name) })
	return ask("sheet", "Several sheets could hold the scores, and an import reads one.", choices...)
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
