package words

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// LongestName is the limit on any name, in characters.
const LongestName = 80

// Name tidies the name of a player, league or season, or says what is wrong with it.
func Name(typed string) (string, error) {
	name := norm.NFC.String(strings.TrimFunc(typed, isPadding))
	switch {
	case Fold(name) == "":
		return "", errors.New("cannot be blank")
	case utf8.RuneCountInString(name) > LongestName:
		return "", fmt.Errorf("can have at most %d characters", LongestName)
	case strings.ContainsFunc(name, unicode.IsControl):
		return "", errors.New("cannot hold a line break, a tab or another control character")
	}
	return name, nil
}

// Fold gives the form in which two spellings of a name compare equal: letter
// case, stray spaces and Unicode form are gone. The database stores it.
func Fold(s string) string {
	s = strings.Join(strings.FieldsFunc(s, isPadding), " ")
	return norm.NFKC.String(cases.Fold().String(norm.NFKC.String(s)))
}

// isPadding includes the zero-width characters that pasted text brings along.
func isPadding(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }
