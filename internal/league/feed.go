package league

import (
	"context"

	"kibitz/internal/lists"
	"kibitz/internal/store"
)

// Feed is watched in place of a match's id, to hear of each new FeedItem. No id has a slash in it.
const Feed = "/feed"

// FeedItem is an event that other programs are told of. Its last five fields are ids.
type FeedItem struct {
	Seq    int    `json:"seq"`
	Type   string `json:"type"`
	At     string `json:"at"`
	Match  string `json:"match,omitzero"`
	Night  string `json:"night,omitzero"`
	Import string `json:"import,omitzero"`
	Season string `json:"season,omitzero"`
	Player string `json:"player,omitzero"`
}

// FeedItemOf reads a stored event.
func FeedItemOf(e store.Event) FeedItem {
	return FeedItem{e.Seq, e.Type, e.At, e.MatchID, e.NightID, e.ImportID, e.SeasonID, e.PlayerID}
}

func (i FeedItem) row(league string) store.Event {
	return store.Event{
		LeagueID: league, Seq: i.Seq, Type: i.Type, At: i.At,
		MatchID: i.Match, NightID: i.Night, ImportID: i.Import, SeasonID: i.Season, PlayerID: i.Player,
	}
}

// newsOf says what the feed makes of an event. The type is empty if it leaves the event out.
func newsOf(e event) FeedItem {
	switch e := e.(type) {
	case matchStarted:
		return FeedItem{Type: "match.started", Match: e.id, Night: e.night}
	case matchChanged:
		return FeedItem{Type: e.feedType(), Match: e.after.row.ID, Night: e.after.row.NightID}
	case matchDeleted:
		return FeedItem{Type: "match.deleted", Match: e.id, Night: e.night}
	case nightSeated:
		return FeedItem{Type: "night.seated", Night: e.id}
	case nightClosed:
		return FeedItem{Type: "night.closed", Night: e.id}
	case imported:
		return FeedItem{Type: "import.added", Import: e.id}
	case importTakenBack:
		return FeedItem{Type: "import.undone", Import: e.id}
	case seasonFinished:
		return FeedItem{Type: "season.closed", Season: e.id}
	case playerRenamed:
		return FeedItem{Type: "player.changed", Player: e.id}
	}
	return FeedItem{}
}

func (e matchChanged) feedType() string {
	switch {
	case e.before.Over():
		return "match.changed"
	case e.after.Over():
		return "match.finished"
	}
	return ""
}

// addToFeed numbers and stores the news of a change. It runs in the change's own
// transaction, so that a crash can neither lose an item nor double it.
func addToFeed(tx store.Tx, league, at string, events []event) (added bool, err error) {
	var rows []store.Event
	for _, e := range events {
		if item := newsOf(e); item.Type != "" {
			rows = append(rows, item.row(league))
		}
	}
	if rows == nil {
		return false, nil
	}
	latest, err := tx.LatestEvent(league)
	if err != nil {
		return false, err
	}
	for i := range rows {
		rows[i].Seq, rows[i].At = latest+1+i, at
	}
	return true, tx.AddEvents(rows)
}

// FeedAfter gives up to limit items that follow a number, and the number of the feed's last item.
func (s *Service) FeedAfter(ctx context.Context, league string, after, limit int) ([]FeedItem, int, error) {
	var rows []store.Event
	var latest int
	err := s.Snapshot(ctx, league, func(tx store.Tx) (err error) {
		latest, err = tx.LatestEvent(league)
		if err != nil {
			return err
		}
		rows, err = tx.Events(league, after, limit)
		return err
	})
	return lists.Each(rows, FeedItemOf), latest, err
}
