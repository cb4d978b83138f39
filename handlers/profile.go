package handlers

import (
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

func init() {
	routes(func(s *Server) {
		s.get("/signin", s.signInByLink)
		s.get("/profile/teacher", s.signInByLink)
		s.post("/profile/recover", s.signInByForm)

		s.get("/profile", classroomOnly(func(c echo.Context) error { return s.showProfile(c, views.Profile{}, nil) }))
		s.post("/profile/key", classroomOnly(s.replaceKey))
		s.post("/profile/leave", classroomOnly(s.leaveProfile))
		s.post("/profile/others", classroomOnly(s.signOutOthers))

		s.get("/classes/:code/profiles", classroomOnly(teacherOnly(s.listMemberKeys)))
		s.post("/classes/:code/profiles", classroomOnly(teacherOnly(s.replaceMemberKey)))
	})
}

// showProfile draws the page, with what went wrong, if anything did.
func (s *Server) showProfile(c echo.Context, p views.Profile, fault error) (err error) {
	ctx, q := c.Request().Context(), s.Classroom.Quotas
	p.Saved, p.MaxBytes, p.MaxRunning, p.MaxSteps = who(c) != store.Nobody, q.Bytes, q.Running, q.Steps
	if p.KeyForm, err = s.keyForm(c, who(c)); err != nil {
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

// leaveProfile signs a browser out, unless there would be no way back in.
func (s *Server) leaveProfile(c echo.Context) error {
	v := visitorOf(c)
	if v.keyless {
		return s.showProfile(c, views.Profile{Leaving: true}, store.Errorf(store.Conflict, "You are still signed in: without a recovery key there would be no way back to your work."))
	}
	if err := s.Store.SignOut(c.Request().Context(), v.cookie); err != nil {
		return err
	}
	setCookie(c, s.cookieName, newCookie())
	s.forgetProfile(c)
	return seeOther(c, "/profile")
}

func (s *Server) signOutOthers(c echo.Context) error {
	if err := s.Store.SignOutOthers(c.Request().Context(), who(c), visitorOf(c).cookie); err != nil {
		return err
	}
	return s.showProfile(c, views.Profile{Done: "Every other browser is signed out."}, nil)
}
