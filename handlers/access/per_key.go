package access

import lru "github.com/hashicorp/golang-lru/v2"

// keysKept bounds the memory of each table that is kept by visitor or by address.
const keysKept = 100_000

// PerKey holds a value for each key in use, and forgets the least recently used.
type PerKey[K comparable, V any] struct {
	values *lru.Cache[K, V]
	fresh  func() V
}

// NewPerKey returns a table whose values are made by fresh.
func NewPerKey[K comparable, V any](fresh func() V) PerKey[K, V] {
	return PerKey[K, V]{newCache[K, V](), fresh}
}

// Of returns a key's value, which it makes if there is none.
func (p PerKey[K, V]) Of(key K) V {
	if value, ok := p.values.Get(key); ok {
		return value
	}
	value := p.fresh()
	if earlier, ok, _ := p.values.PeekOrAdd(key, value); ok {
		return earlier
	}
	return value
}

func newCache[K comparable, V any]() *lru.Cache[K, V] {
	cache, _ := lru.New[K, V](keysKept) // fails only for a size below 1
	return cache
}
