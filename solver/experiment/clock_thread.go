//go:build linux || darwin

package experiment

import (
	"runtime"
	"time"

	"golang.org/x/sys/unix"
)

// startClock times the processor's work for this goroutine alone, so a busy machine adds little.
// The same goroutine must call stop.
func startClock() (stop func() time.Duration) {
	runtime.LockOSThread()
	started := threadTime()
	return func() time.Duration {
		defer runtime.UnlockOSThread()
		return threadTime() - started
	}
}

func threadTime() time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now) // both systems have this clock
	return time.Duration(now.Nano())
}
