package exchange

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"riposte/engine/dice"
	"riposte/engine/sheet"
	"riposte/engine/statblock"
	"riposte/engine/typed"
)

// abilities are the keys of a creature's six scores, in their usual order.
var abilities = [...]string{"str", "dex", "con", "int", "wis", "cha"}

// creature is the values of a bestiary's entry that a sheet may have a field for.
type creature struct {
	name                   string
	player                 bool
	currentHP, hp, hpNotes string
	ac, acNotes            string
	initiative             string
	scores                 [len(abilities)]string
}

// readScores takes the scores from their own object, or else from the block itself.
func (c *creature) readScores(b *statBlock, scores gjson.Result) {
	b.spread(scores)
	for i, key := range abilities {
		c.scores[i] = textOf(b.take(key, words().Stats[key][1]))
	}
}

func (c *creature) dexterityBonus() int {
	bonus, _ := bonusOf(c.scores[slices.Index(abilities[:], "dex")])
	return bonus
}

// hpDice returns the dice that the HP come from, or nothing if they cannot. Some
// bestiaries leave out the Constitution bonus that each die has.
func (c *creature) hpDice() string {
	text := varying(unbracketed(c.hpNotes))
	formula, err := dice.ParseFormula(text)
	hp, notNumber := typed.Whole(c.hp)
	if err != nil || notNumber != nil {
		return text
	}
	bonus, _ := bonusOf(c.scores[slices.Index(abilities[:], "con")])
	if len(formula.Groups) == 1 && formula.Fixed == 0 && int(formula.Mean())+bonus*formula.Groups[0].Count == hp {
		formula.Fixed = bonus * formula.Groups[0].Count
	}
	if least, most := formula.Range(); hp < least || hp > most {
		return ""
	}
	return formula.String()
}

// bonusOf gives 0 for a score of 10 or 11, and 1 more for every 2 points.
func bonusOf(score string) (int, bool) {
	n, err := typed.Whole(score)
	if err != nil {
		return 0, false
	}
	return (n - 10) >> 1, true
}

func unbracketed(text string) string {
	text = trim(text)
	if inner, ok := strings.CutPrefix(text, "("); ok && strings.Count(inner, "(") == 0 {
		return strings.TrimSuffix(inner, ")")
	}
	return text
}

// putCreature gives a record the creature's values, and its whole stat block as notes.
func (l *labeller) putCreature(c *creature, b *statBlock) error {
	side := sheet.NPC
	if c.player {
		side = sheet.PC
	}
	most := ""
	if c.currentHP != "" {
		most, l.someone = c.hp, true
	}
	challenge := b.write(c)
	err := cmp.Or(
		l.put(nameKey, c.name, ""), l.put("side", string(side), ""),
		l.put(hpPath.Key, cmp.Or(c.currentHP, c.hp), most), l.put(hpDicePath.Key, c.hpDice(), ""),
		l.put("notes", b.String(), ""),
		l.putStat(role{stat: "ac"}, c.ac), l.putStat(role{stat: statInitiative}, c.initiative), l.putStat(role{stat: "challenge"}, challenge),
	)
	for i, key := range abilities {
		err = cmp.Or(err, l.putStat(role{stat: key}, c.scores[i]))
	}
	return cmp.Or(err, l.putAttacks(b.attacks))
}

func (l *labeller) putStat(as role, text string) error {
	heading := l.file.printer.T("exchange.stat."+as.stat, as.attack)
	return l.putValue(heading, text, "", as)
}

type attack struct {
	name string
	statblock.Attack
}

// maxAttacks is as many weapons as a sheet holds. The stat block has any others.
const maxAttacks = 50

func (l *labeller) putAttacks(attacks []attack) (err error) {
	taken := map[string]bool{}
	for i, a := range attacks[:min(len(attacks), maxAttacks)] {
		name := shorten(a.name)
		for n := 2; name == "" || taken[name]; n++ {
			name = trim(typed.JoinNumber(shorten(a.name), strconv.Itoa(n)))
		}
		taken[name] = true
		err = cmp.Or(err,
			l.putStat(role{stat: statWeapon, attack: i + 1}, name),
			l.putStat(role{stat: statBonus, attack: i + 1}, a.Bonus),
			l.putStat(role{stat: statDamage, attack: i + 1}, a.Damage),
		)
	}
	return err
}
