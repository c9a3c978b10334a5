package sheetview

import (
	"fmt"
	"reflect"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine/campaign"
	"riposte/engine/sheet"
	"riposte/storage/sample"
	"riposte/ui/internal/host"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/widgets"
)

// Pane shows one character of the roster to read. On request it edits them, and saves as the user types.
type Pane struct {
	// Tools stand beside the button that starts and ends the editing.
	Tools *fyne.Container

	host    *host.Host
	window  fyne.Window
	reader  *Reader
	editor  editor
	editing bool
	view    *fyne.Container
	id      string
	// stored is the sheet as the roster last had it, to tell others' changes from ours.
	stored sheet.Sheet
	// edits counts the edits, and saved is the last of them that is on disk.
	edits, saved int
	// refused is why the last edit left something unsaved.
	refused error
}

// NewPane shows the character with this ID. The window is the one that holds it.
func NewPane(h *host.Host, window fyne.Window, id string) *Pane {
	p := &Pane{Tools: widgets.Row(4), host: h, window: window, id: id}
	p.editor = editor{host: h, canvas: window.Canvas(), changed: p.edited, left: h.Flush, portrait: p.portrait}
	p.Rebuild()
	return p
}

// Rebuild makes a new View in the present language, with all that is typed, good or bad.
func (p *Pane) Rebuild() {
	p.view = container.NewStack(p.content())
}

func (p *Pane) content() fyne.CanvasObject {
	h := p.host
	p.editor.leave(nil)
	p.editor.printer, p.editor.view, p.editor.entries, p.editor.writings = h.Printer, nil, nil, nil
	if p.editing {
		p.editor.build()
		done := widgets.NewButton(h.T("read.done"), icons.ConfirmIcon(), func() { p.Edit(false) }).Primary()
		return container.NewBorder(container.New(gutter, container.NewBorder(nil, nil, nil, widgets.Row(4, p.Tools, done))), nil, nil, nil, p.editor.view)
	}
	tools := widgets.Row(4, p.Tools, widgets.NewButton(h.T("read.edit"), icons.DocumentCreateIcon(), func() { p.Edit(true) }))
	p.reader = NewReader(h)
	p.reader.Use = p.use
	p.reader.Head = func(painter *paint.Painter, r paint.Rect) float32 {
		width, height := painter.Units(tools.MinSize().Width), painter.Units(tools.MinSize().Height)
		painter.Place(tools, paint.At(r.Right()-width, r.Y, width, height))
		if r.W-width < leastName {
			r.Y += height
			return height + p.reader.drawName(painter, r)
		}
		return p.reader.drawNameBeside(painter, r, width)
	}
	p.read()
	return widgets.NewCard(widgets.Pad(6, 8, p.reader.Canvas))
}

// With less room than this beside the buttons, the name stands under them.
const leastName = 300

func (p *Pane) read() {
	roster := p.host.Campaign.Roster()
	c, _ := roster.Get(p.id)
	if p.reader.ShowCharacter(roster, c); !c.Template {
		p.reader.card.rest = append(p.reader.card.rest, storyOf(p.host, p.id))
	}
	p.reader.Canvas.Redraw()
}

// use has a PC's ability played where the party is.
func (p *Pane) use(a Action) func() {
	if c, _ := p.host.Campaign.Roster().Get(p.id); !c.IsPC() || a.Part != sheet.AbilitiesPart {
		return nil
	}
	return func() {
		if p.host.GoTo(host.FightPage); p.host.AskUse != nil {
			p.host.AskUse(p.id, a.Name)
		}
	}
}

// Edit turns to the form, or back from it.
func (p *Pane) Edit(on bool) {
	if on == p.editing {
		return
	}
	p.window.Canvas().Unfocus()
	p.host.Flush()
	p.Close()
	if on && !p.Unsaved() {
		p.load()
	}
	p.editing, p.editor.examples = on, nil
	widgets.Replace(p.view, p.content())
}

// Close is for when the pane goes. Its edits are still saved; a refused value is not, and it says so.
func (p *Pane) Close() {
	p.editor.leave(nil)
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
func (p *Pane) View() fyne.CanvasObject { return p.view }

// ID returns the character's ID.
func (p *Pane) ID() string { return p.id }

// Begin readies a sheet that was just made: the name is selected and, in a
// blank one, each maximum follows its value and examples are offered.
func (p *Pane) Begin(blank bool) {
	if p.Edit(true); blank {
		p.editor.examples = sample.Examples(p.host.Printer, p.editor.draft.rules, p.editor.draft.rulings, p.stored.Side)
		p.editor.draft.followDefaults()
		p.editor.build()
	}
	p.editor.focus(namePath)
}

func (p *Pane) table() []sheet.TableRow {
	return p.host.Campaign.Rulings().Rows(p.host.Campaign.Ruleset())
}

func (p *Pane) load() {
	c, _ := p.host.Campaign.Roster().Get(p.id)
	p.stored = c.Sheet
	p.refuse(nil)
	p.editor.draft = newDraft(p.host.Campaign.Ruleset(), p.host.Campaign.Rulings(), c.Sheet)
	p.editor.writings = nil
}

// Refresh shows what was changed elsewhere. If nothing was, what is being typed stays.
func (p *Pane) Refresh() {
	c, ok := p.host.Campaign.Roster().Get(p.id)
	if !ok || p.Unsaved() {
		return
	}
	if !p.editing {
		p.read()
		return
	}
	reshaped := p.editor.draft.schema != p.host.Campaign.Ruleset().Schema()
	if reshaped || !reflect.DeepEqual(c.Sheet, p.stored) || !reflect.DeepEqual(p.table(), p.editor.draft.table) {
		p.Close()
		p.load()
		p.editor.build()
	}
}

func (p *Pane) edited(path sheet.Path) {
	p.edits++
	edit, sh := p.edits, p.editor.draft.sheet
	p.refuse(p.editor.draft.refusal(p.host.Printer))
	if path == (sheet.Path{}) { // Each row added or removed is its own thing to undo.
		p.host.SaveSoon(p.key(), func() { p.save("", edit, sh) })
		p.host.Flush()
		return
	}
	run := p.id + "/" + path.String()
	p.host.SaveSoon(p.key()+run, func() { p.save(run, edit, sh) })
}

// save writes the sheet as an edit left it. While the disk refused it, the
// roster's sheet may have changed too; then both changes are kept.
func (p *Pane) save(run string, edit int, sheet sheet.Sheet) {
	merged := false
	saved := p.host.ChangeRun(run, func(r *campaign.Roster) error {
		c, ok := r.Get(p.id)
		if !ok {
			return nil
		}
		merged = !reflect.DeepEqual(c.Sheet, p.stored)
		if merged {
			c.Sheet, _ = r.Ruleset().Schema().Merge(p.stored, sheet, c.Sheet)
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
