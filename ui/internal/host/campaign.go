package host

import (
	"errors"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/storage/store"
)

// OpenCampaign switches to the campaign with this ID. If it cannot be opened,
// the present one stays.
func (h *Host) OpenCampaign(id string) error {
	if h.Campaign != nil && h.Campaign.ID() == id {
		return nil
	}
	c, err := h.Store.Open(id)
	if err == nil {
		h.UseCampaign(c)
	}
	return err
}

// UseCampaign switches to a campaign that is open, or to none, and closes the last.
// If something typed cannot be saved, it asks first; see Leave.
func (h *Host) UseCampaign(c *store.Campaign) {
	if c != nil && h.Campaign != nil && c.ID() == h.Campaign.ID() {
		h.switchTo(c) // It was read again, and takes the edits that are pending.
		return
	}
	h.Leave(func() { h.switchTo(c) }, func() {
		if c != nil {
			h.Fail(c.Close())
		}
	})
}

func (h *Host) switchTo(c *store.Campaign) {
	old, id := h.Campaign, ""
	if c != nil {
		id = c.ID()
	}
	h.Campaign = c
	h.AdoptWords()
	h.writeFailed = false
	clear(h.refused)
	h.notices.toast.Hide() // Its Undo was the old campaign's.
	if id != h.Settings.LastCampaign {
		h.Settings.LastCampaign = id
		h.Fail(h.saveSettings())
	}
	h.Rebuild()
	if old != nil && old != c {
		h.Fail(closeForTonight(old))
	}
}

// Change edits the roster as one thing to undo, and tells the screens. It
// shows any error, and reports whether there was none.
func (h *Host) Change(edit func(*campaign.Roster) error) bool { return h.ChangeRun("", edit) }

// ChangeRun is like Change, but changes in a row with one key are undone together.
func (h *Host) ChangeRun(key string, edit func(*campaign.Roster) error) bool {
	h.Flush()
	var refused error
	err := h.Campaign.ChangeRun(key, func(r *campaign.Roster) error {
		refused = edit(r)
		return refused
	})
	if refused != nil {
		h.Fail(refused)
		return false
	}
	return h.savedAndChanged(err)
}

// ChangeInDialog is Change for a dialog, which covers the banner: it returns the error, and shows no refusal.
func (h *Host) ChangeInDialog(edit func(*campaign.Roster) error) error {
	if err := edit(h.Campaign.Roster().Clone()); err != nil || h.Change(edit) {
		return err
	}
	_, failure := h.Showing()
	return errors.New(failure)
}

// ChangeAndSay is like Change, and then shows a notice that offers to undo it.
func (h *Host) ChangeAndSay(notice string, edit func(*campaign.Roster) error) bool {
	h.Flush()
	before := h.Campaign.Roster()
	if !h.Change(edit) {
		return false
	}
	after := h.Campaign.Roster()
	if after == before {
		h.Notify(notice, nil)
		return true
	}
	h.Notify(notice, func() { h.takeBack(before, after) })
	return true
}

// takeBack undoes one change, and leaves those that came since.
func (h *Host) takeBack(before, after *campaign.Roster) {
	h.Flush()
	if h.Campaign.Roster() == after {
		h.Undo()
		return
	}
	var kept []string
	saved := h.Change(func(r *campaign.Roster) (err error) {
		kept, err = r.TakeBack(before, after)
		return err
	})
	if saved && len(kept) > 0 {
		h.Notify(h.T("shell.undone_partly", h.JoinList(kept)), nil)
	}
}

// Undo takes back the latest change to the roster, if there is one.
func (h *Host) Undo() {
	if h.Flush(); h.Campaign.CanUndo() {
		h.travelled(h.Campaign.Undo(), h.T("shell.undone"))
	}
}

// Redo restores the last change to the roster that was undone, if there is one.
func (h *Host) Redo() {
	if h.Flush(); h.Campaign.CanRedo() {
		h.travelled(h.Campaign.Redo(), h.T("shell.redone"))
	}
}

// travelled says so, since what changed may be on another page.
func (h *Host) travelled(err error, notice string) {
	if h.savedAndChanged(err) {
		h.Notify(notice, nil)
	}
}

func (h *Host) savedAndChanged(err error) bool {
	if !h.Saved(err) {
		return false
	}
	h.Changed()
	return true
}

// StartFight begins a fight under the campaign's rulings and shows it. One that
// is being played is paused, with a notice. The encounter may be no more than a name.
func (h *Host) StartFight(e campaign.Encounter, sheets []sheet.Sheet) error {
	h.Flush()
	was := h.Campaign.Current()
	setup, err := e.Setup(h.Campaign.Rulings(), sheets)
	if err == nil {
		_, err = h.Campaign.StartFight(e, setup)
	}
	return h.showFight(was, err)
}

// OpenFight resumes a fight that has not ended, and shows it.
func (h *Host) OpenFight(number int) error {
	h.Flush()
	was := h.Campaign.Current()
	_, err := h.Campaign.Resume(number)
	return h.showFight(was, err)
}

// OpenedFight returns the fight being played, or nil.
func (h *Host) OpenedFight() *fight.Fight {
	if h.Campaign.Current() == 0 {
		return nil
	}
	fight, _ := h.Campaign.Resume(h.Campaign.Current()) // The Fight page says why one cannot be opened.
	return fight
}

// showFight says so if the fight that was current has been paused.
func (h *Host) showFight(was int, err error) error {
	if err != nil {
		return err
	}
	h.Changed()
	h.GoTo(FightPage)
	if was != 0 && was != h.Campaign.Current() {
		h.Notify(h.T("life.next.paused", h.TitleOf(was)), nil)
	}
	return nil
}

// TitleOf is FightTitle for the fight with this number.
func (h *Host) TitleOf(number int) string {
	info, _ := h.Campaign.Fight(number) // One that is lost goes by its number.
	info.Number = number
	return h.FightTitle(info)
}

// FightTitle returns a fight's title, or else its number in words.
func (h *Host) FightTitle(info store.FightInfo) string {
	if info.Title == "" {
		return h.T("shell.fight_number", info.Number)
	}
	return info.Title
}
