package engine

import (
	"cmp"
	"slices"
	"strings"

	"riposte/engine/dice"
	"riposte/engine/problem"
)

// Note writes in the log.
type Note struct {
	Text   string `json:"text"`
	Secret bool   `json:"secret,omitempty"`
}

// Do implements Step.
func (Note) Do() string { return "note" }

// Apply implements Step.
func (n Note) Apply(p *Play) error {
	if err := needText(n.Text, MaxText); err != nil {
		return err
	}
	kind := "note"
	if n.Secret {
		kind = "note.secret"
	}
	p.sayIf(n.Secret, kind, Nobody, Text(strings.TrimSpace(n.Text)))
	return nil
}

func needText(text string, most int) error {
	if strings.TrimSpace(text) == "" {
		return problem.New("text_needed")
	}
	return CheckText(text, most)
}

// FreeRoll rolls dice outside any action.
type FreeRoll struct {
	Formula dice.Formula `json:"formula"`
	Text    string       `json:"text,omitempty"`
	Secret  bool         `json:"secret,omitempty"`
}

// Do implements Step.
func (FreeRoll) Do() string { return "roll" }

// Apply implements Step.
func (r FreeRoll) Apply(p *Play) error {
	if len(r.Formula.Groups) == 0 {
		return problem.New("bad_formula", r.Formula)
	}
	if err := CheckText(r.Text, MaxText); err != nil {
		return err
	}
	total := p.Dice.Total(dice.Ask{Who: Nobody, Why: "free"}, r.Formula)
	p.sayIf(r.Secret, "rolled", Nobody, Text(r.Formula.String()), Num(total), Text(r.Text))
	return nil
}

// Rule replaces the fight's rulings from here on.
type Rule struct{ Rulings }

// Do implements Step.
func (Rule) Do() string { return "rulings" }

// Apply implements Step.
func (r Rule) Apply(p *Play) error {
	if err := cmp.Or(r.Check(p.Ruleset), r.fitsSheets(p.State)); err != nil {
		return err
	}
	old := p.Rulings
	p.Rulings = r.Rulings
	changed := false
	for _, s := range p.Ruleset.Switches() {
		if value := r.Value(s); value != old.Value(s) {
			key := p.Ruleset.Key() + "." + s.Key
			p.Say("ruling", Nobody, Nobody, Text(key), Text(key+"."+value))
			changed = true
		}
	}
	same := func(a, b TableRow) bool { return a.sameRow(b) && slices.Equal(a.Values, b.Values) }
	if !slices.EqualFunc(old.Rows(p.Ruleset), r.Rows(p.Ruleset), same) {
		p.Say("ruling.tables", Nobody, Nobody)
	} else if !changed {
		p.Rulings = old
		return problem.New("nothing_changes")
	}
	return p.Board.Prepare(p.State)
}

// fitsSheets fails if a combatant uses a table row that would be gone.
func (r Rule) fitsSheets(s *State) error {
	schema, rows := s.Ruleset.Schema(), r.Rows(s.Ruleset)
	for i := range s.Combatants {
		if _, errs := schema.Build(schema.Form(s.Combatants[i].Sheet), rows); len(errs) > 0 {
			return problem.At(errs[0].Located(), "at_combatant", i+1, s.Combatants[i].Name)
		}
	}
	return nil
}
