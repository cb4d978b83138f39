// Package handlers is the HTTP server. It lists the routes and wires the packages
// below it, a feature to a package. Echo's types stay inside these packages.
package handlers

import (
	"cmp"
	"context"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
)

// Config is what a server is made from.
type Config struct {
	Store    *store.Store
	Recorder *recorder.Recorder
	access.Config
}

// Server answers every route.
type Server struct {
	Gate     *access.Gate
	echo     *echo.Echo
	policies map[Route]policy
}

// Route is a method and a path, whose parameters are written as ":id".
type Route struct{ Method, Path string }

// policy is how a group of routes is treated.
type policy struct {
	access.Policy
	uncompressed bool
}

// group is some routes with one policy. Each key is a method and a path, as in "GET /history".
type group struct {
	policy
	routes map[string]echo.HandlerFunc
}

// New returns a server. Its streams end when ctx does, and its background work belongs to the recorder.
func New(ctx context.Context, config Config) *Server {
	app := &web.App{Store: config.Store, Recorder: config.Recorder, Life: ctx}
	gate := access.New(app, config.Config)
	s := &Server{Gate: gate, echo: echo.New(), policies: map[Route]policy{}}
	s.echo.HTTPErrorHandler = web.ShowError
	s.echo.SchemeExtractor = access.SchemeOf
	s.echo.Use(
		middleware.RecoverWithConfig(middleware.RecoverConfig{DisableStackAll: true, LogErrorFunc: web.WithStack}),
		access.Secure,
		gate.Guard,
		web.Compress(func(c echo.Context) bool { return s.policyOf(c).uncompressed }),
		gate.Admit(func(c echo.Context) access.Policy { return s.policyOf(c).Policy }),
	)
	for _, g := range routes(app, gate) {
		for pattern, handle := range g.routes {
			method, path, _ := strings.Cut(pattern, " ")
			s.add(Route{method, path}, g.policy, handle)
			if method == http.MethodGet {
				s.add(Route{http.MethodHead, path}, g.policy, handle)
			}
		}
	}
	return s
}

func (s *Server) add(route Route, p policy, handle echo.HandlerFunc) {
	s.policies[route] = p
	s.echo.Add(route.Method, route.Path, handle)
}

// policyOf gives a request that matches no route the zero policy.
func (s *Server) policyOf(c echo.Context) policy {
	return s.policies[Route{c.Request().Method, c.Path()}]
}

// Routes returns every route that the server answers, by path.
func (s *Server) Routes() []Route {
	return slices.SortedFunc(maps.Keys(s.policies), func(a, b Route) int {
		return cmp.Or(strings.Compare(a.Path, b.Path), strings.Compare(a.Method, b.Method))
	})
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.echo.ServeHTTP(w, r) }
