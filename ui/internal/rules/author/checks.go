package author

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine/game"
	"riposte/engine/typed"
	"riposte/ui/internal/widgets"
)

func (e *Editor) checkRows(t *tab) []fyne.CanvasObject {
	return list[game.Check]{
		Editor: e, tab: t, name: game.InChecks, most: game.MaxChecks, first: "roll", form: checkForm,
		blank: game.Check{Roll: "d20", Total: "roll + score", Outcomes: []game.Outcome{{Key: game.Success, When: "total >= needs"}, {Key: game.Failure}}},
		in:    func(g *game.Game) *[]game.Check { return &g.Checks },
		names: func(c *game.Check) (_, _ *string) { return &c.Key, &c.Label },
		line:  func(c game.Check) string { return e.words.Check(c) },
	}.rows()
}

func checkForm(f form, c *game.Check) []fyne.CanvasObject {
	outcomes := widgets.Column(4)
	for i := range c.Outcomes {
		outcomes.Add(f.outcome(c, i))
	}
	adding := form{f.Editor, f.tab, f.place("new")}
	outcomes.Add(adding.adder(f.T("author.outcome.new"), func(text string) error { return f.addOutcome(c, text) }))
	return []fyne.CanvasObject{f.formula("roll", &c.Roll, ""), f.formula("total", &c.Total, "roll"), f.row("outcomes", outcomes)}
}

func (f form) outcome(c *game.Check, i int) fyne.CanvasObject {
	o := &c.Outcomes[i]
	label := f.newInput(widgets.NewEntry(typed.Capital(f.words.Outcome(game.Outcome{Key: o.Key}))), "outcome", o.Label, func(text string) { o.Label = text })
	var when fyne.CanvasObject = widgets.Column(0, widgets.Pad(6, 0, widgets.NewMuted(f.T("author.outcome.otherwise"))))
	if i < len(c.Outcomes)-1 {
		in := f.newFormula("outcomes", &o.When, f.T("author.at.when"))
		in.part, when = i+1, in.view
	}
	up := widgets.NewButton("", icons.MoveUpIcon(), func() {
		f.reshape(func() { c.Outcomes[i-1], c.Outcomes[i] = c.Outcomes[i], c.Outcomes[i-1] })
	}).Quiet()
	remove := widgets.NewButton("", icons.DeleteIcon(), func() {
		less := f.game.Clone()
		less.Checks[f.at.Item].Outcomes = slices.Delete(less.Checks[f.at.Item].Outcomes, i, i+1)
		if f.canBecome(less, f.words.Outcome(*o)) {
			f.reshape(func() { f.game = less })
		}
	}).Quiet()
	up.SetEnabled(i > 0)
	remove.SetEnabled(len(c.Outcomes) > 1)
	return container.NewBorder(nil, nil, nil, widgets.Column(0, widgets.Row(0, up, remove)), container.New(widgets.Shares{1, 2}, label.view, when))
}

// addOutcome puts it first, where it is judged before the plain success and failure.
func (f form) addOutcome(c *game.Check, text string) error {
	var keys, labels []string
	for _, o := range c.Outcomes {
		keys, labels = append(keys, o.Key), append(labels, f.words.Outcome(o))
	}
	label, err := newLabel(text, labels, game.MaxChoices)
	if err == nil {
		f.reshape(func() {
			c.Outcomes = slices.Insert(c.Outcomes, 0, game.Outcome{Key: game.FreeKey(label, keys), Label: label})
		})
		f.focus(f.place("outcomes"))
	}
	return err
}
