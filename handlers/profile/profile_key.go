package profile

import (
	"cmp"
	"crypto/rand"
	"math"
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	profileview "github.com/pencilmark/pencilmark/views/profile"
)

func (h *Handler) keyForm(c echo.Context, id store.ProfileID) (profileview.KeyForm, error) {
	stamp, err := h.Store.RecoveryKeyStamp(c.Request().Context(), id)
	return profileview.KeyForm{Replaces: stamp, Nonce: rand.Text()}, err
}

// makeKey gives a profile the key that a [profileview.KeyForm] asks for. One form from
// one browser always gives one key, so a reload or a double click shows it again.
func (h *Handler) makeKey(c echo.Context, id store.ProfileID, form url.Values) (string, error) {
	cookie := access.VisitorOf(c).Cookie
	secret := cmp.Or(cookie, rand.Text())
	key := store.NewRecoveryKey(id, secret+"\n"+form.Get("nonce")+"\n"+form.Get("replaces"))
	if err := h.Store.SetRecoveryKey(c.Request().Context(), id, form.Get("replaces"), key, cookie); err != nil {
		return "", err
	}
	return key, nil
}

// ReplaceKey answers POST /profile/key.
func (h *Handler) ReplaceKey(c echo.Context) error {
	if !access.Who(c).IsStudent() {
		return store.Errorf(store.Forbidden, "The teacher has no recovery key, and signs in by the link that the server prints when it starts.")
	}
	form, err := web.ReadForm(c, web.MaxBodyBytes)
	if err != nil {
		return err
	}
	key, err := h.makeKey(c, access.Who(c), form)
	return h.showProfile(c, profileview.Profile{NewKey: key, Leaving: form.Has("leaving"), TypedKey: form.Get("key")}, err)
}

func (h *Handler) membersOfRoute(c echo.Context) (code string, members []store.Member, err error) {
	class, err := h.Store.Class(c.Request().Context(), access.PlainCode(c.Param("code")))
	if err == nil {
		members, err = h.Store.Members(c.Request().Context(), access.Who(c), class.Code)
	}
	return class.Code, members, err
}

// ListMemberKeys is where the teacher picks a student who has lost their profile.
func (h *Handler) ListMemberKeys(c echo.Context) error {
	code, members, err := h.membersOfRoute(c)
	if err != nil {
		return err
	}
	shown := make([]profileview.MemberKey, len(members))
	for i, m := range members {
		shown[i] = profileview.MemberKey{ID: m.ID, Name: m.Called(), Number: m.Number}
		if shown[i].Form, err = h.keyForm(c, m.Profile); err != nil {
			return err
		}
	}
	web.NoStore(c)
	return web.Page(c, profileview.MemberKeysPage(code, shown))
}

// ReplaceMemberKey answers POST /classes/:code/profiles.
func (h *Handler) ReplaceMemberKey(c echo.Context) error {
	code, members, err := h.membersOfRoute(c)
	if err != nil {
		return err
	}
	form, err := web.ReadForm(c, web.MaxBodyBytes)
	if err != nil {
		return err
	}
	id, err := web.Number(form, "member", 0, 1, math.MaxInt64)
	if err != nil {
		return err
	}
	for _, m := range members {
		if m.ID != id {
			continue
		}
		key, err := h.makeKey(c, m.Profile, form)
		if err != nil {
			return err
		}
		web.NoStore(c)
		return web.Page(c, profileview.MemberKeyPage(code, m.Called(), key))
	}
	return store.Errorf(store.NotFound, "There is no such student in this class.")
}
