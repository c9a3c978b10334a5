package fight

import (
	"strings"

	"riposte/engine/dice"
	"riposte/engine/problem"
	"riposte/engine/valid"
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
	if err := valid.Filled(n.Text, valid.MaxText); err != nil {
		return err
	}
	event := NoteEvent
	if n.Secret {
		event = SecretNoteEvent
	}
	p.sayIf(n.Secret, event, Wording.Is(strings.TrimSpace(n.Text)))
	return nil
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
	if !r.Formula.HasDice() {
		return problem.New("formula.needs_dice", r.Formula)
	}
	if err := valid.Text(r.Text, valid.MaxText); err != nil {
		return err
	}
	total := p.Dice.Total(dice.Ask{Who: Nobody, Why: "free"}, r.Formula)
	p.sayIf(r.Secret, RolledEvent, Rolled.Is(r.Formula.String()), Amount.Is(total), Wording.Is(r.Text))
	return nil
}
