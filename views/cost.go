package views

import (
	"math"
	"strconv"
)

// Seconds writes a measured time to about two figures, which is all that a clock can promise: "37 µs", "1.2 s".
func Seconds(seconds float64) string {
	value, unit := seconds, "s"
	if seconds < 0.9995e-3 {
		value, unit = seconds*1e6, "µs"
	} else if seconds < 0.9995 {
		value, unit = seconds*1e3, "ms"
	}
	return Rounded(value) + "\u00a0" + unit
}

// Rounded writes an amount as a whole number, or with one decimal if it is small.
func Rounded(amount float64) string {
	if amount < 10 {
		return strconv.FormatFloat(math.Round(amount*10)/10, 'f', -1, 64)
	}
	return Number(int64(math.Round(amount)))
}
