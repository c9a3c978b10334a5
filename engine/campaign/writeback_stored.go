package campaign

import (
	"strings"

	"riposte/engine/effect"

	"github.com/goccy/go-json"
)

// item is a whole row that is gained or lost, and its place.
type item struct {
	At     int               `json:"at"`
	Values map[string]string `json:"values"`
}

// packItem gives text, so that a Carry stays comparable.
func packItem(at int, r row) string {
	data, _ := json.Marshal(item{at, r.values}) // Text and numbers cannot fail.
	return string(data)
}

func (c Carry) unpack() item {
	i := item{Values: map[string]string{}}
	_ = json.Unmarshal([]byte(c.item), &i) // A row with no values is left out of a sheet.
	return i
}

func (c Carry) gains() bool { return c.item != "" && c.Roster != "true" && c.To == "true" }
func (c Carry) loses() bool { return c.item != "" && c.Roster == "true" && c.To != "true" }

// storedCarry is a Carry in roster.json. The first format has keys only for HP
// and wear, so any other value leaves Key empty and has "part/key/row" in Row;
// a row that is gained or lost stands in place of "true". The first release
// keeps such a line, and passes over it when it undoes an ending.
type storedCarry struct {
	Character string            `json:"character"`
	Part      string            `json:"part,omitempty"`
	Row       string            `json:"row,omitempty"`
	Key       string            `json:"key"`
	From      string            `json:"from"`
	To        string            `json:"to"`
	Condition *effect.Condition `json:"condition,omitempty"`
	Replaced  *effect.Condition `json:"replaced,omitempty"`
}

// MarshalJSON writes what an ending records of it.
func (c Carry) MarshalJSON() ([]byte, error) {
	s := storedCarry{c.Character, c.Part, c.Row, c.Key, c.Roster, c.To, c.Condition, c.Replaced}
	if c.edited {
		s.Part, s.Key, s.Row = "", "", c.Part+"/"+c.Key+"/"+c.Row
	}
	switch {
	case c.edited && c.gains():
		s.To = c.item
	case c.edited && c.loses():
		s.From = c.item
	}
	return json.Marshal(s)
}

// UnmarshalJSON is the reverse of MarshalJSON.
func (c *Carry) UnmarshalJSON(data []byte) error {
	var s storedCarry
	if err := json.Unmarshal(data, &s); err != nil {
		return err
	}
	*c = Carry{Slot: Slot{s.Character, s.Part, s.Row, s.Key}, Roster: s.From, To: s.To, Condition: s.Condition, Replaced: s.Replaced}
	words := strings.SplitN(s.Row, "/", 3)
	if s.Key != "" || len(words) < 3 {
		return nil
	}
	c.Part, c.Key, c.Row, c.edited = words[0], words[1], words[2], true
	switch {
	case c.Key != KeptKey:
	case c.Roster == "false":
		c.item, c.To = c.To, "true"
	default:
		c.item, c.Roster = c.Roster, "true"
	}
	return nil
}
