package hand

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
func (s *selection) offer(h Hand, page *table.Page, several bool) (names []string, _ table.Row) {
	s.who = slices.DeleteFunc(slices.Clone(s.who), func(who int) bool { return !h.State().Has(who) })
	toggle := func(who int) {
		on := slices.Contains(s.who, who) && !s.guessed
		s.who = slices.DeleteFunc(s.who, func(other int) bool { return other == who || !several || s.guessed })
		s.guessed = false
		if !on {
			s.who = append(s.who, who)
		}
	}
	row := table.Say(table.Muted, h.Tr.T("hand.hp.choose"))
	for i, who := range s.who {
		names = append(names, h.Name(who))
		if i < mostListed {
			row.Controls = append(row.Controls, table.Control{Kind: table.Chip, ID: "who." + h.Name(who), Text: h.Name(who), On: true, Untabbed: true, Press: func() { toggle(who) }})
		}
	}
	if more := len(names) - mostListed; more > 0 {
		row.Controls = append(row.Controls, table.Control{Kind: table.Muted, Text: h.Tr.T("fight.rows.more", more)})
	}
	page.Acting, page.Targets = []int{}, s.who
	h.AimBy(page, toggle)
	return names, row
}

// Damage opens the dialog that takes HP.
func (h Hand) Damage(who ...int) { h.changeHP(who, damage) }

// Heal opens the same dialog, to give HP back.
func (h Hand) Heal(who ...int) { h.changeHP(who, heal) }

// changeHP opens the dialog that damages or heals one or several, by a number or by dice.
func (h Hand) changeHP(first []int, how change) {
	chosen, amount, fromZero := selection{who: first}, "", false
	h.open("hand.hp", func(page *table.Page, n *table.Numbers) fight.Step {
		ways := table.Chips("how", []change{damage, heal, set}, &how, func(c change) string { return h.Tr.T("hand.hp." + string(c)) })
		names, who := chosen.offer(h, page, how != set)
		field := table.Number("amount", h.Tr.T("field.hp"), &amount)
		field.Hint, field.Width = h.Tr.T("hand.hp.hint"), 10
		page.Rows = []table.Row{table.Line(ways...), who, table.Line(field)}
		page.Digits, page.Keys, page.Across = "amount", h.Tr.T("hand.hp.keys"), func(by int) { table.Cycle(ways, by) }
		if amount == "" && len(names) > 0 {
			n.Err = problem.At(problem.New("required"), "at_field", field.Label)
		}
		if how == set {
			return setHP(names, n.Whole(field.Label, dice.Summed(amount)), n)
		}
		step := fight.Damage{Actors: names}
		text := amount
		if how == damage {
			text, step.Type = h.splitDamage(amount)
		}
		if whole, err := typed.Whole(text); err == nil {
			step.Amount = whole
		} else {
			step.Roll = n.Formula(field.Label, text)
		}
		if how == damage {
			return step
		}
		if slices.ContainsFunc(chosen.who, func(who int) bool { return h.State().Combatants[who].HP < 0 }) {
			step.FromZero = fromZero
			page.Rows[2].Controls = append(page.Rows[2].Controls, table.Flag("from_zero", h.Tr.T("hand.from_zero"), &fromZero))
		}
		return fight.Heal(step)
	})
}

// splitDamage parts an amount from the type that may follow it: "8 fire". The start of one of the game's types stands for it.
func (h Hand) splitDamage(text string) (amount, kind string) {
	if _, err := dice.ParseFormula(text); err == nil {
		return text, ""
	}
	for i, r := range text {
		if !unicode.IsLetter(r) || r < unicode.MaxASCII && strings.TrimRightFunc(text[:i], unicode.IsSpace) == text[:i] {
			continue
		}
		if _, err := dice.ParseFormula(text[:i]); err == nil {
			return text[:i], h.damageType(strings.TrimSpace(text[i:]))
		}
	}
	return text, ""
}

func (h Hand) damageType(word string) string {
	var begun []string
	for _, t := range h.State().Ruleset.Game().Game.DamageTypes {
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
