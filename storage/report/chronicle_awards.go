package report

import (
	"cmp"
	"slices"
	"strings"

	"riposte/assets/locale"
	"riposte/engine"
	"riposte/engine/campaign"
	"riposte/engine/typed"
)

// GainText words what was earned or spent, without its owner or reason.
func GainText(p *locale.Printer, g campaign.Gain) string {
	var parts []string
	if g.Experience != 0 {
		parts = append(parts, p.T("rewards.line.experience", g.Experience))
	}
	if g.Money != 0 {
		parts = append(parts, p.T("rewards.line.money", g.Money))
	}
	for _, item := range g.Items {
		if item.Count > 1 {
			parts = append(parts, p.T("journal.items", item.Name, item.Count))
		} else {
			parts = append(parts, item.Name)
		}
	}
	return oneLine(strings.Join(parts, p.T("join.list")))
}

// OwnerName returns the GM's name for a character, or the word for the party.
func OwnerName(p *locale.Printer, roster *campaign.Roster, owner string) string {
	if c, ok := roster.Get(owner); ok {
		return c.Sheet.Name
	}
	return p.T("journal.party")
}

func (t *teller) awards() {
	rows := table{columns: []column{{t.T("field.name"), false}, {t.T("journal.award"), false}, {t.T("journal.reason"), false}}}
	for _, g := range t.evening.Awards {
		name := OwnerName(t.Printer, t.roster, g.Owner)
		c, isCharacter := t.roster.Get(g.Owner)
		if t.Players && isCharacter {
			if !c.IsPC() || c.Sheet.Hidden {
				continue
			}
			name = cmp.Or(c.Sheet.Alias, name)
		}
		if t.unspoken.in(name) && isCharacter {
			continue
		}
		if t.unspoken.in(g.Reason) {
			g.Reason = ""
		}
		rows.add(oneLine(name), GainText(t.Printer, g), oneLine(g.Reason))
	}
	if len(rows.rows) > 0 {
		t.subheading(t.T("journal.awards"))
		t.doc.table(rows.pruned())
	}
}

// secretNames are the folded names, without their numbers, of combatants whom
// the players have not seen or know by another name. A fight's title, written
// for the GM's eyes, often has one.
type secretNames []string

func secretNamesOf(state *engine.State) (names secretNames) {
	stemOf := func(name string) string {
		stem, _ := typed.SplitNumber(typed.Fold(name))
		return stem
	}
	known := map[string]bool{"": true}
	for _, f := range state.Figures() {
		known[stemOf(f.Name)] = true
	}
	for _, c := range state.Combatants {
		stem := stemOf(c.Name)
		if !known[stem] {
			known[stem] = true
			names = append(names, stem)
		}
	}
	return names
}

func (names secretNames) in(text string) bool {
	text = typed.Fold(text)
	return slices.ContainsFunc(names, func(name string) bool { return strings.Contains(text, name) })
}
