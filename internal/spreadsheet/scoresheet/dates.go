package scoresheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"kibitz/internal/words"
)

// The orders of day, month and year.
const (
	monthFirst = "mdy"
	dayFirst   = "dmy"
	yearFirst  = "ymd"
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
	case (len(parts[0]) == 4 || order == yearFirst) && monthNamed(parts[0]) == 0:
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

var zonedTime = regexp.MustCompile(
	`(?i)(\d\d?):(\d\d)[:.\d]* ?([ap]m)? ?(z|utc|gmt|[ecmp][sd]t|ces?t)? ?(?:([-+]\d\d?):?(\d\d)?)?(?: \(.*\)| [a-z]+|\[.*\])?$`,
)

// zoneHours has the offsets of the zones that go by their letters.
var zoneHours = map[string]int{
	"est": -5, "edt": -4, "cst": -6, "cdt": -5, "mst": -7, "mdt": -6, "pst": -8, "pdt": -7, "cet": 1, "cest": 2,
}

// inZone moves a day to the league's zone, if its cell has a time in a zone of its own.
func inZone(day time.Time, cell string, zone *time.Location) time.Time {
	if zone == nil || !strings.Contains(cell, ":") {
		return day
	}
	parts := zonedTime.FindStringSubmatch(strings.ToLower(minusSigns.Replace(cell)))
	if parts == nil || parts[4]+parts[5] == "" {
		return day
	}
	hour, offset := digitsIn(parts[1]), 60*digitsIn(parts[5])+digitsIn(parts[6])
	if parts[3] != "" {
		hour %= 12
	}
	if parts[3] == "pm" {
		hour += 12
	}
	if strings.HasPrefix(parts[5], "-") {
		offset = -offset
	}
	minutes := 60*(hour-zoneHours[parts[4]]) + digitsIn(parts[2]) - offset
	return day.Add(time.Duration(minutes) * time.Minute).In(zone)
}
