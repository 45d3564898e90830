package store

import (
	"errors"
	"fmt"

	"gorm.io/gorm"

	"kibitz/internal/fault"
	"kibitz/internal/naming"
)

var (
	// ErrMissing means that no row was found.
	ErrMissing = errors.New("no such row")
	// ErrConflict means that another write got there first.
	ErrConflict = errors.New("another write got there first")
)

// SQLite's result codes: https://www.sqlite.org/rescode.html
const (
	codeBusy       = 5
	codeReadOnly   = 8
	codeIO         = 10
	codeCorrupt    = 11
	codeFull       = 13
	codeCannotOpen = 14
	codeNotADB     = 26
	codeForeignKey = 787
	codePrimaryKey = 1555
	codeUnique     = 2067
)

func primaryCode(err error) int { return resultCode(err) & 0xff }

// translate gives both drivers' errors one meaning.
func translate(err error) error {
	if err == nil || fault.From(err) != nil {
		return err
	}
	switch code := resultCode(err); {
	case errors.Is(err, gorm.ErrRecordNotFound):
		return ErrMissing
	case code == codeUnique || code == codePrimaryKey || code == codeForeignKey:
		return ErrConflict
	}
	switch primaryCode(err) {
	case codeFull:
		return unavailable(
			err,
			"The server's disk is full, so this was not saved. Everything before it is safe. Make room, then try again.",
		)
	case codeIO, codeReadOnly, codeCannotOpen:
		return unavailable(
			err,
			"The server cannot use its disk, which may be full, so this was not saved. Everything before it is safe. Try again once that is fixed.",
		)
	case codeBusy:
		return unavailable(err, "Another program is holding the database, so this was not saved. Try again in a moment.")
	}
	return err
}

func unavailable(cause error, detail string) error {
	return &fault.Error{Kind: fault.Unavailable, Detail: detail, Cause: cause}
}

// explain words a failure to open the database.
func explain(path string, err error) error {
	switch primaryCode(err) {
	case codeNotADB, codeCorrupt:
		return fmt.Errorf("%s is damaged or is not a database; restore a backup, or name another file with --db", path)
	case codeCannotOpen, codeReadOnly:
		return fmt.Errorf(
			"%s cannot be opened; check that it is a file, that its folder exists, and that this user can write to both",
			path,
		)
	}
	return fmt.Errorf("%s cannot be used: %w", path, err)
}

// NotFound words a missing row for whoever asked for it. Other errors pass through.
func NotFound(err error, what string) error {
	if errors.Is(err, ErrMissing) {
		return naming.NoSuch(what)
	}
	return err
}

// NameTaken words a conflict over a name. Other errors pass through.
func NameTaken(err error, what, name string) error {
	if errors.Is(err, ErrConflict) {
		return naming.Taken(what, name)
	}
	return err
}
