package grid

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"kibitz/internal/fault"
	"kibitz/internal/words"
)

// textOf reads a file in the encoding that a WHATWG label names, or else in UTF-8. A byte order mark overrides both.
func textOf(file []byte, label string) (string, error) {
	from, err := htmlindex.Get(cmp.Or(label, "utf-8"))
	if err != nil {
		const detail = "%s is not an encoding that Kibitz knows. Name one such as utf-8 or windows-1252."
		return "", fault.Invalid("/encoding", detail, words.Quote(label))
	}
	text, isValid := decode(file, from)
	switch format := otherFormat(text); {
	case format != "":
		return "", wrongFormat(format)
	case isBinary(text):
		return "", askIfWide(file)
	case !isValid:
		return "", askForEncoding(file, text)
	}
	return text, nil
}

func decode(file []byte, from encoding.Encoding) (text string, isValid bool) {
	const replacement = string(utf8.RuneError) // what a decoder puts for bytes that it cannot read
	decoded, _, err := transform.Bytes(unicode.BOMOverride(from.NewDecoder()), file)
	isValid = err == nil && utf8.Valid(decoded) &&
		bytes.Count(decoded, []byte(replacement)) <= bytes.Count(file, []byte(replacement))
	return string(decoded), isValid
}

func isBinary(text string) bool { return strings.ContainsAny(text, "\x00\x01\x02\x03") }

type namedEncoding struct{ label, title string }

// likelyEncodings are those that spreadsheet programs save in.
var likelyEncodings = []namedEncoding{
	{"utf-8", "Unicode"},
	{"windows-1252", "Western European"},
	{"windows-1250", "Central European"},
	{"windows-1251", "Cyrillic"},
	{"macintosh", "older Mac"},
	{"windows-1253", "Greek"},
	{"windows-1254", "Turkish"},
	{"windows-1255", "Hebrew"},
	{"windows-1256", "Arabic"},
	{"windows-1257", "Baltic"},
	{"shift_jis", "Japanese"},
	{"gbk", "Simplified Chinese"},
	{"big5", "Traditional Chinese"},
	{"euc-kr", "Korean"},
}

// sampleSize is how much of a file is tried in each encoding.
const sampleSize = 64 << 10

func askForEncoding(file []byte, misread string) error {
	var sample []byte
	for line := range bytes.FieldsFuncSeq(file, isLineEnd) {
		if len(sample)+len(line) < sampleSize && bytes.ContainsFunc(line, isBeyondASCII) {
			sample = append(append(sample, line...), '\n')
		}
	}
	line := 1 + strings.Count(misread[:max(0, strings.IndexRune(misread, utf8.RuneError))], "\n")
	const detail = `Line %d of the file has bytes that are not valid in its encoding. ` +
		`Name the right one in "encoding", such as windows-1252, or save the file as UTF-8.`
	const plainly = "Some letters in line %d of the file could be read in several ways. " +
		"Choose the one that spells the names right. If none does, type that line again and save the file as CSV UTF-8."
	return fault.Invalid("/encoding", detail, line).Plainly(plainly, line).
		Offer(readings(sample, likelyEncodings, isBeyondASCII)...)
}

// askIfWide is for a file that is no text as it was read, as UTF-16 with no byte order mark is not.
func askIfWide(file []byte) error {
	wide := []namedEncoding{{"utf-16le", "UTF-16"}, {"utf-16be", "UTF-16, big-endian"}}
	choices := readings(file[:min(len(file), sampleSize)], wide, func(r rune) bool { return r >= 'A' })
	if choices == nil {
		return notASpreadsheet()
	}
	return fault.Invalid("/encoding", `The file may be in UTF-16. Name that in "encoding", or save the file as UTF-8.`).
		Plainly("The file does not say how its letters are saved. Choose the way that spells the names right.").
		Offer(choices...)
}

// readings has a choice for each different way to read some lines, labeled with the cells that have a telling letter.
func readings(lines []byte, encodings []namedEncoding, isTelling func(rune) bool) (choices []fault.Choice) {
	seen := map[string]bool{}
	for _, e := range encodings {
		from, _ := htmlindex.Get(e.label) // these labels are all known
		text, isValid := decode(lines, from)
		if isValid && !isBinary(text) && strings.ContainsFunc(text, isLineEnd) && !seen[text] {
			seen[text] = true
			choices = append(choices, fault.Answer(firstCells(text, isTelling)+" ("+e.title+")", "encoding", e.label))
		}
	}
	return choices
}

func firstCells(text string, isTelling func(rune) bool) string {
	const most, longest = 6, 30
	var cells []string
	for cell := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",;|\t\r\n\"", r) }) {
		letters := []rune(strings.TrimSpace(cell))
		shown := string(letters[:min(len(letters), longest)])
		if len(cells) < most && slices.ContainsFunc(letters, isTelling) && !slices.Contains(cells, shown) {
			cells = append(cells, shown)
		}
	}
	return strings.Join(cells, ", ")
}

func isLineEnd(r rune) bool { return r == '\n' || r == '\r' }

func isBeyondASCII(r rune) bool { return r >= utf8.RuneSelf }
