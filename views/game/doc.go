// Package game draws games, their hints and their list.
package game
