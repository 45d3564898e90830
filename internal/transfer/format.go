// Package transfer moves leagues in and out: score sheets that are imported,
// standings that are downloaded, and whole leagues that are exported and restored.
package transfer

import (
	"kibitz/internal/match"
	"kibitz/internal/night"
	"kibitz/internal/standings"
	"kibitz/internal/strict"
)

// The league export. Once a version is released it is read forever: a change to
// these shapes needs a new version, and a step that upgrades the old one. They
// are neither rows nor replies, so that those can change without changing it.
const (
	exportFormat  = "kibitz-league"
	exportVersion = 2
)

// wholeExport is a whole league without its keys. It has the logs and no sheets,
// since a sheet is worked out again when the league is restored.
type wholeExport struct {
	exportHead
	// These can be long, so they are written and read an item at a time, and are never filled in here.
	Nights  []night.Night   `json:"nights,omitzero"`
	Events  []exportedEvent `json:"events,omitzero"`
	Matches []exportedMatch `json:"matches"`
}

const nightsList, eventsList, matchesList = "nights", "events", "matches"

type exportHead struct {
	Format     string               `json:"format"`
	Version    int                  `json:"version"`
	Name       string               `json:"name"`
	Timezone   string               `json:"timezone,omitzero"`
	Players    []exportedPlayer     `json:"players"`
	Spellings  []exportedSpelling   `json:"spellings,omitzero"`
	HouseRules []exportedHouseRules `json:"house_rules"`
	Seasons    []exportedSeason     `json:"seasons"`
	Imports    []exportedImport     `json:"imports,omitzero"`
}

type exportedPlayer struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Archived bool   `json:"archived"`
}

type exportedSpelling struct {
	Name   string `json:"name"`
	Player string `json:"player"`
}

type exportedHouseRules struct {
	ID      string     `json:"id"`
	Name    string     `json:"name"`
	Game    string     `json:"game"`
	Preset  string     `json:"preset,omitzero"`
	Options strict.Raw `json:"options,omitzero"`
}

type exportedSeason struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	From     string `json:"from"`
	To       string `json:"to"`
	Game     string `json:"game,omitzero"`
	GameName string `json:"game_name,omitzero"`
	exportedRanking
	Closed bool `json:"closed"`
}

// exportedRanking converts to and from standings.Ranking, so a field added there does not compile until it is here.
type exportedRanking struct {
	RankBy     standings.Measure   `json:"rank_by,omitzero"`
	TieBreaks  []standings.Measure `json:"tie_breaks,omitzero"`
	BestOf     int                 `json:"best_of,omitzero"`
	BestNights int                 `json:"best_nights,omitzero"`
	MinMatches int                 `json:"min_matches,omitzero"`
}

type exportedImport struct {
	ID          string               `json:"id"`
	At          string               `json:"at"`
	KeyLabel    string               `json:"key_label"`
	GivenDate   string               `json:"given_date,omitzero"`
	UndatedRows []string             `json:"undated_rows,omitzero"` // match ids, some of which may have been deleted
	Inferred    bool                 `json:"inferred,omitzero"`
	Names       []exportedImportName `json:"names"`
}

type exportedImportName struct {
	Name    string `json:"name"`
	Player  string `json:"player"`
	Brought bool   `json:"brought,omitzero"`
}

type exportedEvent struct {
	Seq    int64  `json:"seq"` // an int would be refused above a million
	Type   string `json:"type"`
	At     string `json:"at"`
	Match  string `json:"match,omitzero"`
	Night  string `json:"night,omitzero"`
	Import string `json:"import,omitzero"`
	Season string `json:"season,omitzero"`
	Player string `json:"player,omitzero"`
}

type exportedMatch struct {
	ID         string           `json:"id"`
	Game       string           `json:"game"`
	PlayedOn   string           `json:"played_on"`
	Practice   bool             `json:"practice,omitzero"`
	Sides      [][]string       `json:"sides"` // player ids, without the latecomers
	Preset     string           `json:"preset"`
	Options    strict.Raw       `json:"options"`
	Import     string           `json:"import,omitzero"`
	ImportKey  string           `json:"import_key,omitzero"`
	StartedAt  string           `json:"started_at,omitzero"`
	FinishedAt string           `json:"finished_at,omitzero"`
	History    []exportedChange `json:"history"`
	Rulings    []exportedRuling `json:"rulings,omitzero"`
}

type exportedChange struct {
	Seq            int          `json:"seq"`
	Action         match.Action `json:"action"`
	Entry          int          `json:"entry,omitzero"`
	Old            strict.Raw   `json:"old,omitzero"`
	New            strict.Raw   `json:"new,omitzero"`
	IdempotencyKey string       `json:"idempotency_key,omitzero"`
	KeyLabel       string       `json:"key_label"`
	At             string       `json:"at"`
	Player         string       `json:"player,omitzero"`
}

type exportedRuling struct {
	Asked    strict.Raw `json:"asked"`
	Ruling   strict.Raw `json:"ruling"`
	KeyLabel string     `json:"key_label"`
	At       string     `json:"at"`
}
