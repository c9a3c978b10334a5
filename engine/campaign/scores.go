package campaign

import (
	"slices"
	"time"

	"riposte/engine/sheet"
	"riposte/engine/typed"
)

// ScoreChange is what became of one of a character's scores on one day.
type ScoreChange struct {
	Slot
	From string    `json:"from"`
	To   string    `json:"to"`
	At   time.Time `json:"at"`
}

// ScoreChanges lists how the scores of the character with this id have changed, the oldest first.
func (r *Roster) ScoreChanges(id string) (own []ScoreChange) {
	for _, change := range r.scores {
		if change.Character == id {
			own = append(own, change)
		}
	}
	return own
}

// Scores lists everyone's changes, the oldest first. It must not be changed.
func (r *Roster) Scores() []ScoreChange { return r.scores }

// NoteScores records how the scores of those in a patch differ from an earlier roster's. Until someone has
// fought or earned anything they are still being made, which is no part of their story.
// A change that is being undone leaves the record, whatever its day.
func (r *Roster) NoteScores(before *Roster, changed Patch, at time.Time, undoing bool, fought func(id string) bool) {
	var changes []ScoreChange
	for _, id := range changed.Characters() {
		if own := before.scoresChanged(r, id, at); own != nil && (len(before.Lines(id)) > 0 || fought(id)) {
			changes = append(changes, own...)
		}
	}
	slices.SortStableFunc(changes, func(a, b ScoreChange) int { return r.characters[a.Character].place - r.characters[b.Character].place })
	if len(changes) > 0 {
		r.scores = slices.Clone(r.scores)
	}
	var lastFight time.Time
	for _, ending := range before.endings {
		if ending.At.After(lastFight) {
			lastFight = ending.At
		}
	}
	for _, change := range changes {
		r.noteScore(change, lastFight, undoing)
	}
}

// noteScore joins a change to the evening's since its last fight, so that typing and undoing leave only what stands.
func (r *Roster) noteScore(change ScoreChange, lastFight time.Time, undoing bool) {
	for i, last := range slices.Backward(r.scores) {
		if last.Slot != change.Slot {
			continue
		}
		recent := DayOf(last.At) == DayOf(change.At) && !last.At.Before(lastFight)
		reverses := last.From == change.To
		if last.To != change.From || !recent && (!undoing || !reverses) {
			break
		}
		r.scores = slices.Delete(r.scores, i, i+1)
		if reverses {
			return
		}
		change.From = last.From
		break
	}
	r.scores = append(r.scores, change)
}

// scoresChanged lists the scores in which a character differs on a later roster.
// A score is any number or formula that play does not wear
// down, or an extra field that holds a number. Templates have none.
func (r *Roster) scoresChanged(later *Roster, id string, at time.Time) (changes []ScoreChange) {
	old, was := r.Get(id)
	now, is := later.Get(id)
	old.Sheet.HP = now.Sheet.HP // It is no score, and most often all that has changed.
	if !was || !is || now.Template || old.Sheet.Equal(&now.Sheet) {
		return nil
	}
	for _, c := range r.rules.Schema().Changes(old.Sheet, now.Sheet) {
		change := ScoreChange{Slot{id, c.Part, c.Row, c.Field.Key}, c.From, c.To, at}
		if c.Part != sheet.ConditionsPart && isScore(c.Field, change) {
			changes = append(changes, change)
		}
	}
	return changes
}

func isScore(f sheet.Field, change ScoreChange) bool {
	if change.Part == sheet.ExtrasPart {
		return f.Key != nameKey && numberOrEmpty(change.From) && numberOrEmpty(change.To)
	}
	return !f.Carried && (f.Kind == sheet.WholeField || f.Kind == sheet.DecimalField || f.Kind == sheet.FormulaField)
}

func numberOrEmpty(text string) bool {
	_, err := typed.Whole(text)
	return text == "" || err == nil
}
