// Package wrapup ends a fight: it tells how it went, and shows the rewards and
// what will be written back to the roster, for the GM to adjust.
package wrapup

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/sheet"
	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

const (
	cardsShown = 12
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
	m := &model{number: c.Current(), roster: c.Roster(), state: fight.State()}
	snapshot, version := fight.Snapshot(), fight.Version()
	encounter, _ := c.Encounter()
	var told account
	prepare := func() (err error) {
		told.parts, told.sharers = tally(snapshot), m.roster.Sharers(m.number, m.state)
		told.reward, err = m.roster.Spoils(snapshot, encounter.ID)
		return cmp.Or(err, m.propose(snapshot))
	}
	if len(m.state.Combatants) < largeFight {
		err := prepare()
		h.Fail(err)
		if err == nil {
			ask(h, m, told)
		}
		return
	}
	h.Run(h.T("wrapup.title"), func(ctx context.Context, _ host.Progress) error {
		return cmp.Or(prepare(), ctx.Err())
	}, func() {
		switch {
		case h.Campaign != c || c.Current() != m.number:
		case c.Roster() != m.roster || fight.Version() != version: // Play went on meanwhile.
			Show(h)
		default:
			ask(h, m, told)
		}
	})
}

// account is what the recap needs beyond the write-back.
type account struct {
	parts   []part
	sharers []campaign.Character
	reward  campaign.Reward
}

func ask(h *host.Host, m *model, told account) {
	content := widgets.Column(10, widgets.NewWrapped(h.T("wrapup.about")).In(theme.Muted))
	if len(m.sheets) == 0 {
		content = widgets.Column(10, widgets.NewWrapped(h.T("wrapup.nothing")))
	}
	dialog := &widgets.Dialog{Title: h.T("wrapup.title"), Confirm: h.T("wrapup.end"), Size: fyne.NewSize(620, 0)}
	told.reward.Items = h.Identify(told.reward.Items...)
	gains := &spoils{Host: h, sharers: told.sharers, resized: dialog.Refresh, choices: proposing(told.reward, m.state.StandingOn(sheet.PC) > 0)}
	gains.keep = remember(h, m, gains, dialog)
	dialog.OnConfirm = func() error { return end(h, m, gains) }
	recap := newRecap(h, m.state, told.parts, dialog.Refresh)
	if m.undecided() {
		recap.Add(widgets.NewWrapped(h.T("wrapup.undecided", m.state.StandingOn(sheet.PC), m.state.StandingOn(sheet.NPC))).In(theme.Warning))
	}
	asked := widgets.Column(10, gains.view(), content)
	dialog.Content = widgets.Column(10, recap, asked)
	if h.Window.Canvas().Size().Width >= theme.Scaled(twoColumns) {
		dialog.Content, dialog.Size.Width = container.NewGridWithColumns(2, widgets.Pad(0, 6, recap), widgets.Pad(0, 6, asked)), twoColumns
	}
	cards := widgets.Column(10)
	edited := func() {
		dialog.SetError("")
		gains.keep()
	}
	card := func(i int) fyne.CanvasObject { return newCard(h, m, m.sheets[i], edited) }
	(&widgets.Pager{Size: cardsShown}).Fill(cards, h.Printer, len(m.sheets), card, dialog.Refresh)
	content.Add(cards)
	dialog.Show(h.Window, h.Printer)
}

func end(h *host.Host, m *model, gains *spoils) error {
	h.Flush()
	shares, err := gains.shares()
	if err != nil {
		return err
	}
	if err := h.Campaign.EndFight(m.number, m.carries(), h.TitleOf(m.number), shares...); err != nil {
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

// undone says what was taken back. Kept names the characters and the loot that stay as they are.
func undone(p *locale.Printer, ending campaign.Ending, kept []string) string {
	var loot []string
	for _, share := range ending.Shared {
		for _, it := range share.Items {
			if i := slices.Index(kept, it.Name); i >= 0 {
				loot, kept = append(loot, it.Name), slices.Delete(kept, i, i+1)
			}
		}
	}
	sentences := []string{p.T("wrapup.undone")}
	if len(ending.Shared) > 0 {
		sentences[0] = p.T("wrapup.undone.rewards")
	}
	if len(kept) > 0 {
		sentences = []string{p.T("wrapup.undone.partly", strings.Join(kept, p.T("join.list")))}
	}
	if len(loot) > 0 {
		sentences = append(sentences, p.T("wrapup.undone.loot", strings.Join(loot, p.T("join.list"))))
	}
	return strings.Join(sentences, p.T("join.sentence"))
}
