package store

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// filled gives each stored field a value of its own, so that a column that is left out or out of place shows.
func filled[T any](n int) (row T) {
	for field, value := range reflect.ValueOf(&row).Elem().Fields() {
		switch {
		case field.Tag.Get("gorm") == "->":
		case field.Name == "LeagueID":
			value.SetString("l")
		case value.Kind() == reflect.String:
			value.SetString(fmt.Sprint(field.Name, n))
		case value.Kind() == reflect.Bool:
			value.SetBool(true)
		case value.Kind() == reflect.Int:
			value.SetInt(int64(100*n + field.Index[0]))
		case value.Kind() == reflect.Int64:
			value.SetInt(int64(n))
		default:
			value.Set(reflect.ValueOf([][]string{{"a", "b"}, {fmt.Sprint(n)}}))
		}
	}
	return row
}

func several[T any]() (rows []T) {
	for n := range rowsAtOnce + 2 {
		rows = append(rows, filled[T](n))
	}
	return rows
}

func allRows[T any](t *testing.T, s *Store) (rows []T) {
	t.Helper()
	require.NoError(t, s.Read().db.Find(&rows).Error)
	return rows
}

func TestBulkInsertsStoreEveryField(t *testing.T) {
	s, _ := newStore(t)
	rows := NewMatches{several[Match](), several[Change](), several[Result](), several[Ruling]()}
	require.NoError(t, s.Write(func(tx Tx) error { return tx.AddMatches(rows) }))
	require.NoError(t, s.Write(func(tx Tx) error { return tx.AddEvents(several[Event]()) }))
	for i := range rows.Matches {
		rows.Matches[i].N++
		rows.Changes[i].MatchN++
		rows.Results[i].MatchN++
		rows.Rulings[i].MatchN++
		rows.Rulings[i].N++
	}
	assert.ElementsMatch(t, rows.Matches, allRows[Match](t, s))
	assert.ElementsMatch(t, rows.Changes, allRows[Change](t, s))
	assert.ElementsMatch(t, rows.Results, allRows[Result](t, s))
	assert.ElementsMatch(t, rows.Rulings, allRows[Ruling](t, s))
	assert.ElementsMatch(t, several[Event](), allRows[Event](t, s))
}
