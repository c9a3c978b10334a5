package author

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"riposte/engine/game"
	"riposte/engine/problem"
	"riposte/engine/typed"
	"riposte/engine/valid"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

const rowsShown = 25

// list is one of a game's. Each item reads as a line, and opens into a form.
type list[T any] struct {
	*Editor
	tab *tab
	// name is the list's in a game.Place, and wording that of its texts if they have another.
	name, wording string
	most          int
	in            func(*game.Game) *[]T
	names         func(*T) (key, label *string)
	// prefix comes before a key in formulas.
	prefix string
	// blank is a new item. Its form then opens at the field first, if that is set.
	blank T
	first string
	line  func(T) string
	form  func(form, *T) []fyne.CanvasObject
	// coming and leaving may mend a game that an item is about to join, or has just left.
	coming  func(*game.Game, *T)
	leaving func(*game.Game, T)
}

func (l list[T]) items() []T { return *l.in(&l.game) }

func (l list[T]) text(suffix string) string {
	return l.T("author.list." + cmp.Or(l.wording, l.name) + suffix)
}

func (l list[T]) title(item *T) string {
	key, label := l.names(item)
	return cmp.Or(*label, *key)
}

func (e *Editor) heading(title, about string) fyne.CanvasObject {
	return widgets.Pad(4, 0, widgets.Column(2, widgets.NewHeading(title), widgets.NewMuted(about).Wrapped()))
}

func (l list[T]) pager() *widgets.Pager { return l.pagers.Of(l.name, rowsShown) }

func (l list[T]) rows() []fyne.CanvasObject {
	rows, count := []fyne.CanvasObject{l.heading(l.text(""), l.text(".about"))}, len(l.items())
	from, to := l.pager().Span(count)
	for i := from; i < to; i++ {
		rows = append(rows, l.row(i), widget.NewSeparator())
	}
	if count > rowsShown {
		rows = append(rows, l.pager().Bar(l.Printer, count, l.build))
	}
	return append(rows, form{l.Editor, l.tab, game.Place{List: l.name, Item: -1}}.adder(l.text(".new"), l.add))
}

func (l list[T]) row(i int) fyne.CanvasObject {
	item, at := &l.items()[i], game.Place{List: l.name, Item: i}
	title, line := widgets.NewWrapped("").Strong(), widgets.NewWrapped("")
	l.lines = append(l.lines, func() { title.Text, line.Text = l.title(item), l.line(*item) })
	next, label := at, "author.edit"
	if l.open == at {
		next, label = game.Place{}, "action.close"
	}
	edit := widgets.NewButton(l.T(label), nil, func() {
		l.Flush()
		l.open = next
		l.build()
	}).Quiet()
	menu := widgets.NewMenuButton("", icons.MoreHorizontalIcon(), func() []*fyne.MenuItem {
		up := fyne.NewMenuItem(l.T("author.up"), func() { l.swap(i, i-1) })
		down := fyne.NewMenuItem(l.T("author.down"), func() { l.swap(i, i+1) })
		up.Disabled, down.Disabled = i == 0, i == len(l.items())-1
		return []*fyne.MenuItem{up, down, fyne.NewMenuItem(l.T("author.remove"), func() { l.remove(i) })}
	}).Quiet()
	head := func(middle fyne.CanvasObject) fyne.CanvasObject {
		return container.NewBorder(nil, nil, nil, widgets.Column(0, widgets.Row(0, edit, menu)), middle)
	}
	if l.open != at {
		return head(container.New(widgets.Shares{1, 3}, title, line))
	}
	// The line comes last, since it grows as the fields are typed in.
	f := form{l.Editor, l.tab, at}
	key, name := l.names(item)
	fields := append([]fyne.CanvasObject{head(f.label(name, l.prefix+*key))}, l.form(f, item)...)
	return widgets.NewInset(widgets.Pad(8, 10, widgets.Column(6, append(fields, line.In(theme.Muted))...)))
}

// newLabel tidies what was typed, and refuses a label that the list has.
func newLabel(typedLabel string, labels []string, most int) (string, error) {
	label := typed.OneLine(typedLabel)
	switch {
	case label == "":
		return "", problem.New("author.label_needed")
	case len(labels) >= most:
		return "", problem.New("too_many_rows", most)
	case slices.ContainsFunc(labels, func(other string) bool { return typed.Fold(other) == typed.Fold(label) }):
		return "", problem.New("author.label_taken", label)
	}
	return label, valid.Text(label, valid.MaxName)
}

func (l list[T]) all() (keys, labels []string) {
	for i := range l.items() {
		key, _ := l.names(&l.items()[i])
		keys, labels = append(keys, *key), append(labels, l.title(&l.items()[i]))
	}
	return keys, labels
}

func (l list[T]) add(text string) error {
	_, labels := l.all()
	label, err := newLabel(text, labels, l.most)
	if err != nil {
		return err
	}
	at := game.Place{List: l.name, Item: -1}
	l.reshape(func() {
		item := l.blank
		key, name := l.names(&item)
		*name = label
		l.makeWay(&item)
		taken, _ := l.all()
		if slices.Contains([]string{game.InFields, game.InDerived, game.InConditions, game.InDefences, game.InMarks}, l.name) {
			taken = l.rules.System.Taken(l.game)
		}
		*key = game.FreeKey(label, taken)
		l.pager().TurnTo(len(l.items()))
		if l.first != "" {
			l.open = game.Place{List: l.name, Item: len(l.items())}
			at = game.Place{List: l.name, Item: l.open.Item, Key: l.first}
		}
		*l.in(&l.game) = append(l.items(), item)
	})
	l.focus(at)
	return nil
}

func (l list[T]) makeWay(item *T) {
	if l.coming != nil {
		l.coming(&l.game, item)
	}
}

func (l list[T]) swap(i, j int) {
	l.reshape(func() { l.items()[i], l.items()[j], l.open = l.items()[j], l.items()[i], game.Place{} })
}

// remove offers to put the item back, whatever else has changed by then.
func (l list[T]) remove(i int) {
	gone, less := l.items()[i], l.game.Clone()
	if *l.in(&less) = slices.Delete(*l.in(&less), i, i+1); l.leaving != nil {
		l.leaving(&less, gone)
	}
	key, _ := l.names(&gone)
	notice, holders := l.T("author.removed", l.title(&gone)), l.holders(l.name, *key)
	if !l.canBecome(less, l.title(&gone)) {
		return
	}
	if len(holders) > 0 {
		notice += l.T("join.sentence") + l.T("author.remove.held", len(holders), l.some(holders))
	}
	l.reshape(func() { l.game, l.open = less, game.Place{} })
	l.Notify(notice, func() {
		if keys, _ := l.all(); !slices.Contains(keys, *key) {
			l.reshape(func() {
				l.makeWay(&gone)
				*l.in(&l.game) = slices.Insert(l.items(), min(i, len(l.items())), gone)
			})
		}
	})
}
