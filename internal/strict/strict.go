// Package strict reads JSON the way a score needs it read: a misspelled, missing
// or repeated field, a null or a wrong type is an error that names the field,
// where an ordinary decoder would leave a silent zero.
//
// A struct field is required unless its json tag has omitzero.
package strict

import (
	"bytes"
	"errors"
	"io"
	"reflect"
	"slices"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"kibitz/internal/fault"
	"kibitz/internal/words"
)

// LargestInt bounds an int field, either way from zero, so that counts and values
// can be multiplied and added up safely. A field that needs more is an int64.
const LargestInt = 1_000_000

// largestInt64 is as far as every JSON reader keeps whole numbers exact.
const largestInt64 = 1<<53 - 1

// Raw is a JSON value kept as it came, to be read later.
type Raw = jsontext.Value

// TextReader is a type that is written as a string or as a list of strings.
type TextReader interface {
	ReadText(parts []string) error
}

// Patch is a field of a PATCH: left out, cleared with null, or set.
type Patch[T any] struct {
	Given, Cleared bool
	Value          T
}

func (p *Patch[T]) receive(null bool) reflect.Value {
	p.Given, p.Cleared = true, null
	return reflect.ValueOf(&p.Value).Elem()
}

// Apply changes the target as the patch asks.
func (p Patch[T]) Apply(target *T) {
	if p.Given {
		*target = p.Value
	}
}

// Decode reads a JSON object into the struct that v points to. The fields named
// in skip belong to an envelope that the caller has already read.
func Decode(data []byte, v any, skip ...string) error {
	return read(data, v, reader{skip: skip})
}

// Peek reads the fields that v knows and passes over the others.
func Peek(data []byte, v any) error { return read(data, v, reader{peek: true}) }

// Merge lays a JSON object over v: objects merge by key, anything else replaces.
func Merge(data []byte, v any) error { return read(data, v, reader{merge: true}) }

// Marshal writes v with its map keys in order and its nil lists as [].
func Marshal(v any) ([]byte, error) {
	return json.Marshal(v, json.Deterministic(true), jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))
}

// Object checks that a request body is exactly one JSON object. Run it before
// Decode, so that broken JSON is never reported as a mere bad field.
func Object(data []byte) error {
	value := Raw(data)
	switch {
	case value.Kind() == '{' && value.IsValid():
		return nil
	case len(bytes.TrimSpace(data)) == 0:
		return fault.New(fault.Malformed, "The body is empty. Send one JSON object.").ForPrograms()
	case !utf8.Valid(data):
		return fault.New(fault.Malformed, "The body is not UTF-8. Send it in that encoding.").ForPrograms()
	case value.Kind() != '{':
		return fault.New(fault.Malformed, "The body must be one JSON object, starting with {.").ForPrograms()
	}
	_, err := jsontext.NewDecoder(bytes.NewBuffer(data)).ReadValue()
	return malformed(err)
}

func malformed(err error) error {
	syntax, located := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case err == nil:
		return fault.New(fault.Malformed, "Something follows the JSON object. Send only one.").ForPrograms()
	case located && errors.Is(err, jsontext.ErrDuplicateName):
		return fault.New(fault.Malformed, "The field %s appears twice. Send it once.",
			words.Quote(syntax.JSONPointer.LastToken())).ForPrograms().At(string(syntax.JSONPointer))
	case located && !errors.Is(err, io.ErrUnexpectedEOF):
		return fault.New(fault.Malformed, "The body is not valid JSON at byte %d: %v.", syntax.ByteOffset+1, syntax.Err).
			ForPrograms()
	}
	return fault.New(fault.Malformed, "The JSON stops before it is complete. Check its quotes and brackets.").
		ForPrograms()
}

// Join puts the members of two compact JSON objects into one.
func Join(a, b Raw) Raw {
	if len(b) <= len("{}") {
		return a
	}
	return slices.Concat(a[:len(a)-1], Raw(","), b[1:])
}

// SetIfGiven applies a field of a patch that cannot be cleared.
func SetIfGiven[T any](target, given *T) {
	if given != nil {
		*target = *given
	}
}

// RawOrNil reads a column of JSON that may be empty.
func RawOrNil(stored string) Raw {
	if stored == "" {
		return nil
	}
	return Raw(stored)
}
