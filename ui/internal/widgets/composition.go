package widgets

import "fyne.io/fyne/v2"

// Composition keeps an input method's keys from the app. On Linux and macOS
// the toolkit reports them all, so the Enter that confirms a conversion would
// also accept the dialog, and Backspace would eat text that is already there.
//
// It tells that text is being composed by keys that have given no character.
// Its zero value is ready.
type Composition struct {
	// pending counts those keys. A kana takes several, so it errs towards
	// ignoring a key, which loses nothing.
	pending int
}

// Takes reports whether a key belongs to the input method. Call it for every key.
func (c *Composition) Takes(key *fyne.KeyEvent) bool {
	switch {
	case len(key.Name) == 1:
		c.pending++
		return false
	case c.pending == 0:
		return false
	case key.Name == fyne.KeyBackspace:
		c.pending--
	case key.Name == fyne.KeyEscape, IsEnter(key):
		c.pending = 0
	}
	return true
}

// End is for when a character arrives, or the focus moves.
func (c *Composition) End() { c.pending = 0 }
