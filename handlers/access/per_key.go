package access

import lru "github.com/hashicorp/golang-lru/v2"

// keysKept bounds the memory of each table that is kept by visitor or by address.
const keysKept = 100_000

// perKey holds a value for each key in use, and forgets the least recently used.
type perKey[K comparable, V any] struct {
	values *lru.Cache[K, V]
	fresh  func() V
}

// newPerKey returns a table whose values are made by fresh.
func newPerKey[K comparable, V any](fresh func() V) perKey[K, V] {
	return perKey[K, V]{newCache[K, V](), fresh}
}

// Of returns a key's value, which it makes if there is none.
func (p perKey[K, V]) Of(key K) V {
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
