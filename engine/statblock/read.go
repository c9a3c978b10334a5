package statblock

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"riposte/engine/effect"
	"riposte/engine/ground"
	"riposte/engine/sheet"
	"riposte/engine/typed"
	"riposte/engine/valid"
)

// Reading is what a game makes of a block.
type Reading struct {
	// Profile has its kind, challenge, speed, resists, triggers, resources, abilities and entries.
	sheet.Profile
	Weapons []Weapon
	// Training is what each saving throw adds to its ability's bonus.
	Training [len(Abilities)]int
}

// Weapon is an attack. Bonus and Damage are for the game's own fields.
type Weapon struct {
	Name   string
	Bonus  int
	Damage string
	sheet.Arms
}

// mostRead is as many entries as surely fit on a sheet. The block's text has any others.
const mostRead = 48

// action is an entry as it is read.
type action struct {
	Entry
	leftover
	// name is without the usage, and unlike any other's.
	name string
	usage
	played bool
	// attack is set if it is a weapon, and effects if it is an ability that may be part of another.
	attack  *attack
	effects []effect.Effect
	// thrown is the second weapon of an attack that is made hand to hand or from afar.
	thrown *action
}

type reader struct {
	*Game
	Reading
	block   *Block
	actions []*action
	taken   map[string]bool
}

// Read never fails: at worst all is left to the GM.
func (g *Game) Read(b *Block) Reading {
	r := &reader{Game: g, block: b, taken: map[string]bool{}}
	r.CreatureKind, r.Challenge = kindOf(b.Kind), b.Rating()
	r.list()
	if g.rules != nil {
		r.readLines()
		for _, a := range r.actions[:min(len(r.actions), mostRead)] {
			r.readAction(a)
		}
		for _, a := range r.actions[:min(len(r.actions), mostRead)] {
			r.readRest(a)
		}
		r.sortAbilities()
	}
	for _, a := range r.actions[:min(len(r.actions), 4*mostRead)] {
		r.Entries = append(r.Entries, r.entry(a))
	}
	return r.Reading
}

// unique gives a name that fits a sheet, and that nothing else has.
func (r *reader) unique(name string) string {
	stem := strings.TrimSpace(valid.WithRoomForNumber(strings.Join(strings.Fields(name), " ")))
	name = stem
	for n := len(r.taken); r.taken[name]; n++ {
		if name = typed.JoinNumber(stem, "2"); r.taken[name] {
			name = typed.JoinNumber(stem, strconv.Itoa(n))
		}
	}
	r.taken[name] = true
	return name
}

func (r *reader) entry(a *action) sheet.Entry {
	if a.played {
		return sheet.Entry{Name: a.name, Left: strings.Join(a.left, " "), Partly: a.left != nil, Sways: a.sways}
	}
	text, asides := strings.TrimSpace(unmark(a.Text)), a.asides
	if a.Section > Actions {
		asides = append([]string{r.label(a.Section.Key())}, asides...)
	}
	if asides != nil {
		text = "(" + strings.Join(asides, "; ") + ") " + text
	}
	sways := a.sways || a.Section == Actions && isMultiattack(a.name) || isThreat(plain(a.name+". "+a.Text), false)
	return sheet.Entry{Name: a.name, Left: cmp.Or(text, a.name), Sways: sways}
}

// readAction reads an attack, a save or regeneration.
func (r *reader) readAction(a *action) {
	switch {
	case a.Section == Traits:
		r.regenerates(a)
		return
	case a.unclear || !containsAny(a.Text, "DC", "dc", "Dc", "hit", "Hit", "ttack"):
		return
	}
	d := r.readDeed(a.Text)
	switch effects := d.effects(); {
	case d.attack != nil && r.armed:
		r.arm(a, d, effects)
	case d.attack == nil && len(effects) > 0 && a.isChosen():
		shared := 0
		for d.several && effects[shared].Do == effect.Let {
			shared++
		}
		ability := sheet.Ability{Name: a.name, Several: d.several, Once: effect.NewList(effects[:shared]...), Effects: effect.NewList(effects[shared:]...)}
		if d.feet > 0 && !d.moves {
			ability.Range = metres(d.feet)
		}
		if r.enable(a, ability); !d.several && a.pool == "" {
			a.effects = effects
		}
		d.sways = d.sways || d.saves[0].isBare() && !d.saves[0].moves
	default:
		return
	}
	a.played, a.left, a.sways = true, append(a.left, d.left...), a.sways || d.sways
}

