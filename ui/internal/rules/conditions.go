package rules

import (
	"cmp"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine/campaign"
	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/typed"
	"riposte/ui/internal/widgets"
)

// conditionsView edits the campaign's list of conditions to pick from.
type conditionsView struct {
	*page
	content *container.Scroll
	list    *fyne.Container
	pager   widgets.Pager
	about   *widgets.Text
	usual   *widgets.Button
}

func newConditionsView(p *page) *conditionsView {
	v := &conditionsView{page: p, list: widgets.Column(4), about: widgets.NewMuted("").Wrapped(), pager: widgets.Pager{Size: 20}}
	add := widgets.NewButton(p.T("rules.conditions.add"), icons.ContentAddIcon(), func() { v.edit(fight.Afflict{}) })
	v.usual = widgets.NewButton(p.T("rules.conditions.usual"), nil, func() {
		p.ChangeAndSay(p.T("rules.conditions.was_reset"), func(r *campaign.Roster) error { r.ResetConditions(); return nil })
	}).Quiet()
	v.content = container.NewVScroll(widgets.Pad(6, 6, widgets.Column(8, v.about, v.list, widgets.Flow(6, add, v.usual))))
	return v
}

func (v *conditionsView) refresh() {
	roster := v.Campaign.Roster()
	all := roster.Conditions(v.T)
	v.usual.Hidden = roster.HasUsualConditions()
	v.about.Text = v.T("rules.conditions.yours")
	if roster.HasUsualConditions() {
		v.about.Text = v.T("rules.conditions.ours")
	}
	v.pager.Fill(v.list, v.Printer, len(all), func(i int) fyne.CanvasObject { return v.row(all[i]) }, v.content.Refresh)
}

func (v *conditionsView) row(c fight.Afflict) fyne.CanvasObject {
	edit := widgets.NewButton("", icons.DocumentCreateIcon(), func() { v.edit(c) }).Quiet()
	remove := widgets.NewButton("", icons.DeleteIcon(), func() {
		v.ChangeAndSay(v.T("rules.conditions.removed", c.Name), func(r *campaign.Roster) error { r.RemoveCondition(v.T, c.Name); return nil })
	}).Quiet()
	words := widgets.Column(0, widgets.NewText(c.Name).Strong().Truncated(), widgets.NewMuted(v.effects(c)).Truncated())
	return container.NewBorder(nil, nil, nil, container.NewCenter(widgets.Row(2, edit, remove)), words)
}

// effects gives "loses 2 HP a turn, 3 turns".
func (v *conditionsView) effects(c fight.Afflict) string {
	var parts []string
	if c.Damage != nil {
		parts = append(parts, v.T("rules.conditions.harms", c.Damage.String()))
	}
	if c.Healing != nil {
		parts = append(parts, v.T("rules.conditions.heals", c.Healing.String()))
	}
	if c.Modifier != 0 {
		parts = append(parts, v.T("rules.conditions.modifies", c.Modifier, v.T("hand.applies."+string(cmp.Or(c.Applies, effect.OnAll)))))
	}
	return strings.Join(append(parts, v.duration(c)), v.T("join.list"))
}

func (v *conditionsView) duration(c fight.Afflict) string {
	switch {
	case c.Lasting:
		return v.T("rules.conditions.outlasts")
	case c.Ends == fight.AfterTurns:
		return v.T("rules.conditions.turns", c.Turns)
	case c.Ends == fight.AfterSeconds:
		return v.T("rules.conditions.seconds", v.Number(c.Seconds.String()))
	case c.Ends == fight.AtActionStart, c.Ends == fight.AtActionEnd, c.Ends == fight.AtNextActionEnd:
		return v.T("rules.conditions." + string(c.Ends))
	}
	return v.T("hand.ends.removed")
}

var rollsModified = []effect.Applies{effect.OnAll, effect.OnAttack, effect.OnDefence, effect.OnInitiative}

