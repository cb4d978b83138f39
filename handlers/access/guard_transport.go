package access

import (
	"net"
	"net/http"
	"net/netip"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
)

var errExposedOwner = store.Errorf(store.Forbidden, "The teacher can sign in only on the server's own machine or over HTTPS, since others on the network can read this connection. "+
	"Open the teacher's link on that machine, or serve HTTPS with --tls-cert and --tls-key.")

// SchemeOf is behind c.Scheme(). It believes a proxy's "https" only from loopback.
func SchemeOf(r *http.Request) string {
	behindTLS := r.Header.Get(echo.HeaderXForwardedProto) != "" && !forwardedInClear(r) && peerOf(r).IsLoopback()
	if r.TLS != nil || behindTLS {
		return "https"
	}
	return "http"
}

// forwardedInClear reports whether a proxy says that any part of the way had no TLS.
func forwardedInClear(r *http.Request) bool {
	for _, hops := range r.Header.Values(echo.HeaderXForwardedProto) {
		for hop := range strings.SplitSeq(hops, ",") {
			if !strings.EqualFold(strings.TrimSpace(hop), "https") {
				return true
			}
		}
	}
	return false
}

// safeForOwner reports whether a request may carry the owner's key or cookie:
// whether nobody on the network could have read it.
func (g *Gate) safeForOwner(c echo.Context) bool {
	r := c.Request()
	return g.InsecureTeacher || !forwardedInClear(r) && (r.TLS != nil || isFromThisMachine(r))
}

// isFromThisMachine is also true of a connection that the machine makes to its
// own network address, which has that address at both ends.
func isFromThisMachine(r *http.Request) bool {
	peer := peerOf(r)
	local, known := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return peer.IsLoopback() || known && local.AddrPort().Addr().Unmap() == peer
}

func peerOf(r *http.Request) netip.Addr {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	return peer.Addr().Unmap()
}
