package engine

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json"

	"kibitz/internal/fault"
	"kibitz/internal/leaguefile"
	"kibitz/internal/lists"
	"kibitz/internal/match"
	"kibitz/internal/naming"
	"kibitz/internal/strict"
)

// keptMatch finds a match by its id. It is nil if there is none.
func (l *phoneLeague) keptMatch(id string) (*leaguefile.Match, error) {
	for _, raw := range l.Matches {
		var m leaguefile.Match
		if err := json.Unmarshal(raw, &m); err != nil || m.ID == id {
			return &m, err
		}
	}
	return nil, nil
}

// matchInPath refuses the request if the match is not there.
func (l *phoneLeague) matchInPath() (*leaguefile.Match, error) {
	kept, err := l.keptMatch(l.item)
	if err == nil && kept == nil {
		return nil, naming.NoSuch("match")
	}
	return kept, err
}

func (l *phoneLeague) applyTo(ctx context.Context, kept *leaguefile.Match, writes ...write) (matchReply, error) {
	players := lists.Each(l.Head.Players, func(p leaguefile.Player) match.Player {
		return match.Player{ID: p.ID, Name: p.Name}
	})
	for _, s := range l.Head.Spellings {
		players = append(players, match.Player{ID: s.Player, Name: s.Name})
	}
	return applyWrites(ctx, matchRequest{Kept: kept, Players: players, HouseRules: l.Head.HouseRules, Writes: writes})
}

// readMatch always gives a match with its entries, and its entries as their history, which is how the page asks.
func (l *phoneLeague) readMatch(ctx context.Context) (any, error) {
	kept, err := l.matchInPath()
	if err != nil {
		return nil, err
	}
	now, err := l.applyTo(ctx, kept)
	switch l.below {
	case "/entries":
		return wholeList(now.History), err
	case "/rulings":
		return wholeList(now.Rulings), err
	}
	return now.Match, err
}

func (l *phoneLeague) deleteMatch(context.Context) (any, error) {
	_, err := l.matchInPath()
	l.out.Deleted = l.item
	return struct{}{}, err
}

// writeMatch folds a write into the match that it starts or changes.
func (l *phoneLeague) writeMatch(ctx context.Context) (any, error) {
	kept, err := l.matchToWrite()
	if err != nil {
		return nil, err
	}
	w, query := l.Request, maps.Clone(l.query)
	query.Del("after")
	query.Del("dry_run")
	w.Path = l.below + "?" + query.Encode()
	after, err := l.applyTo(ctx, kept, w)
	dryRun, badFlag := Flag(l.query, "dry_run")
	if err := cmp.Or(err, badFlag); err != nil {
		return nil, err
	}
	outcome := after.Results[0]
	if outcome.refusal != nil {
		return nil, outcome.refusal
	}
	if !dryRun {
		if err := l.keepMatch(ctx, after); err != nil {
			return nil, err
		}
	}
	switch l.below {
	case "":
		return after.Match, nil
	case "/rulings":
		return outcome.Body, nil
	}
	return map[string]any{"entry": outcome.Body, "match": after.Match}, nil
}

// matchToWrite is nil for a match that is only now starting. Another tab may have changed it, so "after" holds here too.
func (l *phoneLeague) matchToWrite() (*leaguefile.Match, error) {
	if l.item == "" {
		var opening struct {
			ID string `json:"id,omitzero"`
		}
		if err := strict.Peek(l.Request.Body, &opening); err != nil {
			return nil, err
		}
		return l.keptMatch(cmp.Or(opening.ID, idFrom(l.Request.Key)))
	}
	kept, err := l.matchInPath()
	if err != nil || !l.query.Has("after") || l.query.Get("after") == strconv.Itoa(len(kept.History)) {
		return kept, err
	}
	if slices.ContainsFunc(kept.History, func(c leaguefile.Change) bool { return c.IdempotencyKey == l.Request.Key }) {
		return kept, nil
	}
	return nil, fault.New(fault.Stale, "The match has just changed. Look at it, and try again.")
}

// keepMatch refuses a match that could not be read back, since that one would stop the whole league from restoring.
func (l *phoneLeague) keepMatch(ctx context.Context, after matchReply) error {
	if after.Kept == nil {
		return fault.Invalid("/request/at", "A write needs its time.").ForPrograms()
	}
	l.out.Match = after.Kept
	for _, p := range after.Players {
		l.Head.Players = append(l.Head.Players, leaguefile.Player{ID: p.ID, Name: p.Name})
		l.keepHead()
	}
	_, err := after.Kept.Replay(ctx, l.names())
	return err
}
