package importer

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"riposte/engine/sheet"
	"riposte/storage/exchange"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// characterPane lists what becomes of each character.
type characterPane struct {
	*previewDialog
	view   *widgets.Panel
	list   *widgets.List
	settle *widgets.Button
}

func newCharacterPane(d *previewDialog) *characterPane {
	p := &characterPane{previewDialog: d}
	p.list = widgets.NewList(func() int { return len(d.entries()) }, func() *row { return newRow(true, 120) }, p.fill)
	p.list.OnSelected = func(int) { p.list.Mark(-1) }
	p.settle = widgets.NewMenuButton(d.word("importer.settle", "importer.settle.gear"), icons.MenuDropDownIcon(), func() []*fyne.MenuItem {
		return p.actionItems(exchange.ClashActions(), d.settleAll)
	})
	p.settle.IconPlacement = widget.ButtonIconTrailingText
	p.view = widgets.NewPanel("", p.list, p.settle)
	return p
}

func (p *characterPane) actionItems(actions []exchange.Action, choose func(exchange.Action)) (items []*fyne.MenuItem) {
	for _, action := range actions {
		items = append(items, fyne.NewMenuItem(p.T("exchange.action."+string(action)), func() { p.change(func() { choose(action) }) }))
	}
	return items
}

func (p *characterPane) fill(index int, r *row) {
	e := &p.entries()[index]
	r.title.Text, r.title.Color = cmp.Or(oneLine(e.Name), p.T("importer.no_name")), theme.Text
	r.detail.Text, r.button.Importance = oneLine(e.Describe(p.Printer, p.preview.Schema)), widget.MediumImportance
	switch {
	case len(e.Problems) > 0:
		r.badge.Set(p.T("importer.badge.problem"), theme.Danger)
	case e.Match != "":
		r.badge.Set(p.word("importer.badge.known", "importer.badge.held"), theme.Warning)
	default:
		r.badge.Set(p.T("importer.badge.new"), theme.HPGood)
	}
	switch e.Action {
	case exchange.Skip:
		r.title.Color, r.button.Importance = theme.Muted, widget.LowImportance
	case exchange.Undecided:
		r.button.Importance = widget.HighImportance
	}
	r.offer(p.T("exchange.action."+string(e.Action)), func() []*fyne.MenuItem {
		return p.actionItems(actionsFor(e), func(action exchange.Action) { p.plan.Choices[index] = action })
	})
}

func (p *characterPane) show() {
	p.view.Title.Text, p.settle.Hidden = p.word("importer.characters", "importer.pieces", len(p.entries())), !p.hasMatches()
	p.view.Refresh()
}

// findingPane lists the problems, and then the notes.
type findingPane struct {
	*previewDialog
	view  *widgets.Panel
	lines *fyne.Container
	skip  *widgets.Button
}

func newFindingPane(d *previewDialog) *findingPane {
	p := &findingPane{previewDialog: d, lines: widgets.Column(4)}
	p.skip = widgets.NewButton(d.T("importer.skip_problems"), nil, func() { d.change(d.skipProblems) })
	p.view = widgets.NewPanel(d.T("importer.findings"), container.NewVScroll(p.lines), p.skip)
	return p
}

func (p *findingPane) show() {
	problems := p.preview.Problems()
	p.lines.Objects, p.skip.Hidden = nil, len(problems) == 0
	if p.warning != nil {
		p.add([]error{p.warning}, theme.Warning)
	}
	if len(p.preview.HPColumns) > 0 {
		p.lines.Objects = append(p.lines.Objects, p.hpChoice())
	}
	p.add(problems, theme.Danger)
	p.add(p.preview.Notes, theme.Muted)
	if len(p.lines.Objects) == 0 {
		p.lines.Objects = append(p.lines.Objects, widgets.NewWrapped(p.T("importer.all_clear")).In(theme.Muted))
	}
	p.view.Refresh()
	p.view.Refresh() // Wrapped text now has its width.
}

// hpChoice offers the columns of a character whose HP are given by part.
func (p *findingPane) hpChoice() fyne.CanvasObject {
	const most = 12
	row := widgets.Flow(6)
	row.Add(widgets.NewText(p.T("importer.hp_from")))
	for _, column := range p.preview.HPColumns[:min(len(p.preview.HPColumns), most)] {
		row.Add(widgets.NewButton(oneLine(p.plan.File.Columns[column].Name()), nil, func() {
			p.change(func() { p.plan.Targets[column] = exchange.Target{Use: exchange.AsField, Path: sheet.Path{Key: "hp"}} })
		}))
	}
	return row
}

// add shows the first of a list; each character's own problem is in its row too.
func (p *findingPane) add(errs []error, color fyne.ThemeColorName) {
	const most = 50
	for _, err := range errs[:min(len(errs), most)] {
		p.lines.Objects = append(p.lines.Objects, widgets.NewWrapped(oneLine(p.Error(err))).In(color))
	}
	if len(errs) > most {
		p.lines.Objects = append(p.lines.Objects, widgets.NewWrapped(p.T("exchange.more", len(errs)-most)).In(color))
	}
}
