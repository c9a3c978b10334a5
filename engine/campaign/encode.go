package campaign

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/goccy/go-json"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
)

// Under returns the roster under a binding of its ruleset that has the same Schema.
func (r *Roster) Under(rs fight.Ruleset) *Roster {
	bound := r.Clone()
	bound.rules = rs
	return bound
}

// Encode writes the roster as JSON, one entry a line.
func (r *Roster) Encode() ([]byte, error) {
	members := slices.SortedFunc(maps.Values(r.characters), ByAdded.compare)
	size := 0
	for _, m := range members {
		size += len(m.stored) + len(",\n")
	}
	e := &encoder{out: append(make([]byte, 0, size+size/8), '{')}
	writeList(e, "characters", members, func(m *member) ([]byte, error) { return m.stored, nil })
	writeList(e, "encounters", r.Encounters(), marshal)
	writeList(e, "endings", r.Endings(), marshal)
	writeList(e, "evenings", r.Evenings(), marshal)
	writeList(e, "holdings", slices.Sorted(maps.Keys(r.holdings)), func(id string) ([]byte, error) { return r.holdings[id].stored, nil })
	writeList(e, "scores", r.scores, marshal)
	if r.Lead != (Lead{}) {
		lead, _ := marshal(r.Lead) // It is a text and a number.
		e.out = fmt.Appendf(e.out, `"lead":%s,`, lead)
	}
	if len(r.Counters) > 0 {
		writeList(e, "counters", r.Counters, marshal)
	}
	if len(r.had) > 0 {
		had, _ := marshal(r.had) // They are texts and numbers.
		e.out = fmt.Appendf(e.out, `"had":%s,`, had)
	}
	// Without this key, the list is our examples.
	if r.armoury != nil {
		writeList(e, "armoury", r.armoury, marshal)
	}
	return append(e.out[:len(e.out)-len(",")], '}'), e.err
}

type encoder struct {
	out []byte
	err error
}

func marshal[T any](v T) ([]byte, error) { return json.Marshal(v) }

func writeList[T any](e *encoder, key string, items []T, encode func(T) ([]byte, error)) {
	e.out = append(e.out, `"`+key+`":[`...)
	for i, item := range items {
		data, err := encode(item)
		if e.err = cmp.Or(e.err, err); i > 0 {
			e.out = append(e.out, ',')
		}
		e.out = append(append(e.out, '\n'), data...)
	}
	e.out = append(e.out, "\n],"...)
}

// Decode reads what Encode wrote. It does not judge the sheets, so that a
// stored roster opens under any rulings. A pick of nobody is dropped. If all
// that is wrong is a key that is not known, the roster comes with the error, less that key.
func Decode(rs fight.Ruleset, data []byte) (*Roster, error) {
	var file struct {
		Characters []json.RawMessage    `json:"characters"`
		Encounters []Encounter          `json:"encounters"`
		Endings    []Ending             `json:"endings"`
		Evenings   []Evening            `json:"evenings"`
		Holdings   []holding            `json:"holdings"`
		Scores     []ScoreChange        `json:"scores"`
		Lead       Lead                 `json:"lead,omitzero"`
		Counters   []fight.Meter        `json:"counters,omitempty"`
		Had        map[string]sheet.Had `json:"had,omitempty"`
		Armoury    Armoury              `json:"armoury"`
	}
	if json.Unmarshal(data, &file) != nil || file.Characters == nil {
		return nil, problem.New("not_object")
	}
	r := NewRoster(rs)
	r.armoury, r.scores, r.Lead, r.Counters, r.had = file.Armoury, file.Scores, file.Lead, file.Counters, file.Had
	var unknown error
	for i, stored := range file.Characters {
		err := problem.AtKey(problem.AtItem(r.decodeCharacter(stored), i), "characters")
		if err != nil && !problem.Has(err, "unknown_key") {
			return nil, err
		}
		unknown = cmp.Or(unknown, err)
	}
	gone := func(p Pick) bool { return r.characters[p.ID] == nil }
	for i, e := range file.Encounters {
		if _, err := r.PutEncounter(e.without(gone)); err != nil {
			return nil, problem.AtKey(problem.AtItem(err, i), "encounters")
		}
	}
	if err := r.decodeEvenings(file.Evenings); err != nil {
		return nil, err
	}
	if err := r.decodeHoldings(file.Holdings); err != nil {
		return nil, err
	}
	for _, e := range file.Endings {
		r.endings[e.Fight] = &e
	}
	if again, _ := r.Encode(); !bytes.Equal(again, data) {
		file.Characters = []json.RawMessage{}
		again, _ = marshal(file) // It was read from JSON.
		unknown = cmp.Or(unknown, fight.UnknownKey(data, again))
	}
	return r, unknown
}

func (r *Roster) decodeCharacter(stored []byte) error {
	var c struct {
		ID       string          `json:"id"`
		Sheet    json.RawMessage `json:"sheet"`
		Template bool            `json:"template,omitempty"`
		InBin    bool            `json:"in_bin,omitempty"`
		Promoted *Promotion      `json:"promoted,omitempty"`
	}
	if json.Unmarshal(stored, &c) != nil || c.ID == "" {
		return problem.New("not_object")
	}
	if r.characters[c.ID] != nil {
		return problem.New("key_twice", c.ID)
	}
	sheet, err := sheet.Unmarshal(r.rules.Schema(), c.Sheet)
	if err != nil {
		return problem.New("not_object")
	}
	character := Character{c.ID, sheet, c.Template, c.InBin, c.Promoted}
	// Most often it is as this program writes it, which its parts show sooner than the whole.
	storedSheet := c.Sheet
	c.Sheet = json.RawMessage("0")
	frame, _ := marshal(c)
	if again, _ := sheet.MarshalJSON(); bytes.Equal(again, storedSheet) && len(stored) == len(frame)-1+len(again) {
		return r.seat(character, stored)
	}
	written, err := marshal(character)
	return cmp.Or(err, r.seat(character, written), fight.UnknownKey(stored, written))
}
