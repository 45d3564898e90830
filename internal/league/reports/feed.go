package reports

import (
	"context"

	"kibitz/internal/league/commit"
	"kibitz/internal/lists"
	"kibitz/internal/store"
)

// FeedAfter gives up to limit items that follow a number, and the number of the feed's last item.
func (s *Service) FeedAfter(ctx context.Context, league string, after, limit int) ([]commit.FeedItem, int, error) {
	var rows []store.Event
	var latest int
	err := s.writer.Snapshot(ctx, league, func(tx store.Tx) (err error) {
		latest, err = tx.LatestEvent(league)
		if err != nil {
			return err
		}
		rows, err = tx.Events(league, after, limit)
		return err
	})
	return lists.Each(rows, commit.FeedItemOf), latest, err
}
