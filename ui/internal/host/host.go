// Package host is what every screen gets: the window, the language, the open
// campaign, and the ways to tell the user something or to go elsewhere.
//
// Everything here is for the UI goroutine. When the language or the campaign
// changes, all pages are built again, so a screen may keep both.
package host

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/assets/locale"
	"riposte/engine/problem"
	"riposte/storage/disk"
	"riposte/storage/store"
	"riposte/ui/internal/widgets"
)

// Host is shared by all screens. It words things as its Printer does.
type Host struct {
	*locale.Printer
	App    fyne.App
	Window fyne.Window
	Store  *store.Store
	// Campaign is nil only before one is chosen; no page is built until then.
	Campaign *store.Campaign
	// Settings is for reading; see ChangeSettings.
	Settings store.Settings
	// Frame is the window's navigation, which a test may do without.
	Frame Frame
	// Lull is how long work that nobody asked for waits before it starts.
	Lull time.Duration
	// Lag is added to the wait of the timers that save and that hide a notice. Tests on the
	// real clock set it, since Fyne's test driver would run them beside the test.
	Lag time.Duration
	// AskRest, once the Fight page has been shown with a party, opens its dialog of a rest.
	AskRest func()
	// Printouts last until Close.
	Printouts disk.Printouts
	// AskUse likewise opens an ability of the character with an ID.
	AskUse func(id, ability string)

	// asked is the command line's language, which holds until another is chosen.
	asked     locale.Language
	listeners map[int]func()
	lastID    int
	pending   pending
	backlog   backlog
	typing    *typing
	splits    map[string]*container.Split
	notices   *notices
	working   sync.WaitGroup
	// refused holds the reasons given to Refused, and leaving is Leave's question.
	refused map[string]error
	leaving *widgets.Dialog
	// writeFailed is set while the latest write that was not a pending edit has failed.
	writeFailed bool
	// life ends at Close, and all work with it.
	life context.Context
	end  context.CancelFunc
}

// New returns a host with no campaign, and applies the stored settings. The
// language, if not empty, comes before theirs.
func New(app fyne.App, window fyne.Window, data *store.Store, language locale.Language) *Host {
	h := &Host{App: app, Window: window, Store: data, Frame: noFrame{}, asked: language, listeners: map[int]func(){}, splits: map[string]*container.Split{}}
	h.Lull = usualLull
	h.refused = map[string]error{}
	h.life, h.end = context.WithCancel(context.Background())
	data.WorkBehind()
	settings, err := data.Settings()
	h.Settings = settings
	widgets.RememberFolder(settings.LastFolder, func(folder string) { h.Settings.LastFolder = folder })
	h.applyLanguage()
	h.applyLook()
	h.notices = newNotices()
	h.Fail(err)
	return h
}

// OnChanged calls refresh after each Changed, until stop is called or the pages
// are built again. A page should use Page.Refresh, which waits until it is seen.
func (h *Host) OnChanged(refresh func()) (stop func()) {
	h.lastID++
	id := h.lastID
	h.listeners[id] = refresh
	return func() { delete(h.listeners, id) }
}

// Changed tells all screens that the roster, rulings, settings, campaign's
// name or list of fights has changed. A fight's own steps do not need it.
func (h *Host) Changed() {
	h.tellListeners()
	h.Frame.Refresh()
}

// Played is Saved for a fight's step, which may change a sheet that is open in a window of its own.
func (h *Host) Played(err error) bool {
	if err == nil {
		h.tellListeners()
	}
	return h.Saved(err)
}

func (h *Host) tellListeners() {
	for _, id := range slices.Sorted(maps.Keys(h.listeners)) {
		if refresh := h.listeners[id]; refresh != nil {
			refresh()
		}
	}
}

// Rebuild closes every page and builds the window again, as after a restore.
func (h *Host) Rebuild() {
	h.translateFyne()
	h.Flush()
	clear(h.listeners)
	h.Frame.Rebuild()
	h.showSaveState()
}

// Close stops all work and waits for it to clear up, saves what is unsaved and
// unlocks the campaign.
func (h *Host) Close() error {
	h.end()
	h.Wait()
	h.Printouts.Remove()
	err := errors.Join(h.lastSave(), h.saveSettings())
	stop(h.notices.timer)
	if h.Campaign != nil {
		return errors.Join(err, closeForTonight(h.Campaign))
	}
	return err
}

// closeForTonight backs up the end of the evening.
func closeForTonight(c *store.Campaign) error {
	failure := problem.At(c.BackUpEvening(), "campaigns.no_backup")
	return cmp.Or(c.Close(), failure)
}
