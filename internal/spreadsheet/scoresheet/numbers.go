package scoresheet

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"kibitz/internal/spreadsheet/grid"
)

var (
	minusSigns  = strings.NewReplacer("−", "-", "–", "-", "—", "-", "‐", "-", "’", "'", "E+", "E", "e+", "e")
	plainNumber = regexp.MustCompile(`^(\d{1,9})(?:[.,]0{1,2}|\.0{4,})?$`)
	commaGroups = regexp.MustCompile(`^([1-9]\d{0,2}(?:[, ']\d{3}){1,2})(?:\.0+|,00?)?$`)
	dotGroups   = regexp.MustCompile(`^([1-9]\d{0,2}(?:\.\d{3}){1,2})(?:,0+)?$`)
	scientific  = regexp.MustCompile(`^\d(\.\d+)?[eE]0?\d$`)
	groupMarks  = strings.NewReplacer(",", "", ".", "", " ", "", "'", "")
	term        = regexp.MustCompile(`^ *(\+ *-|[+-]?) *([^+-]+)`)
	absentMarks = []string{"", "-", "--", "x", "n/a", "na", "dnp", "absent", "null"}
)

// isAbsent is true of a blank cell, and of the marks that people put in one.
func isAbsent(cell string) bool {
	return cell == "" || len(cell) <= 6 && slices.Contains(absentMarks, minusSigns.Replace(strings.ToLower(cell)))
}

// isDash is true of what a spreadsheet shows for zero in its format for money, and people write for someone absent.
func isDash(cell string) bool {
	if cell == "" || len(cell) > 8 || hasDigit(cell) {
		return false
	}
	bare := minusSigns.Replace(withoutMoney(cell))
	return bare == "-" || bare == "--"
}

var (
	moneySign = regexp.MustCompile(` ?\p{Sc} ?`)
	ordinal   = regexp.MustCompile(`(?i)^\d\d?(st|nd|rd|th)$`)
	// brokenScore matches a spreadsheet's errors, a formula with no result, and a slip such as 4o.
	brokenScore = regexp.MustCompile(`^(#[\p{Lu}/0]{3,}[!?]?|#{3,}|Err:\d+|=.*|-?\d+\pL)$`)
)

func withoutMoney(cell string) string { return moneySign.ReplaceAllString(cell, "") }

// standsForScore is true of a cell that is no number, but is written where a score belongs.
func standsForScore(cell string) bool {
	return isDash(cell) || ordinal.MatchString(cell) || brokenScore.MatchString(cell)
}

type parsedScore struct {
	points int
	ok     bool
}

// score reads a whole number as people write one: 1,250, −745, (45), 72+75, -$40.
func (s *sheet) score(cell string) (int, bool) {
	if n, err := strconv.Atoi(cell); err == nil || cell == "" {
		return n, err == nil
	}
	if first := cell[0]; first < utf8.RuneSelf && unicode.IsLetter(rune(first)) {
		return 0, false
	}
	const long = 32
	if len(cell) < long {
		return s.parseScore(cell)
	}
	read, seen := s.longScores[cell]
	if !seen {
		read.points, read.ok = s.parseScore(cell)
		if s.longScores == nil {
			s.longScores = map[string]parsedScore{}
		}
		s.longScores[cell] = read
	}
	return read.points, read.ok
}

func (s *sheet) parseScore(cell string) (int, bool) {
	// A formula's result can be a hair off the whole number that it shows. A short 1.000 may be a thousand.
	if n, err := strconv.ParseFloat(
		cell,
		64,
	); err == nil && len(cell) > 12 && math.Abs(n) < 1e9 &&
		math.Abs(n-math.Round(n)) < 1e-8 {
		return int(math.Round(n)), true
	}
	text := strings.TrimPrefix(minusSigns.Replace(withoutMoney(norm.NFKC.String(cell))), "'")
	if strings.HasPrefix(text, "(") && strings.HasSuffix(text, ")") {
		n, ok := s.digits(text[1 : len(text)-1])
		return -n, ok
	}
	if digits, ok := strings.CutSuffix(text, "-"); ok {
		n, ok := s.digits(digits)
		return -n, ok
	}
	text, isFormula := strings.CutPrefix(text, "=")
	// Without a plus or an equals sign, 21-15 is more likely a result than a sum.
	if !isFormula && !strings.Contains(text, "+") && strings.LastIndex(text, "-") > 0 {
		return 0, false
	}
	return s.sum(strings.Trim(text, `"`))
}

func (s *sheet) sum(text string) (total int, ok bool) {
	for text != "" {
		parts := term.FindStringSubmatch(text)
		if parts == nil {
			return 0, false
		}
		var n int
		n, ok = s.digits(parts[2])
		if !ok {
			return 0, false
		}
		if strings.HasSuffix(parts[1], "-") {
			n = -n
		}
		total, text = total+n, text[len(parts[0]):]
	}
	return total, ok
}

func (s *sheet) digits(text string) (int, bool) {
	if scientific.MatchString(text) {
		n, err := strconv.ParseFloat(text, 64)
		return int(n), err == nil && n == math.Trunc(n)
	}
	patterns := []*regexp.Regexp{plainNumber, commaGroups}
	if s.DotGroups {
		patterns = append(patterns, dotGroups)
	}
	for _, pattern := range patterns {
		if parts := pattern.FindStringSubmatch(strings.TrimSpace(text)); parts != nil {
			n, err := strconv.Atoi(groupMarks.Replace(parts[1]))
			return n, err == nil
		}
	}
	return 0, false
}

var (
	numberLike = regexp.MustCompile(`^[-+−(]?(\p{Sc} ?-?)?\d[\d.,eE+]*( ?\p{Sc}|\)|\*+|\?| ?pts?| ?points)?$`)
	cutSum     = regexp.MustCompile(`^[-+−=\d][-+−\d., ]*` + grid.CutMark + `$`)
)

// isNumber also takes in the numbers that are no score, such as 12.5, so that
// a column of them is refused and not left out as notes.
func (s *sheet) isNumber(cell string) bool {
	_, ok := s.score(cell)
	return ok || numberLike.MatchString(cell) && !looksLikeDate(cell) || grid.IsCut(cell) && cutSum.MatchString(cell)
}
