package campaign

import (
	"reflect"

	"riposte/engine"
	"riposte/engine/typed"
)

// ScoreChanges lists the scores in which a character differs on a later roster,
// from Roster to To. A score is any number or formula that play does not wear
// down, or an extra field that holds a number. Templates have none.
func (r *Roster) ScoreChanges(later *Roster, id string) (changes []Carry) {
	old, was := r.Get(id)
	now, is := later.Get(id)
	old.Sheet.HP = now.Sheet.HP // It is no score, and most often all that has changed.
	if !was || !is || now.Template || reflect.DeepEqual(old.Sheet, now.Sheet) {
		return nil
	}
	schema := r.rules.Schema()
	before, after := layOut(schema, old.Sheet), layOut(schema, now.Sheet)
	for _, part := range partsOf(schema) {
		if part.Column == engine.ConditionsPart {
			continue
		}
		for i, j := range pair(part, before[part.Column], after[part.Column], false) {
			if j < 0 {
				continue
			}
			from, to := before[part.Column][i], after[part.Column][j]
			for _, f := range part.Fields {
				change := Carry{Slot: Slot{id, part.Column, to.id, f.Key}, Roster: from.values[f.Key], To: to.values[f.Key]}
				if change.To != change.Roster && isScore(f, change) {
					changes = append(changes, change)
				}
			}
		}
	}
	return changes
}

func isScore(f engine.Field, change Carry) bool {
	if change.Part == engine.ExtrasPart {
		return f.Key != nameKey && numberOrEmpty(change.Roster) && numberOrEmpty(change.To)
	}
	return !f.Carried && (f.Kind == engine.WholeField || f.Kind == engine.DecimalField || f.Kind == engine.FormulaField)
}

func numberOrEmpty(text string) bool {
	_, err := typed.Whole(text)
	return text == "" || err == nil
}
