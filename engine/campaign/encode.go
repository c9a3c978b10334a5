package campaign

import (
	"cmp"
	"maps"
	"slices"

	"github.com/goccy/go-json"

	"riposte/engine"
	"riposte/engine/problem"
)

// Encode writes the roster as JSON, one character, encounter or ending a line.
func (r *Roster) Encode() ([]byte, error) { return r.encode(asStored) }

// EncodePart is like Encode, but writes only the entries that a patch would replace or remove.
func (r *Roster) EncodePart(p Patch) ([]byte, error) {
	part := NewRoster(r.rules)
	part.characters = among(r.characters, p.characters)
	part.encounters = among(r.encounters, p.encounters)
	part.endings = among(r.endings, p.endings)
	part.evenings = among(r.evenings, p.evenings)
	part.holdings = among(r.holdings, p.holdings)
	if p.conditions != nil {
		part.conditions = r.conditions
	}
	if p.armoury != nil {
		part.armoury = r.armoury
	}
	return part.Encode()
}

func among[K comparable, V any](entries, keys map[K]*V) map[K]*V {
	found := map[K]*V{}
	for key := range keys {
		if entries[key] != nil {
			found[key] = entries[key]
		}
	}
	return found
}

// EncodeUnderstood is like Encode, but writes each character anew, and so
// without the keys that Decode passed over.
func (r *Roster) EncodeUnderstood() ([]byte, error) {
	return r.encode(func(m *member) ([]byte, error) { return marshal(m.Character) })
}

// Under returns the roster under a binding of its ruleset that has the same Schema.
func (r *Roster) Under(rs engine.Ruleset) *Roster {
	bound := r.Clone()
	bound.rules = rs
	return bound
}

func asStored(m *member) ([]byte, error) { return m.stored, nil }

func (r *Roster) encode(write func(*member) ([]byte, error)) ([]byte, error) {
	members := slices.SortedFunc(maps.Values(r.characters), ByAdded.compare)
	size := 0
	for _, m := range members {
		size += len(m.stored) + len(",\n")
	}
	out := append(make([]byte, 0, size+size/8), `{"characters":`...)
	out, err1 := appendList(out, members, write)
	out, err2 := appendList(append(out, `,"encounters":`...), r.Encounters(), marshal)
	out, err3 := appendList(append(out, `,"endings":`...), r.Endings(), marshal)
	out, errEvenings := r.appendEvenings(out)
	out = r.appendHoldings(out)
	var err4, errArmoury error
	if r.armoury != nil {
		out, errArmoury = appendList(append(out, `,"armoury":`...), r.armoury, marshal)
	}
	if r.conditions != nil {
		out, err4 = appendList(append(out, `,"conditions":`...), r.conditions, marshal)
	}
	return append(out, '}'), cmp.Or(err1, err2, err3, errEvenings, err4, errArmoury)
}

func marshal[T any](v T) ([]byte, error) { return json.Marshal(v) }

func appendList[T any](out []byte, list []T, encode func(T) ([]byte, error)) ([]byte, error) {
	out = append(out, '[')
	for i, item := range list {
		data, err := encode(item)
		if err != nil {
			return out, err
		}
		if i > 0 {
			out = append(out, ',')
		}
		out = append(append(out, '\n'), data...)
	}
	return append(out, '\n', ']'), nil
}

// Decode reads what Encode wrote. It does not judge the sheets, so that a
// stored roster opens under any rulings. A pick of nobody is dropped.
func Decode(rs engine.Ruleset, data []byte) (*Roster, error) {
	var file struct {
		Characters []json.RawMessage `json:"characters"`
		Encounters []Encounter       `json:"encounters"`
		Endings    []Ending          `json:"endings"`
		Evenings   []Evening         `json:"evenings"`
		Holdings   []holding         `json:"holdings"`
		Conditions conditionList     `json:"conditions"`
		Armoury    Armoury           `json:"armoury"`
	}
	if json.Unmarshal(data, &file) != nil || file.Characters == nil {
		return nil, problem.New("not_object")
	}
	r := NewRoster(rs)
	r.conditions = file.Conditions
	r.armoury = file.Armoury
	for i, stored := range file.Characters {
		if err := r.decodeCharacter(stored); err != nil {
			return nil, problem.At(problem.At(err, "at_item", i+1), "at_key", "characters")
		}
	}
	gone := func(p Pick) bool { return r.characters[p.ID] == nil }
	for i, e := range file.Encounters {
		if _, err := r.PutEncounter(e.without(gone)); err != nil {
			return nil, problem.At(problem.At(err, "at_item", i+1), "at_key", "encounters")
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
	return r, nil
}

func (r *Roster) decodeCharacter(stored []byte) error {
	var c struct {
		ID       string          `json:"id"`
		Sheet    json.RawMessage `json:"sheet"`
		Template bool            `json:"template"`
		InBin    bool            `json:"in_bin"`
		Promoted *Promotion      `json:"promoted"`
	}
	if json.Unmarshal(stored, &c) != nil || c.ID == "" {
		return problem.New("not_object")
	}
	if r.characters[c.ID] != nil {
		return problem.New("key_twice", c.ID)
	}
	sheet, err := engine.UnmarshalSheet(r.rules, c.Sheet)
	if err != nil {
		return problem.New("not_object")
	}
	return r.seat(Character{c.ID, sheet, c.Template, c.InBin, c.Promoted}, stored)
}
