//go:build !linux && !darwin

package experiment

import "time"

// startClock times by the wall clock, since Windows counts a thread's own time too coarsely.
func startClock() (stop func() time.Duration) {
	started := time.Now()
	return func() time.Duration { return time.Since(started) }
}
