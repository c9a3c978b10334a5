package exchange

import (
	"slices"

	"riposte/engine/problem"
)

// unset holds what generators send for a key that they have no value for.
var unset = []string{"", "0", "false", "[]", "{}"}

// putCCFOLIA reads a character from CCFOLIA's clipboard. Its other keys follow
// the game's values, as extra fields under their own names.
func (l *labeller) putCCFOLIA(kind string, data value) error {
	if squash(kind) != "character" {
		return problem.At(problem.New("not_one_of", kind, "character"), "at_key", "kind")
	}
	members, err := data.members()
	if err != nil {
		return err
	}
	var others []member
	for _, m := range members {
		switch squash(m.key) {
		case nameKey:
			err = l.put(nameKey, m.text(), "")
		case "memo":
			err = l.put("notes", m.text(), "")
		case "status", "params":
			err = problem.At(l.putLabelled(m.value, squash(m.key) == "status"), "at_key", m.key)
		default:
			others = append(others, m)
		}
		if err != nil {
			return err
		}
	}
	for _, m := range others {
		if slices.Contains(unset, m.text()) && m.value[0] != '"' {
			continue
		}
		if err := l.put(m.key, m.text(), ""); err != nil {
			return err
		}
	}
	return nil
}

func (l *labeller) putLabelled(list value, gauges bool) error {
	if !list.isList() && list.text() != "" {
		return problem.New("not_list")
	}
	return list.each(func(item member) error {
		members, err := item.members()
		if err != nil {
			return problem.At(err, "at_item", item.key)
		}
		text, most := find(members, "value").text(), find(members, "max").text()
		if most == "0" { // It means that there is none.
			most = ""
		}
		return l.putValue(find(members, "label").text(), text, most, gauges)
	})
}
