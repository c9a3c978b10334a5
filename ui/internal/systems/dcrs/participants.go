package dcrs

import (
	"slices"
	"strconv"
	"strings"

	"riposte/assets/locale"
	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/systems/dcrs"
	"riposte/ui/internal/table"
)

// gear says what a combatant fights with; the weapon may be empty for the one in hand.
func gear(t *table.Table, who int, weapon string) string {
	c := &t.State().Combatants[who]
	stats, w := dcrs.StatsOf(&c.Sheet), dcrs.InHand(c)
	if i := slices.IndexFunc(stats.Weapons, func(w dcrs.Weapon) bool { return w.Name == weapon }); i >= 0 {
		w = &stats.Weapons[i]
	}
	parts := []string{t.Tr.T("play.dcrs.gear.weapon", w.Name, w.Damage, w.Table), t.Tr.T("fight.armour", stats.Armour)}
	if weapon == dcrs.Unarmed || w.Name == dcrs.Unarmed {
		parts[0] = weaponLabel(t.Tr, dcrs.Unarmed)
	}
	if stats.Shield != "" {
		parts = append(parts, t.Tr.T("play.dcrs.gear.shield", stats.Shield))
	}
	return strings.Join(parts, " · ")
}

// ofEffect reports whether a roll is for an effect or a trigger, and so is no part of the action's own check.
func ofEffect(r dice.Roll) bool {
	return r.For != 0 || r.Name != "" || !strings.HasPrefix(r.Why, "dcrs.")
}

// participant shows a combatant's check as far as it is rolled, with every bonus and penalty in its value.
func participant(t *table.Table, who int, what string, a table.Attempt) table.Participant {
	p := table.Participant{Who: who, Gear: gear(t, who, ""), Caption: what, Dice: slices.DeleteFunc(a.DiceOf(who), ofEffect)}
	if target, checks := a.Sum(who, "dcrs.target"); checks {
		p.Caption = t.Tr.T("play.dcrs.caption", what, target)
	}
	rolls := a.Trial.Entry.Rolls()
	if i := slices.IndexFunc(rolls, func(r dice.Roll) bool { return r.Who == who && !ofEffect(r) }); i >= 0 {
		value, _ := a.Sum(who, rolls[i].Why, "dcrs.feint_total")
		p.Value, p.Aside = strconv.Itoa(value), t.Tr.T("play.dcrs.ln", rolls[i].Last)
		if rolls[i].Success {
			p.Aside = t.Tr.T("play.dcrs.ln.just", rolls[i].Last)
		}
	}
	return p
}

// exchange starts the page of an attack or a feint.
func (d *action) exchange(id string, own table.Attempt) table.Page {
	attacker := participant(d.Table, d.who, d.modeLabel(d.Mode), own)
	attacker.Gear = gear(d.Table, d.who, d.Weapon)
	page := table.Page{ID: id, Attacker: &attacker, Targets: d.targets(), Recalls: true}
	switch targets := page.Targets; len(targets) {
	case 0:
		page.Title = d.Tr.T("play.acts", d.Name(d.who))
	case 1:
		page.Title = d.Tr.T("play.dcrs.title."+string(d.Mode), d.Name(d.who), d.Name(targets[0]))
	default:
		page.Title = d.Tr.T("play.title.several", d.Name(d.who), len(targets))
	}
	return page
}

// bystanders are the targets before they defend.
func (d *action) bystanders() (all []table.Participant) {
	for i := range d.Answers {
		if a := &d.Answers[i]; a.Target != fight.Nobody {
			p := table.Participant{Who: a.Target, Gear: gear(d.Table, a.Target, "")}
			if usual := d.defenceOf(&answer{Target: a.Target}); usual != "" {
				p.Caption = d.Tr.T("play.dcrs.usually." + string(usual))
			}
			all = append(all, p)
		}
	}
	return all
}

func weaponLabel(tr *locale.Printer, name string) string {
	if name == dcrs.Unarmed {
		return tr.T("dcrs.weapon.unarmed")
	}
	return name
}
