package handlers

import (
	"cmp"
	"strconv"
	"strings"

	"kibitz/internal/engine"
	"kibitz/internal/fault"
	"kibitz/internal/league/reports"
)

func (c *call) readQuery(known []string) (err error) {
	// Sites add parameters of their own to a link that is shared on them, and it must still open.
	if c.request.URL.RawQuery == "" || c.ctx.Path() == publishedPath {
		return nil
	}
	c.query, err = engine.ReadQuery(c.request.URL.RawQuery, known)
	return err
}

// number reads a parameter that is nil if it was not given.
func (c *call) number(name string, least, most int) (*int, error) {
	if !c.query.Has(name) {
		return nil, nil
	}
	n, err := strconv.Atoi(c.query.Get(name))
	if err != nil || n < least || n > most {
		return nil, fault.Invalid("/"+name, "%q must be a whole number from %d to %d.", name, least, most).
			Plainly("That number must be from %d to %d.", least, most)
	}
	return &n, nil
}

func (c *call) flag(name string) (bool, error) { return engine.Flag(c.query, name) }

// list reads a comma-separated parameter. It is nil only if it was not given.
func (c *call) list(name string) (items []string) {
	if !c.query.Has(name) {
		return nil
	}
	items = []string{}
	for item := range strings.SplitSeq(strings.Join(c.query[name], ","), ",") {
		item = strings.TrimSpace(item)
		if item != "" {
			items = append(items, item)
		}
	}
	return items
}

// The sizes of a page.
const (
	usualPage   = 100
	largestPage = 2000
	wholeList   = 1 << 29 // longer than any list, and safe to add to itself
)

type page[T any] struct {
	Items      []T     `json:"items"`
	NextCursor *string `json:"next_cursor"`
}

func (c *call) pageSize(usual int) (int, error) {
	limit, err := c.number("limit", 1, largestPage)
	if limit == nil {
		return usual, err
	}
	return *limit, nil
}

// replyPage cuts a page out of a list that is short enough to be read whole.
func replyPage[T any](c *call, usual int, items []T, listErr error) error {
	start, err := strconv.Atoi(cmp.Or(c.query.Get("cursor"), "0"))
	if err != nil || start < 0 || start > wholeList {
		return reports.ErrBadCursor
	}
	if listErr != nil {
		return listErr
	}
	limit, err := c.pageSize(usual)
	if err != nil {
		return err
	}
	p := page[T]{Items: items[min(start, len(items)):min(start+limit, len(items))]}
	if start+limit < len(items) {
		p.NextCursor = new(strconv.Itoa(start + limit))
	}
	return c.ok(p, nil)
}
