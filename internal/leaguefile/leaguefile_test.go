package leaguefile

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"kibitz/internal/fault"
	"kibitz/internal/games"
	"kibitz/internal/match"
	"kibitz/internal/night"
	"kibitz/internal/strict"
)

// memory is a league that takes whatever it is handed.
type memory struct {
	Head
	nights   []night.Night
	events   []Event
	matches  []Match
	replayed []Replayed
}

func add[T any](list *[]T, item T) error {
	*list = append(*list, item)
	return nil
}

func (m *memory) AddPlayer(p Player) error         { return add(&m.Players, p) }
func (m *memory) AddSpelling(s Spelling) error     { return add(&m.Spellings, s) }
func (m *memory) AddHouseRules(h HouseRules) error { return add(&m.HouseRules, h) }
func (m *memory) AddSeason(s Season) error         { return add(&m.Seasons, s) }
func (m *memory) AddImport(i Import) error         { return add(&m.Imports, i) }
func (m *memory) AddNight(n *night.Night) error    { return add(&m.nights, *n) }
func (m *memory) AddEvent(e Event) error           { return add(&m.events, e) }
func (m *memory) AddMatch(r Replayed) error {
	return errors.Join(add(&m.matches, r.Match), add(&m.replayed, r))
}

func each[T any](list []T) func(func(T) error) error {
	return func(visit func(T) error) (err error) {
		for _, item := range list {
			err = errors.Join(err, visit(item))
		}
		return err
	}
}

func (m *memory) file(t *testing.T) string {
	t.Helper()
	var out strings.Builder
	require.NoError(t, Write(&out, m.Head, Lists{each(m.nights), each(m.events), each(m.matches)}))
	return out.String()
}

func replay(t *testing.T, file string) (*memory, error) {
	f, err := Open(t.Context(), io.NewSectionReader(strings.NewReader(file), 0, int64(len(file))))
	if err != nil {
		return nil, err
	}
	m := &memory{Head: Head{Name: f.Name, Timezone: f.Timezone}}
	return m, f.Replay(t.Context(), m)
}

const evening = "2026-01-02T20:00:00Z"

// cabin has one imported match, whose result was corrected from a win for Ann to one for Bo.
func cabin(t *testing.T) *memory {
	game, err := games.Find("crazy-eights")
	require.NoError(t, err)
	first, corrected := strict.Raw(`{"kind":"result","totals":[9,1]}`), strict.Raw(`{"kind":"result","totals":[9,12]}`)
	return &memory{
		Head: Head{
			Name:       "Cabin",
			Timezone:   "UTC",
			Players:    []Player{{"ann", "Ann", false}, {"bo", "Bo", true}},
			Spellings:  []Spelling{{"Annie", "ann"}},
			HouseRules: []HouseRules{{ID: "ours", Name: "Ours", Game: game.ID}},
			Seasons: []Season{
				{ID: "winter", Name: "Winter", From: "2026-01-01", To: "2026-03-01", Ranking: Ranking{BestOf: 3}},
			},
			Imports: []Import{{ID: "i", At: evening, KeyLabel: "Owner", Names: []ImportName{{"ann", "ann", true}}}},
		},
		events: []Event{{Seq: 2_000_000, Type: "match.finished", At: evening, Match: "m"}},
		matches: []Match{{
			ID: "m", Game: game.ID, PlayedOn: "2026-01-02", Sides: [][]string{{"ann"}, {"bo"}},
			Preset: game.Presets[0].Preset, Options: game.Presets[0].Options, Import: "i", ImportKey: "key",
			History: []Change{
				{Seq: 1, Action: match.Added, Entry: 1, New: first, KeyLabel: "Owner", At: evening},
				{Seq: 2, Action: match.Corrected, Entry: 1, Old: first, New: corrected, KeyLabel: "Owner", At: evening},
			},
		}},
	}
}

