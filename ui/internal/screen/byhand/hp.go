package byhand

import (
	"slices"
	"strings"
	"unicode"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/typed"
	"riposte/ui/internal/table"
)

type change string

const (
	damage change = "damage"
	heal   change = "heal"
	set    change = "set"
)

// selection is the combatants that a dialog is for, chosen in the list.
type selection struct {
	who []int
	// guessed is set while it holds a default, which the first choice replaces.
	guessed bool
}

// A horde is counted, not listed.
const mostListed = 8

// offer lets letters and clicks change the selection. It returns the names, and the row that shows them.
func (s *selection) offer(gm GM, page *table.Page, several bool) (names []string, _ table.Row) {
	s.who = slices.DeleteFunc(slices.Clone(s.who), func(who int) bool { return !gm.State().Has(who) })
	toggle := func(who int) {
		on := slices.Contains(s.who, who) && !s.guessed
		s.who = slices.DeleteFunc(s.who, func(other int) bool { return other == who || !several || s.guessed })
		s.guessed = false
		if !on {
			s.who = append(s.who, who)
		}
	}
	row := table.Say(table.Muted, gm.Tr.T("hand.hp.choose"))
	for i, who := range s.who {
		names = append(names, gm.Name(who))
		if i < mostListed {
			row.Controls = append(row.Controls, table.Control{Kind: table.Chip, ID: "who." + gm.Name(who), Text: gm.Name(who), On: true, Untabbed: true, Press: func() { toggle(who) }})
		}
	}
	if more := len(names) - mostListed; more > 0 {
		row.Controls = append(row.Controls, table.Control{Kind: table.Muted, Text: gm.Tr.T("fight.rows.more", more)})
	}
	page.Acting, page.Targets = []int{}, s.who
	gm.AimBy(page, toggle)
	return names, row
}

// Damage opens the dialog that takes HP.
func (gm GM) Damage(who ...int) { gm.changeHP(who, damage) }

// Heal opens the same dialog, to give HP back.
func (gm GM) Heal(who ...int) { gm.changeHP(who, heal) }

// changeHP opens the dialog that damages or heals one or several, by a number or by dice.
func (gm GM) changeHP(first []int, how change) {
	chosen, amount, fromZero := selection{who: first}, "", false
	gm.open("hand.hp", func(page *table.Page, n *table.Numbers) fight.Step {
		ways := table.Chips("how", []change{damage, heal, set}, &how, func(c change) string { return gm.Tr.T("hand.hp." + string(c)) })
		names, who := chosen.offer(gm, page, how != set)
		field := table.Number("amount", gm.Tr.T("field.hp"), &amount)
		field.Hint, field.Width = gm.Tr.T("hand.hp.hint"), 10
		page.Rows = []table.Row{table.Line(ways...), who, table.Line(field)}
		page.Digits, page.Keys, page.Across = "amount", gm.Tr.T("hand.hp.keys"), func(by int) { table.Cycle(ways, by) }
		if amount == "" && len(names) > 0 {
			n.Err = problem.At(problem.New("required"), "at_field", field.Label)
		}
		if how == set {
			return setHP(names, n.Whole(field.Label, dice.Summed(amount)), n)
		}
		step := fight.Damage{Actors: names}
		text := amount
		if how == damage {
			text, step.Type = gm.splitDamage(amount)
		}
		if whole, err := typed.Whole(text); err == nil {
			step.Amount = whole
		} else {
			step.Roll = n.Formula(field.Label, text)
		}
		if how == damage {
			return step
		}
		if slices.ContainsFunc(chosen.who, func(who int) bool { return gm.State().Combatants[who].HP < 0 }) {
			step.FromZero = fromZero
			page.Rows[2].Controls = append(page.Rows[2].Controls, table.Flag("from_zero", gm.Tr.T("hand.from_zero"), &fromZero))
		}
		return fight.Heal(step)
	})
}

// splitDamage parts an amount from the type that may follow it: "8 fire". The start of one of the game's types stands for it.
func (gm GM) splitDamage(text string) (amount, kind string) {
	if _, err := dice.ParseFormula(text); err == nil {
		return text, ""
	}
	for i, r := range text {
		if !unicode.IsLetter(r) || r < unicode.MaxASCII && strings.TrimRightFunc(text[:i], unicode.IsSpace) == text[:i] {
			continue
		}
		if _, err := dice.ParseFormula(text[:i]); err == nil {
			return text[:i], gm.damageType(strings.TrimSpace(text[i:]))
		}
	}
	return text, ""
}

func (gm GM) damageType(word string) string {
	var begun []string
	for _, t := range gm.State().Ruleset.Game().Game.DamageTypes {
		if typed.Fold(t.Title()) == typed.Fold(word) || t.Key == typed.Fold(word) {
			return t.Title()
		} else if strings.HasPrefix(typed.Fold(t.Title()), typed.Fold(word)) {
			begun = append(begun, t.Title())
		}
	}
	if len(begun) == 1 {
		return begun[0]
	}
	return word
}

func setHP(names []string, hp int, n *table.Numbers) fight.Step {
	if len(names) != 1 {
		n.Err = problem.New("hand.set_one")
		return fight.Set{}
	}
	return fight.Set{Actor: names[0], HP: &hp}
}