// conditionForm is a condition as it is typed.
type conditionForm struct {
	fight.Afflict
	name, modifier, damage, healing, turns *widgets.Entry
}

func filled(hint, text string) *widgets.Entry {
	entry := widgets.NewEntry(hint)
	entry.Text = text
	return entry
}

func wholeText(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

func amountText(amount *dice.Formula) string {
	if amount == nil {
		return ""
	}
	return amount.String()
}

func (v *conditionsView) edit(old fight.Afflict) {
	// An end that this form cannot set stays as it is while no turns are typed.
	untimed := old
	untimed.Lasting = false
	if old.Ends == fight.AfterTurns {
		untimed.Ends, untimed.Turns = "", 0
	}
	f := &conditionForm{
		Afflict: untimed, name: filled("", old.Name), modifier: filled("0", wholeText(old.Modifier)),
		damage: filled("", amountText(old.Damage)), healing: filled("", amountText(old.Healing)), turns: filled(v.duration(untimed), wholeText(old.Turns)),
	}
	f.Lasting = old.Lasting
	labels, chosen := make([]string, len(rollsModified)), 0
	for i, applies := range rollsModified {
		labels[i] = v.T("condition.applies." + string(applies))
		if applies == old.Applies {
			chosen = i
		}
	}
	applies := widgets.NewSelect(labels, chosen, func(i int) { f.Applies = rollsModified[i] })
	field := func(key string, control fyne.CanvasObject) fyne.CanvasObject {
		return widgets.Labelled(v.T("field.condition."+key), control)
	}
	v.KeepDialog("condition/"+old.Name, (&widgets.Dialog{
		Title: v.T("rules.conditions.one"), Confirm: v.T("action.ok"), Focus: f.name, Size: fyne.NewSize(500, 0),
		Content: widgets.Column(8, field("name", f.name),
			container.NewGridWithColumns(2, field("damage", f.damage), field("healing", f.healing), field("modifier", f.modifier), field("applies", applies)),
			widgets.Labelled(v.T("rules.conditions.turns_field"), f.turns),
			widgets.NewCheck(v.T("rules.conditions.lasting"), f.Lasting, func(on bool) { f.Lasting = on })),
		OnConfirm: func() error { return v.save(old.Name, f) },
	}).Show(v.Window, v.Printer))
}

// save returns a refusal, so that the dialog shows it and keeps what was typed.
func (v *conditionsView) save(oldName string, f *conditionForm) error {
	c, err := f.read(v.T)
	if err != nil {
		return err
	}
	replace := func(r *campaign.Roster) error { return r.ReplaceCondition(v.T, oldName, c) }
	if err := replace(v.Campaign.Roster().Clone()); err != nil {
		return err
	}
	v.Change(replace)
	return nil
}

func (f *conditionForm) read(words fight.Words) (fight.Afflict, error) {
	c := f.Afflict
	c.Name, c.Damage, c.Healing = f.name.Text, nil, nil
	readers := []struct {
		label string
		entry *widgets.Entry
		read  func(text string) error
	}{
		{"field.condition.damage", f.damage, func(text string) error { return readAmount(text, &c.Damage) }},
		{"field.condition.healing", f.healing, func(text string) error { return readAmount(text, &c.Healing) }},
		{"field.condition.modifier", f.modifier, func(text string) (err error) { c.Modifier, err = readCell(text); return err }},
		{"rules.conditions.turns_field", f.turns, func(text string) (err error) {
			c.Ends, c.Seconds = fight.AfterTurns, 0
			c.Turns, err = typed.Whole(text)
			return err
		}},
	}
	c.Modifier = 0
	for _, r := range readers {
		if strings.TrimSpace(r.entry.Text) == "" {
			continue
		}
		if err := r.read(r.entry.Text); err != nil {
			return c, problem.At(err, "sheet.at", words(r.label))
		}
	}
	return c, nil
}

func readAmount(text string, into **dice.Formula) error {
	amount, err := dice.ParseFormula(text)
	*into = &amount
	return err
}
