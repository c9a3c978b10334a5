// Package gist boils an entry of the log down to its blows: who, on whom, and
// what came of it. The verdict, the log and the players' window all show these.
package gist

import (
	"slices"

	"riposte/assets/locale"
	"riposte/engine"
	"riposte/engine/dice"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/theme"
)

// Reader is a combat system's way of telling an entry. It must do with what
// players may see of one, too.
type Reader interface {
	// Blows returns nothing for an entry in which nobody strikes, feints or uses an ability.
	Blows(tr *locale.Printer, e engine.Entry, names locale.Names) []Blow
}

// Tone is how a blow went for its target.
type Tone int

// The tones.
const (
	Harmless Tone = iota
	Harmful
	// Notable is neither: a penalty, a weapon lost.
	Notable
)

// Color is the colour of a verdict.
func (t Tone) Color() paint.Color {
	return [...]paint.Color{theme.HPGood, theme.Danger, theme.Warning}[t]
}

// Blow is one combatant's action on another. Its texts are in the reader's language.
type Blow struct {
	Actor, Target int
	// Events are those of the entry that belong to it.
	Events []engine.Event
	// From and To bound them in the entry's. The targets of one ability share theirs.
	From, To int
	// Ability is set for the use of one, whose Target may be the Actor.
	Ability bool
	// Means is the weapon or the kind of attack, and Notes what else is worth a word.
	Means string
	Notes []string
	// Verdict is a word or two, such as "Hit" or "Parried".
	Verdict string
	// Outcome is the verdict's key, by which a volley's blows are counted.
	Outcome string
	Tone    Tone
	// Loss and Gain are the HP that the target lost and regained, and Left what they have
	// after either. Backlash is the actor's own loss. Each is 0 if the entry does not tell.
	Loss, Gain, Left, Backlash int
	// Down is set on the last blow at a target who went down of this entry's blows.
	Down bool
}

// Judge gives the blow the verdict "verdict." + outcome.
func (b *Blow) Judge(tr *locale.Printer, outcome string, tone Tone, args ...any) {
	b.Outcome, b.Verdict, b.Tone = outcome, tr.T("verdict."+outcome, args...), tone
}

// Find returns the blow's first event of a kind, be it told whole or vaguely.
func (b *Blow) Find(kind string) (engine.Event, bool) {
	for _, event := range b.Events {
		if kindOf(event) == kind {
			return event, true
		}
	}
	return engine.Event{}, false
}

// Has reports whether the blow has an event of any of these kinds.
func (b *Blow) Has(kinds ...string) bool {
	return slices.ContainsFunc(kinds, func(kind string) bool {
		_, found := b.Find(kind)
		return found
	})
}

// Annotate adds a note for each event whose kind has a text "gist." + kind,
// which takes the event's arguments.
func (b *Blow) Annotate(tr *locale.Printer) {
	for _, event := range b.Events {
		if key := "gist." + event.Kind; tr.Has(key) {
			args := make([]any, len(event.Args))
			for i, arg := range event.Args {
				args[i] = arg
			}
			b.Notes = append(b.Notes, tr.T(key, args...))
		}
	}
}

// Dice returns the dice of a roll; none if its result was given without them.
// The die of a check that gave its LN is marked.
func Dice(roll dice.Roll) []paint.Die {
	rolled := roll.Dice()
	all := make([]paint.Die, len(rolled))
	for i, die := range rolled {
		all[i] = PaintDie(die)
	}
	for i := len(all) - 1; i >= 0 && roll.Kind == dice.KindCheck; i-- {
		if all[i].Face == roll.Last {
			all[i].Marked = true
			break
		}
	}
	return all
}

// PaintDie returns how a die is drawn: marked if it exploded or was counted.
func PaintDie(die dice.Die) paint.Die {
	drawn := paint.Die{Sides: die.Sides, Face: die.Face, Marked: die.Exploded || die.Passed, Dropped: die.Dropped}
	if die.Sides == dice.Fudge {
		drawn.Sign = [...]string{"−", "0", "+"}[die.Face+1]
	}
	return drawn
}
