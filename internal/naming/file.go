package naming

import (
	"strings"
	"unicode"
)

// File names a file with only the letters and digits of people's text.
func File(title, extension string) string {
	parts := strings.FieldsFunc(
		strings.ToLower(title),
		func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) },
	)
	return strings.Join(parts, "-") + "." + extension
}
