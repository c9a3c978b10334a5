package campaigns

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"riposte/engine/problem"
	"riposte/storage"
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
		showDamage(h, storage.Info{ID: c.ID(), Name: c.Name()}, found)
	}
	h.Fail(problem.At(c.BackupFailure(), "campaigns.no_backup"))
}

// Check reads every file of the open campaign, and reports on them.
func Check(h *host.Host) { checkFiles(h, storage.Info{ID: h.Campaign.ID(), Name: h.Campaign.Name()}) }

func checkFiles(h *host.Host, info storage.Info) {
	h.Flush()
	widgets.CloseDialogs(h.Window)
	store := h.Store
	var found []storage.Damage
	h.Run(h.T("campaigns.checking"), func(ctx context.Context, _ host.Progress) (err error) {
		if found, err = store.Check(info.ID); err != nil {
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

func showDamage(h *host.Host, info storage.Info, found []storage.Damage) {
	content := widgets.Column(8, widgets.NewWrapped(h.T("campaigns.damage.about")))
	for _, d := range found[:min(len(found), mostShown)] {
		content.Add(widgets.NewCard(widgets.Column(2,
			widgets.NewWrapped(h.T("join.place", d.File, h.Error(d.Cause))).In(theme.Danger),
			widgets.NewWrapped(d.Advice(h.Printer)),
			widgets.NewMuted(d.Path).Wrapped())))
	}
	if len(found) > mostShown {
		content.Add(widgets.NewWrapped(h.T("campaigns.damage.more", len(found)-mostShown)))
	}
	dialog := &widgets.Dialog{Title: h.T("campaigns.damage", info.Name), Content: content, Size: fyne.NewSize(620, 0)}
	if found = slices.DeleteFunc(found, func(d storage.Damage) bool { return !d.Repairable() }); len(found) > 0 {
		dialog.Confirm = h.T("campaigns.damage.restore")
		if slices.ContainsFunc(found, func(d storage.Damage) bool { return d.Remedy == storage.SetAside }) {
			dialog.Confirm = h.T("campaigns.damage.repair")
		}
		dialog.OnConfirm = func() error { return repair(h, info.ID, found) }
	}
	dialog.Show(h.Window, h.Printer)
}

func repair(h *host.Host, id string, found []storage.Damage) error {
	err := change(h, id, func(c *storage.Campaign) error {
		for _, d := range found {
			if err := c.Repair(d); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	if h.Dismiss(); isOpen(h, id) {
		h.Saved(nil)
		h.Rebuild()
	}
	h.Notify(h.T("campaigns.damage.repaired"), nil)
	return nil
}
