package table

import (
	"strings"

	"riposte/engine"
	"riposte/engine/problem"
	"riposte/engine/typed"
)

// Numbers reads a dialog's number fields, and keeps the first that is bad.
// An empty field is 0.
type Numbers struct{ Err error }

func (n *Numbers) note(label string, err error) {
	if n.Err == nil {
		n.Err = problem.At(err, "at_field", label)
	}
}

// Whole reads an integer.
func (n *Numbers) Whole(label, text string) int {
	if strings.TrimSpace(text) == "" {
		return 0
	}
	value, err := typed.Whole(text)
	n.note(label, err)
	return value
}

// Tenths reads a number with one decimal.
func (n *Numbers) Tenths(label, text string) engine.Tenths {
	if strings.TrimSpace(text) == "" {
		return 0
	}
	value, err := engine.ParseTenths(text)
	n.note(label, err)
	return value
}

// Verdict is the GM's word on a result, as typed. Hit and Breakage are
// "true", "false" or empty.
type Verdict struct {
	Hit      string `json:"hit,omitempty"`
	Damage   string `json:"damage,omitempty"`
	Penalty  string `json:"penalty,omitempty"`
	Breakage string `json:"breakage,omitempty"`
}

// Overrule reads a verdict; it is nil if the GM leaves all to the rules.
func (t *Table) Overrule(v Verdict, n *Numbers) *engine.Overrule {
	if v == (Verdict{}) {
		return nil
	}
	flag := func(text string) *bool {
		if text == "" {
			return nil
		}
		return new(text == "true")
	}
	amount := func(key, text string) *int {
		if strings.TrimSpace(text) == "" {
			return nil
		}
		return new(n.Whole(t.Tr.T("fight.key."+key), text))
	}
	return &engine.Overrule{Hit: flag(v.Hit), Breakage: flag(v.Breakage), Damage: amount("overrule.damage", v.Damage), Penalty: amount("overrule.penalty", v.Penalty)}
}

// ReviewFlag is the switch that holds a result on screen to be overruled.
func (t *Table) ReviewFlag(on *bool) Control {
	c := Flag("review", t.Tr.T("play.overrule"), on)
	c.Key = t.Tr.T("play.overrule.key") // In French, O answers a roll.
	return c
}

// AskVerdict offers some of a verdict's parts: "hit", "damage", "penalty",
// "breakage". Digits go to its amount once no roll wants them.
func (t *Table) AskVerdict(page *Page, v *Verdict, parts ...string) {
	const id = "verdict."
	var row Row
	for _, part := range parts {
		label := t.Tr.T("fight.key.overrule." + part)
		text := map[string]*string{"hit": &v.Hit, "damage": &v.Damage, "penalty": &v.Penalty, "breakage": &v.Breakage}[part]
		c := Field(id+part, label, 8, text)
		c.Hint = t.Tr.T("fight.verdict.")
		if part == "hit" || part == "breakage" {
			c = PickOf(id+part, label, []string{"", "true", "false"}, text, func(s string) string { return t.Tr.T("fight.verdict." + s) })
		} else if page.Digits == "" {
			page.Digits = c.ID
		}
		row.Controls = append(row.Controls, c)
	}
	page.Rows = append(page.Rows, row)
}

// Targets returns an alternative for each combatant whom who could aim at:
// enemies first, each with the letter that stands beside them in the list.
func (t *Table) Targets(id string, who int, chosen *int) []Control {
	s := t.State()
	var ranks [3][]Control
	for target := range s.Combatants {
		c := &s.Combatants[target]
		if target == who || c.Left {
			continue
		}
		chip := Control{Kind: Chip, ID: id + "." + c.Name, Text: c.Name, Key: Letter(target), On: target == *chosen, Press: func() { *chosen = target }}
		rank := 0
		if c.Down {
			rank, chip.Text = 2, c.Name+t.Tr.T("join.aside", t.Tr.T("health.down"))
		} else if s.Has(who) && c.Side == s.Combatants[who].Side {
			rank = 1
		}
		ranks[rank] = append(ranks[rank], chip)
	}
	return append(append(ranks[0], ranks[1]...), ranks[2]...)
}

// PickTarget returns those alternatives as a Pick.
func (t *Table) PickTarget(id, label string, who int, chosen *int) Control {
	c := Control{Kind: Pick, ID: id, Label: label, Text: t.Tr.T("value.none"), Options: func() []Control { return t.Targets(id, who, chosen) }}
	if t.State().Has(*chosen) {
		c.Text, c.Key = t.Name(*chosen), Letter(*chosen)
	}
	return c
}

// NameOrNone returns a combatant's name, or "" for Nobody.
func (t *Table) NameOrNone(who int) string {
	if !t.State().Has(who) {
		return ""
	}
	return t.Name(who)
}

// Foe returns last if they still stand. Otherwise it pairs who off with a
// standing enemy, so that a side's first targets are spread out. It returns
// Nobody if there is none.
func Foe(s *engine.State, who, last int) int {
	if s.Has(last) && last != who && s.Combatants[last].Stands() {
		return last
	}
	var foes []int
	rank := 0
	for i := range s.Combatants {
		if c := &s.Combatants[i]; c.Side != s.Combatants[who].Side && c.Stands() {
			foes = append(foes, i)
		} else if c.Stands() && i < who {
			rank++
		}
	}
	if len(foes) == 0 {
		return engine.Nobody
	}
	return foes[rank%len(foes)]
}
