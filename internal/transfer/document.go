package transfer

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"io"

	"kibitz/internal/fault"
	"kibitz/internal/strict"
)

// document is an export that is being read. Its head is in memory. Its long
// lists are read from the file when they are wanted, so they may stand in any order.
type document struct {
	exportHead
	file *io.SectionReader
	// upgradeMatch brings a match of an older version up to date.
	upgradeMatch func(*exportedMatch)
}

func openDocument(ctx context.Context, file *io.SectionReader) (*document, error) {
	d := &document{file: withoutByteOrderMark(file), upgradeMatch: func(*exportedMatch) {}}
	short, err := strict.Without(d.fromStart(ctx), listsOfAnyLength...)
	if err != nil {
		return nil, err
	}
	if err := checkVersion(short); err != nil {
		return nil, err
	}
	var e wholeExport
	if err := strict.Decode(short, &e); err != nil {
		return nil, err
	}
	d.exportHead = e.exportHead
	err = cmp.Or(
		fill(ctx, d, "players", &d.Players),
		fill(ctx, d, "spellings", &d.Spellings),
		fill(
			ctx,
			d,
			"house_rules",
			&d.HouseRules,
		),
		fill(ctx, d, "seasons", &d.Seasons),
		fill(ctx, d, "imports", &d.Imports),
	)
	if err != nil {
		return nil, err
	}
	return d, d.upgrade(ctx)
}

// listsOfAnyLength are bounded only by the file, since whatever a league has stored must restore.
var listsOfAnyLength = []string{
	"players", "spellings", "house_rules", "seasons", "imports", nightsList, eventsList, matchesList,
	"history", "rulings",
}

// fill reads one of the head's lists, if the file has it.
func fill[T any](ctx context.Context, d *document, name string, list *[]T) error {
	if *list == nil {
		return nil
	}
	return eachIn(ctx, d, name, func(item T) error {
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

func (d *document) fromStart(ctx context.Context) io.Reader {
	file := io.NewSectionReader(d.file, 0, d.file.Size())
	return bufio.NewReaderSize(whileWanted{file, ctx.Err}, 64<<10)
}

// whileWanted stops reading once the sender has gone, since nobody would get the new league's keys.
type whileWanted struct {
	file   io.Reader
	wanted func() error
}

func (w whileWanted) Read(into []byte) (int, error) {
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
	if err != nil || head.Format != exportFormat || head.Version < 1 {
		const detail = "This is not a Kibitz league export. Send the file from a league's export, unchanged."
		return fault.Invalid("/format", detail)
	}
	if head.Version > exportVersion {
		const detail = "This export is version %d, and this server reads up to version %d. Upgrade Kibitz first."
		return fault.Invalid("/version", detail, head.Version, exportVersion)
	}
	return nil
}

// eachIn reads a long list.
func eachIn[T any](ctx context.Context, d *document, list string, visit func(T) error) error {
	return strict.EachItem(d.fromStart(ctx), list, visit)
}

func (d *document) eachMatch(ctx context.Context, visit func(exportedMatch) error) error {
	return eachIn(ctx, d, matchesList, func(m exportedMatch) error {
		d.upgradeMatch(&m)
		return visit(m)
	})
}
