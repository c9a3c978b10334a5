package journal

import (
	"fyne.io/fyne/v2"

	"riposte/engine/campaign"
	"riposte/ui/internal/host"
	"riposte/ui/internal/widgets"
)

// field edits one text of an evening, and saves as the GM types.
type field struct {
	*host.Host
	key   string
	entry *widgets.Entry
	part  func(*campaign.Evening) *string
	day   campaign.Day
	// unsaved is set while the entry has what the roster lacks, and refused if it cannot take that.
	unsaved bool
	refused error
}

func newField(h *host.Host, key string, entry *widgets.Entry, part func(*campaign.Evening) *string) *field {
	f := &field{Host: h, key: key, entry: entry, part: part}
	entry.Saves, entry.OnChanged, entry.OnBlur = true, f.typed, h.Flush
	return f
}

func (f *field) view() fyne.CanvasObject { return widgets.Labelled(f.T(f.key), f.entry.WithError()) }

func (f *field) show(e campaign.Evening) {
	if e.Day != f.day {
		f.leave()
	}
	f.day = e.Day
	if !f.unsaved && f.entry.Text != *f.part(&e) {
		f.entry.OnChanged = nil
		f.entry.SetText(*f.part(&e))
		f.entry.OnChanged = f.typed
	}
}

// leave says so if a text was refused. One that is waiting is still saved.
func (f *field) leave() {
	if f.refused != nil {
		f.Fail(f.refused)
		f.refuse(nil)
	}
	f.day, f.unsaved = "", false
}

func (f *field) refuse(reason error) {
	f.refused = reason
	f.entry.SetError(f.Error(reason))
	f.Refused(f.key, reason)
}

func (f *field) typed(text string) {
	day := f.day
	with := func(r *campaign.Roster) campaign.Evening {
		e := r.Evening(day)
		*f.part(&e) = text
		return e
	}
	f.unsaved = true
	f.refuse(with(f.Campaign.Roster()).Check())
	if f.refused != nil {
		return
	}
	run := f.key + "/" + string(day)
	f.SaveSoon(run, func() {
		saved := f.ChangeRun(run, func(r *campaign.Roster) error { return r.PutEvening(with(r)) })
		if saved && f.day == day && f.entry.Text == text {
			f.unsaved = false
		}
	})
}
