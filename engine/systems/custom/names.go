package custom

import (
	"slices"

	"riposte/engine/dice"
	"riposte/engine/problem"
)

// The slots of an attack's names are the actor's frame, the target's frame,
// the weapon's fields, and the three of stepNames. A frame is the fields, the
// derived values, hp and max_hp. Other formulas have the first frame alone.
type layout struct {
	derived, hp, frame, weapon, modifier, roll, defence, size int
}

var (
	lifeNames = []string{"hp", "max_hp"}
	stepNames = []string{"modifier", "roll", "defence"}
	reserved  = slices.Concat(lifeNames, stepNames, []string{"target", "weapon"})
)

func (g *Game) layout() layout {
	l := layout{derived: len(g.Fields)}
	l.hp = l.derived + len(g.Derived)
	l.frame = l.hp + len(lifeNames)
	l.weapon = 2 * l.frame
	l.modifier = l.weapon + len(g.WeaponFields)
	l.roll, l.defence, l.size = l.modifier+1, l.modifier+2, l.modifier+3
	return l
}

func fieldNames(prefix string, fields []Field) (names []dice.Name) {
	for _, f := range fields {
		name := dice.Name{Name: prefix + f.Key, Dice: f.Kind == DiceKind}
		if f.Kind == TextKind {
			name.Refused = problem.New("custom.text_in_formula", name.Name)
		}
		names = append(names, name)
	}
	return names
}

func (g *Game) frameNames(prefix string) []dice.Name {
	names := fieldNames(prefix, g.Fields)
	for _, d := range g.Derived {
		names = append(names, dice.Name{Name: prefix + d.Key})
	}
	for _, name := range lifeNames {
		names = append(names, dice.Name{Name: prefix + name})
	}
	return names
}

// namesAt gives the names of the formula at a place, each at its slot.
func (g *Game) namesAt(at Place) []dice.Name {
	names, l := g.frameNames(""), g.layout()
	if at.List == InDerived {
		for slot := l.derived + max(at.Item, 0); slot < l.hp; slot++ {
			names[slot].Refused = problem.New("custom.comes_later", names[slot].Name)
		}
	}
	if at.List != InAttack {
		return names
	}
	names = slices.Concat(names, g.frameNames("target."), fieldNames("weapon.", g.WeaponFields))
	for _, name := range stepNames {
		names = append(names, dice.Name{Name: name})
	}
	if at.Key == "roll" {
		names[l.roll].Refused = problem.New("custom.not_rolled_yet", "roll")
	}
	if at.Key == "roll" || at.Key == "defence" {
		names[l.defence].Refused = problem.New("custom.not_rolled_yet", "defence")
	} else if g.Attack == nil || blank(g.Attack.Defence) {
		names[l.defence].Refused = problem.New("custom.no_defence")
	}
	return names
}

// takesDice reports whether the formula at a place may roll.
func (p Place) takesDice() bool { return p.List != InDerived && p.Key != "hits" }

func scopeOf(names []dice.Name, at Place) dice.Scope {
	if at.takesDice() {
		return dice.NewScope(names...)
	}
	return dice.NewScope(names...).WithoutDice()
}

// scope returns what the formula at a place is parsed with.
func (g Game) scope(at Place) dice.Scope { return scopeOf(g.namesAt(at), at) }

// Names lists the names that the formula at a place may use.
func (g Game) Names(at Place) (usable []string) {
	for _, name := range g.namesAt(at) {
		if name.Refused == nil && (!name.Dice || at.takesDice()) {
			usable = append(usable, name.Name)
		}
	}
	return usable
}
