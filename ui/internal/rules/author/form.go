package author

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine/game"
	"riposte/ui/internal/widgets"
)

// form makes the fields of one item, or of the game itself.
type form struct {
	*Editor
	tab *tab
	at  game.Place
}

func (f form) place(key string) game.Place {
	return game.Place{List: f.at.List, Item: f.at.Item, Key: key}
}

// captioned keeps the caption on the control's first line.
func captioned(caption string, control fyne.CanvasObject) fyne.CanvasObject {
	return container.NewBorder(nil, nil, widgets.Wide(170, widgets.Column(0, widgets.Pad(5, 0, widgets.NewText(caption).Truncated()))), nil, control)
}

func (f form) row(key string, control fyne.CanvasObject) fyne.CanvasObject {
	return captioned(f.caption(f.place(key)), control)
}

func (f form) text(key string, text *game.Text, hint string) fyne.CanvasObject {
	return f.row(key, f.newInput(widgets.NewEntry(hint), key, string(*text), func(typed string) { *text = game.Text(typed) }).view)
}

func (f form) formula(key string, text *game.Text, hint string) fyne.CanvasObject {
	return f.row(key, f.newFormula(key, text, hint).view)
}

// label can be changed freely, since sheets and formulas hold the key.
func (f form) label(label *string, key string) fyne.CanvasObject {
	in := f.newInput(widgets.NewEntry(key), "label", *label, func(typed string) { *label = typed })
	if f.at.List == game.InChecks || f.at.List == damageTypes {
		return f.row("label", in.view)
	}
	return f.row("label", container.New(widgets.Shares{3, 2}, in.view, widgets.Column(0, widgets.Pad(6, 0, widgets.NewMuted(f.T("author.key", key)).Truncated()))))
}

func (f form) flag(label string, on *bool) fyne.CanvasObject {
	return widgets.NewCheck(f.T(label), *on, func(checked bool) {
		*on = checked
		f.changed()
	})
}

func pair(left, right fyne.CanvasObject) fyne.CanvasObject {
	return container.New(widgets.Shares{20, 1, 20}, left, widgets.Column(0), right)
}

// choice offers values whose first is the default.
func choice[T ~string](f form, key, prefix string, values []T, now *T) fyne.CanvasObject {
	label := func(value T) string {
		return f.T(f.Wording(f.Campaign.Ruleset().Game()).Own(prefix + cmp.Or(string(value), "none")))
	}
	return f.row(key, widgets.SelectOf(values, max(slices.Index(values, *now), 0), label, func(value T) {
		*now = value
		f.changed()
	}))
}

// adder takes a name and Enter.
func (f form) adder(hint string, add func(string) error) fyne.CanvasObject {
	in := f.newInput(widgets.NewEntry(hint), f.at.Key, "", nil)
	refuse := func(err error) {
		if err != nil || in.refusal != nil {
			in.refusal = err
			f.show()
		}
	}
	submit := func() { refuse(add(in.entry.Text)) }
	in.entry.Saves, in.entry.OnChanged, in.entry.OnSubmitted = false, func(string) { refuse(nil) }, func(string) { submit() }
	return container.NewBorder(nil, nil, nil, widgets.Column(0, widgets.NewButton(f.T("action.add"), icons.ContentAddIcon(), submit)), in.view)
}
