package campaigns

import (
	"context"
	"io"
	"time"

	"riposte/storage/backup"
	"riposte/storage/disk"
	"riposte/storage/store"
	"riposte/ui/internal/host"
	"riposte/ui/internal/widgets"
)

const archiveExtension = ".zip"

// importArchive asks for an archive, and switches to the campaign that it holds.
func importArchive(h *host.Host) {
	widgets.ChooseOpen(h.Window, h.Printer, h.T("campaigns.import"), []string{archiveExtension}, func(path string) {
		data := h.Store
		adopt(h, func() (store.Info, error) { return data.ImportArchive(path) })
	})
}

func restore(h *host.Host, info store.Info, b backup.Backup) {
	data, name := h.Store, h.T("campaigns.restored_name", info.Name, h.Time(b.Taken))
	adopt(h, func() (store.Info, error) { return data.RestoreBackup(info.ID, b, name) })
}

// adopt adds a campaign in the background, and then switches to it.
func adopt(h *host.Host, add func() (store.Info, error)) {
	widgets.CloseDialogs(h.Window)
	var added store.Info
	wanted := false
	h.Run(h.T("campaigns.adding"), func(ctx context.Context, _ host.Progress) (err error) {
		added, err = add()
		wanted = ctx.Err() == nil
		return err
	}, func() {
		// Cancel cannot take back a campaign that is there, but it keeps the GM where they are.
		if wanted {
			h.Fail(h.OpenCampaign(added.ID))
		}
		h.Notify(h.T("campaigns.added", added.Name), nil)
	})
}

func export(h *host.Host, info store.Info) {
	name := widgets.FileName(info.Name, "-"+time.Now().Format(time.DateOnly)+archiveExtension)
	widgets.ChooseSave(h.Window, h.Printer, h.T("campaigns.export"), name, func(path string) {
		h.Settle()
		widgets.CloseDialogs(h.Window)
		data := h.Store
		h.Run(h.T("campaigns.exporting"), func(ctx context.Context, _ host.Progress) error {
			return disk.WriteFile(path, func(w io.Writer) error { return data.ExportArchive(info.ID, cancellable{ctx, w}) })
		}, func() { h.Notify(h.T("campaigns.exported", path), nil) })
	})
}

// cancellable stops writing once its context is done.
type cancellable struct {
	ctx context.Context
	io.Writer
}

func (c cancellable) Write(data []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.Writer.Write(data)
}

func rename(h *host.Host, info store.Info, done func()) {
	name := widgets.NewEntry("")
	name.SetText(info.Name)
	dialog := &widgets.Dialog{
		Title: h.T("campaigns.rename"), Confirm: h.T("campaigns.rename"), Focus: name, OnClosed: done,
		Content: widgets.Labelled(h.T("field.name"), name),
		OnConfirm: func() error {
			return change(h, info.ID, func(c *store.Campaign) error { return c.Rename(name.Text) })
		},
	}
	dialog.Show(h.Window, h.Printer)
	name.SelectAll()
}

func isOpen(h *host.Host, id string) bool { return h.Campaign != nil && h.Campaign.ID() == id }

// change edits any campaign, opening it for the moment if it is not the open one.
func change(h *host.Host, id string, edit func(*store.Campaign) error) error {
	h.Settle()
	defer h.Changed()
	if isOpen(h, id) {
		return edit(h.Campaign)
	}
	c, err := h.Store.Open(id)
	if err != nil {
		return err
	}
	defer c.Close()
	return edit(c)
}

// reload reads the open campaign again, as after another program has changed it.
func reload(h *host.Host) {
	h.Settle()
	if err := h.Campaign.KeepShown(); err != nil {
		h.Fail(err)
		return
	}
	h.Dismiss()
	h.Fail(h.Campaign.Close())
	c, err := h.Store.Open(h.Campaign.ID())
	h.UseCampaign(c)
	h.Fail(err)
}
