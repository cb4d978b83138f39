package main

import (
	"crypto/tls"
	"fmt"
	"net"
	"net/netip"
	"strconv"
	"strings"

	"github.com/pencilmark/pencilmark/handlers/access"
)

// loadTLS returns nil for plain HTTP.
func (c *serveCmd) loadTLS() (*tls.Config, error) {
	if c.TLSCert == "" {
		return nil, nil
	}
	pair, err := tls.LoadX509KeyPair(c.TLSCert, c.TLSKey)
	if err != nil {
		return nil, fmt.Errorf("--tls-cert %s and --tls-key %s must be a PEM certificate and its key: %w", c.TLSCert, c.TLSKey, err)
	}
	return &tls.Config{Certificates: []tls.Certificate{pair}}, nil
}

// endpoint is where a server listens, and how.
type endpoint struct {
	netip.AddrPort
	tls *tls.Config // nil for plain HTTP
}

func (at endpoint) url(host string) string {
	scheme := "http://"
	if at.tls != nil {
		scheme = "https://"
	}
	return scheme + net.JoinHostPort(host, strconv.Itoa(int(at.Port())))
}

// localIP returns the address by which the server's own machine reaches it.
func (at endpoint) localIP() string {
	if ip := at.Addr().Unmap(); !ip.IsUnspecified() {
		return ip.String()
	}
	return "127.0.0.1"
}

func (at endpoint) localURL() string {
	if !at.certifies(at.localIP()) && at.certifies("localhost") && access.IsLoopback(at.localIP()) {
		return at.url("localhost")
	}
	return at.url(at.localIP())
}

func (at endpoint) certifies(host string) bool {
	return at.tls != nil && at.tls.Certificates[0].Leaf.VerifyHostname(host) == nil
}

// certifiedNames returns the certificate's host names that another device could open.
func (at endpoint) certifiedNames() (names []string) {
	if at.tls == nil {
		return nil
	}
	for _, name := range at.tls.Certificates[0].Leaf.DNSNames {
		if !strings.HasPrefix(name, "*") && !access.IsLoopback(name) {
			names = append(names, name)
		}
	}
	return names
}
