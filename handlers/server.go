// Package handlers is the HTTP server: a file per resource, each handler thin
// (parse, call, render). It is part of the application, not of the library, and
// Echo's types stay inside it.
package handlers

import (
	"context"
	"net/http"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
)

// Config is what a server is made from.
type Config struct {
	Store     *store.Store
	Recorder  *recorder.Recorder
	Classroom *Classroom // nil in personal mode
	OwnerKeys []string   // any of them proves the owner, who is a classroom's teacher
	// CookieSeed tells apart the cookies of two databases with one path, as in containers.
	CookieSeed string
	// InsecureTeacher accepts the owner's key and cookie even where the network can read them.
	InsecureTeacher bool
}

// Classroom is what a server needs in order to be shared.
type Classroom struct {
	Addresses func() []string // where other devices may reach the server, likeliest first, each as "http://HOST:PORT"
	Quotas    Quotas
}

// Server answers every route.
type Server struct {
	Config
	echo       *echo.Echo
	ctx        context.Context // ends when the server is shutting down
	gate       *gate
	cookieName string
	// spareCookie proves the owner until the server stops. It lets them in when
	// a sign-in cannot be saved, as on a full disk.
	spareCookie string
}

var resources []func(*Server)

// routes adds a resource's routes to every server; its file calls this from
// init. State that a resource keeps lives in what register closes over.
func routes(register func(*Server)) { resources = append(resources, register) }

// New returns a server. Its streams and background work end when ctx does.
func New(ctx context.Context, config Config) *Server {
	s := &Server{Config: config, echo: echo.New(), ctx: ctx, cookieName: nameCookie(config), spareCookie: newCookie()}
	s.echo.HTTPErrorHandler = s.showError
	s.echo.SchemeExtractor = schemeOf
	s.echo.Use(middleware.RecoverWithConfig(middleware.RecoverConfig{DisableStackAll: true, LogErrorFunc: withStack}), secure, s.guard, compress())
	if s.Classroom != nil {
		s.gate = newGate(s.Classroom.Quotas)
		s.Recorder.Limit(s.Classroom.Quotas.Limits)
		s.echo.Use(s.identify, s.ration)
	} else {
		s.gate = newGate(DefaultQuotas)
		s.echo.Use(s.requireOwner)
	}
	for _, register := range resources {
		register(s)
	}
	return s
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.echo.ServeHTTP(w, r) }

// get adds a route that only reads, which therefore answers HEAD too.
func (s *Server) get(path string, handle echo.HandlerFunc) {
	s.echo.Match([]string{http.MethodGet, http.MethodHead}, path, handle)
}

func (s *Server) post(path string, handle echo.HandlerFunc) { s.echo.POST(path, handle) }

func init() {
	routes(func(s *Server) {
		s.get("/healthz", func(c echo.Context) error { return c.String(http.StatusOK, "ok\n") })
	})
}
