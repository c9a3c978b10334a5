// Package wrapup ends a fight: it shows what will be written back to the
// roster, for the GM to adjust.
package wrapup

import (
	"cmp"
	"context"
	"strings"

	"fyne.io/fyne/v2"

	"riposte/engine"
	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

const (
	cardsShown = 12
	// largeFight is the number of combatants from which the end is worked out in the background.
	largeFight = 200
)

// Show offers to end the current fight. If the GM does, Host.Changed follows,
// and the campaign has no current fight.
func Show(h *host.Host) {
	h.Flush()
	c := h.Campaign
	fight, err := c.Resume(c.Current())
	if err != nil {
		h.Fail(err)
		return
	}
	m := &model{number: c.Current(), roster: c.Roster(), state: fight.State()}
	snapshot, version := fight.Snapshot(), fight.Version()
	if len(m.state.Combatants) < largeFight {
		err := m.propose(snapshot)
		h.Fail(err)
		if err == nil {
			ask(h, m)
		}
		return
	}
	h.Run(h.T("wrapup.title"), func(ctx context.Context, _ host.Progress) error {
		return cmp.Or(m.propose(snapshot), ctx.Err())
	}, func() {
		switch {
		case h.Campaign != c || c.Current() != m.number:
		case c.Roster() != m.roster || fight.Version() != version: // Play went on meanwhile.
			Show(h)
		default:
			ask(h, m)
		}
	})
}

func ask(h *host.Host, m *model) {
	content := widgets.Column(10, widgets.NewWrapped(h.T("wrapup.about")).In(theme.Muted))
	if len(m.sheets) == 0 {
		content = widgets.Column(10, widgets.NewWrapped(h.T("wrapup.nothing")))
	}
	if m.undecided() {
		content.Add(widgets.NewWrapped(h.T("wrapup.undecided", m.state.StandingOn(engine.PC), m.state.StandingOn(engine.NPC))).In(theme.Warning))
	}
	dialog := &widgets.Dialog{
		Title: h.T("wrapup.title"), Content: content, Confirm: h.T("wrapup.end"), Size: fyne.NewSize(620, 0),
		OnConfirm: func() error { return end(h, m) },
	}
	cards := widgets.Column(10)
	card := func(i int) fyne.CanvasObject { return newCard(h, m, m.sheets[i], func() { dialog.SetError("") }) }
	(&widgets.Pager{Size: cardsShown}).Fill(cards, h.Printer, len(m.sheets), card, dialog.Refresh)
	content.Add(cards)
	dialog.Show(h.Window, h.Printer)
}

func end(h *host.Host, m *model) error {
	h.Flush()
	if err := h.Campaign.EndFight(m.number, m.carries()); err != nil {
		return err
	}
	h.Saved(nil)
	h.Changed()
	h.Notify(h.T("wrapup.ended"), func() {
		if Undo(h, m.number) {
			h.Fail(h.OpenFight(m.number))
		}
	})
	return nil
}

// Undo takes back the end of a fight and its write-back, tells the GM, and
// reports whether it succeeded.
func Undo(h *host.Host, number int) bool {
	h.Flush()
	if _, ended := h.Campaign.Roster().Ending(number); !ended {
		return true
	}
	kept, err := h.Campaign.UndoEnd(number)
	if !h.Saved(err) {
		return false
	}
	h.Changed()
	if len(kept) > 0 {
		h.Notify(h.T("wrapup.undone.partly", strings.Join(kept, h.T("join.list"))), nil)
	} else {
		h.Notify(h.T("wrapup.undone"), nil)
	}
	return true
}
