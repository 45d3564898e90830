package commit

import (
	"kibitz/internal/store"
)

// An Event is something that a stored change did. A package may add types of its own.
type Event any

type (
	// Changed has the id of a match or a night that now looks different. Its viewers are woken.
	Changed struct{ ID string }
	// KeysEnded says that some keys no longer work.
	KeysEnded struct{}
	// Reset says that anything in the league may have changed. Every cache drops what it has of it.
	Reset struct{}
)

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

// Row gives the item as it is stored.
func (i FeedItem) Row(league string) store.Event {
	return store.Event{
		LeagueID: league, Seq: i.Seq, Type: i.Type, At: i.At,
		MatchID: i.Match, NightID: i.Night, ImportID: i.Import, SeasonID: i.Season, PlayerID: i.Player,
	}
}

// addToFeed numbers and stores the news of a change. It runs in the change's own
// transaction, so that a crash can neither lose an item nor double it.
func (w *Writer) addToFeed(tx store.Tx, league string, events []Event) error {
	var rows []store.Event
	for _, e := range events {
		if item, isNews := e.(FeedItem); isNews {
			rows = append(rows, item.Row(league))
		}
	}
	if rows == nil {
		return nil
	}
	latest, err := tx.LatestEvent(league)
	if err != nil {
		return err
	}
	at := Stamp(w.now())
	for i := range rows {
		rows[i].Seq, rows[i].At = latest+1+i, at
	}
	return tx.AddEvents(rows)
}

func endsKeys(e Event) bool { return e == KeysEnded{} || e == Reset{} }

// Listen has hear told of each event while its write still has its locks. Call it before the writer is used.
func (w *Writer) Listen(hear func(league string, e Event)) { w.listeners = append(w.listeners, hear) }

// publish wakes the viewers last, so that they find the caches up to date.
func (w *Writer) publish(league string, events ...Event) {
	w.league(league).version.Add(1)
	for _, e := range events {
		for _, hear := range w.listeners {
			hear(league, e)
		}
	}
	for _, e := range events {
		switch e := e.(type) {
		case Changed:
			w.viewers.wake(league, e.ID)
		case FeedItem:
			w.viewers.wake(league, Feed)
		case KeysEnded, Reset: // a stream may have to end
			w.viewers.wakeAll(league)
		}
	}
}
