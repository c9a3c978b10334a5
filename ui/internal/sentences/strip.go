package sentences

import (
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine/effect"
	"riposte/ui/internal/widgets"
)

// usualKeys are those whose fields show without More, and rareKeys the rest.
var (
	usualKeys = map[effect.Verb][]string{
		effect.Damage: {"amount", "share", "type", "armour_helps"}, effect.Heal: {"amount", "share"},
		effect.Afflict: {"name", "is.modifier", "is.damage", "turns"}, effect.Set: {"name", "to"}, effect.Cure: {"name"},
		effect.Spend: {"resource", "amount"}, effect.Check: {"check", "score", "needs"}, effect.Attack: {"weapon"},
		effect.Draw: {"table"}, effect.Let: {"name", "be"}, effect.Note: {"text"},
	}
	rareKeys = map[effect.Verb][]string{
		effect.Damage: {"roll_once"}, effect.Heal: {"from_zero", "roll_once"}, effect.Afflict: {"is.healing", "is.applies", "value", "until", "sustained"},
		effect.Check: {"keep"}, effect.Attack: {"modifier"}, effect.Draw: {"at"},
	}
)

// show opens an effect's fields with the keyboard in one of them, or with nil closes them.
func (ed *Editor) show(e *effect.Effect, key string) {
	ed.open, ed.fields, ed.updates = e, map[string]fyne.Focusable{}, nil
	if e == nil {
		ed.showStrip(nil, nil)
		return
	}
	usual, fields := usualKeys[e.Do], widgets.Flow(8)
	keys := slices.Concat(usual, rareKeys[e.Do], []string{"if", "on", "once"})
	var first fyne.Focusable
	for _, k := range keys {
		isSaid := slices.ContainsFunc(ed.line.Sentence, partOf(e, k))
		if !ed.more && !isSaid && !slices.Contains(usual, k) {
			continue
		}
		if field := ed.field(k); field != nil {
			fields.Add(field)
		}
		if first == nil || k == key && ed.fields[k] != nil {
			first = ed.fields[k]
		}
	}
	done := widgets.NewButton("", icons.ConfirmIcon(), ed.close).Quiet()
	if first == nil {
		first = done
	}
	remove := widgets.NewButton("", icons.DeleteIcon(), func() {
		ed.restructure(func() *effect.Effect { ed.remove(ed.open); return nil }, "")
	}).Quiet()
	ed.showStrip(container.NewBorder(nil, nil, nil, container.NewVBox(widgets.Row(0, remove, done)), widgets.Column(4, fields, ed.tools())), first)
	if entry, ok := first.(*widgets.Entry); ok {
		entry.SelectAll()
	}
}

// tools are the buttons under the open effect's fields.
func (ed *Editor) tools() fyne.CanvasObject {
	w, tools := ed.words(), widgets.Flow(2)
	if ed.open.Do == effect.Check {
		for _, o := range w.Outcomes(ed.open) {
			tools.Add(widgets.NewMenuButton(w.Upon(o), icons.ContentAddIcon(), func() []*fyne.MenuItem {
				return ed.verbItems(func(e effect.Effect) *effect.Effect { return addTo(ed.open, o.Key, e) })
			}).Quiet())
		}
	}
	label, icon := "sheet.more", icons.MenuDropDownIcon()
	if ed.more {
		label, icon = "sheet.less", icons.MenuDropUpIcon()
		move := func(label string, step int) {
			tools.Add(widgets.NewButton(ed.t(label), nil, func() {
				ed.restructure(func() *effect.Effect { return ed.move(ed.open, step) }, "")
			}).Quiet())
		}
		move("write.earlier", -1)
		move("write.later", 1)
	}
	tools.Add(widgets.NewButton(ed.t(label), icon, func() {
		ed.more = !ed.more
		ed.show(ed.open, "if")
	}).Quiet())
	return tools
}

func addTo(check *effect.Effect, outcome string, e effect.Effect) *effect.Effect {
	if check.Then == nil {
		check.Then = effect.Branches{}
	}
	check.Then[outcome] = append(check.Then[outcome], e)
	return &check.Then[outcome][len(check.Then[outcome])-1]
}

// label names a field, in its verb's and its system's own way if the catalogues have one.
func (ed *Editor) label(key string) string {
	if own := "write." + string(ed.open.Do) + "." + key; ed.ctx.Printer.Has(own) {
		return ed.t(own)
	}
	return ed.t(ed.words().Own("write." + key))
}

// entry is a field of text, which take judges as it is typed. A refused text leaves the
// value as it was when the typing began.
func (ed *Editor) entry(key, text string, width float32, take func(text string) error, offers func() []string) *fyne.Container {
	entry := widgets.NewEntry("")
	entry.Text, entry.Overtypes, entry.Saves = text, true, ed.ctx.Saves
	entry.OnFocus = func() {
		if entry.ErrorText() == "" {
			text = entry.Text
		}
	}
	entry.OnChanged = func(typed string) {
		err := take(typed)
		if err != nil {
			_ = take(text) // It was taken before.
		}
		ed.commit()
		ed.refuse(err)
		entry.SetError(ed.reason.Text)
		if at, ok := errors.AsType[misplaced](err); ok {
			ed.marked.Mark(typed, at.from, at.to)
		}
	}
	entry.OnKey = func(k *fyne.KeyEvent) bool {
		switch {
		case k.Name == fyne.KeyEscape:
			ed.close()
		case !widgets.IsEnter(k):
			return false
		case entry.ErrorText() == "":
			ed.goOn(ed.open, key)
		}
		return true
	}
	ed.fields[key] = entry
	return widgets.Labelled(ed.label(key), Offering(entry, width, offers))
}

// Offering puts a menu of texts beside a field. One that is chosen after a sign is added to what is there.
func Offering(entry *widgets.Entry, width float32, offers func() []string) fyne.CanvasObject {
	if offers == nil || len(offers()) == 0 {
		return widgets.Wide(width, entry)
	}
	return widgets.Row(0, widgets.Wide(width, entry), widgets.NewMenuButton("", icons.MenuDropDownIcon(), func() (items []*fyne.MenuItem) {
		for _, text := range offers() {
			items = append(items, fyne.NewMenuItem(text, func() {
				if before := strings.TrimSpace(entry.Text); before != strings.TrimRight(before, "+-*/×(,<>=≥≤＋") {
					text = before + " " + text
				}
				entry.SetText(text)
				if c := widgets.CanvasOf(entry); c != nil {
					c.Focus(entry)
				}
			}))
		}
		return items
	}).Quiet())
}

// choice is a list of values, or nil if there is nothing to choose. Set returns the effect to leave open.
func (ed *Editor) choice(key, now string, values []string, label func(string) string, set func(string)) fyne.CanvasObject {
	if !slices.Contains(values, now) {
		values = append([]string{now}, values...)
	}
	if len(values) < 2 {
		return nil
	}
	var labels []string
	for _, value := range values {
		labels = append(labels, freeName(label(value), labels))
	}
	list := widgets.NewSelect(labels, slices.Index(values, now), func(i int) {
		ed.restructure(func() *effect.Effect { set(values[i]); return ed.open }, key)
	})
	ed.fields[key] = list
	return widgets.Labelled(ed.label(key), list)
}

// tick is a box for a flag. Set returns the effect to leave open.
func (ed *Editor) tick(key string, now bool, set func(bool) *effect.Effect) fyne.CanvasObject {
	box := widgets.NewCheck(ed.label(key), now, func(on bool) { ed.restructure(func() *effect.Effect { return set(on) }, key) })
	ed.fields[key] = box
	return widgets.Labelled(" ", box)
}
