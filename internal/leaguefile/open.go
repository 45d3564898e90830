package leaguefile

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"io"

	"kibitz/internal/fault"
	"kibitz/internal/strict"
)

// File is an export that is being read. Its head is in memory. Its long
// lists are read from the file when they are wanted, so they may stand in any order.
type File struct {
	Head
	file *io.SectionReader
	// upgradeMatch brings a match of an older version up to date.
	upgradeMatch func(*Match)
}

// Open reads the head of an export of any version, and brings it up to date.
func Open(ctx context.Context, file *io.SectionReader) (*File, error) {
	f := &File{file: withoutByteOrderMark(file), upgradeMatch: func(*Match) {}}
	short, err := strict.Without(f.fromStart(ctx), listsOfAnyLength...)
	if err != nil {
		return nil, err
	}
	if err := checkVersion(short); err != nil {
		return nil, err
	}
	var e whole
	if err := strict.Decode(short, &e); err != nil {
		return nil, err
	}
	f.Head = e.Head
	err = cmp.Or(
		fill(ctx, f, "players", &f.Players),
		fill(ctx, f, "spellings", &f.Spellings),
		fill(
			ctx,
			f,
			"house_rules",
			&f.HouseRules,
		),
		fill(ctx, f, "seasons", &f.Seasons),
		fill(ctx, f, "imports", &f.Imports),
	)
	if err != nil {
		return nil, err
	}
	return f, f.upgrade(ctx)
}

// AsDamaged rewords a refusal that takes the page for the author of the JSON. Here a person picked the file.
func AsDamaged(err error) error {
	if e := fault.From(err); e != nil && e.IsForPrograms() {
		return e.Plainly("This file is damaged, or is not a Kibitz export. Export the league again, and pick that file.")
	}
	return err
}

// Repeats refuses a file in which an id or a name is not unique.
func Repeats() error {
	return fault.Invalid("", "The export uses an id or a name twice. Export the league again, and do not edit the file.").
		Plainly("This export is damaged. Export the league again, and do not edit the file.")
}

// listsOfAnyLength are bounded only by the file, since whatever a league has stored must restore.
var listsOfAnyLength = []string{
	"players", "spellings", "house_rules", "seasons", "imports", nightsList, eventsList, matchesList,
	"history", "rulings",
}

// fill reads one of the head's lists, if the file has it.
func fill[T any](ctx context.Context, f *File, name string, list *[]T) error {
	if *list == nil {
		return nil
	}
	return eachIn(ctx, f, name, func(item T) error {
		*list = append(*list, item)
		return nil
	})
}

func withoutByteOrderMark(file *io.SectionReader) *io.SectionReader {
	mark := []byte("\ufeff")
	start := make([]byte, len(mark))
	if _, err := file.ReadAt(start, 0); err != nil || !bytes.Equal(start, mark) {
		return file
	}
	return io.NewSectionReader(file, int64(len(mark)), file.Size()-int64(len(mark)))
}

func (f *File) fromStart(ctx context.Context) io.Reader {
	file := io.NewSectionReader(f.file, 0, f.file.Size())
	return bufio.NewReaderSize(cancelableReader{file, ctx.Err}, 64<<10)
}

// cancelableReader stops reading once the sender has gone, since nobody would get the new league's keys.
type cancelableReader struct {
	file   io.Reader
	wanted func() error
}

func (w cancelableReader) Read(into []byte) (int, error) {
	if err := w.wanted(); err != nil {
		return 0, err
	}
	return w.file.Read(into)
}

func checkVersion(body []byte) error {
	var head struct {
		Format  string `json:"format"`
		Version int    `json:"version"`
	}
	err := strict.Peek(body, &head)
	if err != nil || head.Format != formatName || head.Version < 1 {
		const detail = "This is not a Kibitz league export. Send the file from a league's export, unchanged."
		return fault.Invalid("/format", detail)
	}
	if head.Version > latestVersion {
		const detail = "This export is version %d, and this server reads up to version %d. Upgrade Kibitz first."
		return fault.Invalid("/version", detail, head.Version, latestVersion)
	}
	return nil
}

// eachIn reads a long list.
func eachIn[T any](ctx context.Context, f *File, list string, visit func(T) error) error {
	return strict.EachItem(f.fromStart(ctx), list, visit)
}

func (f *File) eachMatch(ctx context.Context, visit func(Match) error) error {
	return eachIn(ctx, f, matchesList, func(m Match) error {
		f.upgradeMatch(&m)
		return visit(m)
	})
}
