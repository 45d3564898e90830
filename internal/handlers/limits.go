package handlers

import (
	"math"
	"net/netip"
	"strconv"
	"time"

	"github.com/labstack/echo/v4/middleware"
	"golang.org/x/time/rate"

	"kibitz/internal/fault"
	"kibitz/internal/words"
)

// limits are token buckets by address. The zero value limits nothing.
type limits struct{ requests, leagues *bucket }

type bucket struct {
	store *middleware.RateLimiterMemoryStore
	wait  int // seconds until there is another token
}

func newLimits(perSecond float64) limits {
	if perSecond == 0 {
		return limits{}
	}
	// The burst lets a whole club open the page at once from behind one address.
	return limits{requests: newBucket(perSecond, int(math.Ceil(3*perSecond))), leagues: newBucket(1.0/60, 20)}
}

func newBucket(perSecond float64, burst int) *bucket {
	config := middleware.RateLimiterMemoryStoreConfig{
		Rate:      rate.Limit(perSecond),
		Burst:     burst,
		ExpiresIn: 20 * time.Minute,
	}
	return &bucket{middleware.NewRateLimiterMemoryStoreWithConfig(config), int(math.Ceil(1 / perSecond))}
}

func (c *call) limit(a permission) error {
	if c.limits.requests == nil {
		return nil
	}
	address := c.client()
	if address.Is6() {
		address = netip.PrefixFrom(address, 64).Masked().Addr() // one home has a whole /64
	}
	if err := c.spend(c.limits.requests, address, "requests"); err != nil || !a.host {
		return err
	}
	return c.spend(c.limits.leagues, address, "new leagues")
}

func (c *call) spend(b *bucket, address netip.Addr, what string) error {
	if allowed, _ := b.store.Allow(address.String()); allowed {
		return nil
	}
	c.ctx.Response().Header().Set("Retry-After", strconv.Itoa(b.wait))
	return fault.New(
		fault.RateLimited,
		"Too many %s have come from this address. Try again in %s.",
		what,
		words.Amount(b.wait, "second"),
	).Plainly("Kibitz has been asked too much from this network. Try again in %s.", words.Amount(b.wait, "second"))
}
