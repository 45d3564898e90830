package workbook

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"kibitz/internal/spreadsheet/export"
)

func TestAPanicInReadingRowsFailsOnlyTheWorkbook(t *testing.T) {
	ws := export.Worksheet{Rows: func(func(...any) error) error { panic("a damaged sheet") }}
	require.ErrorContains(t, readAhead(ws, func([]any) error { return nil }), "a damaged sheet")
}

func TestTheReaderOfRowsStopsWhenTheirWriterDoes(t *testing.T) {
	stopped := 0
	endless := export.Worksheet{Rows: func(send func(...any) error) error {
		defer func() { stopped++ }()
		for {
			if err := send("Ann"); err != nil {
				return err
			}
		}
	}}
	full := errors.New("no room")
	require.ErrorIs(t, readAhead(endless, func([]any) error { return full }), full)
	assert.Equal(t, 1, stopped)
	assert.Panics(t, func() { _ = readAhead(endless, func([]any) error { panic(full) }) })
	assert.Equal(t, 2, stopped)
}
