package access

import (
	"crypto/sha256"
	"net/netip"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/labstack/echo/v4"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/queue"
)

// Rate allows Burst events at once, and PerSecond after that.
type Rate struct {
	PerSecond float64
	Burst     int
}

func (r Rate) limiter() *rate.Limiter { return rate.NewLimiter(rate.Limit(r.PerSecond), r.Burst) }

// limiters count what a classroom's visitors do, in memory.
type limiters struct {
	Quotas
	requests                           perKey[Visitor, *rate.Limiter]
	working                            perKey[store.ProfileID, *semaphore.Weighted]
	visits, newProfiles, wrong, slowed perKey[netip.Addr, *rate.Limiter]
	proven                             *lru.Cache[proof, bool]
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

func newLimiters(q Quotas) *limiters {
	return &limiters{
		Quotas:      q,
		requests:    newPerKey[Visitor](q.Requests.limiter),
		working:     newPerKey[store.ProfileID](func() *semaphore.Weighted { return semaphore.NewWeighted(int64(q.AtOnce)) }),
		visits:      newPerKey[netip.Addr](q.Visits.limiter),
		newProfiles: newPerKey[netip.Addr](q.NewProfiles.limiter),
		wrong:       newPerKey[netip.Addr](q.WrongGuesses.limiter),
		slowed:      newPerKey[netip.Addr](q.SlowedTries.limiter),
		proven:      newCache[proof, bool](),
	}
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
func (l *limiters) pace(c echo.Context) error {
	v := *VisitorOf(c)
	if v.Profile != store.Nobody {
		v = Visitor{Profile: v.Profile} // a profile's browsers share its quota
	} else if !l.visits.Of(addressOf(c)).Allow() {
		return tooOften(c, "Your address is past its limit of %v requests a second: try again in a moment.", l.Visits.PerSecond)
	}
	if v != (Visitor{}) && !l.requests.Of(v).Allow() {
		return tooOften(c, "You are past the limit of %v requests a second: try again in a moment.", l.Requests.PerSecond)
	}
	return nil
}

// attempt checks a code or key. Once an address has had too many wrong, its
// tries wait in line before they are checked: slowing only the wrong ones would
// not slow a guesser, who need not wait for them. Nobody is refused a right one,
// and one that the address has already got right skips the line.
func (l *limiters) attempt(c echo.Context, secret string, check func() (right bool, err error)) error {
	from := addressOf(c)
	known, wrong := proofOf(c, secret), l.wrong.Of(from)
	if wrong.Tokens() < 1 && !l.proven.Contains(known) {
		comeBack := queue.StepAside(c.Request().Context())
		err := l.slowed.Of(from).Wait(c.Request().Context())
		comeBack()
		if err != nil {
			return err
		}
	}
	right, err := check()
	switch {
	case err != nil:
		return err
	case right:
		l.proven.Add(known, true)
	case !wrong.Allow():
		return tooOften(c, "That is not right, and your address is past its limit of %d wrong codes and keys. Check what you typed: the right one still works.", l.WrongGuesses.Burst)
	}
	return nil
}
