package handlers

import (
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

// A browser keeps the tokens of the latest share links that it has opened, so
// that what they lead to works at its usual addresses, frames and downloads included.
const sharesHeld = 40

func (s *Server) sharesCookie() string { return "shares-" + s.cookieName }

func init() {
	routes(func(s *Server) {
		s.get("/shares", classroomOnly(s.listShares))
		s.post("/shares", classroomOnly(s.createShare))
		s.get("/shares/:token", classroomOnly(s.openShare))
		s.post("/shares/:token/withdraw", classroomOnly(s.withdrawShare))
	})
	menuEntries = append(menuEntries, func(c echo.Context, r *replay) templ.Component {
		return shareEntry(c, r.run.Owner, "run", r.run.ID)
	})
	notebookMenuEntries = append(notebookMenuEntries, func(_ *Server, c echo.Context, n store.Notebook) templ.Component {
		return shareEntry(c, n.Owner, "notebook", n.ID)
	})
}

func shareEntry(c echo.Context, owner store.ProfileID, kind, id string) templ.Component {
	if !site(c).Classroom || owner != who(c) {
		return nil
	}
	return views.ShareEntry(kind, id)
}

func (s *Server) heldTokens(c echo.Context) []string {
	cookie, err := c.Cookie(s.sharesCookie())
	if err != nil {
		return nil
	}
	tokens := strings.SplitN(cookie.Value, ".", sharesHeld+1)
	return tokens[:min(len(tokens), sharesHeld)]
}

// hold lets the rest of a request read what some tokens share.
func hold(c echo.Context, tokens []string) {
	if len(tokens) > 0 {
		c.SetRequest(c.Request().WithContext(store.WithShares(c.Request().Context(), tokens)))
	}
}

// openShare shows the page itself and no redirect, so the link stays in the address bar.
func (s *Server) openShare(c echo.Context) error {
	share, err := s.Store.Share(c.Request().Context(), c.Param("token"))
	if err != nil {
		return err
	}
	tokens := slices.Insert(slices.DeleteFunc(s.heldTokens(c), func(t string) bool { return t == share.Token }), 0, share.Token)
	tokens = tokens[:min(len(tokens), sharesHeld)]
	setCookie(c, s.sharesCookie(), strings.Join(tokens, "."))
	hold(c, tokens)
	c.SetParamNames("id")
	if share.Notebook != "" {
		c.SetParamValues(share.Notebook)
		return s.showNotebook(c)
	}
	c.SetParamValues(share.Run)
	c.QueryParams().Del("bare")
	return s.showPlayer(views.RunPage)(c)
}

func (s *Server) listShares(c echo.Context) error {
	shares, err := s.Store.Shares(c.Request().Context(), who(c))
	if err != nil {
		return err
	}
	address := s.invitation(c, store.Class{Address: s.pickedAddress(c)}).Address
	var shown []views.Share
	for _, share := range shares {
		link := views.Share{Token: share.Token, Address: address, Title: views.NotebookName(share.Title), Path: notebookPath(share.Notebook), Kind: "Notebook"}
		if share.Run != "" {
			run, err := s.Store.Run(c.Request().Context(), who(c), share.Run)
			if err != nil {
				return err
			}
			view := runView(run, who(c))
			link.Title, link.Path, link.Kind = view.Name(), view.Path(), "Run"
		}
		shown = append(shown, link)
	}
	noStore(c)
	return page(c, views.SharesPage(shown))
}

// pickedAddress returns the address of the asker's latest class, if there is one.
func (s *Server) pickedAddress(c echo.Context) string {
	if all, _ := s.Store.Classes(c.Request().Context(), who(c)); len(all) > 0 && site(c).Teacher {
		return all[0].Address
	}
	return ""
}

func (s *Server) createShare(c echo.Context) error {
	form, err := readForm(c, maxBodyBytes)
	if err != nil {
		return err
	}
	if _, err := s.Store.CreateShare(c.Request().Context(), who(c), store.Share{Run: form.Get("run"), Notebook: form.Get("notebook")}); err != nil {
		return err
	}
	return seeOther(c, "/shares")
}

func (s *Server) withdrawShare(c echo.Context) error {
	if err := s.Store.WithdrawShare(c.Request().Context(), who(c), c.Param("token")); err != nil {
		return err
	}
	return seeOther(c, "/shares")
}
