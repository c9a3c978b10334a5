// Package sentences lets a GM write effects as a sentence, and edit it by its parts.
package sentences

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/assets/locale"
	"riposte/engine/effect"
	"riposte/engine/game"
	"riposte/engine/sheet"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// Context is what effects are written under. All but Printer and Rules may be nil.
type Context struct {
	Printer *locale.Printer
	Rules   func() *game.Rules
	// Sheet is the one that they stand on, which lends its weapons and resources.
	Sheet func() *sheet.Sheet
	// List adds a condition to the game, and Recharge gives the ability a resource that a trigger refills.
	List     func(game.Condition) error
	Recharge func()
	// Own gets a click on a value that is not an effect's, such as a cost.
	Own func(key string)
	// Reveal scrolls to what has just opened.
	Reveal func(fyne.CanvasObject)
	// Enter runs when the GM starts on this sentence. With it, the odds show until Leave.
	Enter func(*Editor) Ground
	// Saves is as for an Entry.
	Saves bool
}

// Editor is a sentence, the fields of the part that is open, and the ways to add to it.
type Editor struct {
	*fyne.Container
	ctx Context
	lists
	site game.Site
	// One of these is set for an ability, and one for a trigger.
	ability *sheet.Ability
	when    effect.When
	changed func()

	line          *Line
	strip, adders *fyne.Container
	// open is the effect whose fields show, and more is set while they all do.
	open *effect.Effect
	more bool
	// fields are its own, by key. updates keep them in step with each other.
	fields  map[string]fyne.Focusable
	updates []func()
	// touring is set while Enter leads through the values of a shape that was just added.
	touring bool
	refusal error
	reason  *widgets.Text
	marked  *widgets.Marked
	trial   trial
}

func newEditor(c Context, site game.Site, l lists) *Editor {
	ed := &Editor{ctx: c, site: site, lists: l, strip: widgets.Column(0), adders: widgets.Flow(4), marked: widgets.NewMarked()}
	ed.reason = widgets.NewMuted("").Wrapped().In(theme.Danger)
	ed.line = newLine(ed.choose, func(p locale.Part) bool { return p.Effect != nil && p.Effect == ed.open })
	ed.trial.view = container.NewStack()
	ed.strip.Hidden, ed.reason.Hidden, ed.trial.view.Hidden = true, true, true
	ed.Container = widgets.Column(4, ed.line, ed.strip, ed.marked.View, ed.reason, ed.trial.view, ed.adders)
	return ed
}

// NewList edits a list. Changed only gets one that compiles.
func NewList(c Context, site game.Site, list effect.List, changed func(effect.List)) *Editor {
	ed := newEditor(c, site, lists{each: list.Copy()})
	ed.changed = func() { changed(effect.NewList(ed.each...)) }
	ed.Update()
	return ed
}

// NewTrigger edits a trigger's moment and effects.
func NewTrigger(c Context, t effect.Trigger, changed func(effect.When, effect.List)) *Editor {
	ed := newEditor(c, game.Anywhere, lists{each: t.Effects.Copy()})
	ed.when, ed.changed = t.When, func() { changed(ed.when, effect.NewList(ed.each...)) }
	ed.Update()
	return ed
}

// NewAbility edits what an ability does, and to whom.
func NewAbility(c Context, a sheet.Ability, changed func(sheet.Ability)) *Editor {
	once, each := a.Lists()
	ed := newEditor(c, game.Anywhere, lists{once, each})
	ed.ability, ed.changed = &a, func() {
		a.SetLists(ed.once, ed.each)
		changed(a)
	}
	ed.Update()
	return ed
}

// Follow takes the values of an ability that are edited elsewhere.
func (ed *Editor) Follow(a sheet.Ability) {
	if !sheet.SameRows([]sheet.Ability{a}, []sheet.Ability{*ed.ability}) {
		*ed.ability = a
		ed.Update()
		ed.try()
	}
}

// Refusal says why what is being typed is not taken, or is nil.
func (ed *Editor) Refusal() error { return ed.refusal }

func (ed *Editor) words() *locale.Wording { return ed.ctx.Printer.Wording(ed.ctx.Rules()) }

func (ed *Editor) t(key string, args ...any) string { return ed.ctx.Printer.T(key, args...) }

// Update words the sentence afresh, as after a change to the game.
func (ed *Editor) Update() {
	var s locale.Sentence
	switch w := ed.words(); {
	case ed.ability != nil:
		s = w.AbilityOf(ed.ability, ed.once, ed.each)
	case ed.when != "":
		s = w.TriggerOf(ed.when, "", ed.each)
	case ed.site == game.AfterBlow && ed.ctx.Sheet != nil:
		s = w.WeaponOf("", ed.each)
	default:
		s = w.List(ed.each)
	}
	ed.line.Sentence, ed.line.Hidden = s, s == nil
	ed.fillAdders()
	ed.line.Refresh()
	for _, update := range ed.updates {
		update()
	}
}

// fault says why the effects cannot be run as they are.
func (ed *Editor) fault() error {
	once, each := effect.NewList(ed.once...), effect.NewList(ed.each...)
	for _, list := range []effect.List{once, each} {
		if _, err := effect.ParseList(string(list)); err != nil {
			return err
		}
	}
	if ed.when != "" {
		_, err := ed.ctx.Rules().Trigger(effect.Trigger{When: ed.when, Effects: each})
		return err
	}
	_, err := ed.ctx.Rules().Program(ed.site, once, each)
	return err
}

