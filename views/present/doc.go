// Package present draws the presenter and its slides.
package present
