// Package wrapup ends a fight: it tells how it went, and shows the rewards for the GM to share out.
package wrapup

import (
	"cmp"
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/ui/internal/host"
	"riposte/ui/internal/rewards"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

const (
	// twoColumns is the width from which the recap stands beside the choices.
	twoColumns = 1080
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
	roster, snapshot, version := c.Roster(), fight.Snapshot(), fight.Version()
	encounter, _ := c.Encounter()
	told := account{number: c.Current(), state: fight.State()}
	prepare := func() (err error) {
		told.parts, told.sharers = tally(snapshot), roster.Sharers(told.state)
		told.spoils, err = roster.Spoils(told.number, snapshot, encounter.ID)
		return err
	}
	if len(told.state.Combatants) < largeFight {
		err := prepare()
		h.Fail(err)
		if err == nil {
			ask(h, told)
		}
		return
	}
	h.Run(h.T("wrapup.title"), func(ctx context.Context, _ host.Progress) error {
		return cmp.Or(prepare(), ctx.Err())
	}, func() {
		switch {
		case h.Campaign != c || c.Current() != told.number:
		case c.Roster() != roster || fight.Version() != version: // Play went on meanwhile.
			Show(h)
		default:
			ask(h, told)
		}
	})
}

// account is how a fight went, and what it has won.
type account struct {
	number  int
	state   *fight.State
	parts   []part
	sharers []campaign.Character
	spoils  campaign.Spoils
}

func ask(h *host.Host, told account) {
	pcs, npcs := told.state.StandingOn(sheet.PC), told.state.StandingOn(sheet.NPC)
	dialog := &widgets.Dialog{Title: h.T("wrapup.title"), Confirm: h.T("wrapup.end"), Size: fyne.NewSize(620, 0)}
	told.spoils.Items = told.spoils.Unclaimed(h.Identify(told.spoils.Items...))
	gains := &spoils{Host: h, sharers: told.sharers, resized: dialog.Refresh, choices: proposing(told.spoils.Reward, pcs > 0)}
	gains.keep = remember(h, told.number, gains, dialog)
	dialog.OnConfirm = func() error { return end(h, told, gains) }
	recap := newRecap(h, told.state, told.parts, dialog.Refresh)
	if pcs > 0 && npcs > 0 {
		recap.Add(widgets.NewWrapped(h.T("wrapup.undecided", pcs, npcs)).In(theme.Warning))
	}
	asked := widgets.Column(10, gains.view())
	if len(told.spoils.Spent) > 0 {
		asked.Add(widgets.NewMuted(h.T("wrapup.spent", spentNames(h, told.spoils.Spent))).Wrapped())
	}
	dialog.Content = widgets.Column(10, recap, asked)
	if !told.spoils.Empty() && h.Window.Canvas().Size().Width >= theme.Scaled(twoColumns) {
		dialog.Content, dialog.Size.Width = container.NewGridWithColumns(2, widgets.Pad(0, 6, recap), widgets.Pad(0, 6, asked)), twoColumns
	}
	dialog.Show(h.Window, h.Printer)
}

func spentNames(h *host.Host, ids []string) string {
	var names []string
	for _, id := range ids[:min(len(ids), namesShown)] {
		c, _ := h.Campaign.Roster().Get(id)
		e, _ := h.Campaign.Roster().Encounter(id)
		names = append(names, cmp.Or(c.Sheet.Name, e.Name))
	}
	return h.JoinList(names)
}

func end(h *host.Host, told account, gains *spoils) error {
	h.Flush()
	shares, err := gains.shares()
	if err != nil {
		return err
	}
	pay := campaign.Payout{Reason: h.TitleOf(told.number), Shares: shares}
	if gains.Given {
		pay.Paid = told.spoils.Paid
	}
	if err := h.Campaign.EndFight(told.number, pay); err != nil {
		return err
	}
	h.Saved(nil)
	h.Changed()
	h.Notify(h.T("wrapup.ended"), func() {
		if Undo(h, told.number) {
			h.Fail(h.OpenFight(told.number))
		}
	})
	return nil
}

// Undo takes back the end of a fight and its rewards, tells the GM, and
// reports whether it succeeded.
func Undo(h *host.Host, number int) bool {
	h.Flush()
	ending, ended := h.Campaign.Roster().Ending(number)
	if !ended {
		return true
	}
	kept, err := h.Campaign.UndoEnd(number)
	if !h.Saved(err) {
		return false
	}
	h.Changed()
	h.Notify(undone(h.Printer, ending, kept), nil)
	return true
}

// undone says what was taken back, and which loot could not be.
func undone(p *locale.Printer, ending campaign.Ending, kept []sheet.Thing) string {
	switch {
	case len(kept) > 0:
		return p.T("wrapup.undone.loot", rewards.Describe(p, campaign.Reward{Items: kept}))
	case len(ending.Shared) > 0:
		return p.T("wrapup.undone.rewards")
	}
	return p.T("wrapup.undone")
}

const memoryKey = "ending"

// adjusted is all that the GM can change in an ending, as it is kept until that is confirmed.
type adjusted struct {
	Fight   int
	Rewards choices
}

// Reopen shows the ending again, if the window closed on it.
func Reopen(h *host.Host) {
	if h.Remembers(memoryKey) && h.OpenedFight() != nil {
		Show(h)
	}
}

// remember brings back what was adjusted, and returns what keeps further changes.
func remember(h *host.Host, number int, gains *spoils, dialog *widgets.Dialog) (keep func()) {
	memory, left := host.Remember(h, memoryKey, adjusted{number, gains.choices})
	gains.choices = left.Rewards
	dialog.WhenClosed(memory.Forget)
	return func() { memory.Keep(adjusted{number, gains.choices}) }
}
