package handlers

import (
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

// recoveryKeyLength letters of a code's alphabet hold over 100 bits.
const recoveryKeyLength = 24

func init() {
	routes(func(s *Server) {
		s.get("/profile", classroomOnly(func(c echo.Context) error { return s.showProfile(c, views.Profile{}, nil) }))
		s.get("/profile/teacher", s.signInByLink)
		s.post("/profile/key", classroomOnly(s.replaceKey))
		s.post("/profile/recover", s.signInByForm)
		s.get("/signin", s.signInByLink)
		s.post("/profile/leave", classroomOnly(s.leaveProfile))
		s.post("/profile/others", classroomOnly(s.signOutOthers))
	})
}

// showProfile draws the page, with what went wrong in signing in, if anything did.
func (s *Server) showProfile(c echo.Context, p views.Profile, fault error) (err error) {
	ctx, q := c.Request().Context(), s.Classroom.Quotas
	p.Saved, p.MaxBytes, p.MaxRunning, p.MaxSteps = who(c) != store.Nobody, q.Bytes, q.Running, q.Steps
	if p.HasKey, err = s.Store.HasRecoveryKey(ctx, who(c)); err != nil {
		return err
	}
	if p.Bytes, _, err = s.Store.Usage(ctx, who(c)); err != nil {
		return err
	}
	outcome := outcomeOf(c, fault)
	p.Problem = outcome.Message
	noStore(c) // it may show a key
	return render(c, outcome.status, views.ProfilePage(p))
}

func (s *Server) replaceKey(c echo.Context) error {
	if !who(c).IsStudent() {
		return store.Errorf(store.Forbidden, "The teacher has no recovery key, and signs in by the link that the server prints when it starts.")
	}
	key := store.NewCode(recoveryKeyLength)
	if err := s.Store.SetRecoveryKey(c.Request().Context(), who(c), key, visitorOf(c).cookie); err != nil {
		return err
	}
	return s.showProfile(c, views.Profile{NewKey: key}, nil)
}

func (s *Server) leaveProfile(c echo.Context) error {
	if err := s.Store.SignOut(c.Request().Context(), visitorOf(c).cookie); err != nil {
		return err
	}
	setCookie(c, s.cookieName, newCookie())
	setCookie(c, s.sharesCookie(), "")
	return seeOther(c, "/profile")
}

func (s *Server) signOutOthers(c echo.Context) error {
	if err := s.Store.SignOutOthers(c.Request().Context(), who(c), visitorOf(c).cookie); err != nil {
		return err
	}
	return s.showProfile(c, views.Profile{Done: "Every other browser is signed out."}, nil)
}
