// Package offline draws the files that replay with no server.
package offline
