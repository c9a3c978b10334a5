package sentences

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/odds"
	"riposte/engine/sheet"
	"riposte/ui/internal/chances"
	"riposte/ui/internal/widgets"
)

// Ground is where effects are tried out for their odds.
type Ground struct {
	Ruleset fight.Ruleset
	Rulings fight.Rulings
	// Others are those whom they can be tried on, beside a twin of their user.
	Others []sheet.Sheet
}

// trial shows the odds of what is being written, while the GM is at it.
type trial struct {
	view    *fyne.Container
	figures *widgets.Text
	asker   chances.Asker
	ground  *Ground
	// target is an index in Others, or past them for the twin.
	target int
}

// Leave closes the editor's fields and drops its odds, when the GM turns to something else.
func (ed *Editor) Leave() {
	ed.trial.asker.Cancel()
	if ed.trial.ground, ed.trial.view.Hidden = nil, true; ed.strip.Visible() {
		ed.open, ed.updates, ed.strip.Hidden, ed.strip.Objects = nil, nil, true, nil
		ed.refuse(nil)
	}
	ed.Refresh()
}

// enter is the reverse of Leave.
func (ed *Editor) enter() {
	t := &ed.trial
	if t.ground != nil || ed.ctx.Enter == nil {
		return
	}
	ground := ed.ctx.Enter(ed)
	t.ground, t.figures = &ground, widgets.NewText("").Wrapped()
	wanted, label := ed.sheet().Side, "write.after_wound"
	if ed.ability != nil {
		label = "write.against"
	}
	isFoe := ed.ability == nil || ed.ability.Aims() == sheet.AtFoe || len(ed.each) == 0
	if t.target = slices.IndexFunc(ground.Others, func(s sheet.Sheet) bool { return (s.Side != wanted) == isFoe }); t.target < 0 {
		t.target = len(ground.Others)
	}
	var names []string
	for _, s := range ground.Others {
		names = append(names, freeName(widgets.Abridge(s.Name, 24), names))
	}
	who := widgets.NewSelect(append(names, freeName(ed.t("write.twin"), names)), t.target, func(i int) {
		t.target = i
		ed.try()
	})
	t.view.Objects = []fyne.CanvasObject{container.NewBorder(nil, nil, widgets.Row(6, widgets.NewMuted(ed.t(label)), container.NewCenter(who), widgets.NewText("")), nil, t.figures)}
}

// try asks for the odds of the effects as they are now.
func (ed *Editor) try() {
	t := &ed.trial
	if t.ground == nil {
		return
	}
	t.asker.Cancel()
	state, step := ed.trialStep()
	if t.view.Hide(); step == nil {
		return
	}
	t.view.Show()
	answered := t.asker.Ask(state, step, nil, func(r odds.Result, err error) {
		if err != nil {
			t.figures.SetText(ed.ctx.Printer.Error(err))
			return
		}
		figures := ed.ctx.Printer.Odds(r, 0)
		if wounds := r.TargetLoss.AtLeast(1); r.Unaimed && wounds > 0 && wounds < 0.995 {
			figures = slices.Insert(figures, 0, ed.t("odds.wounds", ed.ctx.Printer.Percent(wounds, 0)))
		}
		t.figures.SetText(strings.Join(figures, " · "))
	})
	if !answered {
		t.figures.SetText("…")
	}
}

// trialStep returns a fight of two and the use of the effects in it, or nil if they have no odds to show.
func (ed *Editor) trialStep() (*fight.State, fight.Step) {
	g, user := ed.trial.ground, *ed.sheet()
	target, a := user, sheet.Ability{Aim: sheet.AtFoe}
	if ed.trial.target < len(g.Others) {
		target = g.Others[ed.trial.target]
	}
	switch {
	case ed.when != "" || len(ed.once)+len(ed.each) == 0:
		return nil, nil
	case ed.ability != nil:
		a = *ed.ability
	default:
		a.SetLists(nil, afterWound(ed.each))
		if _, err := ed.ctx.Rules().Program(game.Anywhere, "", a.Effects); err != nil {
			return nil, nil
		}
	}
	a.Name, a.Free, a.Uses, a.Cost = "trial", true, "", 0
	user.Name, user.HP, user.Abilities, target.Name, target.HP = "user", max(user.MaxHP, 1), []sheet.Ability{a}, "target", max(target.MaxHP, 1)
	use := fight.Use{Actor: user.Name, Ability: a.Name, Targets: []string{target.Name}, Waive: true}
	// Healing is to be seen whole.
	if a.Aims() == sheet.AtSelf {
		use.Targets, user.HP = []string{user.Name}, 1
	} else if a.Aims() == sheet.AtAlly && effect.Any(ed.each, func(e *effect.Effect) bool { return e.Do == effect.Heal }) {
		target.HP = 1
	}
	setup, err := fight.NewSetup(g.Rulings, []sheet.Sheet{user, target})
	if err != nil {
		return nil, nil
	}
	f, err := fight.Start(g.Ruleset, setup, nil)
	if err != nil {
		return nil, nil
	}
	return f.State(), use
}

// afterWound gives a weapon's effects as they are once it has wounded.
func afterWound(list []effect.Effect) []effect.Effect {
	list = effect.NewList(list...).Copy()
	effect.Walk(func(e *effect.Effect) {
		if e.If == "loss" {
			e.If = ""
		}
	}, list)
	return list
}
