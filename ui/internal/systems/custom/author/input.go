package author

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"riposte/engine/dice"
	"riposte/engine/game"
	"riposte/engine/problem"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// input is a text field for one place in the game, with its fault below it.
type input struct {
	*editor
	tab          *tab
	at           game.Place
	entry        *widgets.Entry
	field, below *fyne.Container
	marked       *widgets.Marked
	fault        *widgets.Text
	// offers and help are a formula's, while it is the active one.
	offers *fyne.Container
	help   *widgets.Text
	// completion is the name that Enter would write.
	completion string
}

func (e *editor) newInput(t *tab, at game.Place, text string, set func(string)) *input {
	in := &input{
		editor: e, tab: t, at: at, entry: widgets.NewEntry(""), marked: widgets.NewMarked(),
		fault: widgets.NewWrapped("").In(theme.Danger), offers: widgets.Flow(4), help: widgets.NewMuted("").Wrapped(),
	}
	in.entry.Text, in.entry.Saves = text, true
	in.entry.OnChanged = func(text string) {
		set(text)
		e.changed()
	}
	in.entry.OnBlur = e.Flush
	in.field = widgets.PassWheel(in.entry, t.scroll.Scrolled)
	in.below = widgets.Column(3, in.marked.View, in.fault, in.offers, in.help)
	e.inputs = append(e.inputs, in)
	return in
}

func (e *editor) newFormula(t *tab, at game.Place, text *game.Text) *input {
	in := e.newInput(t, at, string(*text), func(typed string) { *text = game.Text(typed) })
	in.help.Text = e.T("author.help." + at.Key)
	in.entry.OnFocus = func() {
		e.active = in
		e.judge()
	}
	// Fyne also calls this whenever the field is laid out, which fit does.
	column := -1
	in.entry.OnCursorChanged = func() {
		moved := in.entry.CursorColumn != column
		column = in.entry.CursorColumn
		if moved && e.active == in {
			in.show()
			t.fit()
		}
	}
	in.entry.OnSubmitted = func(string) {
		if in.completion != "" {
			in.insert(in.completion)
		}
	}
	return in
}

func (in *input) show() {
	in.offers.Objects, in.completion = nil, ""
	in.offers.Hidden, in.help.Hidden = in.active != in, in.active != in
	if in.active == in {
		in.offer()
	}
	var err error
	if i := slices.IndexFunc(in.faults, func(f game.Fault) bool { return f.Place == in.at }); i >= 0 {
		err = in.faults[i].Err
	}
	in.entry.SetError(in.Error(err))
	in.marked.View.Hide()
	from, to, placed := dice.Place(err)
	if start, _ := in.word(); placed && from == start && in.completion != "" {
		err = nil // A name that is half typed is no mistake yet.
	} else if placed {
		in.marked.Mark(in.entry.Text, from, to)
		err = errors.Unwrap(err) // The mark says where.
	}
	in.fault.Text, in.fault.Hidden = in.Error(err), err == nil
	in.below.Hidden = err == nil && in.active != in
	in.below.Refresh()
}

// word returns the span of the name that the cursor is in or after.
func (in *input) word() (from, to int) {
	text := []rune(in.entry.Text)
	inName := func(r rune) bool {
		return unicode.In(r, unicode.L, unicode.M, unicode.Nd) || strings.ContainsRune("_.＿．", r)
	}
	from = min(in.entry.CursorColumn, len(text))
	to = from
	for from > 0 && inName(text[from-1]) {
		from--
	}
	for to < len(text) && inName(text[to]) {
		to++
	}
	return from, to
}

// offer shows the names that fit the word at the cursor, or else any that the formula may use.
func (in *input) offer() {
	const mostOffers = 8
	from, to := in.word()
	word := dice.FoldName(string([]rune(in.entry.Text)[from:to]))
	all := in.namesAt(in.at)
	names := matching(all, word)
	if word != "" && len(names) > 0 && dice.FoldName(names[0].key) != word && !isWhole(word) {
		in.completion = names[0].key
	}
	if len(names) == 0 {
		names = all
	}
	for _, n := range names[:min(len(names), mostOffers)] {
		label := n.key
		if !strings.HasSuffix(dice.FoldName(n.key), keyOf(n.label)) {
			label += in.T("join.aside", widgets.Abridge(n.label, 20))
		}
		button := widgets.NewButton(label, nil, func() { in.insert(n.key) })
		if n.key == in.completion {
			button.Primary().Text += " ↵"
		}
		in.offers.Add(button)
	}
	if len(names) > mostOffers {
		in.offers.Add(widgets.NewMuted(in.T("author.more_names", len(names)-mostOffers)))
	}
}

// isWhole reports whether a word is a number, dice or a word of the language, and so no half of a name.
func isWhole(word string) bool {
	return word != "d" && !strings.Contains(word, ".") && dice.CheckName(word) != nil
}

// insert writes a name in place of the word that it fits, or else after it.
func (in *input) insert(key string) {
	text := []rune(in.entry.Text)
	from, to := in.word()
	word := dice.FoldName(string(text[from:to]))
	if len(matching(in.namesAt(in.at), word)) == 0 {
		from, key = to, " + "+key
	}
	before := string(text[:from]) + key
	in.entry.SetText(before + string(text[to:]))
	in.entry.CursorColumn = len([]rune(before))
	in.Window.Canvas().Focus(in.entry)
	in.entry.Refresh()
	in.judge()
}

// title names a place as the editor labels it.
func (e *editor) title(at game.Place) string {
	switch {
	case at.List == "":
		return e.T("author.at." + at.Key)
	case at.List == game.InAttack:
		return e.T("custom.formula." + at.Key)
	case at.Key == "":
		return e.T("author.list." + at.List)
	}
	return e.items(at.List)[at.Item].label
}

func (e *editor) located(f game.Fault) error {
	return problem.At(f.Err, "sheet.at", e.title(f.Place))
}
