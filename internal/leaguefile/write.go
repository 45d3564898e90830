package leaguefile

import (
	"bufio"
	"bytes"
	"io"

	"kibitz/internal/night"
	"kibitz/internal/strict"
)

// Lists are a league's long lists. Each visits its items in order, so that none need be in memory.
type Lists struct {
	Nights  func(visit func(night.Night) error) error
	Events  func(visit func(Event) error) error
	Matches func(visit func(Match) error) error
}

// Write writes a league in the latest version of the format.
func Write(to io.Writer, head Head, long Lists) error {
	head.Format, head.Version = formatName, latestVersion
	start, err := strict.Marshal(head)
	if err != nil {
		return err
	}
	// It keeps its first error and fails from then on, so only the last write of each step is checked.
	out := bufio.NewWriterSize(to, 64<<10)
	_, _ = out.Write(bytes.TrimSuffix(start, []byte("}")))
	if err := writeList(out, nightsList, long.Nights); err != nil {
		return err
	}
	if err := writeList(out, eventsList, long.Events); err != nil {
		return err
	}
	if err := writeList(out, matchesList, long.Matches); err != nil {
		return err
	}
	_ = out.WriteByte('}')
	return out.Flush()
}

// writeList writes a list after the members before it. A league with no nights has no list of them.
func writeList[T any](out *bufio.Writer, name string, each func(visit func(T) error) error) error {
	opening := `,"` + name + `":[`
	before := opening
	err := each(func(item T) error {
		data, err := strict.Marshal(item)
		if err != nil {
			return err
		}
		_, _ = out.WriteString(before)
		before = ","
		_, err = out.Write(data)
		return err
	})
	isEmpty := before == opening
	if err != nil || isEmpty && name == nightsList {
		return err
	}
	if isEmpty {
		_, _ = out.WriteString(opening)
	}
	return out.WriteByte(']')
}
