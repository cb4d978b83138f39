package access

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

// The names of what a request carries.
const (
	visitorKey    = "visitor"
	takesTraceKey = "takes trace key"
)

// Visitor is who is asking. A classroom's requests carry theirs; in personal
// mode only the owner gets in.
type Visitor struct {
	Profile store.ProfileID
	Cookie  string // as the request carried it; empty for an API client, and on a first visit
	Keyless bool   // a student whom only this cookie can prove
}

// VisitorOf returns who is asking a classroom, and nil in personal mode.
func VisitorOf(c echo.Context) *Visitor {
	v, _ := c.Get(visitorKey).(*Visitor)
	return v
}

// site returns what the pages need to know about the visitor.
func (v *Visitor) site() views.Site {
	return views.Site{Classroom: true, Teacher: v.Profile == store.Owner, HasProfile: v.Profile != store.Nobody, HasKey: v.Profile.IsStudent() && !v.Keyless}
}

// Who returns the profile that is asking. In a classroom that may be
// store.Nobody, but only in a request that reads.
func Who(c echo.Context) store.ProfileID {
	if v := VisitorOf(c); v != nil {
		return v.Profile
	}
	return store.Owner
}

func isRead(c echo.Context) bool {
	return c.Request().Method == http.MethodGet || c.Request().Method == http.MethodHead
}

// identify finds out who is asking a classroom. A browser is given a random
// cookie at its first request, and a profile only when it comes back with that
// cookie to save something. So reading, and clients that keep no cookies, leave
// nothing on the disk.
func (g *Gate) identify(policy Policy, next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) (err error) {
		v := &Visitor{Profile: store.Nobody}
		c.Set(visitorKey, v)
		web.SetSite(c, v.site)
		if policy.Public {
			return next(c)
		}
		Hold(c, g.HeldTokens(c))
		if *v, err = g.recognise(c); err != nil {
			return err
		}
		switch {
		case *v == (Visitor{}):
			SetCookie(c, g.CookieName, NewCookie())
		case v.Profile.IsStudent():
			stamp, err := g.Store.RecoveryKeyStamp(c.Request().Context(), v.Profile)
			if err != nil {
				return err
			}
			v.Keyless = stamp == ""
		}
		return next(c)
	}
}

// recognise returns whom a request's key or cookie proves. Nobody is the
// teacher for where they ask from.
func (g *Gate) recognise(c echo.Context) (Visitor, error) {
	scheme, key, _ := strings.Cut(c.Request().Header.Get(echo.HeaderAuthorization), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return g.RecogniseBrowser(c)
	}
	id, err := g.CheckKey(c, key)
	return Visitor{Profile: id}, err
}

func unauthorised(c echo.Context, message string) error {
	c.Response().Header().Set(echo.HeaderWWWAuthenticate, "Bearer")
	return echo.NewHTTPError(http.StatusUnauthorized, message)
}

// CheckKey returns the profile that an owner's key or, in a classroom, a recovery key proves.
func (g *Gate) CheckKey(c echo.Context, key string) (id store.ProfileID, err error) {
	key = strings.TrimSpace(key)
	err = g.limiters.attempt(c, "key "+key, func() (bool, error) {
		switch {
		case g.isOwnerKey(key):
			id = store.Owner
		case g.Classroom != nil:
			id, err = g.Store.ProfileOfKey(c.Request().Context(), PlainCode(key))
		}
		if id == store.Nobody && err == nil && c.Get(takesTraceKey) == true {
			id, err = g.Store.ProfileOfTraceKey(c.Request().Context(), PlainCode(key))
		}
		return id != store.Nobody, err
	})
	switch {
	case err != nil:
		return store.Nobody, err
	case id == store.Nobody && c.Get(takesTraceKey) == true:
		return id, unauthorised(c, "That key is not right, or has been replaced. Copy the command again from the page that gave it.")
	case id == store.Nobody && g.Classroom == nil:
		return id, unauthorised(c, "That key is not right. “pencilmark key” prints the right one, given the server's --db. A printed link stops working when the server restarts.")
	case id == store.Nobody:
		return id, unauthorised(c, "That key is not right. A recovery key stops working when it is replaced, and the teacher's link when the server restarts.")
	case id == store.Owner && !g.safeForOwner(c):
		return store.Nobody, errExposedOwner
	}
	return id, nil
}

func (g *Gate) isOwnerKey(key string) bool {
	given := sha256.Sum256([]byte(key))
	for _, known := range g.OwnerKeys {
		want := sha256.Sum256([]byte(known))
		if known != "" && subtle.ConstantTimeCompare(given[:], want[:]) == 1 {
			return true
		}
	}
	return false
}

// PlainCode undoes the ways in which a code or a recovery key may be typed.
func PlainCode(typed string) string {
	return strings.ToUpper(strings.Join(strings.Fields(strings.ReplaceAll(typed, "-", " ")), ""))
}

// needProfile makes the visitor's profile, if there is none yet.
func (g *Gate) needProfile(c echo.Context) (err error) {
	v := VisitorOf(c)
	switch {
	case v == nil || v.Profile != store.Nobody:
		return nil
	case v.Cookie == "":
		return unauthorised(c, `This needs a profile. In a browser, allow cookies for this site and try again. From a program, send "Authorization: Bearer KEY" with the teacher's key or a recovery key.`)
	case !g.limiters.newProfiles.Of(addressOf(c)).Allow():
		return tooOften(c, "New profiles are being made from your address faster than the limit of %v a second: try again in a moment.", g.limiters.NewProfiles.PerSecond)
	}
	v.Profile, err = g.Store.CreateProfile(c.Request().Context(), v.Cookie, g.limiters.Profiles)
	v.Keyless = true
	return err
}

var noRoutes = echo.New()

// Onlooker stands for the request of a visitor with no profile. What is drawn for it can be sent to a whole class.
func Onlooker(ctx context.Context) echo.Context {
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, "/", nil) // the address is valid
	c, v := noRoutes.NewContext(request, nil), &Visitor{Profile: store.Nobody}
	c.Set(visitorKey, v)
	web.SetSite(c, v.site)
	return c
}
