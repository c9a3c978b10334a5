package exchange

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// prose words any JSON value for a reader. It is empty for one that says nothing.
func prose(v gjson.Result) string {
	var items []string
	switch {
	case v.Type == gjson.False:
		return ""
	case v.Type != gjson.JSON:
		return trim(textOf(v))
	case v.IsArray():
		for _, item := range v.ForEach {
			items = append(items, prose(item))
		}
		return joined(", ", items...)
	}
	members, _ := membersOf(v) // One of so many keys is no text to read.
	if whole := find(members, "as_string"); whole.Exists() {
		return prose(whole)
	}
	// An object with a key is a reference to a catalogue, of which the name is enough.
	name := find(members, nameKey)
	if name.Exists() && (find(members, "key").Exists() || find(members, "index").Exists()) {
		return prose(name)
	}
	for _, m := range members {
		switch key := strings.ToLower(m.key); {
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
	if m.value.Type == gjson.True {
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
