// Package campaigns lets the GM switch, rename, archive, export,
// import, restore and repair campaigns.
package campaigns

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/storage/store"
	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// manager is the dialog that lists the campaigns. It works with none open.
type manager struct {
	*host.Host
	dialog *widgets.Dialog
	all    []store.Info
	list   *widgets.List
	detail *fyne.Container
}

// Show opens the list of campaigns. Create asks for a new one.
func Show(h *host.Host, create func()) {
	m := &manager{Host: h, detail: container.NewStack()}
	m.list = widgets.NewTitleList(func() int { return len(m.all) }, func(i int) (string, string) { return m.all[i].Name, m.status(m.all[i]) })
	m.list.OnSelected = func(i int) { m.showDetail(m.all[i]) }
	m.dialog = &widgets.Dialog{
		Title: h.T("campaigns.title"), Size: fyne.NewSize(860, 540), Focus: m.list,
		Content: container.NewBorder(nil, widgets.NewMuted(h.T("campaigns.folder", h.Store.Dir())).Truncated(),
			widgets.Wide(270, widgets.NewCard(m.list)), nil, widgets.Pad(0, 8, m.detail)),
		Extra: []fyne.CanvasObject{
			widgets.NewButton(h.T("shell.new_campaign"), icons.ContentAddIcon(), create),
			widgets.NewButton(h.T("campaigns.import"), icons.FolderOpenIcon(), func() { importArchive(h) }),
		},
		OnConfirm: func() error {
			if i := m.list.Selected(); i >= 0 {
				return h.OpenCampaign(m.all[i].ID)
			}
			return nil
		},
	}
	m.dialog.Show(h.Window, h.Printer)
	m.refresh(h.Settings.LastCampaign)
}

// shelved puts archived campaigns after the others.
func shelved(all []store.Info) []store.Info {
	active := slices.DeleteFunc(slices.Clone(all), func(i store.Info) bool { return i.Archived })
	return append(active, slices.DeleteFunc(all, func(i store.Info) bool { return !i.Archived })...)
}

func (m *manager) refresh(selected string) {
	all, err := m.Store.Campaigns()
	m.all = shelved(all)
	m.list.Refresh()
	if m.report(err); len(m.all) == 0 {
		widgets.Rewrap(m.detail, widgets.NewEmpty(theme.IconBook, m.T("campaigns.empty"), m.T("campaigns.empty.advice")))
		return
	}
	at := max(0, slices.IndexFunc(m.all, func(i store.Info) bool { return i.ID == selected }))
	m.list.Mark(at)
	m.showDetail(m.all[at])
}

func (m *manager) report(err error) { m.dialog.SetError(m.Error(err)) }

func (m *manager) status(info store.Info) string {
	if info.Err != nil {
		return m.T("campaigns.status.unreadable")
	}
	text := m.T("system." + info.System)
	if isOpen(m.Host, info.ID) {
		text += " · " + m.T("campaigns.status.open")
	}
	if info.Archived {
		text += " · " + m.T("campaigns.status.archived")
	}
	return text
}

func (m *manager) showDetail(info store.Info) {
	top := widgets.Column(8, widgets.NewTitle(info.Name).Truncated(), m.actions(info))
	if info.Err != nil {
		top.Add(widgets.NewWrapped(m.Error(info.Err)).In(theme.Danger))
	}
	widgets.Rewrap(m.detail, container.NewBorder(widgets.Pad(4, 0, top), nil, nil, nil, m.backups(info)))
}

func (m *manager) actions(info store.Info) fyne.CanvasObject {
	h := m.Host
	check := widgets.NewButton(m.T("campaigns.check"), icons.SearchIcon(), func() { checkFiles(h, info) })
	if info.Err != nil {
		return widgets.Flow(6, check)
	}
	open := widgets.NewButton(m.T("campaigns.open"), icons.NavigateNextIcon(), m.dialog.Submit).Primary()
	if isOpen(h, info.ID) {
		open = widgets.NewButton(m.T("campaigns.reload"), icons.ViewRefreshIcon(), func() {
			m.dialog.Close()
			reload(h)
		})
	}
	shelf := m.T("campaigns.archive")
	if info.Archived {
		shelf = m.T("campaigns.unarchive")
	}
	return widgets.Flow(6, open,
		widgets.NewButton(m.T("campaigns.rename"), icons.DocumentCreateIcon(), func() { rename(h, info, func() { m.refresh(info.ID) }) }),
		widgets.NewButton(shelf, icons.StorageIcon(), func() {
			m.change(info, func(c *store.Campaign) error { return c.SetArchived(!info.Archived) })
		}),
		widgets.NewButton(m.T("campaigns.export"), icons.DocumentSaveIcon(), func() { export(h, info) }),
		check)
}

func (m *manager) change(info store.Info, edit func(*store.Campaign) error) {
	err := change(m.Host, info.ID, edit)
	m.refresh(info.ID)
	m.report(err)
}

func (m *manager) backups(info store.Info) fyne.CanvasObject {
	rows := widgets.Column(4, widgets.NewWrapped(m.T("campaigns.backups.about")).In(theme.Muted))
	if isOpen(m.Host, info.ID) && m.Campaign.BackupFailure() != nil {
		rows.Add(widgets.NewWrapped(m.Error(m.Campaign.BackupFailure())).In(theme.Danger))
	}
	for _, b := range m.Store.Backups(info.ID) {
		button := widgets.NewButton(m.T("campaigns.restore"), icons.HistoryIcon(), func() { restore(m.Host, info, b) })
		rows.Add(container.NewBorder(nil, nil, nil, button, widgets.NewText(m.Time(b.Taken))))
	}
	now := widgets.NewButton(m.T("campaigns.back_up"), icons.ContentAddIcon(), func() { m.change(info, (*store.Campaign).BackUp) }).Quiet()
	now.SetEnabled(info.Err == nil)
	return widgets.NewPanel(m.T("campaigns.backups"), container.NewVScroll(widgets.Pad(0, 4, rows)), now)
}
