// Package entry draws the home page and the forms that bring a puzzle in.
package entry
