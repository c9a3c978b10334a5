package exchange

import (
	"slices"
	"strings"
)

// prose words any JSON value for a reader. It is empty for one that says nothing.
func prose(v value) string {
	if !v.isObject() && !v.isList() {
		if string(v) == "false" {
			return ""
		}
		return trim(v.text())
	}
	var members []member
	_ = v.each(func(m member) error { // The visit never fails.
		members = append(members, m)
		return nil
	})
	if whole := find(members, "as_string"); whole != nil {
		return prose(whole)
	}
	// An object with a key is a reference to a catalogue, of which the name is enough.
	name := find(members, nameKey)
	if name != nil && (find(members, "key") != nil || find(members, "index") != nil) {
		return prose(name)
	}
	var items []string
	for _, m := range members {
		switch key := strings.ToLower(m.key); {
		case v.isList():
			items = append(items, prose(m.value))
		case key == "modifier":
			items = append(items, signed(prose(m.value)))
		case key != nameKey:
			items = append(items, labelledProse(m))
		}
	}
	return joined(" ", prose(name), joined(", ", items...))
}

// labelledProse is "walk 30", or just "hover" for a flag that is set.
func labelledProse(m member) string {
	if string(m.value) == "true" {
		return spaced(m.key)
	}
	text := prose(m.value)
	if text == "" {
		return ""
	}
	return spaced(m.key) + " " + text
}

func spaced(key string) string {
	return strings.Join(strings.FieldsFunc(key, func(r rune) bool { return r == '_' }), " ")
}

// joined joins the texts that are not empty.
func joined(separator string, texts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return text == "" }), separator)
}

func withAside(text, aside string) string {
	aside = unbracketed(aside)
	if aside == "" {
		return text
	}
	return joined(" ", text, "("+aside+")")
}

func signed(number string) string {
	if number != "" && isDigit(number[0]) {
		return "+" + number
	}
	return number
}
