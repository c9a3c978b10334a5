package host

import (
	"slices"
	"time"

	"riposte/engine/problem"
	"riposte/storage/store"
)

const (
	// typingPause is how long a save waits for the next keystroke.
	typingPause = 300 * time.Millisecond
	// longestWait leaves the write the rest of a second, however steady the typing.
	longestWait = 700 * time.Millisecond
	retryPause  = time.Second
)

// pending holds the edits that are on screen and not yet on disk, oldest first.
type pending struct {
	saves []pendingSave
	// due is the latest that the next attempt may start.
	due   time.Time
	timer *time.Timer
	// failure is why the last attempt stopped, and writeErr what the running save has met.
	failure, writeErr error
	flushing          bool
}

type pendingSave struct {
	key  string
	save func()
}

// SaveSoon runs save at the next pause in the typing, within a second, or before
// anything else uses the campaign through the host. A later save with the same
// key replaces it. If save hands Saved an error, it is run again until it does not.
func (h *Host) SaveSoon(key string, save func()) {
	p := &h.pending
	p.saves = slices.DeleteFunc(p.saves, func(s pendingSave) bool { return s.key == key })
	if len(p.saves) > 0 && p.failure == nil {
		h.Flush()
	}
	p.saves = append(p.saves, pendingSave{key, save})
	if p.due.IsZero() {
		p.due = time.Now().Add(longestWait)
	}
	h.flushIn(min(typingPause, time.Until(p.due)))
	h.showSaveState()
}

// dropSave takes back SaveSoon.
func (h *Host) dropSave(key string) {
	p := &h.pending
	if p.saves = slices.DeleteFunc(p.saves, func(s pendingSave) bool { return s.key == key }); len(p.saves) == 0 {
		p.stopTimer()
		p.failure = nil
	}
	h.showSaveState()
}

// Flush runs the saves that SaveSoon holds. It stops at one that fails, so that
// an older edit never lands on a newer one.
func (h *Host) Flush() {
	p := &h.pending
	if p.flushing || len(p.saves) == 0 {
		return
	}
	p.stopTimer()
	p.flushing, p.writeErr = true, nil
	defer func() { p.flushing = false }() // A page that fails must not end all saving.
	for len(p.saves) > 0 && p.writeErr == nil {
		next := p.saves[0]
		p.saves = p.saves[1:]
		next.save()
		if p.writeErr != nil {
			p.saves = slices.Insert(p.saves, 0, next)
		}
	}
	p.flushing = false
	if p.writeErr != nil {
		h.flushIn(retryPause)
	}
	// A banner that was closed does not come back at each attempt.
	if p.writeErr != nil && p.failure == nil {
		h.failToSave(p.writeErr)
	}
	p.failure = p.writeErr
	h.showSaveState()
}

func (h *Host) flushIn(wait time.Duration) {
	stop(h.pending.timer)
	h.pending.timer = h.after(wait, h.Flush)
}

func (p *pending) stopTimer() {
	stop(p.timer)
	p.due, p.timer = time.Time{}, nil
}

// backlogPause is how often the campaign is asked after its work in the background.
const backlogPause = 200 * time.Millisecond

// backlog is what a large campaign had left to write when it was last asked.
type backlog struct {
	store.Backlog
	timer *time.Timer
}

// catchUp keeps that work going, and shows a failure once.
func (h *Host) catchUp() {
	was := h.backlog
	stop(was.timer)
	h.backlog = backlog{}
	if h.Campaign == nil {
		return
	}
	now := h.Campaign.CatchUp()
	h.backlog.Backlog = now
	if now.Failure != nil && was.Failure == nil {
		h.failToSave(now.Failure)
	}
	if was.Backup && !now.Backup {
		h.Fail(problem.At(h.Campaign.BackupFailure(), "campaigns.no_backup"))
	}
	if now.Roster || now.Backup {
		h.backlog.timer = h.after(backlogPause, h.showSaveState)
	}
}

// Settle is Flush, and also waits for a large roster's write. It is for those
// who go on to read the campaign's files, or to close it.
func (h *Host) Settle() {
	h.Flush()
	if h.Campaign != nil {
		stop(h.backlog.timer)
		_ = h.Campaign.Settle() // The backlog has the failure.
		h.showSaveState()
	}
}
