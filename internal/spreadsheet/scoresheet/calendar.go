package scoresheet

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"time"

	"kibitz/internal/fault"
	"kibitz/internal/spreadsheet/grid"
	"kibitz/internal/words"
)

// How dates with no year run.
const (
	oldestFirst = "oldest_first"
	newestFirst = "newest_first"
	sameYear    = "same"
)

const oneYear = 365 * 24 * time.Hour

// writtenDate is one spelling of a date, read in each order.
type writtenDate struct {
	text                    string
	byOrder                 map[string]time.Time // only those that give a date
	lacksYear, hasShortYear bool
}

var allShort = regexp.MustCompile(`^\d\d[-./]\d\d?[-./]\d\d\b`)

func newWrittenDate(text string) *writtenDate {
	dated, parts := withYear(text, leapYear), dateParts(text)
	w := &writtenDate{text: text, byOrder: map[string]time.Time{}, lacksYear: dated != text}
	w.hasShortYear = len(parts) == 3 && len(parts[2]) == 2 && digitsIn(parts[0]) < 100
	for _, order := range []string{monthFirst, dayFirst, yearFirst} {
		read := words.If(order == yearFirst && !allShort.MatchString(text), monthFirst, order)
		if day, err := time.Parse(time.DateOnly, readDate(dated, read)); err == nil {
			w.byOrder[order] = day
		}
	}
	return w
}

// dateCell is a cell in which the date changes.
type dateCell struct {
	*writtenDate
	at  grid.Position
	day string // empty if it is no date
}

// calendar has a file's dates, across its header and then down its column.
type calendar []dateCell

// cellAt gives the date that holds at a position.
func (c calendar) cellAt(at grid.Position) dateCell {
	i, found := slices.BinarySearchFunc(c, at, func(cell dateCell, at grid.Position) int {
		return cmp.Or(cmp.Compare(cell.at.Row, at.Row), cmp.Compare(cell.at.Column, at.Column))
	})
	if !found {
		i--
	}
	return c[i]
}

func (t *table) dateCells(rs roles) (c calendar) {
	spellings := map[string]*writtenDate{}
	add := func(r grid.Row, column int) {
		text := r.Cell(column)
		if spellings[text] == nil {
			spellings[text] = newWrittenDate(text)
		}
		c = append(c, dateCell{writtenDate: spellings[text], at: grid.Position{Column: column, Row: r.Number}})
	}
	for _, column := range rs.columns(datedRole) {
		add(t.header, column)
	}
	column, above := rs.first(dateRole), ""
	for _, r := range t.lines {
		if text := r.Cell(column); text != "" && text != above {
			add(r, column)
			above = words.If(t.skipped[r.Number], "", text)
		}
	}
	return c
}

// readDates reads all of a file's dates together, since each can settle the order or the year of another.
func (t *table) readDates(rs roles) (c calendar, asked questions) {
	c, o := t.dateCells(rs), t.options
	counted := slices.DeleteFunc(slices.Clone(c), func(cell dateCell) bool {
		return len(cell.byOrder) == 0 || t.skipped[cell.at.Row]
	})
	order := o.DateOrder
	if order == "" {
		var err error
		order, err = counted.order()
		asked.add(err)
	}
	var years []int
	if i := slices.IndexFunc(counted, func(cell dateCell) bool { return cell.lacksYear }); i >= 0 {
		var err error
		years, err = c.yearsOn(order, o.Years)
		if len(asked) == 0 {
			asked.add(err)
		}
		if o.Year == 0 {
			asked.add(askForYear(counted[i], "has no year"))
		}
	}
	for i, cell := range c {
		year := cmp.Or(o.Year, leapYear)
		if years != nil {
			year += years[i]
		}
		c[i].day = cell.dayIn(order, year, o)
	}
	if o.Year == 0 && len(asked) == 0 {
		asked.add(t.checkEarliest(counted, order))
	}
	return c, asked
}

// dayIn gives a date as YYYY-MM-DD. The year is for one that has none.
func (w *writtenDate) dayIn(order string, year int, o Options) string {
	written, ok := w.byOrder[order]
	switch {
	case !ok:
		return ""
	case w.hasShortYear && o.Year != 0 && written.Year() > o.Year+50:
		year = written.Year() - 100
	case !w.lacksYear:
		year = written.Year()
	}
	day := time.Date(year, written.Month(), written.Day(), 0, 0, 0, 0, time.UTC)
	if day.Day() != written.Day() && o.Year != 0 { // February 29
		return ""
	}
	return inZone(day, w.text, o.Zone).Format(time.DateOnly)
}

func askForYear(cell dateCell, doubt string) *fault.Error {
	said := words.Say("In row %d, %s %s.", cell.at.Row, words.Quote(cell.text), doubt)
	return fault.Invalid("/year", `%s Give the year of the earliest date in "year".`, said).
		Plainly("%s Say which year the earliest date is in.", said)
}

// span is the time from the earliest date to the latest. It is false if some cannot be read in this order.
func (c calendar) span(order string) (time.Duration, bool) {
	var days []time.Time
	for _, cell := range c {
		day, ok := cell.byOrder[order]
		if !ok {
			return 0, false
		}
		days = append(days, day)
	}
	if days == nil {
		return 0, false
	}
	return slices.MaxFunc(days, time.Time.Compare).Sub(slices.MinFunc(days, time.Time.Compare)), true
}

