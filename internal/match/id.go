package match

import (
	"regexp"

	"kibitz/internal/fault"
)

var chosenID = regexp.MustCompile(`^[a-z0-9]{8,32}$`)

// CheckChosenID refuses an id that a client may not give a match.
func CheckChosenID(id string) error {
	if !chosenID.MatchString(id) {
		return fault.Invalid("/id", `"id" must be 8 to 32 lower-case letters and digits. Leave it out to be given one.`).
			ForPrograms()
	}
	return nil
}
