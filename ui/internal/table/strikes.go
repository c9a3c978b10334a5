package table

import (
	"slices"
	"strconv"

	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/sheet"
)

// strikes is the GM's choices for an ability that attacks.
type strikes struct {
	// Apart is set once each attack is to have a target of its own. The next letter is for the one at Next.
	Apart    bool
	Next     int
	Targets  []int
	Defences []string
}

// DefenceChips returns one for each of the game's defences, if there are several. An empty choice is the first.
func (t *Table) DefenceChips(id string, chosen *string) (chips []Control) {
	attack := t.State().Ruleset.Game().Game.Attack
	if attack == nil || len(attack.Defences) < 2 {
		return nil
	}
	for i, d := range attack.Defences {
		chips = append(chips, Control{Kind: Chip, ID: id + "." + d.Key, Text: d.Title(), On: d.Key == *chosen || *chosen == "" && i == 0, Press: func() { *chosen = d.Key }})
	}
	return chips
}

// attacksOf lists the weapons that an ability attacks with, in order.
func attacksOf(a *sheet.Ability) (weapons []string) {
	effect.Walk(func(e *effect.Effect) {
		if e.Do == effect.Attack {
			weapons = append(weapons, e.Weapon)
		}
	}, a.Once.Effects(), a.Effects.Effects())
	return weapons
}

// Routine returns a combatant's first ability that is several attacks at no cost and reaches a target, or nil.
func (t *Table) Routine(who, target int) *sheet.Ability {
	s := t.State()
	for i := range s.Combatants[who].Abilities {
		a := &s.Combatants[who].Abilities[i]
		if !a.Free && a.Uses == "" && len(attacksOf(a)) > 1 && s.Has(target) && s.Reaches(who, target, t.reachOf(who, a)) {
			return a
		}
	}
	return nil
}

// offerStrikes has all of an ability's attacks go at its one target, until the GM asks to part them.
func (d *useDialog) offerStrikes(page *Page, a *sheet.Ability) []fight.Strike {
	if a == nil || len(d.using.Targets) != 1 {
		return nil
	}
	weapons, k := attacksOf(a), &d.strikes
	if len(k.Targets) != len(weapons) {
		*k = strikes{Targets: make([]int, len(weapons)), Defences: make([]string, len(weapons))}
	}
	if len(weapons) > 1 {
		apart := Flag("apart", d.Tr.T("play.apart"), &k.Apart)
		apart.Key = "/"
		page.Rows = append(page.Rows, Line(apart))
	}
	if k.Apart {
		d.offerTargets(page, weapons)
	} else if len(weapons) > 0 {
		k.Next, k.Targets, k.Defences = 0, slices.Repeat(d.using.Targets, len(weapons)), slices.Repeat(k.Defences[:1], len(weapons))
		page.Rows = append(page.Rows, Line(d.DefenceChips("defence", &k.Defences[0])...))
	}
	if !k.Apart && !slices.ContainsFunc(k.Defences, func(key string) bool { return key != "" }) {
		return nil
	}
	all := make([]fight.Strike, len(weapons))
	for i := range all {
		all[i] = fight.Strike{Target: d.NameOrNone(k.Targets[i]), Defence: k.Defences[i]}
	}
	return all
}

func (d *useDialog) offerTargets(page *Page, weapons []string) {
	k := &d.strikes
	page.Targets = slices.Compact(slices.Sorted(slices.Values(k.Targets)))
	d.AimBy(page, func(who int) {
		if who != d.who {
			k.Targets[k.Next], k.Next = who, (k.Next+1)%len(weapons)
		}
	})
	page.Click, page.Down = page.Aim, func(by int) { k.Next = (k.Next + by + len(weapons)) % len(weapons) }
	for i, weapon := range weapons {
		id := strconv.Itoa(i + 1)
		name := Control{Kind: Chip, ID: "strike" + id, Text: id + " " + weapon, On: i == k.Next, Press: func() { k.Next = i }}
		page.Rows = append(page.Rows, Line(append([]Control{name, d.PickTarget("target"+id, "", d.who, &k.Targets[i])}, d.DefenceChips("defence"+id, &k.Defences[i])...)...))
	}
}
