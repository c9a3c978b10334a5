package game

import (
	"slices"

	"riposte/engine/dice"
	"riposte/engine/problem"
	"riposte/engine/sheet"
)

// Layout gives the slot at which each run of names starts: the actor's frame, the
// target's, and then those of the step. Derived values and initiative have the first frame alone.
type Layout struct {
	// A frame starts with the system's numbers. HP is followed by max_hp and pc.
	Fields, HP, Conditions, Derived, Frame int
	Distance, Above                        int
	// Weapon starts the weapon's fields, and Range is weapon.range: the game's field, or else ours, which follows them.
	Weapon, Range                          int
	Modifier, Roll, Defence, Better, Worse int
	Defences, Marks                        int
	// The names of let follow Total, from Size.
	Loss, Excess, Total, Size int
}

// OwnRange reports whether weapon.range is a field of the game's.
func (l *Layout) OwnRange() bool { return l.Range < l.Modifier-1 }

var (
	lifeNames = []string{"hp", "max_hp"}
	reserved  = append([]string{"modifier", "roll", "defence", "target", "weapon"}, lifeNames...)
)

func (r *Rules) layout() Layout {
	g := &r.Game
	l := Layout{Fields: len(r.numbers)}
	l.HP = l.Fields + len(g.Fields)
	l.Conditions = l.HP + 3
	l.Derived = l.Conditions + len(g.Conditions)
	l.Frame = l.Derived + len(g.Derived)
	l.Distance, l.Above, l.Weapon = 2*l.Frame, 2*l.Frame+1, 2*l.Frame+2
	l.Range, l.Modifier = l.Weapon+len(g.WeaponFields), l.Weapon+len(g.WeaponFields)+1
	if own := slices.IndexFunc(g.WeaponFields, func(f sheet.GameField) bool { return dice.FoldName(f.Key) == "range" }); own >= 0 {
		l.Range = l.Weapon + own
	}
	l.Roll, l.Defence, l.Better, l.Worse, l.Defences = l.Modifier+1, l.Modifier+2, l.Modifier+3, l.Modifier+4, l.Modifier+5
	l.Marks = l.Defences + len(g.attack().Defences)
	l.Loss = l.Marks + len(g.attack().Marks)
	l.Excess, l.Total, l.Size = l.Loss+1, l.Loss+2, l.Loss+3
	return l
}

func (g *Game) attack() Attack {
	if g.Attack == nil {
		return Attack{}
	}
	return *g.Attack
}

// keys lists the game's own names, as formulas see them.
func (g *Game) keys() map[string]bool {
	keys := map[string]bool{}
	add := func(key string) { keys[dice.FoldName(key)] = true }
	for _, f := range g.Fields {
		add(f.Key)
	}
	for _, d := range g.Derived {
		add(d.Key)
	}
	for _, c := range g.Conditions {
		add(c.Key)
	}
	for _, d := range g.attack().Defences {
		add(d.Key)
	}
	for _, m := range g.attack().Marks {
		add(m.Key)
	}
	return keys
}

func fieldNames(prefix string, fields []sheet.GameField) (names []dice.Name) {
	for _, f := range fields {
		name := dice.Name{Name: prefix + f.Key, Dice: f.Kind == sheet.DiceKind}
		if f.Kind == sheet.TextKind {
			name.Refused = problem.New("game.text_in_formula", name.Name)
		}
		names = append(names, name)
	}
	return names
}

var errHidden = problem.New("required")

// ours is a name that we give, unless the game has taken it.
func ours(prefix, name string, taken map[string]bool) dice.Name {
	if taken[name] {
		return dice.Name{Refused: errHidden}
	}
	return dice.Name{Name: prefix + name}
}

func (r *Rules) frameNames(prefix string, taken map[string]bool) (names []dice.Name) {
	for _, f := range r.numbers {
		names = append(names, ours(prefix, f.Key, taken))
	}
	names = append(names, fieldNames(prefix, r.Game.Fields)...)
	names = append(names, dice.Name{Name: prefix + "hp"}, dice.Name{Name: prefix + "max_hp"}, ours(prefix, "pc", taken))
	for _, c := range r.Game.Conditions {
		names = append(names, dice.Name{Name: prefix + c.Key})
	}
	for _, d := range r.Game.Derived {
		names = append(names, dice.Name{Name: prefix + d.Key})
	}
	return names
}

