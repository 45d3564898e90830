package leaguefile

import (
	"math"
	"regexp"

	"kibitz/internal/fault"
)

// A type is sent as a line of a stream, so it must be no more than a name.
var typePattern = regexp.MustCompile(`^[a-z]{1,20}\.[a-z]{1,20}$`)

// addEvent keeps an event's number, so that a follower can go on where it was.
func (c checker) addEvent(e Event) error {
	sound := e.Seq > 0 && e.Seq < math.MaxInt32 && typePattern.MatchString(e.Type) && e.At != "" &&
		checkTime("/at", e.At) == nil
	for _, id := range []string{e.Match, e.Night, e.Import, e.Season, e.Player} {
		sound = sound && (id == "" || idPattern.MatchString(id))
	}
	if !sound {
		return fault.Invalid("", "An event of the feed is damaged. Export the league again, and do not edit the file.")
	}
	return c.into.AddEvent(e)
}
