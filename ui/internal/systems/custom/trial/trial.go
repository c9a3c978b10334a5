// Package trial lets a GM try the attack of the game that they are writing.
package trial

import (
	"cmp"
	"math/rand/v2"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/assets/locale"
	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/odds"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/story"
	"riposte/engine/systems/custom"
	"riposte/engine/typed"
	"riposte/ui/internal/chances"
	"riposte/ui/internal/host"
	"riposte/ui/internal/rules/author"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// trial plays one attack of the saved game, on values that the GM types, and gives its odds.
type trial struct {
	*host.Host
	scroll                *container.Scroll
	fit                   func()
	summary, result, sums *widgets.Text
	chart                 *widgets.Chart
	asker                 chances.Asker
	// typed holds the values by side and path, and modifier the step's.
	typed    [2]sheet.Form
	modifier string
	// seed keeps the dice the same while the formulas are typed.
	seed uint64
}

const (
	attacker = iota
	defender

	trialHP   = "100"
	trialDice = "1d6"
)

// New is an author.NewTrial.
func New(h *host.Host) author.Trial {
	return (&trial{Host: h, typed: [2]sheet.Form{{}, {}}, seed: rand.Uint64()}).build
}

// build asks for the values that the formulas read, and no others.
func (t *trial) build(scroll *container.Scroll, fit func()) fyne.CanvasObject {
	t.scroll, t.fit = scroll, fit
	rs := t.Campaign.Ruleset()
	t.summary, t.chart = widgets.NewWrapped("").Strong(), widgets.NewChart(84)
	t.result, t.sums = widgets.NewWrapped(""), widgets.NewMuted("").Wrapped()
	asked := widgets.Flow(8)
	actor, target, weapon := custom.AttackReads(rs)
	ask := func(side int, at sheet.Path, fields []sheet.GameField, caption string) {
		for _, f := range fields {
			path := rs.Schema().GamePath(at, f.Key)
			if f.Key == "hp" || f.Key == "max_hp" {
				f.Default = trialHP
			}
			if _, asked := t.typed[side][path]; !asked && f.Kind == sheet.DiceKind && cmp.Or(f.Default, "0") == "0" {
				t.typed[side][path] = trialDice // With none, the trial would show nothing.
			}
			label := t.T(caption, widgets.Abridge(t.Field(rs.Schema(), path), 20))
			asked.Add(t.value(label, t.typed[side][path], cmp.Or(string(f.Default), "0"), func(text string) { t.typed[side][path] = text }))
		}
	}
	ask(attacker, sheet.Path{}, actor, "author.trial.own")
	ask(attacker, weaponName, weapon, "author.trial.own")
	ask(defender, sheet.Path{}, target, "author.trial.target")
	if custom.UsesModifier(rs) {
		asked.Add(t.value(t.T("author.name.modifier"), t.modifier, "0", func(text string) { t.modifier = text }))
	}
	again := widgets.NewButton(t.T("rules.dice.again"), theme.IconDice, func() {
		t.seed = rand.Uint64()
		t.show()
	})
	sample := container.NewBorder(nil, nil, nil, widgets.Column(0, again), widgets.Column(2, t.result, t.sums))
	column := widgets.Column(6, widgets.NewText(t.T("author.trial")).Strong(), asked, t.summary, t.chart, sample)
	t.show()
	return widgets.NewInset(widgets.Pad(6, 8, column))
}

func (t *trial) value(label, text, usual string, set func(string)) fyne.CanvasObject {
	entry := widgets.NewEntry(usual)
	entry.Text, entry.Overtypes = text, true
	entry.OnChanged = func(text string) {
		set(text)
		t.show()
	}
	return widgets.Labelled(label, widgets.Wide(64, widgets.PassWheel(entry, t.scroll.Scrolled)))
}

var weaponName = sheet.Path{Part: "weapon", Row: 1, Key: "name"}

func (t *trial) names() locale.Names {
	return locale.Names{t.T("author.trial.attacker"), t.T("author.trial.defender")}
}

// stage returns a fight of the two, and the attack.
func (t *trial) stage() (*fight.State, fight.Step, error) {
	rs, names := t.Campaign.Ruleset(), t.names()
	var sheets []sheet.Sheet
	for side, values := range t.typed {
		form := sheet.Form{{Key: "name"}: names[side], {Key: "hp"}: trialHP, weaponName: t.T("author.trial.weapon")}
		for path, text := range values {
			if _, known := rs.Schema().Field(path); known && strings.TrimSpace(text) != "" {
				form[path] = text
			}
		}
		sheet, errs := rs.Schema().Build(form, nil)
		if len(errs) > 0 {
			return nil, nil, problem.At(errs[0].Err, "sheet.at", t.Field(rs.Schema(), errs[0].Path))
		}
		sheets = append(sheets, sheet)
	}
	attack := custom.Attack{Actor: names[attacker], Target: names[defender]}
	setup, err := fight.NewSetup(t.Campaign.Rulings(), sheets)
	if err == nil && custom.UsesModifier(rs) {
		attack.Modifier, err = typed.Whole(cmp.Or(strings.TrimSpace(t.modifier), "0"))
	}
	if err != nil {
		return nil, nil, err
	}
	fight, err := fight.Start(rs, setup, nil)
	if err != nil {
		return nil, nil, err
	}
	return fight.State(), attack, nil
}

func (t *trial) show() {
	defer t.fit()
	t.asker.Cancel()
	t.result.Text, t.sums.Text = "", ""
	state, step, err := t.stage()
	if err == nil {
		err = t.roll(state, step)
	}
	if err != nil {
		t.showOdds(odds.Result{}, err)
		return
	}
	t.asker.Ask(state, step, nil, func(r odds.Result, err error) {
		t.showOdds(r, err)
		t.fit()
	})
}

func (t *trial) roll(state *fight.State, step fight.Step) error {
	played, err := state.Try(step, dice.NewRandom(t.seed, 0))
	var lines, sums []string
	for _, line := range t.Lines(story.TellEntry(played.Entry), t.names()) {
		lines = append(lines, line.Text)
	}
	for _, detail := range played.Entry.Details {
		sums = append(sums, t.Detail(detail, t.names()))
	}
	t.result.Text, t.sums.Text = strings.Join(lines, t.T("join.sentence")), strings.Join(sums, "\n")
	return err
}

func (t *trial) showOdds(r odds.Result, err error) {
	t.chart.Hidden = err != nil || len(r.TargetLoss) < 2
	if err != nil {
		t.summary.Text, t.summary.Color = t.Error(err), theme.Danger
		return
	}
	t.summary.Text, t.summary.Color = t.T("author.trial.odds", t.Percent(r.Hit, 0), t.Decimal(r.TargetLoss.Mean(), 1)), theme.Accent
	t.chart.SetBars(chances.Histogram(t.Printer, r.TargetLoss, 24, 0), 0)
}
