package naming

import (
	"kibitz/internal/fault"
	"kibitz/internal/words"
)

// NoSuch says that a league has nothing of a kind under some id.
func NoSuch(what string) *fault.Error {
	return fault.New(fault.NotFound, "There is no such %s. Check its id.", what).
		Plainly("That cannot be found, and may have been deleted. Go back, and choose again.")
}

// Taken says that a league has given a name to another of a kind, such as "a player".
func Taken(what, name string) *fault.Error {
	const detail = "This league already has %s named %s. Choose another name."
	return fault.New(fault.NameTaken, detail, what, words.Quote(name)).At("/name")
}
