package handlers

import (
	"cmp"
	"crypto/rand"
	"math"
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

func (s *Server) keyForm(c echo.Context, id store.ProfileID) (views.KeyForm, error) {
	stamp, err := s.Store.RecoveryKeyStamp(c.Request().Context(), id)
	return views.KeyForm{Replaces: stamp, Nonce: rand.Text()}, err
}

// makeKey gives a profile the key that a [views.KeyForm] asks for. One form from
// one browser always gives one key, so a reload or a double click shows it again.
func (s *Server) makeKey(c echo.Context, id store.ProfileID, form url.Values) (string, error) {
	cookie := visitorOf(c).cookie
	secret := cmp.Or(cookie, rand.Text())
	key := store.NewRecoveryKey(id, secret+"\n"+form.Get("nonce")+"\n"+form.Get("replaces"))
	if err := s.Store.SetRecoveryKey(c.Request().Context(), id, form.Get("replaces"), key, cookie); err != nil {
		return "", err
	}
	return key, nil
}

func (s *Server) replaceKey(c echo.Context) error {
	if !who(c).IsStudent() {
		return store.Errorf(store.Forbidden, "The teacher has no recovery key, and signs in by the link that the server prints when it starts.")
	}
	form, err := readForm(c, maxBodyBytes)
	if err != nil {
		return err
	}
	key, err := s.makeKey(c, who(c), form)
	return s.showProfile(c, views.Profile{NewKey: key, Leaving: form.Has("leaving"), TypedKey: form.Get("key")}, err)
}

func (s *Server) membersOfRoute(c echo.Context) (code string, members []store.Member, err error) {
	class, err := s.Store.Class(c.Request().Context(), plainCode(c.Param("code")))
	if err == nil {
		members, err = s.Store.Members(c.Request().Context(), who(c), class.Code)
	}
	return class.Code, members, err
}

// listMemberKeys is where the teacher picks a student who has lost their profile.
func (s *Server) listMemberKeys(c echo.Context) error {
	code, members, err := s.membersOfRoute(c)
	if err != nil {
		return err
	}
	shown := make([]views.MemberKey, len(members))
	for i, m := range members {
		shown[i] = views.MemberKey{ID: m.ID, Name: m.Called(), Number: m.Number}
		if shown[i].Form, err = s.keyForm(c, m.Profile); err != nil {
			return err
		}
	}
	noStore(c)
	return page(c, views.MemberKeysPage(code, shown))
}

func (s *Server) replaceMemberKey(c echo.Context) error {
	code, members, err := s.membersOfRoute(c)
	if err != nil {
		return err
	}
	form, err := readForm(c, maxBodyBytes)
	if err != nil {
		return err
	}
	id, err := number(form, "member", 0, 1, math.MaxInt64)
	if err != nil {
		return err
	}
	for _, m := range members {
		if m.ID != id {
			continue
		}
		key, err := s.makeKey(c, m.Profile, form)
		if err != nil {
			return err
		}
		noStore(c)
		return page(c, views.MemberKeyPage(code, m.Called(), key))
	}
	return store.Errorf(store.NotFound, "There is no such student in this class.")
}
