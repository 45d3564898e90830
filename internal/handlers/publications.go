package handlers

import (
	"maps"
	"net/http"
	"slices"

	"github.com/go-json-experiment/json"

	"kibitz/internal/fault"
	"kibitz/internal/league/reports"
	"kibitz/internal/lists"
	"kibitz/internal/strict"
	"kibitz/internal/words"
)

// publication is one with its address, which depends on how the server was reached.
type publication struct {
	reports.Publication
	URL string `json:"url"`
}

func (c *call) withAddress(p reports.Publication) publication {
	server := c.linkAddress()
	if server == "" {
		server = words.If(c.overHTTPS(), "https://", "http://") + c.request.Host
	}
	return publication{p, server + "/p/" + p.Token}
}

func listPublications(c *call) error {
	all, err := c.service.Reports.Publications(c.request.Context(), c.leagueID)
	return replyPage(c, usualPage, lists.Each(all, c.withAddress), err)
}

func publishStandings(c *call) error {
	body, err := c.bodyWithFilters()
	if err != nil {
		return err
	}
	var request reports.NewPublication
	if err := strict.Decode(body, &request); err != nil {
		return err
	}
	if c.caller.DryRun {
		return c.ok(c.service.Reports.Preview(c.request.Context(), c.caller, request))
	}
	c.fingerprint(body)
	p, err := c.service.Reports.Publish(c.request.Context(), c.caller, request)
	return c.reply(http.StatusCreated, c.withAddress(p), err)
}

// bodyWithFilters moves the query's parameters into the body, so that the query of some standings can publish them.
func (c *call) bodyWithFilters() ([]byte, error) {
	body := []byte("{}")
	if c.request.ContentLength != 0 {
		sent, err := c.object()
		if err != nil {
			return nil, err
		}
		body = sent
	}
	var fields map[string]strict.Raw
	if err := json.Unmarshal(body, &fields); err != nil {
		return nil, err
	}
	filters := map[string]any{}
	for _, name := range slices.Sorted(maps.Keys(c.query)) {
		if name == "dry_run" {
			continue
		}
		if _, twice := fields[name]; twice {
			return nil, fault.Invalid("/"+name, "%q is in both the query and the body. Give it once.", name).ForPrograms()
		}
		value, err := c.filter(name)
		if err != nil {
			return nil, err
		}
		filters[name] = value
	}
	for name, value := range fields {
		filters[name] = value
	}
	return strict.Marshal(filters)
}

// filter reads a parameter as the field of the same name would be written.
func (c *call) filter(name string) (any, error) {
	switch name {
	case "best_of", "best_nights":
		return c.number(name, 1, strict.LargestInt)
	case "min_matches":
		return c.number(name, 0, strict.LargestInt)
	case "trend", "by_night":
		return c.flag(name)
	case "tie_breaks":
		return c.list(name), nil
	}
	return c.query.Get(name), nil
}

func withdrawPublication(c *call) error {
	return c.noContent(c.service.Reports.Withdraw(c.caller, c.ctx.Param("publication")))
}
