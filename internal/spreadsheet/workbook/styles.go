package workbook

import (
	"github.com/xuri/excelize/v2"

	"kibitz/internal/spreadsheet/export"
	"kibitz/internal/words"
)

// columnStyles are the workbook's ids for the ways that a column's cells can look.
type columnStyles struct{ header, body, dropped int }

func addStyles(f *excelize.File, columns []export.Column) (styles []columnStyles, err error) {
	styles = make([]columnStyles, len(columns))
	for i, c := range columns {
		styles[i].header, err = f.NewStyle(headerStyle(c))
		if err != nil {
			return nil, err
		}
		styles[i].body, err = f.NewStyle(bodyStyle(c))
		if err != nil {
			return nil, err
		}
		styles[i].dropped, err = f.NewStyle(droppedStyle(c))
		if err != nil {
			return nil, err
		}
	}
	return styles, nil
}

func baseStyle(c export.Column) *excelize.Style {
	style := &excelize.Style{
		Alignment: &excelize.Alignment{Horizontal: words.If(c.Format == "", "left", "right"), Vertical: "center"},
		Border:    []excelize.Border{{Type: "bottom", Color: "D5D9D4", Style: 1}},
	}
	if c.Format == "" {
		style.Alignment.Indent = 1
	}
	return style
}

func headerStyle(c export.Column) *excelize.Style {
	style := baseStyle(c)
	style.Font = &excelize.Font{Family: "Calibri", Size: 11, Bold: true, Color: "FFFFFF"}
	style.Fill = excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"14573F"}}
	return style
}

func bodyStyle(c export.Column) *excelize.Style {
	style := baseStyle(c)
	if c.Format != "" {
		style.CustomNumFmt = &c.Format
	}
	return style
}

func droppedStyle(c export.Column) *excelize.Style {
	style := bodyStyle(c)
	style.Font = &excelize.Font{Family: "Calibri", Size: 11, Strike: true, Color: "5A625C"}
	style.Fill = excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"EFECE4"}}
	return style
}