// order works out whether the day, the month or the year comes first. With a question, it gives a stand-in.
func (c calendar) order() (string, error) {
	proof := map[string]dateCell{}
	var unclear dateCell
	for _, cell := range slices.Backward(c) {
		switch mdy, dmy := cell.byOrder[monthFirst], cell.byOrder[dayFirst]; {
		case mdy.Equal(dmy):
		case dmy.IsZero():
			proof[monthFirst] = cell
		case mdy.IsZero():
			proof[dayFirst] = cell
		default:
			unclear = cell
		}
	}
	order := words.If(proof[dayFirst].writtenDate != nil, dayFirst, monthFirst)
	usual, fits := c.span(order)
	other, mayStartWithYear := c.span(yearFirst)
	switch {
	case len(proof) == 2:
		mdy, dmy := proof[monthFirst], proof[dayFirst]
		const doubt = "Row %d has the month first (%s), but row %d has the day first (%s)."
		return order, askForOrder(words.Say(doubt, mdy.at.Row, mdy.text, dmy.at.Row, dmy.text), monthFirst, dayFirst)
	case mayStartWithYear && (!fits || other < usual/2):
		doubt := words.Say("In row %d, %s could have the year first.", c[0].at.Row, words.Quote(c[0].text))
		return yearFirst, askForOrder(doubt, yearFirst, monthFirst, dayFirst)
	case len(proof) == 0 && unclear.writtenDate != nil:
		const doubt = "In row %d, %s could have the month or the day first."
		return order, askForOrder(words.Say(doubt, unclear.at.Row, words.Quote(unclear.text)), monthFirst, dayFirst)
	}
	return order, nil
}

func askForOrder(doubt words.Sentence, orders ...string) error {
	labels := map[string]string{monthFirst: "Month first", dayFirst: "Day first", yearFirst: "Year first"}
	var choices []fault.Choice
	for _, order := range orders {
		choices = append(choices, choice(labels[order], "date_order", order))
	}
	return ask("date_order", doubt.Text, choices...)
}

// yearsOn gives how many years after the earliest each date is. Unless it is told, it takes the way that spans less time.
func (c calendar) yearsOn(order, way string) ([]int, error) {
	forward, forwardSpan := c.runOn(order, 1)
	backward, backwardSpan := c.runOn(order, -1)
	switch {
	case way == sameYear:
		return nil, nil
	case way == "" && min(forwardSpan, backwardSpan) >= oneYear:
		return nil, ask("years", "The dates have no year, and are out of order or span a year or more.",
			choice("They are all in one year", "years", sameYear),
			choice("The oldest is first", "years", oldestFirst),
			choice("The newest is first", "years", newestFirst))
	case way == newestFirst || way == "" && backwardSpan < forwardSpan:
		return backward, nil
	}
	return forward, nil
}

// runOn goes forward or back in time, and into another year wherever a date goes the other way.
func (c calendar) runOn(order string, step int) (years []int, span time.Duration) {
	var first, above time.Time
	year := 0
	for _, cell := range c {
		if written, ok := cell.byOrder[order]; ok {
			day := time.Date(leapYear, written.Month(), written.Day(), 0, 0, 0, 0, time.UTC)
			if above.IsZero() {
				first = day
			} else if day.Compare(above) == -step {
				year += step
			}
			above = day
		}
		years = append(years, year)
	}
	for i := range years {
		years[i] -= min(year, 0)
	}
	return years, above.AddDate(year, 0, 0).Sub(first).Abs()
}

// checkEarliest asks about a date that is years before all the rest, as a slip of the pen would be.
func (t *table) checkEarliest(c calendar, order string) error {
	c = slices.DeleteFunc(c, func(cell dateCell) bool { return cell.byOrder[order].IsZero() })
	slices.SortStableFunc(c, func(a, b dateCell) int { return a.byOrder[order].Compare(b.byOrder[order]) })
	if len(c) < 3 || t.isOurHeader() || c[1].byOrder[order].Sub(c[0].byOrder[order]) < 8*oneYear {
		return nil
	}
	year := strconv.Itoa(c[0].byOrder[order].Year())
	doubt := offer(askForYear(c[0], "is many years before the other dates"), choice("It was in "+year, "year", year))
	if c[0].at.Row != t.header.Number {
		return offer(doubt, t.options.LeaveOut(c[0].at.Row))
	}
	return doubt
}

// lastFairDay is the latest date that is not asked about. It leaves room for a clock that is behind.
func (o Options) lastFairDay() string {
	today, err := time.Parse(time.DateOnly, o.Today)
	if err != nil {
		return "9999-12-31"
	}
	return today.AddDate(0, 1, 0).Format(time.DateOnly)
}

// askAboutFuture asks about a date that has not come yet, and offers a year that would mend it.
func (t *table) askAboutFuture(cell dateCell) *fault.Error {
	year := digitsIn(cell.day[:4])
	doubt := "would be in " + cell.day[:4] + ", on a day that has not come yet"
	switch {
	case cell.lacksYear:
		year = t.options.Year - 1
	case cell.hasShortYear && t.options.Year != year-100:
		year -= 100
	default:
		const detail = "Row %d: %s is a day that has not come yet. Correct it."
		return fault.Invalid(fault.Index("/rows", cell.at.Row), detail, cell.at.Row, words.Quote(cell.text))
	}
	earlier := strconv.Itoa(year)
	return offer(askForYear(cell, doubt), choice("The dates start in "+earlier, "year", earlier))
}
