// Package access finds out who is asking, and holds them to each route's policy and to their quotas.
package access

import (
	"net/netip"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/queue"
	"github.com/pencilmark/pencilmark/views"
)

// Gate stands before every route.
type Gate struct {
	*web.App
	Config
	limiters   *limiters
	CookieName string // of the cookie that proves a profile
	// spareCookie proves the owner until the server stops. It lets them in when
	// a sign-in cannot be saved, as on a full disk.
	spareCookie string
}

// New returns the gate of a server.
func New(app *web.App, config Config) *Gate {
	quotas := DefaultQuotas
	if config.Classroom != nil {
		quotas = config.Classroom.Quotas
		app.Recorder.Limit(quotas.Limits)
	}
	return &Gate{App: app, Config: config, limiters: newLimiters(quotas), CookieName: nameCookie(app.Store.Path(), config.CookieSeed), spareCookie: NewCookie()}
}

// Policy says who may use a route, and what it counts against. The zero value
// lets in the owner, and in a classroom anyone, within their quotas.
type Policy struct {
	Public    bool // gives everyone the same at no cost, so nobody is asked who they are
	SignIn    bool // works for a browser that has no profile, and makes none
	Classroom bool // exists only in a classroom
	Teacher   bool // is refused to everyone else
	WhenFull  bool // works for a profile that is full: it makes room, takes part in a class or looks after the profile
	TraceKey  bool // also lets in a profile by its trace key
	Stream    bool // stays open, so it counts against the server's cap and no other quota

	Work     queue.Kind    // what it waits in the queue for
	Transfer time.Duration // if set, it takes or gives a file, which a student has so long to move
}

// Admit returns the middleware that holds each request to its route's policy.
func (g *Gate) Admit(policyOf func(echo.Context) Policy) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			policy := policyOf(c)
			c.Set(takesTraceKey, policy.TraceKey)
			if g.Classroom == nil {
				return g.requireOwner(policy, policy.restrict(g.inTurn(policy, next)))(c)
			}
			return g.identify(policy, g.enforceQuotas(policy, policy.restrict(g.inTurn(policy, g.needRoom(policy, next)))))(c)
		}
	}
}

// restrict refuses a route to those it is not for. In personal mode the owner is the teacher.
func (p Policy) restrict(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		switch site := web.Site(c); {
		case p.Classroom && !site.Classroom:
			return store.Errorf(store.Forbidden, "Classes, profiles and share links need other devices to reach this server: stop it, and start it again as “pencilmark --classroom”. Your work carries over.")
		case p.Teacher && !site.Teacher:
			return store.Errorf(store.Forbidden, "Only the teacher can do that. The teacher signs in by the link that the server prints when it starts.")
		}
		return next(c)
	}
}

// Attempt checks a code or key, and slows an address that keeps getting them wrong.
func (g *Gate) Attempt(c echo.Context, secret string, check func() (right bool, err error)) error {
	return g.limiters.attempt(c, secret, check)
}

// Prove notes that the asker's address knows a code, so that its tries at it are never slowed.
func (g *Gate) Prove(c echo.Context, secret string) { g.limiters.proven.Add(proofOf(c, secret), true) }

// SlowedTriesLeft returns how many codes and keys a slowed address may try before it has to wait.
func (g *Gate) SlowedTriesLeft(from netip.Addr) float64 { return g.limiters.slowed.Of(from).Tokens() }

// OpenStream takes one of the server's places for an event stream, until release is called.
func (g *Gate) OpenStream(c echo.Context) (release func(), err error) {
	release = func() { g.limiters.streams.Add(-1) }
	if most := g.limiters.Streams; g.limiters.streams.Add(1) > int64(most) {
		release()
		return nil, tooOften(c, "%s screens are following classes on this server, which is its limit: tell your teacher.", views.Number(most))
	}
	return release, nil
}
