package fight

import (
	"riposte/engine/dice"
	"riposte/engine/game"
	"riposte/engine/sheet"
)

// These are what only some systems, or some steps, can do.

// SupportsMechanics is a Ruleset that lets a table say how it rolls.
type SupportsMechanics interface {
	// Mechanics lists what can be said. The first preset of each is what the
	// rulings' switches give when nothing is.
	Mechanics(Rulings) []Mechanic
	// Rescale fits the gear of one of our examples, written for the default dice, to the table's.
	Rescale(example *sheet.Sheet, r Rulings)
}

// SupportsPresets is a Ruleset that comes with games ready to play.
type SupportsPresets interface {
	// Presets returns them in one language, the simplest first.
	Presets(Words) []GamePreset
	// NewerPreset returns the key of the one whose older form a game is, or "".
	NewerPreset(game.Game) string
}

// SupportsAids is a Ruleset that adds aids to printed sheets.
type SupportsAids interface {
	// Aids returns those that apply to a sheet under some rulings.
	Aids(sheet *sheet.Sheet, r Rulings, words Words) []Aid
}

// Aid is a small table on a printed sheet, which spares its player a look at the rules.
type Aid struct {
	Title   string
	Columns []string
	Rows    [][]string
}

// SupportsRuleTables is a Ruleset whose rule pages have tables that follow from its code.
type SupportsRuleTables interface {
	// RuleTable returns the rows of a table that its outline marks as computed.
	RuleTable(name string, r Rulings, words Words) [][]string
}

// SupportsOwnCheck is a Board that rolls checks in its own way, and not by a game's formulas.
type SupportsOwnCheck interface {
	// Passes rolls an ability's check.
	Passes(p *Play, u *Usage) bool
	// Check rolls an effect's.
	Check(p *Play, ask dice.Ask, score, needs int) (total int, passed bool)
}

// SupportsAttackEffects is a Board on which an effect can attack.
type SupportsAttackEffects interface {
	// Attack does nothing if the actor lacks the weapon, cannot pay for it, or does not reach with it.
	Attack(p *Play, actor, target int, weapon string, modifier int, choice Strike)
}

// SupportsOwnMove is a Board on which a move costs something.
type SupportsOwnMove interface {
	// OwnMove returns its step for one.
	OwnMove(Move) Step
}

// SupportsSlowMoves is a Board on which a move takes time.
type SupportsSlowMoves interface {
	// Heading is State.Heading.
	Heading(s *State, who int) int
	// Renumber gives the moves under way the new index of each place.
	Renumber(s *State, indexes []int)
}

// SupportsMending is a Step that can do without a part that a correction has made impossible.
type SupportsMending interface {
	// Mended returns what is left of it in s, or nil.
	Mended(s *State, aim Aimer) Step
}

// Aimer gives whom to strike in place of a target: themselves, another, or "" for nobody.
type Aimer func(actor, target string) string

// SupportsSurprise is a Board on which a side can be caught unready.
type SupportsSurprise interface {
	// Surprise takes the turn that has just opened from a combatant.
	Surprise(p *Play, who int)
}
