// Package roster is the page of the party, the NPCs and the bestiary: a list, and the sheet
// of whoever is selected.
package roster

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"riposte/engine/campaign"
	"riposte/ui/internal/host"
	"riposte/ui/internal/importer"
	"riposte/ui/internal/sheetview"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

type screen struct {
	*host.Host
	model
	search  *widgets.Entry
	parts   *fyne.Container
	list    *widgets.List
	detail  *fyne.Container
	pane    *sheetview.Pane
	windows map[string]*sheetview.Window
	// unsaved holds the panes that were left while the disk refused their edits.
	unsaved map[string]*sheetview.Pane
	// paneKind is that of the pane's character, since its buttons depend on it.
	paneKind campaign.Kind
	owning   owning
	loose    looseOffer
	side     *fyne.Container
}

// New builds the page.
func New(h *host.Host) host.Page {
	s := &screen{Host: h, windows: map[string]*sheetview.Window{}, unsaved: map[string]*sheetview.Pane{}}
	s.query.Kind = campaign.PCs
	s.seek(h.Campaign.Roster())
	return s.build()
}

// build makes the widgets for what the screen holds.
func (s *screen) build() host.Page {
	s.detail = container.NewStack()
	content := s.NewSplit("roster", 0.28, s.sidebar(), s.detail)
	if s.pane != nil {
		s.pane.Rebuild()
		c, _ := s.Campaign.Roster().Get(s.pane.ID())
		s.showPane(c)
	}
	s.showQuery()
	return host.Page{
		Content: content, Menus: s.menus, Refresh: s.refresh, OnDrop: s.drop, Carry: s.carry, Close: s.close,
		Undo: func() { s.travel(s.Undo) }, Redo: func() { s.travel(s.Redo) },
		OnKey: s.typedKey, OnPaste: func(string) { importer.Paste(s.Host, s.open) },
	}
}

func (s *screen) typedKey(key *fyne.KeyEvent) {
	if !s.list.Step(key) && key.Name == fyne.KeyEscape && s.pane != nil {
		s.pane.Edit(false)
	}
}

func (s *screen) carry() host.Page {
	for _, window := range s.windows {
		window.Rebuild()
	}
	s.follow(s.Campaign.Roster())
	page := s.build()
	s.refresh()
	return page
}

func (s *screen) close() {
	for _, window := range s.windows {
		window.Close()
	}
}

func (s *screen) sidebar() fyne.CanvasObject {
	s.search = widgets.NewSearch(s.T("roster.search"), func(text string) {
		s.Flush()
		s.query.Text = text
		s.seek(s.Campaign.Roster())
		s.show()
	})
	s.search.OnPaste = func(text string) bool { return importer.PasteOne(s.Host, text, s.open) }
	s.list = widgets.NewList(func() int { return len(s.rows) }, func() *widgets.CharacterRow { return widgets.NewCharacterRow(nil) },
		func(i int, row *widgets.CharacterRow) { row.Set(s.Printer, *s.rows[i].Character) })
	s.list.OnSelected = func(i int) {
		id := s.rows[i].ID
		s.Flush()
		s.selected = id
		s.show()
	}
	s.search.OnKey = s.list.Step
	s.parts = widgets.Flow(2)
	order := widgets.NewMenuButton("", icons.ListIcon(), s.sortItems).Quiet()
	add := widgets.NewMenuButton(s.T("roster.new"), icons.ContentAddIcon(), s.newItems).Primary()
	top := widgets.Column(6, container.NewBorder(nil, nil, nil, add, s.search), container.NewBorder(nil, nil, nil, container.NewVBox(order), s.parts), s.newLooseOffer())
	s.side = container.NewBorder(top, widgets.Flow(2, s.rosterButtons()...), nil, nil, s.list)
	return widgets.Wide(230, widgets.NewCard(s.side))
}

func (s *screen) requery() {
	s.Flush()
	s.ask(s.Campaign.Roster())
	s.show()
}

func (s *screen) refresh() {
	s.follow(s.Campaign.Roster())
	if s.owning.stash != nil && len(s.Campaign.Roster().Party()) == 0 {
		s.owning.stash.Refresh()
		s.showList(-1)
		return
	}
	s.show()
	if s.pane != nil {
		s.pane.Refresh()
	}
	if s.owning.view != nil {
		s.owning.view.Refresh()
	}
}

// open selects a character, whatever was being searched for.
func (s *screen) open(id string) {
	s.reveal(s.Campaign.Roster(), id)
	s.showQuery()
}

// showQuery puts a query that the user did not type into the controls.
func (s *screen) showQuery() {
	s.search.Text = s.query.Text
	s.search.Refresh()
	s.show()
}

// partLabels are by campaign.Kind, from PCs.
var partLabels = []string{"roster.party", "roster.kind.npcs", "roster.bestiary", "roster.kind.bin"}

