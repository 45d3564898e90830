package leaguefile

import (
	"context"
	"maps"
	"slices"
	"strings"
)

// upgrades has a step for each released version, which makes it into the next.
// Each version so far only adds to the one before, so all are read into the same types.
var upgrades = map[int]func(context.Context, *File) error{
	// Version 1 did not remember the spellings that were merged away, and kept no record of an import.
	1: func(ctx context.Context, f *File) error {
		f.Spellings = nil
		return f.inferImports(ctx)
	},
	// In version 2 every entry went last, which is what a change with no "before" still means.
	// Its imports do not say which others they repeat.
	2: func(context.Context, *File) error { return nil },
}

func (f *File) upgrade(ctx context.Context) error {
	for ; f.Version < latestVersion; f.Version++ {
		if err := upgrades[f.Version](ctx, f); err != nil {
			return err
		}
	}
	return nil
}

type signature struct{ at, keyLabel string }

// importSignature says when and by whom a match was imported, if it came from a file.
func (m *Match) importSignature() (signed signature, imported bool) {
	if m.ImportKey == "" || len(m.History) == 0 {
		return signature{}, false
	}
	return signature{m.History[0].At, m.History[0].KeyLabel}, true
}

// inferImports makes an import of the matches that came from a file, and were signed at the same second by the same key.
// The store's migration 00004 does the same for a database.
func (f *File) inferImports(ctx context.Context) error {
	ids, seated := map[signature]string{}, map[string]map[string]bool{}
	f.Imports = nil
	err := f.eachMatch(ctx, func(m Match) error {
		signed, imported := m.importSignature()
		if !imported {
			return nil
		}
		if ids[signed] == "" {
			ids[signed], seated[m.ID] = m.ID, map[string]bool{}
			f.Imports = append(f.Imports, Import{ID: m.ID, At: signed.at, KeyLabel: signed.keyLabel, Inferred: true})
		}
		for _, player := range slices.Concat(m.Sides...) {
			seated[ids[signed]][player] = true
		}
		return nil
	})
	if err != nil {
		return err
	}
	f.nameSeated(seated)
	slices.SortStableFunc(f.Imports, func(a, b Import) int { return strings.Compare(a.At, b.At) })
	f.upgradeMatch = func(m *Match) {
		if signed, imported := m.importSignature(); imported {
			m.Import = ids[signed]
		}
	}
	return nil
}

// nameSeated has each import bring the players of its matches.
func (f *File) nameSeated(seated map[string]map[string]bool) {
	names := map[string]string{}
	for _, p := range f.Players {
		names[p.ID] = p.Name
	}
	for i, record := range f.Imports {
		for _, player := range slices.Sorted(maps.Keys(seated[record.ID])) {
			f.Imports[i].Names = append(f.Imports[i].Names, ImportName{names[player], player, true})
		}
	}
}
