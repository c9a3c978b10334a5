// Package story tells what happened as plain data, for the GM or for the players: an entry,
// a fight, the stage of the players' window, a campaign. It words nothing and draws nothing.
package story

// Reader is whom something is told to.
type Reader int

// The readers.
const (
	GM Reader = iota
	Players
)
