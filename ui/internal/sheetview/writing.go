package sheetview

import (
	"cmp"
	"maps"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/engine/campaign"
	"riposte/engine/effect"
	"riposte/engine/game"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/typed"
	"riposte/ui/internal/sentences"
	"riposte/ui/internal/widgets"
)

// written lists, by part, the fields that a row's sentence says in place of a form.
var written = map[string][]string{
	sheet.AbilitiesPart: {
		"aim", "several", "damage", "armour_helps", "healing", "from_zero", "condition", "modifier",
		"turns", "turn_damage", "turn_healing", "sustained", "once", "effects",
	},
	sheet.WeaponsPart:  {"effects"},
	sheet.TriggersPart: {"when", "effects"},
}

// IsWritten reports whether a field of the part with this Column is said by its row's sentence.
func IsWritten(part string, f sheet.Field) bool {
	return f.Nest == "" && slices.Contains(written[part], f.Name())
}

// writing is the editor of a row's sentence. It outlasts a new layout, for as long as the row holds what it wrote.
type writing struct {
	*sentences.Editor
	wrote sheet.Form
}

// writtenIn returns the texts of a row that its sentence says.
func writtenIn(form sheet.Form, part *sheet.Part, row int) sheet.Form {
	texts := sheet.Form{}
	for _, f := range part.Fields {
		if IsWritten(part.Column, f) {
			texts[part.Path(row, f.Key)] = form[part.Path(row, f.Key)]
		}
	}
	return texts
}

// sentence returns what a row does, to read and to edit. A weapon that does nothing more shows it only when unfolded.
func (e *editor) sentence(part *sheet.Part, row int) fyne.CanvasObject {
	d, id := e.draft, part.Path(row, part.Fields[0].Key)
	effects := d.schema.PathOf(part.Column, row, "effects")
	if row >= part.Len(&d.sheet) || part.Column == sheet.WeaponsPart && d.form[effects] == "" && !e.unfolded[id] {
		return &fyne.Container{Hidden: true}
	}
	holder := container.NewStack()
	// Its effects change under it when what they name is renamed.
	e.updates = append(e.updates, func() {
		if row >= part.Len(&d.sheet) {
			return
		}
		w := e.writings[id]
		if w == nil || !maps.Equal(w.wrote, writtenIn(d.form, part, row)) {
			w = e.newWriting(part, row)
		}
		if part.Column == sheet.AbilitiesPart {
			a := d.sheet.Abilities[row]
			if slices.ContainsFunc(e.things, func(h sheet.Held) bool { return h.Row == row }) {
				a.Uses = "" // It goes without saying.
			}
			w.Follow(a)
		}
		if len(holder.Objects) == 0 || holder.Objects[0] != w.Container {
			widgets.Replace(holder, w.Container)
		}
	})
	if part.Column != sheet.WeaponsPart {
		return holder
	}
	label := widgets.NewMuted(e.printer.Field(d.schema, effects))
	e.updates = append(e.updates, func() { label.Hidden = e.draft.form[effects] != "" })
	return widgets.Column(0, label, holder)
}

func (e *editor) newWriting(part *sheet.Part, row int) *writing {
	d, w, column := e.draft, &writing{wrote: writtenIn(e.draft.form, part, row)}, part.Column
	write := func(edit func(s *sheet.Sheet)) {
		s := d.sheet.Clone(d.schema)
		s.Abilities, s.Triggers = slices.Clone(s.Abilities), slices.Clone(s.Triggers)
		edit(&s)
		if texts := writtenIn(d.schema.Form(s), d.schema.Part(column), row); !maps.Equal(texts, w.wrote) {
			w.wrote, e.fresh = texts, sheet.Path{}
			d.setAll(texts)
			e.update()
			e.changed(d.schema.PathOf(column, row, "effects"))
		}
	}
	switch c := e.context(part, row); column {
	case sheet.AbilitiesPart:
		w.Editor = sentences.NewAbility(c, d.sheet.Abilities[row], func(a sheet.Ability) { write(func(s *sheet.Sheet) { s.Abilities[row] = a }) })
	case sheet.TriggersPart:
		w.Editor = sentences.NewTrigger(c, d.sheet.Triggers[row], func(when effect.When, list effect.List) {
			write(func(s *sheet.Sheet) { s.Triggers[row].When, s.Triggers[row].Effects = when, list })
		})
	default:
		w.Editor = sentences.NewList(c, game.AfterBlow, part.Arms(&d.sheet, row).Effects, func(list effect.List) {
			write(func(s *sheet.Sheet) { part.Arms(s, row).Effects = list })
		})
	}
	if e.writings == nil {
		e.writings = map[sheet.Path]*writing{}
	}
	id := part.Path(row, part.Fields[0].Key)
	if old := e.writings[id]; old != nil {
		old.Leave()
	}
	e.writings[id] = w
	return w
}

