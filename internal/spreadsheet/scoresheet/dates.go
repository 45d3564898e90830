package scoresheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"kibitz/internal/fault"
	"kibitz/internal/words"
)

// The orders of day and month.
const (
	monthFirst = "mdy"
	dayFirst   = "dmy"
)

var (
	timeOfDay = regexp.MustCompile(`(?:t|,? |,? at )\d{1,2}(?::\d\d| ?[ap]m).*$`)
	datePart  = regexp.MustCompile(`\d+|\pL+`)
	dateNoise = regexp.MustCompile(`^(st|nd|rd|th|of|the|(mon|tue|wed|thu|fri|sat|sun)[a-z]*)$`)
	dateShape = regexp.MustCompile(`^[\pL\d ,./'-]+$`)
	serialDay = regexp.MustCompile(`^[2-7]\d{4}(\.\d+)?$`)
)

func dateParts(cell string) []string {
	if len(cell) > longestLabel {
		return nil
	}
	text := timeOfDay.ReplaceAllString(strings.ToLower(minusSigns.Replace(cell)), "")
	if len(text) > 60 || !dateShape.MatchString(text) {
		return nil
	}
	return slices.DeleteFunc(datePart.FindAllString(text, -1), dateNoise.MatchString)
}

func monthNamed(word string) int {
	for m := time.January; m <= time.December && len(word) >= 3; m++ {
		if strings.HasPrefix(strings.ToLower(m.String()), word) {
			return int(m)
		}
	}
	return 0
}

// looksLikeDate is true of what no one would take for a score, a year missing or not.
func looksLikeDate(cell string) bool {
	parts := dateParts(cell)
	if len(parts) == 2 {
		hasMonth := monthNamed(parts[0]) != 0 || monthNamed(parts[1]) != 0
		areFigures := digitsIn(parts[0]) > 0 && digitsIn(parts[1]) > 0
		return hasMonth && digitsIn(parts[0]+parts[1]) > 0 ||
			areFigures && (strings.Contains(cell, "/") || strings.HasSuffix(cell, "."))
	}
	return len(parts) == 3 && (readDate(cell, monthFirst) != "" || readDate(cell, dayFirst) != "")
}

// leapYear stands in for a year that is not known, since it has every day.
const leapYear = 2024

// withYear adds a year to a date that has only a day and a month.
func withYear(cell string, year int) string {
	parts := dateParts(cell)
	if len(parts) != 2 || year == 0 || serialDay.MatchString(cell) {
		return cell
	}
	return parts[0] + " " + parts[1] + " " + strconv.Itoa(year)
}

func lacksYear(cell string) bool {
	dated := withYear(cell, leapYear)
	return dated != cell && (readDate(dated, monthFirst) != "" || readDate(dated, dayFirst) != "")
}

// dateCell is a date as it is written, and the first row that has it.
type dateCell struct {
	number int
	text   string
}

// dateCells lists each different date of a file, down its column and across its header.
func (t *table) dateCells(rs roles) (cells []dateCell) {
	for _, column := range rs.columns(datedRole) {
		cells = append(cells, dateCell{t.header.Number, t.header.Cell(column)})
	}
	seen, column := map[string]bool{"": true}, rs.first(dateRole)
	for _, r := range t.body {
		if cell := r.Cell(column); !seen[cell] {
			seen[cell], cells = true, append(cells, dateCell{r.Number, cell})
		}
	}
	return cells
}

func askForYear(cells []dateCell) error {
	i := slices.IndexFunc(cells, func(cell dateCell) bool { return lacksYear(cell.text) })
	if i < 0 {
		return nil
	}
	return fault.Invalid("/year", `In row %d, %s has no year. Give it in "year".`, cells[i].number, words.Quote(cells[i].text)).
		Plainly("In row %d, %s has no year. Say which year it was.", cells[i].number, words.Quote(cells[i].text))
}

// readDate gives a date as YYYY-MM-DD, or nothing. The order settles 1/2/2024.
func readDate(cell, order string) string {
	if serialDay.MatchString(cell) { // a spreadsheet's count of days
		days, _ := strconv.Atoi(cell[:5])
		return time.Date(1899, 12, 30+days, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
	}
	parts := dateParts(cell)
	if len(parts) == 1 && len(parts[0]) == 8 {
		parts = []string{parts[0][:4], parts[0][4:6], parts[0][6:]}
	}
	switch {
	case len(parts) != 3:
		return ""
	case len(parts[0]) == 4 && monthNamed(parts[0]) == 0:
		return calendarDay(parts[0], parts[1], parts[2])
	case monthNamed(parts[0]) != 0 || order == monthFirst && monthNamed(parts[1]) == 0:
		return calendarDay(parts[2], parts[0], parts[1])
	}
	return calendarDay(parts[2], parts[1], parts[0])
}

func calendarDay(year, month, day string) string {
	if m := monthNamed(month); m != 0 {
		month = strconv.Itoa(m)
	}
	date, err := time.Parse(words.If(len(year) == 2, "06", "2006")+" 1 2", year+" "+month+" "+day)
	if err != nil || date.Year() < 1900 {
		return ""
	}
	return date.Format(time.DateOnly)
}

// dateOrder works out from the whole column whether the day or the month comes first.
func dateOrder(cells []dateCell) (string, error) {
	proof := map[string]dateCell{}
	var unclear dateCell
	for _, r := range cells {
		cell := withYear(r.text, leapYear)
		switch mdy, dmy := readDate(cell, monthFirst), readDate(cell, dayFirst); {
		case mdy == dmy:
		case dmy == "":
			proof[monthFirst] = r
		case mdy == "":
			proof[dayFirst] = r
		case unclear.number == 0:
			unclear = r
		}
	}
	mdy, dmy := proof[monthFirst], proof[dayFirst]
	switch {
	case len(proof) == 2:
		return "", fault.Invalid(
			"/date_order",
			`Row %d has the month first (%s), but row %d has the day first (%s). Write the dates one way; "date_order" says which.`,
			mdy.number,
			mdy.text,
			dmy.number,
			dmy.text,
		).
			Plainly("Row %d has the month first, but row %d has the day first. Write the dates one way, and choose that order.", mdy.number, dmy.number)
	case len(proof) == 0 && unclear.number != 0:
		return "", fault.Invalid(
			"/date_order",
			`In row %d, %s could have the month or the day first, and no date in the file settles it. Set "date_order" to mdy or dmy.`,
			unclear.number,
			words.Quote(unclear.text),
		).
			Plainly("In row %d, %s could have the month or the day first. Choose the date order.", unclear.number, words.Quote(unclear.text))
	}
	return words.If(dmy.number != 0, dayFirst, monthFirst), nil
}
