package story

// Reader is whom something is told to.
type Reader int

// The readers.
const (
	GM Reader = iota
	Players
)
