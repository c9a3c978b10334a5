package author

import (
	"cmp"
	"errors"
	"strconv"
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
	*Editor
	tab *tab
	at  game.Place
	// part counts from 1 among the outcomes of a check, which share a place.
	part   int
	entry  *widgets.Entry
	view   *fyne.Container
	marked *widgets.Marked
	fault  *widgets.Text
	// refusal is for what cannot even be put in the game.
	refusal error
	// help is a formula's, and completion the name that Enter would write in it.
	help, completion string
}

func (f form) newInput(entry *widgets.Entry, key, text string, set func(string)) *input {
	in := &input{Editor: f.Editor, tab: f.tab, at: f.place(key), entry: entry, marked: widgets.NewMarked(), fault: widgets.NewWrapped("").In(theme.Danger)}
	entry.SetText(text)
	entry.Saves, entry.OnBlur, entry.OnWheel = true, f.Flush, f.tab.scroll.Scrolled
	entry.OnChanged = func(text string) {
		set(text)
		f.changed()
	}
	entry.OnFocus = func() {
		if f.active != nil || in.help != "" {
			if f.active = nil; in.help != "" {
				f.active = in
			}
			f.show()
		}
	}
	in.view = widgets.Column(3, entry, in.marked.View, in.fault)
	if !entry.MultiLine {
		in.view.Objects[0] = widgets.PassWheel(entry, f.tab.scroll.Scrolled)
	}
	f.inputs = append(f.inputs, in)
	return in
}

func (f form) newFormula(key string, text *game.Text, hint string) *input {
	in := f.newInput(widgets.NewEntry(hint), key, string(*text), func(typed string) { *text = game.Text(typed) })
	in.help = f.T(f.keyAt("author.help.", in.at))
	// Fyne also calls this whenever the field is laid out, which fit does.
	column := -1
	in.entry.OnCursorChanged = func() {
		moved := in.entry.CursorColumn != column
		column = in.entry.CursorColumn
		if moved && f.active == in {
			in.show()
			f.tab.fit()
		}
	}
	in.entry.OnSubmitted = func(string) {
		if in.completion != "" {
			in.insert(in.completion)
		}
	}
	return in
}

// cause returns what is wrong, if a fault is this field's.
func (in *input) cause(f game.Fault) error {
	var at *problem.Error
	switch {
	case f.Place != in.at:
		return nil
	case in.part == 0:
		return f.Err
	case errors.As(f.Err, &at) && at.Code == "at_item" && at.Args[0] == strconv.Itoa(in.part):
		return errors.Unwrap(at.Cause) // That names the key.
	}
	return nil
}

func (in *input) show() {
	if in.completion = ""; in.active == in {
		in.tab.help.Say(in.help, in.offers()...)
	}
	err := in.refusal
	for _, f := range in.faults {
		err = cmp.Or(err, in.cause(f))
	}
	in.marked.View.Hide()
	from, to, placed := dice.Place(err)
	if start, _ := in.word(); placed && from == start && in.completion != "" {
		err = nil // A name that is half typed is no mistake yet.
	} else if placed && in.help != "" {
		in.marked.Mark(in.entry.Text, from, to)
		err = errors.Unwrap(err) // The mark says where.
	}
	in.entry.SetError(in.Error(err))
	in.fault.Text, in.fault.Hidden = in.Error(err), err == nil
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

// offers are the names that fit the word at the cursor, or else any that the formula may use.
func (in *input) offers() (buttons []fyne.CanvasObject) {
	const mostOffers = 6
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
		if !strings.HasSuffix(dice.FoldName(n.key), game.Spell(n.label)) {
			label += in.T("join.aside", widgets.Abridge(n.label, 20))
		}
		button := widgets.NewButton(label, nil, func() { in.insert(n.key) })
		if n.key == in.completion {
			button.Primary().Text += " ↵"
		}
		buttons = append(buttons, button)
	}
	if len(names) > mostOffers {
		buttons = append(buttons, widgets.NewMuted(in.T("author.more_names", len(names)-mostOffers)))
	}
	return buttons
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
	in.Editor.show()
}
