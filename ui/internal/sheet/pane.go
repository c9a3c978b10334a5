package sheet

import (
	"fmt"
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
	// edits counts the edits, and saved is the last of them that is on disk.
	edits, saved int
	// refused is why the last edit left something unsaved.
	refused error
}

// NewPane shows the character with this ID. The window is the one that holds it.
func NewPane(h *host.Host, window fyne.Window, id string) *Pane {
	p := &Pane{host: h, window: window, id: id}
	p.editor = editor{canvas: window.Canvas(), changed: p.edited, left: h.Flush, portrait: p.portrait}
	p.load()
	p.Rebuild()
	return p
}

// Rebuild makes a new View in the present language, with all that is typed, good or bad.
func (p *Pane) Rebuild() {
	h := p.host
	p.editor.printer, p.editor.view, p.editor.entries = h.Printer, nil, nil
	p.fights = widgets.Column(2)
	if c, _ := h.Campaign.Roster().Get(p.id); !c.Template {
		p.editor.below = widgets.NewPanel(h.T("sheet.fights"), p.fights)
	}
	p.listFights()
	p.editor.build()
}

// Close is for when the pane goes. Its edits are still saved; a refused value is not, and it says so.
func (p *Pane) Close() {
	if p.refused != nil {
		p.host.Notify(p.host.T("sheet.not_kept", p.editor.draft.sheet.Name, p.host.Error(p.refused)), nil)
		p.refuse(nil)
	}
}

// Unsaved reports whether an edit has yet to reach the disk.
func (p *Pane) Unsaved() bool { return p.saved < p.edits }

// key tells this pane's saves from those of another for the same character.
func (p *Pane) key() string { return fmt.Sprintf("%p/", p) }

func (p *Pane) refuse(reason error) {
	p.refused = reason
	p.host.Refused(p.key(), reason)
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
	p.stored = c.Sheet
	p.refuse(nil)
	p.editor.draft = newDraft(p.host.Campaign.Ruleset().Schema(), p.table(), c.Sheet)
}

// Refresh shows what was changed elsewhere. If nothing was, what is being typed stays.
func (p *Pane) Refresh() {
	c, ok := p.host.Campaign.Roster().Get(p.id)
	if !ok || p.Unsaved() {
		return
	}
	p.listFights()
	if !reflect.DeepEqual(c.Sheet, p.stored) || !reflect.DeepEqual(p.table(), p.editor.draft.table) {
		p.Close()
		p.load()
		p.editor.build()
	}
}

func (p *Pane) edited(path engine.Path) {
	p.edits++
	edit, sheet := p.edits, p.editor.draft.sheet
	p.refuse(p.editor.draft.refusal(p.host.Printer))
	if path == (engine.Path{}) { // Each row added or removed is its own thing to undo.
		p.host.SaveSoon(p.key(), func() { p.save("", edit, sheet) })
		p.host.Flush()
		return
	}
	run := p.id + "/" + path.String()
	p.host.SaveSoon(p.key()+run, func() { p.save(run, edit, sheet) })
}

// save writes the sheet as an edit left it. While the disk refused it, the
// roster's sheet may have changed too; then both changes are kept.
func (p *Pane) save(run string, edit int, sheet engine.Sheet) {
	merged := false
	saved := p.host.ChangeRun(run, func(r *campaign.Roster) error {
		c, ok := r.Get(p.id)
		if !ok {
			return nil
		}
		merged = !reflect.DeepEqual(c.Sheet, p.stored)
		if merged {
			c.Sheet, _ = r.Merge(p.stored, sheet, c.Sheet)
		} else {
			c.Sheet = sheet
		}
		_, err := r.Put(c)
		return err
	})
	if !saved {
		return
	}
	p.saved, p.stored = edit, sheet
	if merged {
		p.Refresh()
	} else if c, ok := p.host.Campaign.Roster().Get(p.id); ok {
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
