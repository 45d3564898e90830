package bench

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"kibitz/internal/programtest"
)

func firstID(b *testing.B, l programtest.League, list string) string {
	var page struct{ Items []struct{ ID string } }
	require.NoError(b, json.Unmarshal(l.Must(http.MethodGet, list, ""), &page))
	return page.Items[0].ID
}

// BenchmarkLargeChangesOf100000 says how long each takes, and the longest that another league's write waits for it.
func BenchmarkLargeChangesOf100000(b *testing.B) {
	s := programtest.Start(b)
	l, other := s.NewLeague(), s.NewLeague()
	figures := map[string]float64{}
	measure := func(name string, work func()) {
		var took float64
		figures[name+"-others-wait-ms"] = longestWait(other, func() { took = median(1, work) })
		figures[name+"-ms"] = took
	}
	l.Must(http.MethodPost, "/players", `{"name":"Zed"}`)
	into := firstID(b, l, "/players")

	measure("import", func() { importMatches(l, 100_000) })
	merge, takeBack := "/players/"+firstID(b, l, "/players")+"/merge", "/imports/"+firstID(b, l, "/imports")
	measure("merge", func() { l.Must(http.MethodPost, merge, `{"into":"`+into+`"}`) })
	measure("take-back", func() { l.Must(http.MethodDelete, takeBack, "") })
	importMatches(l, 100_000)
	measure("delete", func() { l.Must(http.MethodDelete, "", "") })
	report(b, figures)
}

// BenchmarkALeagueOf100000Players is large in its head, and not in its matches.
func BenchmarkALeagueOf100000Players(b *testing.B) {
	var players strings.Builder
	for i := range 100_000 {
		fmt.Fprintf(&players, `{"archived":false,"id":"p%d","name":"Player %[1]d"},`, i)
	}
	export := strings.Replace(programtest.PaddedExport(1, ""), `"players":[`, `"players":[`+players.String(), 1)
	other := programtest.Start(b).NewLeague()
	var l programtest.League
	report(b, map[string]float64{
		"restore-others-wait-ms": longestWait(other, func() { l = other.Restore([]byte(export)) }),
		"delete-others-wait-ms":  longestWait(other, func() { l.Must(http.MethodDelete, "", "") }),
	})
}
