package widgets

import (
	"strconv"

	"fyne.io/fyne/v2"
)

// Field is a text field, a tick box or a list, with its value as text.
type Field struct {
	Read func() string
	// Write does what the user would.
	Write func(string)
	// Watch has a function called after each change.
	Watch func(func())
}

// FieldsIn lists the fields among some objects and in their containers, in order.
func FieldsIn(objects ...fyne.CanvasObject) (fields []Field) {
	for _, o := range objects {
		switch o := o.(type) {
		case *fyne.Container:
			fields = append(fields, FieldsIn(o.Objects...)...)
		case *Entry:
			fields = append(fields, Field{func() string { return o.Text }, o.SetText, watching(&o.OnChanged)})
		case *Check:
			read := func() string { return strconv.FormatBool(o.Checked) }
			fields = append(fields, Field{read, func(text string) { o.SetChecked(text == "true") }, watching(&o.OnChanged)})
		case *Select:
			fields = append(fields, Field{func() string { return o.Selected }, o.SetSelected, watching(&o.OnChanged)})
		}
	}
	return fields
}

func watching[T any](onChanged *func(T)) func(func()) {
	return func(then func()) {
		first := *onChanged
		*onChanged = func(value T) {
			if first != nil {
				first(value)
			}
			then()
		}
	}
}
