package sim

// maxMemo keeps a Memo's memory from growing with the runs.
const maxMemo = 1 << 16

// Memo keeps what a Player has worked out. It may forget, so a value must
// follow from its key alone.
type Memo[K comparable, V any] map[K]V

// Keep stores a value and returns it.
func (m Memo[K, V]) Keep(key K, value V) V {
	if len(m) >= maxMemo {
		clear(m)
	}
	m[key] = value
	return value
}
