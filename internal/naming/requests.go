package naming

import (
	"kibitz/internal/fault"
)

// Read tidies a name from a request, or refuses it at a JSON pointer.
func Read(pointer, typed string) (string, error) {
	name, err := Tidy(typed)
	if err != nil {
		return "", fault.Invalid(pointer, "A name %v.", err)
	}
	return name, nil
}

// CheckVisible refuses a name that shows nothing, if one is given. It is apart
// from Read because such a name may be stored already, and must still open.
func CheckVisible(pointer string, name *string) error {
	if name != nil && Loose(*name) == "" {
		return fault.Invalid(pointer, "A name cannot be blank.").
			Plainly("A name cannot be blank. Type one that can be seen.")
	}
	return nil
}
