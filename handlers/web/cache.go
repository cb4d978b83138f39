package web

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// Cache keeps values up to a number of bytes, and forgets the least recently used.
type Cache[K comparable, V any] struct {
	mu     sync.Mutex
	values *simplelru.LRU[K, V]
	weigh  func(V) int
	free   int
}

// NewCache returns a cache of about so many bytes. A value's weight must not change while it is kept.
func NewCache[K comparable, V any](bytes int, weigh func(V) int) *Cache[K, V] {
	c := &Cache[K, V]{weigh: weigh, free: bytes}
	c.values, _ = simplelru.NewLRU(math.MaxInt, func(_ K, value V) { c.free += weigh(value) }) // fails only for a size below 1
	return c
}

// Get returns a key's value, which others may be reading too.
func (c *Cache[K, V]) Get(key K) (V, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.values.Get(key)
}

// Take removes a key's value, and returns it for the caller alone.
func (c *Cache[K, V]) Take(key K) (V, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	value, ok := c.values.Peek(key)
	c.values.Remove(key)
	return value, ok
}

// Put keeps a value.
func (c *Cache[K, V]) Put(key K, value V) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.values.Remove(key)
	c.values.Add(key, value)
	c.free -= c.weigh(value)
	for c.free < 0 {
		c.values.RemoveOldest()
	}
}