// showParts counts each part of the roster on its button. An empty bin has none.
func (s *screen) showParts() {
	for i, label := range partLabels {
		kind := campaign.PCs + campaign.Kind(i)
		if i == len(s.parts.Objects) {
			s.parts.Add(widgets.NewButton("", nil, func() {
				s.query.Kind = kind
				s.requery()
			}))
		}
		button, text, look := s.parts.Objects[i].(*widgets.Button), s.T("fight.stock", s.T(label), s.found[kind]), widget.LowImportance
		if kind == s.query.Kind {
			look = widget.MediumImportance
		}
		if hidden := kind == campaign.Bin && s.found[kind] == 0 && kind != s.query.Kind; button.Text != text || button.Importance != look || button.Hidden != hidden {
			button.Text, button.Importance, button.Hidden = text, look, hidden
			button.Refresh()
		}
	}
	s.parts.Layout.Layout(s.parts.Objects, s.parts.Size())
}

func (s *screen) showList(marked int) {
	s.showLooseOffer()
	s.showParts()
	s.list.Refresh()
	s.list.Mark(marked)
}

func (s *screen) show() {
	s.leaveStash()
	s.showList(s.index())
	c, ok := s.current()
	if ok && s.pane != nil && s.pane.ID() == c.ID && !c.InBin {
		if s.paneKind != c.Kind() {
			s.paneKind = c.Kind()
			s.showTools(c)
		}
		return
	}
	if entry, typing := s.Window.Canvas().Focused().(*widgets.Entry); typing && entry.Saves {
		entry.OnBlur = nil
		s.Window.Canvas().Unfocus()
	}
	if s.pane != nil {
		s.pane.Close()
		if s.pane.Unsaved() {
			s.unsaved[s.pane.ID()] = s.pane
		}
	}
	s.pane, s.paneKind, s.owning.view = nil, c.Kind(), nil
	var view fyne.CanvasObject
	switch {
	case !ok:
		view = s.empty()
	case c.InBin:
		view = widgets.NewEmpty(icons.DeleteIcon(), c.Sheet.Name, s.T("roster.in_bin"),
			widgets.NewButton(s.T("roster.restore"), icons.ContentUndoIcon(), s.with(s.restore)).Primary(),
			widgets.NewButton(s.T("roster.purge"), icons.DeleteIcon(), s.with(s.purge)))
	default:
		s.pane = s.paneFor(c.ID)
		s.showPane(c)
		return
	}
	widgets.Replace(s.detail, view)
}

func (s *screen) paneFor(id string) *sheetview.Pane {
	left := s.unsaved[id]
	delete(s.unsaved, id)
	if left == nil || !left.Unsaved() {
		return sheetview.NewPane(s.Host, s.Window, id)
	}
	left.Rebuild()
	return left
}

func (s *screen) showPane(c campaign.Character) {
	s.showTools(c)
	widgets.Replace(s.detail, s.sheetOrBelongings(c))
}

func (s *screen) showTools(c campaign.Character) {
	s.pane.Tools.Objects = s.sheetButtons(c)
	s.pane.Tools.Refresh()
}

func (s *screen) empty() fyne.CanvasObject {
	switch {
	case s.query.Kind == campaign.Bin && s.query.Text == "":
		return widgets.NewEmpty(icons.DeleteIcon(), s.T("roster.bin_empty"), s.T("roster.bin_advice"))
	case s.query.Text != "":
		return widgets.NewEmpty(icons.SearchIcon(), s.T("roster.no_match"), s.T("roster.no_match_advice"), widgets.NewButton(s.T("roster.show_all"), nil, func() { s.search.SetText("") }))
	}
	items := s.newItems()
	if s.query.Kind == campaign.Templates {
		return widgets.NewEmpty(theme.IconTemplate, s.T("roster.bestiary"), s.T("roster.bestiary_advice"),
			widgets.NewButton(s.T("roster.paste"), icons.ContentPasteIcon(), func() { importer.Paste(s.Host, s.open) }).Primary(),
			widgets.NewButton(items[2].Label, theme.IconTemplate, items[2].Action),
			widgets.NewMenuButton(s.T("importer.menu"), icons.FolderOpenIcon(), s.exchangeItems))
	}
	return widgets.NewEmpty(theme.IconParty, s.T("roster.empty"), s.T("roster.empty_advice"),
		widgets.NewButton(items[0].Label, theme.IconPC, items[0].Action).Primary(),
		widgets.NewButton(items[1].Label, theme.IconNPC, items[1].Action),
		widgets.NewButton(items[2].Label, theme.IconTemplate, items[2].Action),
		widgets.NewMenuButton(s.T("importer.menu"), icons.FolderOpenIcon(), s.exchangeItems))
}

// drop takes a picture as the open sheet's portrait.
func (s *screen) drop(path string) bool {
	if s.pane == nil || !sheetview.IsImage(path) {
		return false
	}
	s.pane.AddPortrait(path)
	return true
}
