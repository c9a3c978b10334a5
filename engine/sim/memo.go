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

// mixIn adds a number to a key. Keys of 64 bits that are made of different things as good as never meet.
func mixIn(key uint64, n int) uint64 {
	key = (key ^ key>>31 + 0x9e3779b97f4a7c15 + uint64(n)) * 0xbf58476d1ce4e5b9
	return (key ^ key>>29) * 0x94d049bb133111eb
}

// MixAll returns a key that stands for some numbers.
func MixAll(numbers ...int) (key uint64) {
	for _, n := range numbers {
		key = mixIn(key, n)
	}
	return key
}

// MixText adds a text to a key.
func MixText(key uint64, text string) uint64 {
	key = mixIn(key, len(text))
	for i := range len(text) {
		key = (key ^ uint64(text[i])) * 0x100000001b3
	}
	return mixIn(key, 0)
}
