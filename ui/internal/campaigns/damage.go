package campaigns

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"riposte/engine/problem"
	"riposte/storage/store"
	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// mostShown keeps the report short when a whole disk has failed.
const mostShown = 30

// ReportDamage tells of the damaged files that opening the campaign met, if
// any, and offers their last good copies.
func ReportDamage(h *host.Host) {
	c := h.Campaign
	if found := c.Damage(); len(found) > 0 {
		showDamage(h, store.Info{ID: c.ID(), Name: c.Name()}, found)
	}
	h.Fail(problem.At(c.BackupFailure(), "campaigns.no_backup"))
}

// Check reads every file of the open campaign, and reports on them.
func Check(h *host.Host) { checkFiles(h, store.Info{ID: h.Campaign.ID(), Name: h.Campaign.Name()}) }

func checkFiles(h *host.Host, info store.Info) {
	h.Settle()
	widgets.CloseDialogs(h.Window)
	data := h.Store
	var found []store.Damage
	h.Run(h.T("campaigns.checking"), func(ctx context.Context, _ host.Progress) (err error) {
		if found, err = data.Check(info.ID); err != nil {
			return err
		}
		return ctx.Err()
	}, func() {
		if len(found) == 0 {
			h.Notify(h.T("cli.check.sound", info.Name), nil)
			return
		}
		showDamage(h, info, found)
	})
}

func showDamage(h *host.Host, info store.Info, found []store.Damage) {
	content := widgets.Column(8, widgets.NewWrapped(h.T("campaigns.damage.about")))
	dialog := &widgets.Dialog{Title: h.T("campaigns.damage", info.Name), Content: content, Size: fyne.NewSize(620, 0)}
	relabel := func() { dialog.ConfirmButton().SetText(confirmLabel(h, found)) }
	for i := range found[:min(len(found), mostShown)] {
		content.Add(damageCard(h, &found[i], relabel))
	}
	if len(found) > mostShown {
		content.Add(widgets.NewWrapped(h.T("campaigns.damage.more", len(found)-mostShown)))
	}
	if slices.ContainsFunc(found, store.Damage.Repairable) {
		dialog.Confirm = confirmLabel(h, found)
		dialog.OnConfirm = func() error { return repair(h, info.ID, found) }
	}
	dialog.Show(h.Window, h.Printer)
}

// damageCard tells of one file. If there are two remedies, it lets the GM choose d's.
func damageCard(h *host.Host, d *store.Damage, chosen func()) fyne.CanvasObject {
	cause, advice := widgets.NewWrapped(h.T("join.place", d.File, h.Error(d.Cause))), widgets.NewWrapped(d.Advice(h.Printer))
	rows := widgets.Column(4, cause, advice)
	if d.Other == "" {
		cause.In(theme.Danger)
	} else {
		choices := []store.Damage{*d, d.Choose(!d.Keeps())}
		rows.Add(widgets.NewSelect([]string{choiceLabel(h, choices[0]), choiceLabel(h, choices[1])}, 0, func(i int) {
			*d = choices[i]
			advice.SetText(d.Advice(h.Printer))
			chosen()
		}))
	}
	rows.Add(widgets.NewMuted(d.Path).Wrapped())
	return widgets.NewCard(rows)
}

func choiceLabel(h *host.Host, d store.Damage) string {
	return h.T("campaigns.choice." + string(d.Remedy))
}

// confirmLabel says what the main button does, as exactly as one label can.
func confirmLabel(h *host.Host, found []store.Damage) string {
	loses := func(d store.Damage) bool { return d.Remedy == store.SetAside || d.Remedy == store.ReplaceBackup }
	decides := func(d store.Damage) bool { return d.Other != "" || d.Keeps() || d.Remedy == store.Redundant }
	switch {
	case len(found) == 1 && (found[0].Other != "" || found[0].Keeps()):
		return choiceLabel(h, found[0])
	case slices.ContainsFunc(found, decides):
		return h.T("campaigns.damage.apply")
	case slices.ContainsFunc(found, loses):
		return h.T("campaigns.damage.repair")
	}
	return h.T("campaigns.choice.copy")
}

func repair(h *host.Host, id string, found []store.Damage) error {
	var done []store.Damage
	err := change(h, id, func(c *store.Campaign) (err error) {
		done, err = c.RepairAll(found)
		return err
	})
	if err != nil {
		return err
	}
	if h.Dismiss(); isOpen(h, id) {
		h.Saved(nil)
		h.Rebuild()
	}
	notice := h.T("campaigns.damage.repaired")
	if len(done) == 1 {
		notice = h.T("join.place", done[0].File, done[0].Outcome(h.Printer))
	}
	h.Notify(notice, nil)
	return nil
}
