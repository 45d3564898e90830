package grid

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"kibitz/internal/fault"
	"kibitz/internal/lists"
	"kibitz/internal/words"
)

// workbook is an XLSX file, with what its sheets share.
type workbook struct {
	*archive
	tabs     []tab
	texts    []string
	styles   styles
	date1904 bool
	isNumber func(cell string) bool
	used     usage // by the sheets that were tried
}

// tab is a sheet as the workbook lists it.
type tab struct {
	name, part string
	isHidden   bool
}

func readWorkbook(file []byte, sheet string, isNumber func(string) bool) (g *Grid, err error) {
	w, err := openWorkbook(file)
	if err == nil {
		w.isNumber = isNumber
		g, err = w.readBest(sheet)
	}
	if err != nil && fault.From(err) == nil {
		return nil, notASpreadsheet()
	}
	return g, err
}

func openWorkbook(file []byte) (*workbook, error) {
	a, err := openArchive(file)
	if err != nil {
		return nil, err
	}
	root, err := a.linksFrom("")
	if err != nil {
		return nil, err
	}
	book := root.byType["officeDocument"]
	parts, err := a.linksFrom(book)
	if err != nil {
		return nil, err
	}
	w := &workbook{archive: a, styles: styles{isDate: map[int]bool{}}}
	if err := w.scan(book, func(e element) error { return w.readContents(e, parts) }); err != nil {
		return nil, err
	}
	scanIfThere := func(kind string, visit func(element) error) error {
		err := w.scan(cmp.Or(parts.byType[kind], path.Join(path.Dir(book), kind+".xml")), visit)
		if errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		return err
	}
	if err := scanIfThere("styles", w.styles.read); err != nil {
		return nil, err
	}
	return w, scanIfThere("sharedStrings", w.readSharedText)
}

func (w *workbook) readContents(e element, parts links) error {
	switch e.name {
	case "workbookPr":
		w.date1904 = e.isSet("date1904")
	case "sheet":
		if len(w.tabs) == MaxSheets {
			return tooComplex("more than 2,000 sheets")
		}
		isHidden := cmp.Or(e.attribute("state"), "visible") != "visible"
		name := e.attribute("name")
		if len(name) > MaxCellText {
			name = tidy(name)
		}
		w.tabs = append(w.tabs, tab{name, parts.byID[e.attribute("id")], isHidden})
	}
	return nil
}

func (w *workbook) readSharedText(e element) error {
	if e.name != "si" {
		return nil
	}
	if len(w.texts) == MaxCells {
		return tooManyCells()
	}
	text, err := richText(e)
	w.texts = append(w.texts, tidy(text))
	return err
}

func (w *workbook) sheetNames() []string {
	return lists.Each(w.tabs, func(t tab) string { return t.name })
}

// sheetsToTry gives the sheet that is named. With none named it gives the visible ones before the hidden, and
// Results first among each.
func (w *workbook) sheetsToTry(named string) ([]tab, error) {
	if named == "" {
		byRank := func(a, b tab) int { return cmp.Compare(a.rank(), b.rank()) }
		return slices.SortedStableFunc(slices.Values(w.tabs), byRank), nil
	}
	folded := words.Fold(named)
	i := slices.IndexFunc(w.tabs, func(t tab) bool { return words.Fold(t.name) == folded })
	if i < 0 {
		advice := words.Suggest(named, w.sheetNames())
		return nil, fault.Invalid("/sheet", "The workbook has no sheet %s. %s", words.Quote(named), advice).
			Plainly("The workbook has no sheet %s. Choose one from the list.", words.Quote(named))
	}
	return w.tabs[i : i+1], nil
}

func (t tab) rank() (rank int) {
	if t.isHidden {
		rank += 2
	}
	if !t.isResults() {
		rank++
	}
	return rank
}

func (t tab) isResults() bool { return words.Fold(t.name) == "results" }

// readBest reads the first sheet to try that has a table in it.
func (w *workbook) readBest(named string) (*Grid, error) {
	tried, err := w.sheetsToTry(named)
	if err != nil {
		return nil, err
	}
	for i, t := range tried {
		g, err := w.readSheet(t.part)
		if err != nil {
			return nil, err
		}
		if !g.hasTable() && !t.isResults() {
			continue
		}
		g.Sheets = w.sheetNames()
		if !t.isResults() && i+1 < len(tried) {
			g.Rivals = w.rivalsOf(g, tried[i:])
		}
		if len(w.tabs) > 1 && named == "" {
			g.Warn(`Only the sheet %s was read. To read another, name that sheet.`, words.Quote(t.name))
		}
		return g, nil
	}
	return &Grid{}, nil
}

// hasTable is false of the list of contents that Numbers puts first, whose headings name both programs in any language.
func (g *Grid) hasTable() bool {
	i := slices.IndexFunc(g.Rows, func(r Row) bool { return r.Filled() > 1 })
	if i < 0 {
		return false
	}
	headings := strings.Join(g.Rows[i].Cells, " ")
	return !strings.Contains(headings, "Numbers") || !strings.Contains(headings, "Excel")
}

// rivalsOf names the first of some sheets, which gave g, and the others that could as well hold the scores.
func (w *workbook) rivalsOf(g *Grid, tabs []tab) []string {
	const enough = 30
	hasNumbers := func(g *Grid) bool {
		return slices.ContainsFunc(g.Rows, func(r Row) bool { return slices.ContainsFunc(r.Cells, w.isNumber) })
	}
	names, anyWillDo := []string{tabs[0].name}, !hasNumbers(g)
	for _, t := range tabs[1:] {
		if t.isHidden != tabs[0].isHidden || len(names) == enough {
			break
		}
		other, err := w.readSheet(t.part)
		if err != nil { // such as one that is too large to read as well
			return append(names, t.name)
		}
		if other.hasTable() && (anyWillDo || hasNumbers(other)) {
			names = append(names, t.name)
		}
	}
	if len(names) == 1 {
		return nil
	}
	return names
}