func TestALeagueComesBackAsItWasWrittenWithItsMatchesScored(t *testing.T) {
	file := cabin(t).file(t)
	for _, saved := range []string{file, "\ufeff" + file, strings.ReplaceAll(file, `],"`, "],\r\n  \"")} {
		got, err := replay(t, saved)
		require.NoError(t, err)
		assert.Equal(t, file, got.file(t))
		assert.Equal(t, []int{9, 12}, got.replayed[0].State.Sheet.Totals)
		assert.Equal(t, []int{2}, got.replayed[0].State.Sheet.Winners)
	}
}

func TestAnEmptyLeagueHasOnlyTheListsThatEveryFileHas(t *testing.T) {
	const want = `{"format":"kibitz-league","version":3,"name":"New","players":[],"house_rules":[],"seasons":[],
		"events":[],"matches":[]}`
	assert.JSONEq(t, want, (&memory{Head: Head{Name: "New"}}).file(t))
}

func TestDamageIsRefusedWhereItLies(t *testing.T) {
	for pointer, damage := range map[string]func(*memory){
		"/players/1/id":         func(m *memory) { m.Players[1].ID = "../bo" },
		"/spellings/0/player":   func(m *memory) { m.Spellings[0].Player = "cy" },
		"/house_rules/0/id":     func(m *memory) { m.HouseRules[0].ID = "" },
		"/seasons/0/id":         func(m *memory) { m.Seasons[0].ID = "Winter" },
		"/imports/0/names":      func(m *memory) { m.Imports[0].Names[0].Player = "cy" },
		"/imports/0/given_date": func(m *memory) { m.Imports[0].GivenDate = "Friday" },
		"/nights/0": func(m *memory) {
			m.nights = []night.Night{{ID: "n", Options: m.matches[0].Options, Players: []night.Attendee{{ID: "cy"}}}}
		},
		"/events/0":              func(m *memory) { m.events[0].Type = "match.finished\ndata: x" },
		"/matches/0/game":        func(m *memory) { m.matches[0].Game = "chess" },
		"/matches/0/played_on":   func(m *memory) { m.matches[0].PlayedOn = "2026-02-30" },
		"/matches/0/sides":       func(m *memory) { m.matches[0].Sides[1][0] = "ann" },
		"/matches/0/import":      func(m *memory) { m.matches[0].Import = "other" },
		"/matches/0/finished_at": func(m *memory) { m.matches[0].FinishedAt = "late" },
		"/matches/0/history/0":   func(m *memory) { m.matches[0].History = m.matches[0].History[1:] },
		"/matches/0/history/1":   func(m *memory) { m.matches[0].History[1].Entry = 2 },
		"/matches/0":             func(m *memory) { m.matches[0].History[1].New = strict.Raw(`{"kind":"result","totals":[1]}`) },
	} {
		m := cabin(t)
		damage(m)
		_, err := replay(t, m.file(t))
		refusal := fault.From(err)
		require.NotNil(t, refusal, pointer)
		assert.Equal(t, pointer, refusal.Fields[0].Pointer)
	}
}

func TestOnlyAnExportOfAKnownVersionOpens(t *testing.T) {
	for file, want := range map[string]string{
		`{"name":"Cabin"}`:                        "not a Kibitz league export",
		`{"format":"kibitz-league","version":0}`:  "not a Kibitz league export",
		`{"format":"kibitz-league","version":99}`: "Upgrade Kibitz first",
	} {
		_, err := replay(t, file)
		assert.ErrorContains(t, err, want)
	}
}

func TestVersion1GetsAnImportForTheMatchesThatCameFromAFile(t *testing.T) {
	old := cabin(t)
	old.Imports, old.matches[0].Import = nil, ""
	byHand := old.matches[0]
	byHand.ID, byHand.ImportKey = "byhand", ""
	old.matches = append(old.matches, byHand)
	got, err := replay(t, strings.Replace(old.file(t), `"version":3`, `"version":1`, 1))
	require.NoError(t, err)
	names := []ImportName{{"Ann", "ann", true}, {"Bo", "bo", true}}
	assert.Equal(t, []Import{{ID: "m", At: evening, KeyLabel: "Owner", Inferred: true, Names: names}}, got.Imports)
	assert.Equal(t, "m", got.matches[0].Import)
	assert.Empty(t, got.matches[1].Import)
}
