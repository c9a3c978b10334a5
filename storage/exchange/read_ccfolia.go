package exchange

import (
	"slices"

	"github.com/tidwall/gjson"

	"riposte/engine/problem"
)

// unset holds what generators send for a key that they have no value for.
var unset = []string{"", "0", "false", "[]", "{}"}

// boardKeys describe the piece on the board, not the character.
var boardKeys = []string{"x", "y", "z", "width", "height", "angle", "active", "faces", "iconurl", "hidestatus", "invisible", "owner", "roomid", "order"}

// ccfoliaKeys are those of its own that a sheet keeps as extra fields.
var ccfoliaKeys = []string{"initiative", "externalUrl", "color", commandsExtra}

// usualColour is that of a piece for which nobody chose one.
const usualColour = "#888888"

// putCCFOLIA reads a character from CCFOLIA's clipboard. Its other keys follow
// the game's values, as extra fields under their own names.
func (l *labeller) putCCFOLIA(kind string, data gjson.Result) error {
	if squash(kind) != "character" {
		return problem.AtKey(problem.New("not_one_of", kind, "character"), "kind")
	}
	members, err := membersOf(data)
	if err != nil {
		return err
	}
	var others []member
	for _, m := range members {
		switch squash(m.key) {
		case nameKey:
			err = l.put(nameKey, textOf(m.value), "")
		case "memo":
			err = l.put("notes", textOf(m.value), "")
		case "status", "params":
			err = problem.AtKey(l.putLabelled(m.value, squash(m.key) == "status"), m.key)
		default:
			others = append(others, m)
		}
		if err != nil {
			return err
		}
	}
	for _, m := range others {
		if err := l.putOtherKey(m); err != nil {
			return err
		}
	}
	return nil
}

func (l *labeller) putOtherKey(m member) error {
	key, text := squash(m.key), textOf(m.value)
	switch {
	case text == "", slices.Contains(unset, text) && m.value.Type != gjson.String:
	case key == "secret":
		return l.put("hidden", text, "")
	case slices.Contains(boardKeys, key), m.value.Type == gjson.JSON, key == "color" && text == usualColour:
		l.file.omitted.add("exchange.note.board", m.key)
	default: // Its initiative is a place in the order, and no game's bonus.
		return l.putValue(m.key, text, "", role{extra: slices.Contains(ccfoliaKeys, m.key)})
	}
	return nil
}

func (l *labeller) putLabelled(list gjson.Result, gauges bool) error {
	if textOf(list) == "" {
		return nil
	} else if !list.IsArray() {
		return problem.New("not_list")
	}
	for index, item := range list.ForEach {
		members, err := membersOf(item)
		if err != nil {
			return problem.At(err, "at_item", index.Int()+1)
		}
		text, most := textOf(find(members, "value")), textOf(find(members, "max"))
		if most == "0" { // It means that there is none.
			most = ""
		}
		name := textOf(find(members, "label"))
		if trim(text+most) == "" && trim(name) != "" {
			l.file.omitted.add("exchange.note.no_value", name)
		}
		if err := l.putValue(name, text, most, role{gauge: gauges}); err != nil {
			return err
		}
	}
	return nil
}
