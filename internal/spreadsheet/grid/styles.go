package grid

import (
	"regexp"
	"slices"
)

var (
	// The numbers of the built-in formats that show a date, with those of East Asia and Thailand.
	dateFormats = []int{14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58, 71, 72, 73, 74, 77, 81}
	formatText  = regexp.MustCompile(`"[^"]*"?|\[[^\]]*\]?|[\\_*].`)
	dateCodes   = regexp.MustCompile(`(?i)d|y|mmm`)
)

// styles tell which cells show a date, since a date is stored as a plain number.
type styles struct {
	formats []int        // the number format of each style
	isDate  map[int]bool // of the workbook's own formats
	count   int
}

func (s *styles) read(list element) error {
	if !slices.Contains([]string{"numFmts", "cellXfs", "cellStyleXfs"}, list.name) {
		return nil
	}
	return list.each(func(e element) error {
		if e.name != "numFmt" && e.name != "xf" {
			return nil
		}
		s.count++
		switch {
		case s.count > MaxStyles:
			return tooComplex("more than 200,000 styles")
		case list.name == "numFmts":
			const longest = 255 // as in Excel
			code := e.attribute("formatCode")
			code = formatText.ReplaceAllString(code[:min(len(code), longest)], "")
			s.isDate[e.number("numFmtId")] = dateCodes.MatchString(code)
		case list.name == "cellXfs":
			s.formats = append(s.formats, e.number("numFmtId"))
		}
		return nil
	})
}

func (s *styles) showsDate(style int) bool {
	if style < 0 || style >= len(s.formats) {
		return false
	}
	if isDate, isOwn := s.isDate[s.formats[style]]; isOwn {
		return isDate
	}
	return slices.Contains(dateFormats, s.formats[style])
}
