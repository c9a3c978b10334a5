package host

import (
	"time"

	"fyne.io/fyne/v2"
)

// typingPause is how long a save waits for the next keystroke.
const typingPause = 300 * time.Millisecond

// pending is a save that waits for a pause in the typing.
type pending struct {
	key   string
	save  func()
	timer *time.Timer
}

// SaveSoon runs save at the next pause in the typing, or before anything else
// uses the campaign through the host. A later save with the same key replaces it.
func (h *Host) SaveSoon(key string, save func()) {
	if h.pending.key != key {
		h.Flush()
	}
	if h.pending.timer != nil {
		h.pending.timer.Stop()
	}
	h.pending = pending{key, save, time.AfterFunc(typingPause, func() { fyne.Do(h.Flush) })}
}

// Flush runs the save that SaveSoon holds, if any.
func (h *Host) Flush() {
	if p := h.pending; p.save != nil {
		h.pending = pending{}
		p.timer.Stop()
		p.save()
	}
}
