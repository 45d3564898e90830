package strict

import (
	"errors"
	"io"
	"reflect"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"kibitz/internal/fault"
)

// This file reads an object that is too large for memory because a few of its lists are long.

// largestPart bounds what is in memory at once: one item of a long list, or all the rest of the object.
const largestPart = 32 << 20

var errPartTooLarge = errors.New("a part of the object is too large")

// Without checks that a body is exactly one JSON object, as Object does, and gives it
// with some of its lists emptied. Decode can read that, and EachItem the lists.
// A list of one of those names may also be long where it is a field of an item.
func Without(body io.Reader, lists ...string) (Raw, error) {
	source := &cappedReader{from: body, left: largestPart}
	s := listSkipper{in: jsontext.NewDecoder(source), source: source, lists: lists}
	err := s.object()
	switch {
	case errors.Is(err, errPartTooLarge):
		const detail = "One part of this file is larger than %d MiB, which is more than Kibitz reads at once. " +
			"If the file is not damaged, move the whole database with a backup."
		return nil, fault.New(fault.TooLarge, detail, largestPart>>20).At(string(s.in.StackPointer()))
	case errors.As(err, new(*jsontext.SyntacticError)):
		return nil, malformed(err)
	}
	return s.kept, err
}

// cappedReader fails once it has given what is left.
type cappedReader struct {
	from io.Reader
	left int
}

func (r *cappedReader) Read(into []byte) (int, error) {
	if r.left <= 0 {
		return 0, errPartTooLarge
	}
	n, err := r.from.Read(into[:min(len(into), r.left)])
	r.left -= n
	return n, err
}

// listSkipper copies an object without the items of its long lists.
type listSkipper struct {
	in     *jsontext.Decoder
	source *cappedReader
	lists  []string
	kept   Raw
}

func (s *listSkipper) object() error {
	if s.in.PeekKind() != '{' {
		return Object(s.in.UnreadBuffer())
	}
	s.kept = Raw("{")
	members := reader{in: s.in}
	if err := members.members(s.member); err != nil {
		return err
	}
	s.kept = append(s.kept, '}')
	if _, err := s.in.ReadToken(); !errors.Is(err, io.EOF) {
		return malformed(nil)
	}
	return nil
}

func (s *listSkipper) member(name string) error {
	if len(s.kept) > len("{") {
		s.kept = append(s.kept, ',')
	}
	s.kept, _ = jsontext.AppendQuote(s.kept, name) // fails only for bad UTF-8, which the decoder has refused
	s.kept = append(s.kept, ':')
	if s.isLongList(name) {
		s.kept = append(s.kept, "[]"...)
		return s.skipList()
	}
	value, err := s.in.ReadValue()
	s.kept = append(s.kept, value...)
	if len(s.kept) > largestPart {
		return errPartTooLarge // the ration misses what the decoder read ahead during a list
	}
	return err
}

func (s *listSkipper) skipList() error {
	if _, err := s.in.ReadToken(); err != nil {
		return err
	}
	for s.in.PeekKind() != ']' {
		s.source.left = largestPart
		if err := s.skipItem(); err != nil {
			return err
		}
	}
	s.source.left = largestPart - len(s.kept)
	_, err := s.in.ReadToken()
	return err
}

func (s *listSkipper) skipItem() error {
	if s.in.PeekKind() != '{' {
		_, err := s.in.ReadValue()
		return err
	}
	members := reader{in: s.in}
	return members.members(func(name string) error {
		if s.isLongList(name) {
			return s.skipList()
		}
		_, err := s.in.ReadValue()
		return err
	})
}

func (s *listSkipper) isLongList(name string) bool {
	return slices.Contains(s.lists, name) && s.in.PeekKind() == '['
}

// EachItem decodes the items of one list, one at a time, from a body that has passed Without.
// The pointers in visit's errors are moved below the item.
func EachItem[T any](body io.Reader, list string, visit func(T) error) error {
	// Without has looked for repeated names, which is much of the cost of reading.
	r := reader{in: jsontext.NewDecoder(body, jsontext.AllowDuplicateNames(true))}
	errDone := errors.New("the list has been read")
	err := r.members(func(name string) error {
		if name != list {
			return r.in.SkipValue()
		}
		if err := eachItem(&r, "/"+list, visit); err != nil {
			return err
		}
		return errDone
	})
	if errors.Is(err, errDone) {
		return nil
	}
	return err
}

func eachItem[T any](r *reader, pointer string, visit func(T) error) error {
	if _, err := r.token("a list", '['); err != nil {
		return err
	}
	for i := 0; r.in.PeekKind() != ']'; i++ {
		var item T
		if err := r.value(reflect.ValueOf(&item).Elem()); err != nil {
			return err
		}
		if err := visit(item); err != nil {
			return fault.Under(fault.Index(pointer, i), err)
		}
	}
	return nil
}
