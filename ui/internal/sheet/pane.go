package sheet

import (
	"reflect"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/engine"
	"riposte/engine/campaign"
	"riposte/storage"
	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// Pane edits one character of the roster, and saves as the user types.
type Pane struct {
	host   *host.Host
	window fyne.Window
	editor editor
	fights *fyne.Container
	id     string
	// stored is the sheet as the roster last had it, to tell others' changes from ours.
	stored engine.Sheet
	// unsaved is set from an edit until its save succeeds.
	unsaved, saving bool
}

// NewPane shows the character with this ID. The window is the one that holds it.
func NewPane(h *host.Host, window fyne.Window, id string) *Pane {
	p := &Pane{host: h, window: window, id: id, fights: widgets.Column(2)}
	p.editor = editor{printer: h.Printer, canvas: window.Canvas(), changed: p.edited, left: p.Save, portrait: p.portrait}
	if c, _ := h.Campaign.Roster().Get(id); !c.Template {
		p.editor.below = widgets.NewPanel(h.T("sheet.fights"), p.fights)
	}
	p.load()
	p.listFights()
	p.editor.build()
	return p
}

// View returns the sheet, which scrolls.
func (p *Pane) View() fyne.CanvasObject { return p.editor.view }

// ID returns the character's ID.
func (p *Pane) ID() string { return p.id }

// Begin readies a sheet that was just made: the name is selected and, in a
// blank one, each maximum follows its value.
func (p *Pane) Begin(blank bool) {
	if blank {
		p.editor.draft.followDefaults()
		p.editor.build()
	}
	p.editor.focus(namePath)
}

func (p *Pane) table() []engine.TableRow {
	return p.host.Campaign.Rulings().Rows(p.host.Campaign.Ruleset())
}

func (p *Pane) load() {
	c, _ := p.host.Campaign.Roster().Get(p.id)
	p.stored, p.unsaved = c.Sheet, false
	p.editor.draft = newDraft(p.host.Campaign.Ruleset().Schema(), p.table(), c.Sheet)
}

// Refresh shows what was changed elsewhere. If nothing was, what is being typed stays.
func (p *Pane) Refresh() {
	c, ok := p.host.Campaign.Roster().Get(p.id)
	if !ok || p.saving {
		return
	}
	p.listFights()
	if !reflect.DeepEqual(c.Sheet, p.stored) || !reflect.DeepEqual(p.table(), p.editor.draft.table) {
		p.load()
		p.editor.build()
	}
}

func (p *Pane) edited(path engine.Path) {
	p.unsaved = true
	if path == (engine.Path{}) {
		p.save("", p.editor.draft.sheet)
		return
	}
	run, sheet := p.id+"/"+path.String(), p.editor.draft.sheet
	p.host.SaveSoon(run, func() { p.save(run, sheet) })
}

// Save writes now what would wait for a pause, or tries again what failed.
func (p *Pane) Save() {
	if p.host.Flush(); p.unsaved {
		p.save("", p.editor.draft.sheet)
	}
}

func (p *Pane) save(run string, sheet engine.Sheet) {
	p.host.Flush()
	p.saving = true
	p.unsaved = !p.host.ChangeRun(run, func(r *campaign.Roster) (err error) {
		if c, ok := r.Get(p.id); ok {
			c.Sheet = sheet
			_, err = r.Put(c)
		}
		return err
	})
	p.saving = false
	if c, ok := p.host.Campaign.Roster().Get(p.id); ok {
		p.stored = c.Sheet
	}
}

// The History page lists the rest.
const fightsShown = 8

func (p *Pane) listFights() {
	h := p.host
	if p.editor.below == nil {
		return
	}
	fights, err := h.Campaign.FightsOf(p.id)
	earlier := max(0, len(fights)-fightsShown)
	p.fights.Objects = nil
	for _, info := range slices.Backward(fights[earlier:]) {
		p.fights.Objects = append(p.fights.Objects, fightRow(h, info))
		if info.Number == h.Campaign.Current() {
			p.fights.Objects = append(p.fights.Objects, widgets.NewMuted(h.T("sheet.in_fight")).Wrapped())
		}
	}
	switch {
	case err != nil:
		p.fights.Add(widgets.NewMuted(h.Error(err)).Wrapped())
	case len(fights) == 0:
		p.fights.Add(widgets.NewMuted(h.T("sheet.no_fights")))
	case earlier > 0:
		p.fights.Add(widgets.NewMuted(h.T("sheet.earlier_fights", earlier)).Wrapped())
	}
	p.fights.Refresh()
}

func fightRow(h *host.Host, info storage.FightInfo) fyne.CanvasObject {
	end := widgets.Row(8, widgets.NewMuted(info.Started.Local().Format(time.DateOnly)))
	if info.Ended.IsZero() {
		end.Add(widgets.NewBadge(h.T("sheet.unfinished"), theme.Warning))
	}
	return container.NewBorder(nil, nil, nil, end, widgets.NewText(h.FightTitle(info)).Truncated())
}
