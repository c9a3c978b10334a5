package author

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"riposte/engine/campaign"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/typed"
	"riposte/ui/internal/sentences"
	"riposte/ui/internal/widgets"
)

func (e *Editor) conditionRows(t *tab) []fyne.CanvasObject {
	rows := list[game.Condition]{
		Editor: e, tab: t, name: game.InConditions, most: game.MaxConditions, first: "damage", form: conditionForm,
		in:     func(g *game.Game) *[]game.Condition { return &g.Conditions },
		names:  func(c *game.Condition) (_, _ *string) { return &c.Key, &c.Label },
		line:   func(c game.Condition) string { return e.words.Condition(c) },
		coming: func(_ *game.Game, c *game.Condition) { e.listUsual(c.Label) },
	}.rows()
	if len(e.game.Conditions) > 0 {
		return rows
	}
	var names []string
	for _, c := range campaign.UsualConditions(e.T) {
		names = append(names, c.Name)
	}
	edit := widgets.NewButton(e.T("author.usual.edit"), nil, func() { e.reshape(func() { e.listUsual("") }) })
	return slices.Insert(rows, 1, fyne.CanvasObject(widgets.Column(4, widgets.NewWrapped(e.T("author.usual", e.some(names))), widgets.Row(0, edit))))
}

// listUsual keeps what was offered until now, as a game gets its first condition.
func (e *Editor) listUsual(but string) {
	if len(e.game.Conditions) == 0 {
		usual := slices.DeleteFunc(campaign.UsualConditions(e.T), func(c fight.Afflict) bool { return typed.Fold(c.Name) == typed.Fold(but) })
		e.game = campaign.WithConditions(e.rules.System, e.game, usual...)
	}
}

func conditionForm(f form, c *game.Condition) []fyne.CanvasObject {
	rows := []fyne.CanvasObject{
		pair(f.formula("damage", &c.Damage, ""), f.formula("healing", &c.Healing, "")),
		pair(f.formula("modifier", &c.Modifier, ""), choice(f, "applies", "condition.applies.", effect.AllApplies(), &c.Applies)),
	}
	if keeps := []effect.Keep{"", effect.Better, effect.Worse}; f.whole() {
		rows = append(rows, pair(choice(f, "own", "author.keep.", keeps, &c.Own), choice(f, "against", "author.keep.", keeps, &c.Against)))
		if c.Afar != "" || c.Against != "" {
			rows = append(rows, pair(widgets.Column(0), choice(f, "afar", "author.afar.", keeps, &c.Afar)))
		}
	}
	return append(rows, pair(f.turns(&c.Length), f.flag("author.lasting", &c.Lasting)), f.flag("author.skips", &c.Skips),
		f.row(game.InTriggers, f.triggers(&c.Triggers)))
}

// turns leaves an end of another kind as it is while no turns are typed.
func (f form) turns(l *game.Length) fyne.CanvasObject {
	untimed, text := game.Length{Ends: l.Ends, Seconds: l.Seconds}, ""
	if fight.Ends(l.Ends) == fight.AfterTurns {
		untimed, text = game.Length{}, strconv.Itoa(l.Turns)
	}
	var in *input
	in = f.newInput(widgets.NewEntry(f.words.Length(untimed)), "turns", text, func(text string) {
		turns := 0
		if in.refusal = nil; strings.TrimSpace(text) != "" {
			turns, in.refusal = typed.Whole(text)
		}
		if l.Ends, l.Turns, l.Seconds = untimed.Ends, 0, untimed.Seconds; turns != 0 {
			l.Ends, l.Turns, l.Seconds = string(fight.AfterTurns), turns, 0
		}
	})
	return f.row("turns", in.view)
}

func (f form) triggers(triggers *[]effect.Trigger) fyne.CanvasObject {
	return sentences.NewTriggers(f.context(), *triggers, func(written []effect.Trigger) {
		*triggers = written
		f.changed()
	})
}

func (e *Editor) triggerRows(t *tab) []fyne.CanvasObject {
	return []fyne.CanvasObject{e.heading(e.T("author.list.triggers"), e.T("author.list.triggers.about")), form{Editor: e, tab: t}.triggers(&e.game.Triggers)}
}