// commit hands over the effects as they now are.
func (ed *Editor) commit() {
	ed.changed()
	ed.Update()
	ed.try()
}

func (ed *Editor) refuse(err error) {
	ed.refusal, ed.marked.View.Hidden = cause(err), true
	ed.reason.Hidden = err == nil
	ed.reason.SetText(ed.ctx.Printer.Error(ed.refusal))
}

// restructure makes a change to the lists, unless they could then not be run, and opens the effect that it returns.
func (ed *Editor) restructure(change func() *effect.Effect, key string) {
	before, when, wasSound := ed.clone(), ed.when, ed.fault() == nil
	open, err := change(), ed.fault()
	if err != nil && wasSound {
		ed.lists, ed.when, open = before, when, nil
	}
	ed.updates = nil
	ed.commit()
	ed.show(open, key)
	ed.refuse(err)
}

// keeping makes a change that leaves the open effect where it is among those that are said.
func (ed *Editor) keeping(change func()) *effect.Effect {
	at := slices.Index(ed.said(), ed.open)
	if change(); at < 0 || at >= len(ed.said()) {
		return nil
	}
	return ed.said()[at]
}

// choose opens a part of the sentence.
func (ed *Editor) choose(p locale.Part) {
	switch ed.touring = false; {
	case p.Effect != nil:
		ed.more = false
		ed.show(p.Effect, p.Key)
	case p.Key == "aim":
		widgets.ShowMenuBelow(ed.line, ed.aims())
	case p.Key == "when":
		widgets.ShowMenuBelow(ed.line, whenItems(ed.ctx.Printer, func(when effect.When) {
			ed.restructure(func() *effect.Effect { ed.when = when; return nil }, "")
		}))
	case ed.ctx.Own != nil:
		ed.ctx.Own(p.Key)
	}
}

func (ed *Editor) aims() (items []*fyne.MenuItem) {
	for _, aim := range []sheet.Aim{sheet.AtFoe, sheet.AtAlly, sheet.AtSelf} {
		item := func(suffix string, several bool) {
			items = append(items, &fyne.MenuItem{
				Label: ed.t("ability.on." + string(aim) + suffix), Checked: ed.ability.Aims() == aim && ed.ability.Several == several,
				Action: func() { ed.restructure(func() *effect.Effect { ed.aimAt(aim, several); return nil }, "") },
			})
		}
		if item("", false); aim != sheet.AtSelf {
			item(".several", true)
		}
	}
	return items
}

// aimAt has the amounts rolled once for all, when one target becomes several.
func (ed *Editor) aimAt(aim sheet.Aim, several bool) {
	for i := 0; several && !ed.ability.Several && i < len(ed.said()); i++ {
		if e := ed.said()[i]; ed.canRollOnce(e) {
			ed.rollOnce(e, true, ed.rollName())
		}
	}
	ed.ability.Aim, ed.ability.Several = aim, several
}

// names lists those that a new name must differ from.
func (ed *Editor) names() []string { return append(ed.ctx.Rules().Names(game.AfterBlow), ed.lets()...) }

func (ed *Editor) rollName() string { return freeName(ed.t("write.roll_name"), ed.names()) }

func (ed *Editor) focus(on fyne.Focusable) {
	if c := widgets.CanvasOf(ed.Container); c != nil {
		c.Focus(on)
	}
}

// showStrip puts some fields under the sentence, or with nil takes them away.
func (ed *Editor) showStrip(content fyne.CanvasObject, focus fyne.Focusable) {
	wasShown := ed.strip.Visible()
	if c := widgets.CanvasOf(ed.Container); c != nil && wasShown {
		c.Unfocus()
	}
	if ed.strip.Objects, ed.strip.Hidden = nil, content == nil; content != nil {
		ed.strip.Add(widgets.NewInset(widgets.Pad(6, 8, content)))
	}
	ed.refuse(nil)
	ed.Update()
	if ed.trial.ground == nil {
		ed.enter()
		ed.try()
	}
	ed.Refresh()
	if content != nil && ed.ctx.Reveal != nil {
		ed.ctx.Reveal(ed.Container)
	}
	if focus != nil {
		ed.focus(focus)
	} else if wasShown && ed.line.Visible() {
		ed.focus(ed.line)
	}
}

func (ed *Editor) close() { ed.touring = false; ed.show(nil, "") }

// toured are the values that a GM most likely changes in a shape.
var toured = []string{"score", "needs", "amount", "type", "name", "is.damage", "turns"}

// goOn opens the next such value after a part, or from the start of an effect, and else closes.
func (ed *Editor) goOn(from *effect.Effect, after string) {
	parts := ed.line.Sentence
	at := slices.IndexFunc(parts, func(p locale.Part) bool { return p.Effect == from && (p.Key == after || after == "") })
	if at >= 0 && after != "" {
		at++
	}
	for ; ed.touring && at >= 0 && at < len(parts); at++ {
		p := parts[at]
		if !slices.Contains(toured, p.Key) || p.Effect == nil || p.Effect == from && p.Key == after {
			continue
		}
		repeats := func(o locale.Part) bool {
			return o.Key == "amount" && o.Effect != p.Effect && ed.roll(o.Effect.Amount) != nil && ed.roll(o.Effect.Amount) == ed.roll(p.Effect.Amount)
		}
		if !slices.ContainsFunc(parts[:at], repeats) {
			ed.show(p.Effect, p.Key)
			return
		}
	}
	ed.close()
}
