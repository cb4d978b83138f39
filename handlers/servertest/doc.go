// Package servertest holds the tests that drive a whole server, over HTTP and in
// Chromium, in a file for each feature.
package servertest
