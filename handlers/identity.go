package handlers

import (
	"crypto/sha256"
	"crypto/subtle"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

const visitorKey = "visitor"

// visitor is who is asking. A classroom's requests carry theirs; in personal
// mode only the owner gets in.
type visitor struct {
	profile store.ProfileID
	cookie  string // as the request carried it; empty for an API client, and on a first visit
	keyless bool   // a student whom only this cookie can prove
}

func visitorOf(c echo.Context) *visitor {
	v, _ := c.Get(visitorKey).(*visitor)
	return v
}

// who returns the profile that is asking. In a classroom that may be
// store.Nobody, but only in a request that reads.
func who(c echo.Context) store.ProfileID {
	if v := visitorOf(c); v != nil {
		return v.profile
	}
	return store.Owner
}

// site returns what the pages need to know about the request.
func site(c echo.Context) views.Site {
	v := visitorOf(c)
	if v == nil {
		return views.Site{Teacher: true}
	}
	return views.Site{Classroom: true, Teacher: v.profile == store.Owner, HasProfile: v.profile != store.Nobody, HasKey: v.profile.IsStudent() && !v.keyless}
}

// isPublic reports whether a route gives everyone the same, at no cost.
func isPublic(c echo.Context) bool {
	return c.Path() == "/healthz" || c.Path() == "/favicon.ico" || strings.HasPrefix(c.Path(), "/static/")
}

func isRead(c echo.Context) bool {
	return c.Request().Method == http.MethodGet || c.Request().Method == http.MethodHead
}

// identify finds out who is asking a classroom. A browser is given a random
// cookie at its first request, and a profile only when it comes back with that
// cookie to save something. So reading, and clients that keep no cookies, leave
// nothing on the disk.
func (s *Server) identify(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) (err error) {
		v := &visitor{profile: store.Nobody}
		c.Set(visitorKey, v)
		if isPublic(c) {
			return next(c)
		}
		hold(c, s.heldTokens(c))
		if *v, err = s.recognise(c); err != nil {
			return err
		}
		switch {
		case *v == (visitor{}):
			setCookie(c, s.cookieName, newCookie())
		case v.profile.IsStudent():
			stamp, err := s.Store.RecoveryKeyStamp(c.Request().Context(), v.profile)
			if err != nil {
				return err
			}
			v.keyless = stamp == ""
		}
		return next(c)
	}
}

// recognise returns whom a request's key or cookie proves. Nobody is the
// teacher for where they ask from.
func (s *Server) recognise(c echo.Context) (visitor, error) {
	scheme, key, _ := strings.Cut(c.Request().Header.Get(echo.HeaderAuthorization), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return s.recogniseBrowser(c)
	}
	id, err := s.checkKey(c, key)
	return visitor{profile: id}, err
}

func unauthorised(c echo.Context, message string) error {
	c.Response().Header().Set(echo.HeaderWWWAuthenticate, "Bearer")
	return echo.NewHTTPError(http.StatusUnauthorized, message)
}

// checkKey returns the profile that an owner's key or, in a classroom, a recovery key proves.
func (s *Server) checkKey(c echo.Context, key string) (id store.ProfileID, err error) {
	key = strings.TrimSpace(key)
	err = s.gate.attempt(c, "key "+key, func() (bool, error) {
		switch {
		case s.isOwnerKey(key):
			id = store.Owner
		case s.Classroom != nil:
			id, err = s.Store.ProfileOfKey(c.Request().Context(), plainCode(key))
		}
		return id != store.Nobody, err
	})
	switch {
	case err != nil:
		return store.Nobody, err
	case id == store.Nobody && s.Classroom == nil:
		return id, unauthorised(c, "That key is not right. “pencilmark key” prints the right one, given the server's --db. A printed link stops working when the server restarts.")
	case id == store.Nobody:
		return id, unauthorised(c, "That key is not right. A recovery key stops working when it is replaced, and the teacher's link when the server restarts.")
	case id == store.Owner && !s.safeForOwner(c):
		return store.Nobody, errExposedOwner
	}
	return id, nil
}

func (s *Server) isOwnerKey(key string) bool {
	given := sha256.Sum256([]byte(key))
	for _, known := range s.OwnerKeys {
		want := sha256.Sum256([]byte(known))
		if known != "" && subtle.ConstantTimeCompare(given[:], want[:]) == 1 {
			return true
		}
	}
	return false
}

// plainCode undoes the ways in which a code or a recovery key may be typed.
func plainCode(typed string) string {
	return strings.ToUpper(strings.Join(strings.Fields(strings.ReplaceAll(typed, "-", " ")), ""))
}

// needProfile makes the visitor's profile, if there is none yet.
func (s *Server) needProfile(c echo.Context) (err error) {
	v := visitorOf(c)
	switch {
	case v == nil || v.profile != store.Nobody:
		return nil
	case v.cookie == "":
		return unauthorised(c, `This needs a profile. In a browser, allow cookies for this site and try again. From a program, send "Authorization: Bearer KEY" with the teacher's key or a recovery key.`)
	case !s.gate.newProfiles.of(addressOf(c)).Allow():
		return tooOften(c, "New profiles are being made from your address faster than the limit of %v a second: try again in a moment.", s.gate.NewProfiles.PerSecond)
	}
	v.profile, err = s.Store.CreateProfile(c.Request().Context(), v.cookie, s.gate.Profiles)
	v.keyless = true
	return err
}

// teacherOnly refuses a route to everyone else. In personal mode the owner is the teacher.
func teacherOnly(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if who(c) != store.Owner {
			return store.Errorf(store.Forbidden, "Only the teacher can do that. The teacher signs in by the link that the server prints when it starts.")
		}
		return next(c)
	}
}

// classroomOnly explains, in personal mode, that a route is for a classroom.
func classroomOnly(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if !site(c).Classroom {
			return store.Errorf(store.Forbidden, "Classes, profiles and share links need other devices to reach this server: stop it, and start it again as “pencilmark --classroom”. Your work carries over.")
		}
		return next(c)
	}
}
