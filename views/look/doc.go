// Package look draws the tools for looking at a board, which games and exercises share.
package look
