// Package player draws the one player, its panels, and runs side by side.
package player
