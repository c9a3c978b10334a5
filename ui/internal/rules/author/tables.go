package author

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/engine/dice"
	"riposte/engine/game"
	"riposte/engine/game/pasted"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

func (e *Editor) tableRows(t *tab) []fyne.CanvasObject {
	return list[game.Table]{
		Editor: e, tab: t, name: game.InTables, most: game.MaxTables, blank: game.Table{Rows: []game.Row{{To: 1}}}, first: "rows", form: newTableForm,
		in:    func(g *game.Game) *[]game.Table { return &g.Tables },
		names: func(t *game.Table) (_, _ *string) { return &t.Key, &t.Label },
		line: func(t game.Table) string {
			return strings.TrimPrefix(string(t.Roll)+" · "+e.T("author.table.rows", len(t.Rows)), " · ")
		},
	}.rows()
}

// tableForm has a table's text at the left, and what is made of it at the right.
type tableForm struct {
	form
	table      *game.Table
	text, roll *input
	// kept are the rows whose effects the text's rows take over.
	kept            []game.Row
	remarks, result *widgets.Text
	preview, chosen *fyne.Container
	pages           widgets.Pager
}

func newTableForm(f form, table *game.Table) []fyne.CanvasObject {
	t := &tableForm{
		form: f, table: table, kept: table.Rows, preview: widgets.Column(0), chosen: widgets.Column(4), pages: widgets.Pager{Size: 12},
		remarks: widgets.NewWrapped("").In(theme.Warning), result: widgets.NewWrapped("").Strong(),
	}
	text, roll := "", table.Roll
	if len(table.Rows) > 1 || f.words.Row(table.Rows[0]) != "" {
		text = pasted.Write(*table)
	}
	if read, _ := pasted.Read(text, ""); read.Roll == roll {
		roll = "" // It goes on following the rows.
	}
	t.text = f.newInput(widgets.NewMultiLineEntry(f.T("author.table.hint")), "rows", text, func(string) { t.read() })
	t.text.entry.SetMinRowsVisible(10)
	t.roll = f.newInput(widgets.NewEntry(string(table.Roll)), "roll", string(roll), func(string) { t.read() })
	t.remarks.Hidden, t.preview.Hidden = true, text == ""
	t.showRows()
	try := widgets.Column(0, widgets.NewButton(f.T("author.table.try"), theme.IconDice, t.try))
	return []fyne.CanvasObject{
		f.row("roll", container.NewBorder(nil, nil, widgets.Row(6, widgets.Wide(110, t.roll.view), try), nil, widgets.Pad(5, 6, t.result))),
		pair(widgets.Column(4, t.text.view, t.remarks), t.preview), t.chosen,
	}
}

func (t *tableForm) read() {
	read, err := pasted.Read(t.text.entry.Text, game.Text(strings.TrimSpace(t.roll.entry.Text)))
	if t.text.refusal = err; err != nil {
		return
	}
	pasted.Keep(read.Rows, t.kept)
	t.table.Roll, t.table.Rows, t.chosen.Objects = read.Roll, read.Rows, nil
	t.preview.Hidden = false
	t.roll.entry.SetPlaceHolder(string(read.Roll))
	var remarks []string
	for _, remark := range read.Remarks[:min(len(read.Remarks), 8)] {
		remarks = append(remarks, t.Error(remark))
	}
	t.remarks.Text, t.remarks.Hidden, t.result.Text = strings.Join(remarks, "\n"), remarks == nil, ""
	t.showRows()
}

func (t *tableForm) showRows() {
	results := pasted.Results(*t.table)
	t.pages.Fill(t.preview, t.Printer, len(results), func(i int) fyne.CanvasObject {
		effects := widgets.NewButton(t.T("author.at.effects")+"…", nil, func() { t.choose(i, results[i]) }).Quiet()
		row := t.table.Rows[i]
		return container.NewBorder(nil, nil, widgets.Wide(64, widgets.NewText(results[i]).Strong()), container.NewCenter(effects), widgets.Pad(5, 0, widgets.NewWrapped(t.words.Row(row))))
	}, t.tab.fit)
}

// choose edits a row's effects, under the table.
func (t *tableForm) choose(i int, results string) {
	row := &t.table.Rows[i]
	t.chosen.Objects = []fyne.CanvasObject{
		widgets.NewText(t.T("author.table.effects", results)).Strong(),
		t.effects(game.Anywhere, &row.Effects, func() {
			t.kept = slices.Clone(t.table.Rows)
			t.showRows()
		}),
	}
	t.tab.reveal(t.chosen)
}

// try rolls on it as a fight would, but runs no effects.
func (t *tableForm) try() {
	table, random := t.rules.Table(t.table.Key), dice.NewRandom(rand.Uint64(), 0)
	if len(t.faults) > 0 || table.Rolled == nil {
		return
	}
	result, _, err := table.Rolled.Roll(dice.Values{}, random)
	i := table.Lookup.RowFor(result)
	row := game.Row{Values: table.Rows[i].Values, Effects: table.Rows[i].Effects}
	for _, piece := range table.Texts[i] {
		if row.Text += piece.Text; piece.Formula != nil {
			n, _, fault := piece.Formula.Roll(dice.Values{}, random)
			row.Text, err = row.Text+strconv.Itoa(n), cmp.Or(err, fault)
		}
	}
	t.result.SetText(cmp.Or(t.Error(err), t.T("join.label", result, t.words.Row(row))))
	t.tab.fit()
}
