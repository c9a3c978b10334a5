package host

import (
	"slices"
	"time"

	"riposte/storage/store"
)

// The Journal page lists the paused fights beyond these.
const pausedShown = 4

// Paused lists the latest fights that have not ended, the latest first.
func (h *Host) Paused() []store.FightInfo {
	fights, err := h.Campaign.Fights()
	h.Fail(err)
	fights = slices.DeleteFunc(fights, func(f store.FightInfo) bool { return !f.Ended.IsZero() })
	slices.Reverse(fights)
	return fights[:min(len(fights), pausedShown)]
}

// Summary says when a paused fight began, and how far it is.
func (h *Host) Summary(f store.FightInfo) string {
	return h.T("nofight.summary", f.Started.Local().Format(time.DateOnly), max(1, f.Turn), len(f.Cast))
}
