package access

import (
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
)

// SharesHeld is how many of the latest share links a browser keeps, so
// that what they lead to works at its usual addresses, frames and downloads included.
const SharesHeld = 40

// SharesCookie names the cookie that holds a browser's share links.
func (g *Gate) SharesCookie() string { return "shares-" + g.CookieName }

// HeldTokens returns the share links that a browser has opened, the latest first.
func (g *Gate) HeldTokens(c echo.Context) []string {
	cookie, err := c.Cookie(g.SharesCookie())
	if err != nil {
		return nil
	}
	tokens := strings.SplitN(cookie.Value, ".", SharesHeld+1)
	return tokens[:min(len(tokens), SharesHeld)]
}

// Hold lets the rest of a request read what some tokens share.
func Hold(c echo.Context, tokens []string) {
	if len(tokens) > 0 {
		c.SetRequest(c.Request().WithContext(store.WithShares(c.Request().Context(), tokens)))
	}
}
