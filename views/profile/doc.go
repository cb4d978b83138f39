// Package profile draws the pages for signing in and for a profile.
package profile
