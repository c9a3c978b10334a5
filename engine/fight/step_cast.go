package fight

import (
	"cmp"
	"maps"
	"slices"

	"github.com/goccy/go-json"

	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/strict"
	"riposte/engine/valid"
)

// Join brings one sheet, or several at once, into the fight.
type Join struct {
	Sheet  json.RawMessage   `json:"sheet,omitempty"`
	Sheets []json.RawMessage `json:"sheets,omitempty"`
	// Place is where they all arrive, whatever their sheets say.
	Place string `json:"place,omitempty"`
	// Wave is the ID of the encounter's wave that they are, if any. No rule reads it.
	Wave string `json:"wave,omitempty"`
}

// NewJoin returns the step that brings these sheets in.
func NewJoin(sheets ...sheet.Sheet) (Join, error) {
	var j Join
	for _, sheet := range sheets {
		data, err := sheet.MarshalJSON()
		if err != nil {
			return j, err
		}
		j.Sheets = append(j.Sheets, data)
	}
	if len(j.Sheets) == 1 {
		j = Join{Sheet: j.Sheets[0]}
	}
	return j, nil
}

// Do implements Step.
func (Join) Do() string { return "join" }

// Apply implements Step.
func (j Join) Apply(p *Play) error {
	all := j.Sheets
	if j.Sheet != nil {
		all = append([]json.RawMessage{j.Sheet}, all...)
	}
	if len(all) == 0 {
		return problem.AtKey(problem.New("required"), "sheet")
	}
	first := len(p.Combatants)
	if err := p.admit(all, j.Place); err != nil {
		return err
	}
	for who := first; who < len(p.Combatants); who++ {
		p.Say(JoinedEvent, who, Nobody)
	}
	return nil
}

func (p *Play) admit(all []json.RawMessage, place string) error {
	if len(p.Combatants)+len(all) > MaxCombatants {
		return problem.New("too_many_combatants", MaxCombatants)
	}
	names, rows := p.Names(), p.Rulings.Rows(p.Ruleset)
	var comers []Combatant
	for _, data := range all {
		sheet, err := p.Ruleset.Schema().Read(data, rows)
		if err == nil && slices.Contains(names, sheet.Name) {
			err = problem.New("name_taken", sheet.Name)
		}
		at, unknown := p.startAt(cmp.Or(place, sheet.Place))
		if err := cmp.Or(err, unknown); err != nil {
			return problem.At(err, "at_combatant", len(names)+1, sheet.Name)
		}
		names = append(names, sheet.Name)
		c := Combatant{Sheet: sheet, Standing: Standing{Down: sheet.HP <= 0, At: at}, Status: p.Ruleset.NewStatus()}
		for _, l := range sheet.Lasting {
			c.Conditions = append(c.Conditions, lastingCondition(l))
		}
		p.relist(&c)
		comers = append(comers, c)
	}
	p.Combatants = append(p.Combatants, comers...)
	return p.Board.Prepare(p.State)
}

// Leave takes a combatant out of the fight.
type Leave struct {
	Actor string `json:"actor"`
	// How is "flee", "yield" or empty. One who yields is beaten.
	How string `json:"how,omitempty"`
}

// Do implements Step.
func (Leave) Do() string { return "leave" }

// Apply implements Step.
func (l Leave) Apply(p *Play) error {
	who, err := p.Find(l.Actor)
	how := cmp.Or(l.How, "leave")
	if err := cmp.Or(err, valid.OneOf(how, []string{"leave", "flee", "yield"})); err != nil {
		return err
	}
	p.Combatants[who].Left, p.Combatants[who].Yielded = true, how == "yield"
	p.Board.Withdraw(p, who)
	p.disengage()
	p.Say(leftEvents[how], who, Nobody)
	p.endSourced(who)
	return nil
}

// Return brings back one who has left, as if joining.
type Return struct {
	Actor string `json:"actor"`
}

// Do implements Step.
func (Return) Do() string { return "return" }

// Apply implements Step.
func (r Return) Apply(p *Play) error {
	if _, err := p.Find(r.Actor); !problem.Has(err, "has_left") {
		return cmp.Or(err, problem.New("has_not_left", r.Actor))
	}
	who := p.Index(r.Actor)
	p.Combatants[who].Left, p.Combatants[who].Yielded = false, false
	p.Say(ReturnedEvent, who, Nobody)
	p.decreeHP(who, p.Combatants[who].HP)
	return nil
}

// Edit changes values of a combatant's sheet. It holds only what changes, so
// that it still means the same after an earlier step is corrected.
type Edit struct {
	Actor string `json:"actor"`
	// Values maps a column's name, such as "weapon1_damage", to its new text.
	Values map[string]strict.Text `json:"values"`
}

// NewEdit returns the step that turns one sheet into another.
func NewEdit(schema *sheet.Schema, from, to sheet.Sheet) Edit {
	e := Edit{Actor: from.Name, Values: map[string]strict.Text{}}
	for _, d := range schema.Diff(from, to) {
		e.Values[d.Path.String()] = strict.Text(d.To)
	}
	return e
}

// Do implements Step.
func (Edit) Do() string { return "edit" }

// Apply implements Step.
func (e Edit) Apply(p *Play) error {
	who, err := p.Find(e.Actor)
	if err != nil {
		return err
	}
	old := p.Combatants[who].Sheet
	sheet, err := e.edited(p.State, old)
	if err != nil {
		return err
	}
	diffs := p.Ruleset.Schema().Diff(old, sheet)
	if len(diffs) == 0 {
		return problem.New("nothing_changes")
	}
	sheet.Portrait, sheet.Origin, sheet.CopyOf = old.Portrait, old.Origin, old.CopyOf
	return p.replaceSheet(who, sheet, diffs)
}

// replaceSheet tells some differences, and brings the rest of the combatant into line.
func (p *Play) replaceSheet(who int, sheet sheet.Sheet, diffs []sheet.Difference) error {
	c, schema := &p.Combatants[who], p.Ruleset.Schema()
	old := c.Sheet
	conditions, err := c.conditionsWith(sheet.Lasting)
	if err != nil {
		return err
	}
	c.Sheet, c.Conditions = sheet, conditions
	p.relist(c)
	c.HP = old.HP
	for _, d := range diffs {
		p.Say(EditedEvent, who, Nobody, EditedField.Is(schema.MentionEdited(d.Path, sheet, old).String()), OldText.Is(d.From), NewText.Is(d.To))
	}
	if sheet.HP != old.HP {
		p.decreeHP(who, sheet.HP)
	}
	p.Board.Edited(p, who)
	return p.Board.Prepare(p.State)
}

func (e Edit) edited(s *State, old sheet.Sheet) (sheet.Sheet, error) {
	schema := s.Ruleset.Schema()
	form := schema.Form(old)
	for _, column := range slices.Sorted(maps.Keys(e.Values)) {
		path, ok := schema.ParsePath(column)
		if !ok {
			return old, problem.New("unknown_key", column)
		}
		form[path] = string(e.Values[column])
	}
	sheet, errs := schema.Build(form, s.Rulings.Rows(s.Ruleset))
	if len(errs) > 0 {
		return old, errs[0].Located()
	}
	schema.KeepFormer(&sheet, old)
	if sheet.Name != old.Name && s.Index(sheet.Name) != Nobody {
		return old, problem.New("name_taken", sheet.Name)
	}
	return sheet, nil
}
