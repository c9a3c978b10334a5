package fight

import (
	"bytes"
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-json"

	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/strict"
	"riposte/engine/valid"
)

// Change gives one key of the stored state a new value, or removes it.
type Change struct {
	// At is a section and a key: "fight/turn", "board/now", "2.sheet/hp".
	At string          `json:"at"`
	To json.RawMessage `json:"to,omitempty"`
	// was is filled when the change is applied, for undo.
	was json.RawMessage
}

// document is the state as JSON objects by section. Changes apply to it
// without the rules, and a State is decoded from it.
type document map[string]strict.Object

// head is the "fight" section.
type head struct {
	Turn int `json:"turn"`
	Size int `json:"size"`
	Rulings
	Between
	Setting
}

type section struct {
	name  string
	value any
}

func (s *State) sections(who int) []section {
	if who == Nobody {
		return []section{{"fight", head{s.Turn, len(s.Combatants), s.Rulings, s.Between, s.Setting}}, {"board", s.Board}}
	}
	c, n := &s.Combatants[who], strconv.Itoa(who)
	return []section{{n + ".sheet", &c.Sheet}, {n + ".standing", &c.Standing}, {n + ".status", c.Status}}
}

// diff lists what turns before into after. Only sections that differ are encoded.
func diff(before, after *State) ([]Change, error) {
	var changes []Change
	for who := Nobody; who < len(after.Combatants); who++ {
		var olds []section
		if before != nil && who < len(before.Combatants) {
			if who != Nobody && before.Combatants[who].Equal(&after.Combatants[who]) {
				continue
			}
			olds = before.sections(who)
		}
		for i, now := range after.sections(who) {
			var old any = struct{}{}
			if olds != nil {
				old = olds[i].value
			}
			if reflect.DeepEqual(old, now.value) {
				continue
			}
			from, err1 := toObject(old)
			to, err2 := toObject(now.value)
			if err := cmp.Or(err1, err2); err != nil {
				return nil, err
			}
			changes = append(changes, diffObjects(now.name, from, to)...)
		}
	}
	return changes, nil
}

func toObject(v any) (strict.Object, error) {
	data, err := json.Marshal(v)
	if err != nil {
		return nil, err
	}
	return strict.ReadObject(data)
}

func diffObjects(name string, from, to strict.Object) (changes []Change) {
	for _, key := range to.Keys() {
		if !bytes.Equal(from[key], to[key]) {
			changes = append(changes, Change{At: name + "/" + key, To: bytes.Clone(to[key])})
		}
	}
	for _, key := range from.Keys() {
		if to[key] == nil {
			changes = append(changes, Change{At: name + "/" + key})
		}
	}
	return changes
}

func (d document) put(at string, value json.RawMessage) (was json.RawMessage) {
	name, key, _ := strings.Cut(at, "/")
	if d[name] == nil {
		d[name] = strict.Object{}
	}
	was = d[name][key]
	if len(value) == 0 {
		delete(d[name], key)
	} else {
		d[name][key] = value
	}
	return was
}

func (d document) clone() document {
	c := make(document, len(d))
	for name, section := range d {
		c[name] = maps.Clone(section)
	}
	return c
}

// advance applies an entry without writing to it, as one of a snapshot must be.
func (d document) advance(e *Entry) {
	for i := range e.Changes {
		d.put(e.Changes[i].At, e.Changes[i].To)
	}
}

func (d document) apply(entries []Entry) {
	for _, e := range entries {
		for i := range e.Changes {
			e.Changes[i].was = d.put(e.Changes[i].At, e.Changes[i].To)
		}
	}
}

func (d document) revert(entries []Entry) {
	for _, e := range slices.Backward(entries) {
		for _, c := range slices.Backward(e.Changes) {
			d.put(c.At, c.was)
		}
	}
}

func (d document) text(name string) []byte {
	text := []byte("{")
	for key, value := range d[name] {
		if len(text) > 1 {
			text = append(text, ',')
		}
		text = append(append(strconv.AppendQuote(text, key), ':'), value...)
	}
	return append(text, '}')
}

// state decodes the document, with the ruleset bound to the rulings in it.
func (d document) state(rs Ruleset) (*State, error) {
	var h head
	err := json.Unmarshal(d.text("fight"), &h)
	if err == nil {
		rs, err = h.bindAndCheck(rs)
	}
	if err != nil {
		return nil, problem.At(err, "bad_state")
	}
	s := &State{Ruleset: rs, Turn: h.Turn, Rulings: h.Rulings, Board: rs.NewBoard(), Between: h.Between, Setting: h.Setting}
	err = cmp.Or(json.Unmarshal(d.text("board"), s.Board), valid.InRange(h.Size, 0, MaxCombatants))
	for who := 0; who < h.Size && err == nil; who++ {
		c, n := Combatant{Status: rs.NewStatus()}, strconv.Itoa(who)
		c.Sheet, err = sheet.Unmarshal(rs.Schema(), d.text(n+".sheet"))
		err = cmp.Or(err, json.Unmarshal(d.text(n+".standing"), &c.Standing), json.Unmarshal(d.text(n+".status"), c.Status))
		s.Combatants = append(s.Combatants, c)
	}
	if err == nil {
		err = cmp.Or(s.checkGround(), s.Board.Prepare(s))
	}
	return s, problem.At(err, "bad_state")
}
