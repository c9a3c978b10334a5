package exchange

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"riposte/engine/dice"
	"riposte/engine/sheet"
	"riposte/engine/statblock"
	"riposte/engine/typed"
)

// creature is a bestiary's entry.
type creature struct {
	statblock.Block
	player    bool
	currentHP string
	// These are only for its text: further lines of its head, and what follows its entries.
	source            string
	lines, paragraphs []string
}

func (c *creature) dexterityBonus() int {
	bonus, _ := bonusOf(c.Scores[slices.Index(statblock.Abilities[:], "dex")])
	return bonus
}

// hpDice returns the dice that the HP come from, or nothing if they cannot. Some
// bestiaries leave out the Constitution bonus that each die has.
func (c *creature) hpDice() string {
	text := varying(unbracketed(c.HP.Remark))
	formula, err := dice.ParseFormula(text)
	hp, notNumber := typed.Whole(c.HP.Value)
	if err != nil || notNumber != nil {
		return text
	}
	bonus, _ := bonusOf(c.Scores[slices.Index(statblock.Abilities[:], "con")])
	if len(formula.Groups) == 1 && formula.Fixed == 0 && int(formula.Mean())+bonus*formula.Groups[0].Count == hp {
		formula.Fixed = bonus * formula.Groups[0].Count
	}
	if least, most := formula.Range(); hp < least || hp > most {
		return ""
	}
	return formula.String()
}

func bonusOf(score string) (int, bool) {
	n, err := typed.Whole(score)
	if err != nil {
		return 0, false
	}
	return statblock.Bonus(n), true
}

func unbracketed(text string) string {
	text = trim(text)
	if inner, ok := strings.CutPrefix(text, "("); ok && strings.Count(inner, "(") == 0 {
		return strings.TrimSuffix(inner, ")")
	}
	return text
}

// putCreature gives a record the creature's values, its whole text as notes, and its block for the game to read.
func (l *labeller) putCreature(c *creature) error {
	side := sheet.NPC
	if c.player {
		side = sheet.PC
	}
	most := ""
	if c.currentHP != "" {
		most, l.someone = c.HP.Value, true
	}
	c.Initiative = cmp.Or(c.Initiative, fmt.Sprint(c.dexterityBonus()))
	if l.block = &c.Block; c.Text == "" {
		c.Text = l.file.wordCreature(c)
	}
	err := cmp.Or(
		l.put(nameKey, c.Name, ""), l.put("side", string(side), ""),
		l.put(hpPath.Key, cmp.Or(c.currentHP, c.HP.Value), most), l.put(hpDicePath.Key, c.hpDice(), ""),
		l.put("notes", c.Text, ""),
		l.putStat("ac", c.AC.Value), l.putStat(statInitiative, c.Initiative), l.putStat("challenge", c.Rating()),
	)
	for i, key := range statblock.Abilities {
		err = cmp.Or(err, l.putStat(key, c.Scores[i]))
	}
	return err
}

func (l *labeller) putStat(stat, text string) error {
	return l.putValue(l.file.statLabel(stat), text, "", role{stat: stat})
}

func (f *File) statLabel(key string) string { return f.printer.T("exchange.stat." + key) }

func (f *File) blockLine(label, text string) string {
	if text == "" {
		return ""
	}
	return f.printer.T("exchange.block.line", label, text)
}

// wordCreature writes one that did not come as text.
func (f *File) wordCreature(c *creature) string {
	stat := func(key, text string) string { return f.blockLine(f.statLabel(key), text) }
	var scores []string
	for i, score := range c.Scores {
		if bonus, ok := bonusOf(score); ok {
			score = fmt.Sprintf("%s (%+d)", score, bonus)
		}
		if score != "" {
			scores = append(scores, f.statLabel(statblock.Abilities[i])+" "+score)
		}
	}
	head := []string{
		c.Kind, stat("ac", withAside(c.AC.Value, c.AC.Remark)), stat("hp", withAside(c.HP.Value, c.HP.Remark)),
		stat(statInitiative, signed(c.Initiative)), strings.Join(scores, ", "),
	}
	for line, text := range c.Lines {
		head = append(head, stat(statblock.Line(line).Key(), text))
	}
	paragraphs := []string{joined("\n", slices.Concat(head, []string{stat("experience", c.Experience)}, c.lines)...)}
	for section := range statblock.SectionCount {
		var entries []string
		for _, e := range c.Entries {
			if e.Section == section {
				entries = append(entries, joined(". ", e.Name, e.Text))
			}
		}
		if entries != nil {
			paragraphs = append(paragraphs, f.statLabel(section.Key())+"\n"+joined("\n", entries...))
		}
	}
	return joined("\n\n", slices.Concat(paragraphs, []string{c.Legend}, c.paragraphs, []string{stat("source", c.source)})...)
}
