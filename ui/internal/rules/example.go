package rules

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/storage/report/reference"
	"riposte/ui/internal/chances"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// exampleView shows a mechanic at work: a sample roll or one from the GM's book, and a chart.
type exampleView struct {
	*page
	content *fyne.Container
	inputs  []*widgets.Entry
	faces   *widgets.Entry
	// rolling and odds are shown only for a mechanic that rolls.
	rolling, odds         *fyne.Container
	result, working, note *widgets.Text
	chart                 *widgets.Chart
	drawing               *paint.Canvas
	dice                  []paint.Die
	// seed keeps the sample's dice the same while the formulas are typed.
	seed uint64
}

func newExampleView(p *page, m fight.Mechanic, changed func()) *exampleView {
	v := &exampleView{
		page: p, seed: rand.Uint64(), chart: widgets.NewChart(84), faces: widgets.NewEntry(p.T("rules.dice.book.hint")),
		result: widgets.NewWrapped("").Strong(), working: widgets.NewMuted("").Wrapped(), note: widgets.NewMuted("").Wrapped(),
	}
	v.faces.OnChanged = func(string) { changed() }
	v.drawing = paint.New(func(d *paint.Painter) float32 {
		d.Dice(paint.At(3, (d.H-28)/2, d.W-3, 28), v.dice)
		return 0
	})
	v.drawing.OnScroll = func(by float32) { p.scrollDice(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: -by}}) }
	asked := widgets.Flow(8)
	for _, input := range m.Inputs {
		entry := filled("0", strconv.Itoa(input.Usual))
		entry.Overtypes, entry.OnChanged = true, v.faces.OnChanged
		v.inputs = append(v.inputs, entry)
		asked.Add(widgets.Labelled(p.T("mechanic.name."+input.Name), widgets.Wide(54, widgets.PassWheel(entry, p.scrollDice))))
	}
	again := widgets.NewButton(p.T("rules.dice.again"), theme.IconDice, func() {
		v.seed = rand.Uint64()
		v.faces.SetText("")
		changed()
	})
	v.rolling = widgets.Labelled(p.T("rules.dice.book"), widgets.Row(6, widgets.Wide(150, widgets.PassWheel(v.faces, p.scrollDice)), again))
	asked.Add(v.rolling)
	v.odds = widgets.Column(2, v.note, v.chart)
	verdict := container.NewBorder(nil, nil, nil, widgets.Wide(170, v.drawing), v.result)
	v.content = widgets.NewInset(widgets.Pad(6, 8, widgets.Column(3, asked, verdict, v.working, v.odds)))
	return v
}

func (v *exampleView) show(m fight.Mechanic, form fight.MechanicForm) {
	v.dice, v.working.Text, v.result.Color = nil, "", theme.Accent
	example, err := v.work(m, form)
	v.odds.Hidden = err != nil || example.Request.Kind == ""
	if err == nil {
		v.rolling.Hidden = example.Request.Kind == ""
		err = v.showResult(example)
	}
	if err != nil {
		v.result.Text, v.result.Color = v.Error(err), theme.Danger
	}
	if !v.odds.Hidden {
		v.showOdds(example)
	}
	v.drawing.Redraw()
}

func (v *exampleView) work(m fight.Mechanic, form fight.MechanicForm) (fight.Example, error) {
	numbers := make([]int, len(v.inputs))
	for i, entry := range v.inputs {
		var err error
		if strings.TrimSpace(entry.Text) != "" {
			numbers[i], err = readCell(entry.Text)
		}
		entry.SetError(v.Error(err))
		if err != nil {
			return fight.Example{}, err
		}
	}
	return m.Try(form, numbers...)
}

func (v *exampleView) showResult(example fight.Example) error {
	req := example.Request
	if req.Kind == "" {
		v.result.Text = example.Working + " = " + strconv.Itoa(example.Value)
		return nil
	}
	roll, err := dice.NewRandom(v.seed, 0).Roll(req)
	if strings.TrimSpace(v.faces.Text) != "" {
		req.ByFaces = true
		roll, err = req.Read(v.faces.Text)
	}
	if err != nil {
		return err
	}
	v.result.Text, v.working.Text = reference.Result(v.Printer, roll), v.Roll(roll)
	for _, die := range roll.Dice() {
		v.dice = append(v.dice, paint.DieOf(die))
	}
	return nil
}

func (v *exampleView) showOdds(example fight.Example) {
	odds := make(dice.Odds, len(example.Chances))
	for i, c := range example.Chances {
		odds[i] = dice.Outcome{Total: c.Result, Chance: c.Chance}
	}
	v.chart.Hidden = len(odds) < 2
	v.chart.SetBars(chances.Totals(v.Printer, odds, 30), 0)
	key := "rules.dice.odds.score"
	if example.Request.Kind == dice.KindCheck {
		key = "rules.dice.odds.check"
	}
	v.note.Text = v.T(key, v.Decimal(odds.Mean(), 1), v.Percent(example.Success, 0))
	if example.Uncounted != nil {
		v.note.Text = v.T("tray.odds.none", v.Error(example.Uncounted))
	}
}

func filled(hint, text string) *widgets.Entry {
	entry := widgets.NewEntry(hint)
	entry.Text = text
	return entry
}
