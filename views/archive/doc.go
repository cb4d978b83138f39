// Package archive draws the page that moves a library.
package archive
