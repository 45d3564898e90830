package engine

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"unicode/utf8"

	"kibitz/internal/fault"
	"kibitz/internal/games"
	"kibitz/internal/strict"
	"kibitz/internal/words"
)

// longerLists may go beyond the limit on any other: a whole match can be scored from one request.
var longerLists = map[string]int{"/entries": games.MaxEntries}

// CheckBody refuses anything but one JSON object within the limits.
func CheckBody(body []byte) error {
	if err := strict.Object(body); err != nil {
		return err
	}
	return strict.CheckSizes(body, longerLists)
}

// ReadQuery refuses parameters that a route does not take, since a misspelled dry_run would store.
func ReadQuery(raw string, known []string) (url.Values, error) {
	query, err := url.ParseQuery(raw)
	if err != nil {
		return nil, fault.New(fault.Malformed, "The query string cannot be read. Percent-encode its values.").ForPrograms()
	}
	for _, name := range slices.Sorted(maps.Keys(query)) {
		switch {
		case !slices.Contains(known, name):
			return nil, fault.Invalid("/"+name, "There is no parameter %s here. %s", words.Quote(name), words.Suggest(name, known)).
				ForPrograms()
		case len(query[name]) > 1 && name != "ignore":
			return nil, fault.Invalid("/"+name, "The parameter %q is given twice. Give it once.", name).ForPrograms()
		case !utf8.ValidString(query.Get(name)):
			return nil, fault.Invalid("/"+name, "The parameter %q is not UTF-8. Send it in that encoding.", name).
				ForPrograms()
		}
	}
	return query, nil
}

// Flag reads a parameter that is false unless it is given.
func Flag(query url.Values, name string) (bool, error) {
	if !query.Has(name) {
		return false, nil
	}
	on, err := strconv.ParseBool(query.Get(name))
	if err != nil {
		return false, fault.Invalid("/"+name, "%q must be true or false.", name).ForPrograms()
	}
	return on, nil
}
