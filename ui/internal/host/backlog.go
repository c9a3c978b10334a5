package host

import (
	"time"

	"riposte/engine/problem"
	"riposte/storage/store"
)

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