func (e *editor) context(part *sheet.Part, row int) sentences.Context {
	c := sentences.Context{
		Printer: e.printer, Saves: e.left != nil, Enter: e.enter,
		Rules:  func() *game.Rules { return e.draft.rules.Game() },
		Sheet:  func() *sheet.Sheet { return &e.draft.sheet },
		Reveal: func(o fyne.CanvasObject) { e.layOut(e.view.Content); widgets.Reveal(e.view, o, 0) },
		Own: func(key string) {
			e.unfold(part.Path(row, part.Fields[0].Key), true)
			e.focus(part.Path(row, cmp.Or(map[string]string{"uses": "cost", "check": "needs"}[key], key)))
		},
	}
	if !e.inFight {
		c.List = e.list
	}
	if e.piece == nil {
		c.Recharge = func() { e.recharge(row) }
	}
	return c
}

// mostTried is as many characters as a list can show at a glance.
const mostTried = 20

// enter leaves every sentence but one, and returns where that one is tried out: on the party first.
func (e *editor) enter(active *sentences.Editor) sentences.Ground {
	e.leave(active)
	d, roster := e.draft, e.host.Campaign.Roster()
	ground := sentences.Ground{Ruleset: d.rules, Rulings: d.rulings}
	if d.schema != roster.Ruleset().Schema() { // A fight under an older game.
		return ground
	}
	all := roster.Characters()
	for _, side := range []sheet.Side{sheet.PC, sheet.NPC} {
		for i, count := 0, 0; i < len(all) && count < mostTried/2; i++ {
			if s := all[i].Sheet; s.Side == side && s.Name != d.sheet.Name {
				ground.Others, count = append(ground.Others, s), count+1
			}
		}
	}
	return ground
}

// leave closes the sentences, but for one that may be nil.
func (e *editor) leave(but *sentences.Editor) {
	for _, w := range e.writings {
		if w.Editor != but {
			w.Leave()
		}
	}
}

// refusal returns the reason for the first value that is not taken, or nil.
func (e *editor) refusal() error {
	for id, w := range e.writings {
		if err := w.Refusal(); err != nil && len(e.draft.errs) == 0 {
			return problem.At(err, "sheet.at", e.draft.form[id])
		}
	}
	return e.draft.refusal(e.printer)
}

// list adds a condition to the campaign's game, and goes on under that.
func (e *editor) list(k game.Condition) error {
	h, d := e.host, e.draft
	h.Flush()
	rulings, rules := h.Campaign.Rulings(), h.Campaign.Ruleset().Game()
	g := rules.Game.Clone()
	if len(g.Conditions) == 0 { // Our usual ones stay on offer, and one of the same name lends what it does.
		g = campaign.WithConditions(rules.System, g, campaign.UsualConditions(h.T)...)
	}
	if i := slices.IndexFunc(g.Conditions, func(o game.Condition) bool { return typed.Fold(o.Title()) == typed.Fold(k.Label) }); i >= 0 && len(rules.Conditions) == 0 {
		k.Modifier, k.Damage, k.Healing = g.Conditions[i].Modifier, g.Conditions[i].Damage, g.Conditions[i].Healing
		g.Conditions = slices.Delete(g.Conditions, i, i+1)
	}
	g.Conditions = append(g.Conditions, k)
	rulings.Game = g.JSON()
	if err := h.Campaign.SetRulings(rulings); err != nil {
		return err
	}
	d.rules, d.rulings, d.schema = h.Campaign.Ruleset(), h.Campaign.Rulings(), h.Campaign.Ruleset().Schema()
	if e.piece != nil {
		e.piece = d.schema.Part(e.piece.Column)
	}
	e.build()
	h.Changed()
	return nil
}

// recharge has an ability use a resource of its own name, which a trigger refills.
func (e *editor) recharge(row int) {
	d := e.draft
	s := d.sheet.Clone(d.schema)
	resource, trigger := sheet.Recharge(s.Abilities[row].Name, 5)
	if s.Resource(resource.Name) == nil {
		s.Resources = append(slices.Clip(s.Resources), resource)
	}
	s.Triggers, s.Abilities = append(slices.Clip(s.Triggers), trigger), slices.Clone(s.Abilities)
	s.Abilities[row].Uses = resource.Name
	d.take(d.schema.Form(d.sheet), d.schema.Form(s))
	e.restructure()
}

// quickAbility lets Enter make a whole ability of a new one's name, such as "Fire bolt 2d6 fire".
func (e *editor) quickAbility(part *sheet.Part, row int) fyne.CanvasObject {
	name, hint := part.Path(row, namePath.Key), widgets.NewMuted(e.printer.T("write.quick")).Wrapped()
	entry := e.entries[name]
	if hint.Hidden = name != e.fresh || entry == nil || part.Column != sheet.AbilitiesPart; hint.Hidden {
		return hint
	}
	e.updates = append(e.updates, func() { hint.Hidden = name != e.fresh })
	first := entry.OnKey
	entry.OnKey = func(key *fyne.KeyEvent) bool {
		title, does, ok := sentences.Quick(entry.Text)
		if !ok || !widgets.IsEnter(key) || name != e.fresh {
			return first != nil && first(key)
		}
		entry.SetText(title)
		e.writings[name].Add(does)
		return true
	}
	return hint
}
