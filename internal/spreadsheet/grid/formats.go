package grid

import (
	"encoding/json"
	"regexp"
	"strings"

	"kibitz/internal/fault"
)

// oldOfficeFile starts an .xls workbook, and also an XLSX one that has a password.
const oldOfficeFile = "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"

var (
	jsonStart = regexp.MustCompile(`^(\[\s*)*\{\s*("[^"\n]*"\s*:|\})|^\[\s*\[\s*["\d]`)
	tagStart  = regexp.MustCompile(`^<[?!\pL]`)
	tagEnd    = regexp.MustCompile(`</\pL|/>|\?>`)
	htmlTag   = regexp.MustCompile(`(?i)<(!doctype html|html|body|td|th)[\s>]`)
)

// otherFormat names the format of a text that is no table, or gives nothing. A title such as "[Draft]" or
// "<Cabin>" starts like one, so the first character is not enough.
func otherFormat(text string) string {
	text = strings.TrimSpace(text)
	start := text[:min(len(text), 64<<10)]
	isMarkup := tagStart.MatchString(start) && tagEnd.MatchString(start)
	switch {
	case jsonStart.MatchString(start), strings.HasPrefix(text, "[") && json.Valid([]byte(text)):
		return "JSON"
	case isMarkup && htmlTag.MatchString(start):
		return "a web page (HTML)"
	case isMarkup:
		return "XML"
	case strings.HasPrefix(text, "%PDF"):
		return "a PDF"
	}
	return ""
}

func wrongFormat(format string) error {
	return fault.New(
		fault.UnsupportedMediaType,
		"This file is %s, which cannot be imported. Save it as CSV, or as an XLSX workbook with no password.",
		format,
	)
}

func notASpreadsheet() error {
	return fault.New(
		fault.UnsupportedMediaType,
		"This is not a file that can be imported. Save it as CSV, or as an XLSX workbook with no password.",
	)
}
