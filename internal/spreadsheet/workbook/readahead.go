package workbook

import (
	"errors"
	"fmt"
	"runtime/debug"
	"sync"

	"kibitz/internal/spreadsheet/export"
)

// readAhead fetches the rows on another core while this one writes them.
func readAhead(ws export.Worksheet, write func(cells []any) error) error {
	rows, stop := make(chan []any, 1024), make(chan struct{})
	var readErr error
	var reading sync.WaitGroup
	reading.Go(func() {
		defer close(rows)
		readErr = sendRows(ws, rows, stop)
	})
	// However this ends, the reader must be out of the database before the caller's snapshot closes.
	defer reading.Wait()
	defer close(stop)
	for cells := range rows {
		if err := write(cells); err != nil {
			return err
		}
	}
	return readErr
}

// sendRows runs on a goroutine of its own, where a panic would end the server and not just the request.
func sendRows(ws export.Worksheet, rows chan<- []any, stop <-chan struct{}) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic in reading rows: %v\n%s", p, debug.Stack())
		}
	}()
	return ws.Rows(func(cells ...any) error {
		select {
		case rows <- cells:
			return nil
		case <-stop:
			return errors.New("the rows are no longer wanted")
		}
	})
}
