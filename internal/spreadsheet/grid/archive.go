package grid

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/htmlindex"
)

// archive is a workbook's parts. They are streamed here because the library takes each one whole into
// memory, at many times its size, and cannot tell a formula whose result is "" from one with no result.
type archive struct {
	parts    map[string]*zip.File
	unpacked uint64 // so far; many sheets can lead to one part
}

// openArchive can go by the sizes that the archive states, since the zip reader holds it to them.
func openArchive(file []byte) (*archive, error) {
	zipped, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return nil, err
	}
	if len(zipped.File) > MaxParts {
		return nil, tooManyParts()
	}
	a := &archive{parts: map[string]*zip.File{}}
	var size uint64
	for _, part := range zipped.File {
		size += min(part.UncompressedSize64, MaxUnpacked+1)
		a.parts[partKey(part.Name)] = part
	}
	if size > MaxUnpacked {
		return nil, unpacksTooFar()
	}
	return a, nil
}

func tooManyParts() error { return tooComplex("more than 20,000 parts") }

func unpacksTooFar() error { return TooBig("The workbook unpacks to more than 100 MiB.") }

// partKey forgives the capitals and backslashes that some programs write.
func partKey(name string) string { return strings.ToLower(strings.ReplaceAll(name, `\`, "/")) }

// scan visits the elements of a part, in order.
func (a *archive) scan(name string, visit func(element) error) (err error) {
	part := a.parts[partKey(name)]
	if part == nil {
		return fs.ErrNotExist
	}
	a.unpacked += part.UncompressedSize64
	if a.unpacked > MaxUnpacked {
		return unpacksTooFar()
	}
	content, err := part.Open()
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, content.Close()) }()
	s := &scanner{source: &io.LimitedReader{R: content}}
	s.decoder = xml.NewDecoder(s.source)
	s.decoder.CharsetReader = s.convert
	return element{scanner: s}.each(visit)
}

// links lead from one part to others.
type links struct{ byID, byType map[string]string }

func (a *archive) linksFrom(from string) (links, error) {
	const longestName = 255 // every link repeats the folder
	if len(from) > longestName {
		return links{}, fs.ErrInvalid
	}
	folder, name := path.Split(from)
	l, count := links{map[string]string{}, map[string]string{}}, 0
	return l, a.scan(folder+"_rels/"+name+".rels", func(e element) error {
		if e.name != "Relationship" {
			return nil
		}
		count++
		if count > MaxParts {
			return tooManyParts()
		}
		target, isFromRoot := strings.CutPrefix(e.attribute("Target"), "/")
		if !isFromRoot {
			target = path.Join(folder, target)
		}
		l.byID[e.attribute("Id")], l.byType[path.Base(e.attribute("Type"))] = target, target
		return nil
	})
}

// scanner reads XML in bounded memory. It takes raw tokens, since the decoder would keep every open element.
type scanner struct {
	decoder   *xml.Decoder
	source    *io.LimitedReader
	depth     int
	converted bool
}

// convert serves a part's first declaration only. Each further one would add a layer to every read.
func (s *scanner) convert(charset string, input io.Reader) (io.Reader, error) {
	if s.converted {
		return nil, notASpreadsheet()
	}
	s.converted = true
	from, err := htmlindex.Get(charset)
	if err != nil {
		return nil, err
	}
	return from.NewDecoder().Reader(input), nil
}

func (s *scanner) next() (xml.Token, error) {
	s.source.N = MaxToken
	token, err := s.decoder.RawToken()
	if s.source.N == 0 {
		return nil, tooComplex("a cell, or another item, of more than 1 MiB")
	}
	switch token.(type) {
	case xml.StartElement:
		s.depth++
	case xml.EndElement:
		s.depth--
	}
	if s.depth < 0 || s.depth > 0 && errors.Is(err, io.EOF) {
		return nil, io.ErrUnexpectedEOF
	}
	return token, err
}

// element has just been opened. Its content can be read once.
type element struct {
	scanner    *scanner
	name       string
	attributes []xml.Attr
}

func (e element) tokens(visit func(xml.Token) error) error {
	for depth := e.scanner.depth; ; {
		token, err := e.scanner.next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil || e.scanner.depth < depth {
			return err
		}
		if err := visit(token); err != nil {
			return err
		}
	}
}

// each visits the elements inside this one, at any depth, apart from those inside one that visit has read.
func (e element) each(visit func(element) error) error {
	return e.tokens(func(token xml.Token) error {
		start, ok := token.(xml.StartElement)
		if !ok {
			return nil
		}
		inner := element{e.scanner, start.Name.Local, start.Attr}
		if inner.name == "extLst" { // extensions use the same names for other things
			return inner.skip()
		}
		return visit(inner)
	})
}

func (e element) skip() error { return e.tokens(func(xml.Token) error { return nil }) }

func (e element) text() (string, error) {
	var text strings.Builder
	err := e.tokens(func(token xml.Token) error {
		if data, ok := token.(xml.CharData); ok {
			text.Write(data)
		}
		return nil
	})
	return text.String(), err
}

func (e element) attribute(name string) string {
	for _, a := range e.attributes {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

func (e element) number(attribute string) int {
	text := e.attribute(attribute)
	if text == "" {
		return 0
	}
	n, _ := strconv.Atoi(text)
	return n
}

func (e element) isSet(attribute string) bool {
	return e.attribute(attribute) == "1" || strings.EqualFold(e.attribute(attribute), "true")
}
