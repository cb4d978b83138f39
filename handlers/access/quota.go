package access

import (
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
)

// Quotas are a classroom's limits on everyone but the teacher.
type Quotas struct {
	recorder.Limits
	Requests     Rate // of one profile
	AtOnce       int  // a profile's requests that are open, each of which may hold a reply; the rest wait
	Visits       Rate // requests with no profile, from one address
	NewProfiles  Rate // from one address
	WrongGuesses Rate // wrong codes and keys from one address, before it is slowed
	SlowedTries  Rate // codes and keys checked for an address that is slowed
	Profiles     int  // on the server
	Streams      int  // open on the server
}

// DefaultQuotas leave room for a whole school behind one address.
var DefaultQuotas = Quotas{
	Limits:   recorder.Limits{Running: 4, RunningCells: 100, Steps: 100_000_000, Bytes: 100 << 20, ServerBytes: 10 << 30},
	Requests: Rate{50, 300}, AtOnce: 4,
	Visits: Rate{1000, 5000}, NewProfiles: Rate{1, 1500},
	WrongGuesses: Rate{0.5, 20}, SlowedTries: Rate{10, 1},
	Profiles: 20_000, Streams: 2500,
}

// enforceQuotas holds a request to the quotas, and gives a browser that writes its profile.
func (g *Gate) enforceQuotas(policy Policy, next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if policy.Public || Who(c) == store.Owner || policy.Stream {
			return next(c)
		}
		if err := g.limiters.pace(c); err != nil {
			return err
		}
		if !isRead(c) && c.Path() != "" && !policy.SignIn {
			if err := g.needProfile(c); err != nil {
				return err
			}
		}
		if !Who(c).IsStudent() {
			return next(c)
		}
		ctx, working := c.Request().Context(), g.limiters.working.Of(Who(c))
		if err := working.Acquire(ctx, 1); err != nil {
			return err
		}
		defer working.Release(1)
		return next(c)
	}
}

// needRoom refuses a write from a student who is full.
func (g *Gate) needRoom(policy Policy, next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if !isRead(c) && !policy.WhenFull {
			if err := g.Recorder.CheckRoom(c.Request().Context(), Who(c), max(0, c.Request().ContentLength)); err != nil {
				return err
			}
		}
		return next(c)
	}
}
