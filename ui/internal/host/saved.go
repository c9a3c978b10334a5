package host

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"riposte/engine/problem"
	"riposte/ui/internal/widgets"
)

// SaveState is what the mark in the bar says of everything on screen.
type SaveState int

// The states. Saving lasts less than a second, or as long as a very large roster takes to write.
const (
	AllSaved SaveState = iota
	Saving
	NotSaved
)

// SaveState returns what the mark says.
func (h *Host) SaveState() SaveState {
	switch {
	case h.writeFailed || h.unsaved() != nil:
		return NotSaved
	case len(h.pending.saves) > 0 || h.backlog.Roster:
		return Saving
	}
	return AllSaved
}

// Saved takes the outcome of a write, and reports whether it succeeded. A failure
// shows as a banner and in the mark, until a write succeeds and no edit is left unsaved.
func (h *Host) Saved(err error) bool {
	switch {
	case err == nil:
		h.writeFailed = false
	case h.pending.flushing:
		h.pending.writeErr = err
	default:
		h.writeFailed = true
		h.failToSave(err)
	}
	h.showSaveState()
	return err == nil
}

// Refused records why something typed cannot be saved as it stands, under a key
// of the caller's. Nil says that it is mended or no longer shown.
func (h *Host) Refused(key string, reason error) {
	if reason == nil {
		delete(h.refused, key)
	} else {
		h.refused[key] = reason
	}
	h.showSaveState()
}

// Refusal returns the first reason given to Refused under a key with this prefix, or nil.
func (h *Host) Refusal(prefix string) error {
	for _, key := range slices.Sorted(maps.Keys(h.refused)) {
		if strings.HasPrefix(key, prefix) {
			return h.refused[key]
		}
	}
	return nil
}

// unsaved returns why something that was typed is not on disk, if anything.
func (h *Host) unsaved() error {
	return cmp.Or(h.writeFailure(), h.Refusal(""))
}

// writeFailure is why the disk has refused an edit that is still shown.
func (h *Host) writeFailure() error { return cmp.Or(h.pending.failure, h.backlog.Failure) }

func (h *Host) failToSave(err error) {
	h.Fail(err)
	h.notices.unsaved = true
}

func (h *Host) showSaveState() {
	h.catchUp()
	if h.notices.unsaved && !h.writeFailed && h.writeFailure() == nil {
		h.notices.dismiss()
	}
	h.Frame.MarkSaved(h.SaveState())
}

// Leave saves what was typed and then calls leave. If it cannot be saved, the GM
// chooses between trying again, giving it up, and staying; stay may be nil.
func (h *Host) Leave(leave, stay func()) {
	h.Settle()
	if h.unsaved() == nil {
		leave()
		return
	}
	if h.leaving != nil {
		h.leaving.Close()
	}
	dialog := &widgets.Dialog{Title: h.T("shell.unsaved.title"), Confirm: h.T("welcome.retry"), OnClosed: stay, Size: fyne.NewSize(560, 0)}
	goOn := func() {
		dialog.OnClosed = nil
		dialog.Close()
		leave()
	}
	dialog.Content = widgets.NewWrapped(h.T("shell.unsaved.advice"))
	dialog.Extra = []fyne.CanvasObject{widgets.NewButton(h.T("shell.unsaved.give_up"), nil, func() {
		h.forgetUnsaved()
		goOn()
	})}
	dialog.OnConfirm = func() error {
		h.Settle()
		err := h.unsaved()
		if err == nil {
			goOn()
		}
		return err
	}
	h.leaving = dialog.Show(h.Window, h.Printer)
	dialog.SetError(h.Error(h.unsaved()))
}

func (h *Host) forgetUnsaved() {
	h.pending.stopTimer()
	h.pending = pending{}
	h.writeFailed = false
	clear(h.refused)
	h.showSaveState()
}

// lastSave is for an end that cannot be put off, as when the system stops the program.
func (h *Host) lastSave() error {
	h.Settle()
	h.pending.stopTimer()
	stop(h.backlog.timer)
	return problem.At(h.writeFailure(), "shell.at_last_save")
}