// isChosen reports whether it is the creature's to use when it likes.
func (a *action) isChosen() bool {
	return a.Section == Actions || a.Section == BonusActions || a.Section == LegendaryActions
}

// metres counts 5 feet as 1.5 m, as the books' translations do.
func metres(feet int) *ground.Length { return new(ground.Length(feet) * ground.Metre * 3 / 10) }

// arm makes a weapon of an attack, and a second of one that may also be thrown.
func (r *reader) arm(a *action, d *deed, effects []effect.Effect) {
	k := d.attack
	w := Weapon{Name: a.name, Bonus: k.bonus, Arms: sheet.Arms{Type: k.blow.Type}}
	further := ""
	var rest []effect.Effect
	for _, e := range effects {
		switch {
		case e.Do != effect.Damage:
		case (e.If == "" || e.If == standing) && (e.Type == k.blow.Type || !r.hasTypes()):
			if further += "+" + string(e.Amount); e.Type != k.blow.Type {
				w.Type = ""
			}
			continue
		default:
			e.Amount = r.further(e.Amount)
		}
		rest = append(rest, e)
	}
	w.Damage, w.Effects, w.Uses = sumOf(string(k.blow.Amount)+further), effect.NewList(rest...), r.count(a)
	if k.feet > 0 && !k.melee {
		w.Range = metres(k.feet)
	}
	a.attack, r.Weapons = k, append(r.Weapons, w)
	switch {
	case !a.isChosen():
		a.sentence = "(" + r.label(a.Section.Key()) + ")"
		a.doubt()
	case a.Section != Actions && r.rules.Attack != nil:
		r.Weapons[len(r.Weapons)-1].Uses = ""
		r.enable(a, sheet.Ability{Name: a.name, Range: cmp.Or(w.Range, metres(0)), Effects: effect.NewList(effect.Effect{Do: effect.Attack, Weapon: a.name})})
	case k.feet > 0 && k.melee && len(r.Weapons)+len(r.actions) < mostRead:
		w.Name, w.Range = r.unique(a.name+" ("+r.label("ranged")+")"), metres(k.feet)
		w.Damage = sumOf(string(cmp.Or(k.thrown.Amount, k.blow.Amount)) + further)
		r.Weapons, a.thrown = append(r.Weapons, w), &action{name: w.Name, played: true, attack: &attack{feet: k.feet}}
	}
}

// enable adds an action's ability, at its price.
func (r *reader) enable(a *action, ability sheet.Ability) {
	ability.Uses, ability.Free = r.count(a), a.Section != Actions
	if ability.Effects != "" {
		ability.Aim = sheet.AtFoe
	}
	switch {
	case a.Section != LegendaryActions:
	case ability.Uses != "":
		spend := effect.Effect{Do: effect.Spend, Resource: r.legend(), Amount: effect.Formula(strconv.Itoa(max(a.cost, 1)))}
		ability.Once = effect.NewList(append(ability.Once.Copy(), spend)...)
	case a.cost > 1:
		ability.Uses, ability.Cost = r.legend(), a.cost
	default:
		ability.Uses = r.legend()
	}
	r.Abilities = append(r.Abilities, ability)
}

// readRest reads an action that is made of others. Of one that is not understood, the uses are still counted.
func (r *reader) readRest(a *action) {
	if !a.played && !a.unclear && a.isChosen() && r.rules.Attack != nil {
		r.readRoutine(a)
	}
	switch {
	case a.played:
	case a.Section == LegendaryActions, a.pool != "" && a.Section != Traits, a.recharge > 0:
		r.enable(a, sheet.Ability{Name: a.name, Aim: sheet.AtSelf})
	default:
		r.count(a)
	}
}

// sortAbilities puts them in the block's order.
func (r *reader) sortAbilities() {
	place := func(ability sheet.Ability) int {
		return slices.IndexFunc(r.actions, func(a *action) bool { return a.name == ability.Name || strings.HasPrefix(ability.Name, a.name+" (") })
	}
	slices.SortStableFunc(r.Abilities, func(a, b sheet.Ability) int { return place(a) - place(b) })
}
