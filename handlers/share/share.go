package share

import (
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/viewmodel"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	notebookview "github.com/pencilmark/pencilmark/views/notebook/pages"
	shareview "github.com/pencilmark/pencilmark/views/share"
)

// Open shows the page itself and no redirect, so the link stays in the address bar.
func (h *Handler) Open(c echo.Context) error {
	share, err := h.Store.Share(c.Request().Context(), c.Param("token"))
	if err != nil {
		return err
	}
	tokens := slices.Insert(slices.DeleteFunc(h.Gate.HeldTokens(c), func(t string) bool { return t == share.Token }), 0, share.Token)
	tokens = tokens[:min(len(tokens), access.SharesHeld)]
	access.SetCookie(c, h.Gate.SharesCookie(), strings.Join(tokens, "."))
	access.Hold(c, tokens)
	c.SetParamNames("id")
	if share.Notebook != "" {
		c.SetParamValues(share.Notebook)
		return h.ShowNotebook(c)
	}
	c.SetParamValues(share.Run)
	return h.ShowRun(c)
}

// List answers GET /shares.
func (h *Handler) List(c echo.Context) error {
	shares, err := h.Store.Shares(c.Request().Context(), access.Who(c))
	if err != nil {
		return err
	}
	address := h.Gate.Invitation(c, store.Class{Address: h.pickedAddress(c)}).Address
	var shown []shareview.Share
	for _, share := range shares {
		link := shareview.Share{Token: share.Token, Address: address, Title: notebookview.Name(share.Title), Path: views.NotebookPath(share.Notebook), Kind: "Notebook"}
		if share.Run != "" {
			run, err := h.Store.Run(c.Request().Context(), access.Who(c), share.Run)
			if err != nil {
				return err
			}
			view := viewmodel.Run(run, access.Who(c))
			link.Title, link.Path, link.Kind = view.Name(), view.Path(), "Run"
		}
		shown = append(shown, link)
	}
	web.NoStore(c)
	return web.Page(c, shareview.ListPage(shown))
}

// pickedAddress returns the address of the asker's latest class, if there is one.
func (h *Handler) pickedAddress(c echo.Context) string {
	if all, _ := h.Store.Classes(c.Request().Context(), access.Who(c)); len(all) > 0 && web.Site(c).Teacher {
		return all[0].Address
	}
	return ""
}

// Create answers POST /shares.
func (h *Handler) Create(c echo.Context) error {
	form, err := web.ReadForm(c, web.MaxBodyBytes)
	if err != nil {
		return err
	}
	if _, err := h.Store.CreateShare(c.Request().Context(), access.Who(c), store.Share{Run: form.Get("run"), Notebook: form.Get("notebook")}); err != nil {
		return err
	}
	return web.SeeOther(c, "/shares")
}

// Withdraw answers POST /shares/:token/withdraw.
func (h *Handler) Withdraw(c echo.Context) error {
	if err := h.Store.WithdrawShare(c.Request().Context(), access.Who(c), c.Param("token")); err != nil {
		return err
	}
	return web.SeeOther(c, "/shares")
}
