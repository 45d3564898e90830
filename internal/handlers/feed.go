package handlers

import (
	"fmt"
	"math"
	"strconv"

	"kibitz/internal/fault"
	"kibitz/internal/league/commit"
	"kibitz/internal/league/reports"
	"kibitz/internal/strict"
)

type feedPage struct {
	page[commit.FeedItem]
	Latest int `json:"latest"`
}

func listEvents(c *call) error {
	after, err := c.feedPlace(c.query.Get("cursor"), reports.ErrBadCursor)
	if err != nil {
		return err
	}
	limit, err := c.pageSize(largestPage)
	if err != nil {
		return err
	}
	var p feedPage
	p.Items, p.Latest, err = c.service.Reports.FeedAfter(c.request.Context(), c.leagueID, after, limit)
	if len(p.Items) == limit && p.Items[limit-1].Seq < p.Latest {
		p.NextCursor = new(strconv.Itoa(p.Items[limit-1].Seq))
	}
	return c.ok(p, err)
}

// feedPlace gives the number that a reader has come to: where it resumes, if it does, or else its "after".
func (c *call) feedPlace(resumed string, unreadable error) (int, error) {
	after, err := c.number("after", 0, math.MaxInt32)
	if err != nil {
		return 0, err
	}
	if resumed != "" {
		seq, err := strconv.Atoi(resumed)
		if err != nil || seq < 0 {
			return 0, unreadable
		}
		return seq, nil
	}
	if after == nil {
		return 0, nil
	}
	return *after, nil
}

var errBadEventID = fault.Invalid("", "Last-Event-ID must be the id of an event in this stream, which is its seq.").
	ForPrograms()

func streamFeed(c *call) error {
	after, err := c.feedPlace(c.request.Header.Get("Last-Event-ID"), errBadEventID)
	if err != nil {
		return err
	}
	_, latest, err := c.service.Reports.FeedAfter(c.request.Context(), c.leagueID, after, 1)
	if err != nil {
		return err
	}
	// Once a host has gone back to a backup, a follower can be ahead of the feed. It must still hear what comes next.
	f := follower{sent: min(after, latest)}
	return c.stream(commit.Feed, f.send)
}

// follower is a stream's place in the feed.
type follower struct {
	sent    int
	greeted bool
}

func (f *follower) send(s *stream) error {
	if !f.greeted { // so that the reply begins at once, though there may be nothing to tell
		f.greeted = true
		if err := s.write(comment); err != nil {
			return err
		}
	}
	for s.closing.Err() == nil {
		items, latest, err := s.service.Reports.FeedAfter(s.request.Context(), s.leagueID, f.sent, largestPage)
		if err != nil || len(items) == 0 {
			return err
		}
		if err := sendItems(s, items); err != nil {
			return err
		}
		f.sent = items[len(items)-1].Seq
		if f.sent == latest {
			break
		}
	}
	return nil
}

func sendItems(s *stream, items []commit.FeedItem) error {
	var events []byte
	for _, item := range items {
		data, err := strict.Marshal(item)
		if err != nil {
			return err
		}
		events = fmt.Appendf(events, "id: %d\nevent: %s\ndata: %s\n\n", item.Seq, item.Type, data)
	}
	return s.write(events)
}
