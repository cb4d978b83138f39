package handlers

import (
	"crypto/sha256"
	"net/netip"
	"sync/atomic"

	"github.com/labstack/echo/v4"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"github.com/pencilmark/pencilmark/store"
)

// Rate allows Burst events at once, and PerSecond after that.
type Rate struct {
	PerSecond float64
	Burst     int
}

func (r Rate) limiter() *rate.Limiter { return rate.NewLimiter(rate.Limit(r.PerSecond), r.Burst) }

// gate counts what a classroom's visitors do, in memory.
type gate struct {
	Quotas
	requests                           recent[visitor, *rate.Limiter]
	working                            recent[store.ProfileID, *semaphore.Weighted]
	visits, newProfiles, wrong, slowed recent[netip.Addr, *rate.Limiter]
	proven                             recent[proof, bool]
	streams                            atomic.Int64
}

// proof is a code or key that an address has got right.
type proof struct {
	from   netip.Addr
	secret [sha256.Size]byte
}

func proofOf(c echo.Context, secret string) proof {
	return proof{addressOf(c), sha256.Sum256([]byte(secret))}
}

func newGate(q Quotas) *gate {
	g := &gate{Quotas: q}
	g.requests.fresh, g.visits.fresh, g.newProfiles.fresh = q.Requests.limiter, q.Visits.limiter, q.NewProfiles.limiter
	g.wrong.fresh, g.slowed.fresh = q.WrongGuesses.limiter, q.SlowedTries.limiter
	g.working.fresh = func() *semaphore.Weighted { return semaphore.NewWeighted(int64(q.AtOnce)) }
	g.proven.fresh = func() bool { return true }
	return g
}

// addressOf returns where a request comes from. It believes no header, so
// everyone behind a proxy shares one address, which the limits allow for.
func addressOf(c echo.Context) netip.Addr {
	address := peerOf(c.Request())
	if network, err := address.Prefix(64); err == nil {
		return network.Addr() // one IPv6 device can take any address of its network
	}
	return address
}

func tooOften(c echo.Context, format string, args ...any) error {
	c.Response().Header().Set(echo.HeaderRetryAfter, "2")
	return store.Errorf(store.TooMany, format, args...)
}

// pace refuses a request that comes too soon after the others.
func (g *gate) pace(c echo.Context) error {
	v := *visitorOf(c)
	if v.profile != store.Nobody {
		v = visitor{profile: v.profile} // a profile's browsers share its quota
	} else if !g.visits.of(addressOf(c)).Allow() {
		return tooOften(c, "Your address is past its limit of %v requests a second: try again in a moment.", g.Visits.PerSecond)
	}
	if v != (visitor{}) && !g.requests.of(v).Allow() {
		return tooOften(c, "You are past the limit of %v requests a second: try again in a moment.", g.Requests.PerSecond)
	}
	return nil
}

// attempt checks a code or key. Once an address has had too many wrong, its
// tries wait in line before they are checked: slowing only the wrong ones would
// not slow a guesser, who need not wait for them. Nobody is refused a right one,
// and one that the address has already got right skips the line.
func (g *gate) attempt(c echo.Context, secret string, check func() (right bool, err error)) error {
	from := addressOf(c)
	known, wrong := proofOf(c, secret), g.wrong.of(from)
	if wrong.Tokens() < 1 && !g.proven.has(known) {
		if err := g.slowed.of(from).Wait(c.Request().Context()); err != nil {
			return err
		}
	}
	right, err := check()
	switch {
	case err != nil:
		return err
	case right:
		g.proven.of(known)
	case !wrong.Allow():
		return tooOften(c, "That is not right, and your address is past its limit of %d wrong codes and keys. Check what you typed: the right one still works.", g.WrongGuesses.Burst)
	}
	return nil
}
