package handlers

import (
	"sync"
	"time"
)

// recent holds a value for each key in use, and forgets those left alone for a while.
type recent[K comparable, V any] struct {
	fresh func() V

	mu          sync.Mutex
	young, old  map[K]V
	lastTurning time.Time
}

// A value left alone is forgotten after two of these turns.
const (
	recentTime = 30 * time.Minute
	recentKeys = 50_000
)

func (r *recent[K, V]) of(key K) V {
	r.mu.Lock()
	defer r.mu.Unlock()
	if time.Since(r.lastTurning) > recentTime || len(r.young) >= recentKeys {
		r.young, r.old, r.lastTurning = map[K]V{}, r.young, time.Now()
	}
	value, ok := r.young[key]
	if !ok {
		if value, ok = r.old[key]; !ok {
			value = r.fresh()
		}
		r.young[key] = value
	}
	return value
}

func (r *recent[K, V]) has(key K) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	_, young := r.young[key]
	_, old := r.old[key]
	return young || old
}