// allNames gives every name, each at its slot.
func (r *Rules) allNames() []dice.Name {
	taken := r.Game.keys()
	names := slices.Concat(r.frameNames("", taken), r.frameNames("target.", taken),
		[]dice.Name{ours("", "distance", taken), ours("", "above", taken)}, fieldNames("weapon.", r.Game.WeaponFields),
		[]dice.Name{ours("weapon.", "range", map[string]bool{"range": r.Slots.OwnRange()}), {Name: "modifier"}, {Name: "roll"}, {Name: "defence"}, ours("", "better", taken), ours("", "worse", taken)})
	for _, d := range r.Game.attack().Defences {
		names = append(names, dice.Name{Name: d.Key})
	}
	for _, m := range r.Game.attack().Marks {
		names = append(names, dice.Name{Name: m.Key})
	}
	names = append(names, ours("", "loss", taken), dice.Name{Refused: errHidden}, ours("", "total", taken))
	if a := r.Game.attack(); blank(a.Defence) && len(a.Defences) == 0 {
		names[r.Slots.Defence].Refused = problem.New("game.no_defence")
	}
	return names
}

func refuse(names []dice.Name, from, to int, code string) {
	for slot := from; slot < to; slot++ {
		if names[slot].Name != "" {
			names[slot].Refused = problem.New(code, names[slot].Name)
		}
	}
}

// namesAt gives the names of the game's own formula at a place, each at its slot.
func (r *Rules) namesAt(at Place) []dice.Name {
	names, l := r.allNames(), r.Slots
	switch {
	case at.List == InChecks:
		return checkNames(at.Key)
	case at.List == InTables:
		return nil
	case at.List == InConditions:
		return []dice.Name{{Name: r.Game.Conditions[at.Item].Key}}
	case at.List == InDerived:
		refuse(names, l.Derived+max(at.Item, 0), l.Frame, "game.comes_later")
		return names[:l.Frame]
	case at.List == "":
		return names[:l.Frame]
	case at.List == InMarks:
		refuse(names, l.Marks+at.Item, l.Loss, "game.comes_later")
	case at.List == InDefences || at.Key == "defence" || at.Key == "roll":
		refuse(names, l.Marks, l.Loss, "game.not_rolled_yet")
		refuse(names, l.Defence, l.Defence+1, "game.not_rolled_yet")
		if at.List == InAttack && at.Key == "roll" {
			refuse(names, l.Roll, l.Roll+1, "game.not_rolled_yet")
		}
	}
	return names[:l.Loss]
}

func checkNames(key string) []dice.Name {
	names := []dice.Name{{Name: "score"}, {Name: "needs"}, {Name: "roll"}, {Name: "total"}}
	switch key {
	case "roll":
		refuse(names, RollSlot, CheckSlots, "game.not_rolled_yet")
	case "total":
		refuse(names, TotalSlot, CheckSlots, "game.not_rolled_yet")
	}
	return names
}

// Site is where effects stand, which decides the names that they have.
type Site int

// The sites.
const (
	// Anywhere is an ability, the step apply, a table's row, or a trigger other than harmed and down.
	Anywhere Site = iota
	WhenHarmed
	// WhenDown has the loss that felled them, and its excess: what was left over at 0 HP.
	WhenDown
	AfterBlow
	siteCount
)

// effectNames gives the names of the effects at a site, but for those of let.
func (r *Rules) effectNames(site Site) []dice.Name {
	names, l := r.allNames(), r.Slots
	if site != AfterBlow || r.Game.Attack == nil {
		refuse(names, l.Weapon, l.Loss, "game.only_in_attack")
	}
	if site == Anywhere {
		refuse(names, l.Loss, l.Total, "game.only_after_harm")
	}
	if site == WhenDown {
		names[l.Excess] = ours("", "excess", r.Game.keys())
	}
	return names
}

// takesDice reports whether the formula at a place may roll.
func (p Place) takesDice() bool {
	return p.List != InDerived && !slices.Contains([]string{"hits", "when", "outcomes", "modifier"}, p.Key)
}

func (r *Rules) scopeOf(names []dice.Name, at Place) dice.Scope {
	scope := dice.NewScope(names...).With(r.lookups)
	if !at.takesDice() {
		return scope.WithoutDice()
	}
	return scope
}

func usable(names []dice.Name, takesDice bool) (all []string) {
	for _, name := range names {
		if name.Refused == nil && (!name.Dice || takesDice) {
			all = append(all, name.Name)
		}
	}
	return all
}

// Names lists the names that the formula at a place of a game may use. The game may have faults.
func (s *System) Names(g Game, at Place) []string {
	return usable(s.newRules(g).namesAt(at), at.takesDice())
}

// Names lists the names that effects at a site may use, but for those of let.
func (r *Rules) Names(site Site) []string { return usable(r.effectNames(site), true) }
