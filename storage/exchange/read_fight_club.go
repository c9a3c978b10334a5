package exchange

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"riposte/engine/statblock"
)

var (
	compendiumStart = regexp.MustCompile(`^(?:\s|<[?!][^>]*>)*<(?:compendium|monster)\b`)
	clubSections    = map[string]statblock.Section{
		"trait": statblock.Traits, "action": statblock.Actions, "bonus": statblock.BonusActions, "reaction": statblock.Reactions,
		"legendary": statblock.LegendaryActions, "mythic": statblock.MythicActions, "lair": statblock.LairActions,
	}
	clubSizes  = map[string]string{"T": "Tiny", "S": "Small", "M": "Medium", "L": "Large", "H": "Huge", "G": "Gargantuan"}
	clubUsages = map[string]string{"SHORT": "Recharges after a Short or Long Rest", "LONG": "Recharges after a Long Rest"}
)

// readCompendium reads the monsters of Fight Club's XML.
func (f *File) readCompendium(data []byte) error {
	f.Format = FightClub
	c, values, entry := new(creature), keyed{}, keyed{}
	return walkXML(bytes.NewReader(data), func(open []element) error {
		at, e := slices.IndexFunc(open, func(e element) bool { return e.name == "monster" }), &open[len(open)-1]
		section, isEntry := clubSections[e.name]
		switch depth := len(open) - 1 - at; {
		case at < 0 && len(open) == 2:
			f.omitted.add("exchange.note.not_creatures", e.name)
		case at < 0:
		case depth == 0:
			l := f.newLabeller("", len(f.records)+1)
			l.fault = l.putMonster(c, values)
			c, values = new(creature), nil
			return f.add(l.record)
		case depth > 1:
			return entry.gather(e, "\n")
		case isEntry && !e.leaf:
			if e.attribute("category") == "lair" {
				section = statblock.LairActions
			}
			c.add(statblock.Entry{Section: section, Name: withUsage(entry.text("name"), clubUsage(entry.text("recharge"))), Text: entry.text("text")})
			entry = nil
		default:
			entry = nil
			return values.gather(e, ", ")
		}
		return nil
	})
}

// gather adds an element's text to that of the others of its name.
func (k *keyed) gather(e *element, separator string) error {
	text := joined(separator, textOf(k.take(e.name)), trim(string(e.text)))
	*k = append(*k, member{e.name, gjson.Result{Type: gjson.String, Str: text, Raw: `""`}})
	return cmp.Or(within(len(*k), mostTags), within(len(text), maxCellSize))
}

// mostTags is far more kinds of element than a monster has.
const mostTags = 500

func clubUsage(text string) string {
	if least, rolled := strings.CutPrefix(text, "D"); rolled && len(least) == 1 {
		return rechargeOn(least)
	}
	return cmp.Or(clubUsages[text], text)
}

func (l *labeller) putMonster(c *creature, k keyed) error {
	size := k.text("size")
	k = append(k, member{"size", gjson.Result{Type: gjson.String, Str: cmp.Or(clubSizes[size], size)}})
	c.Name, c.Initiative = k.text("name"), k.text("init")
	c.AC, c.HP = statblock.FigureOf(k.text("ac")), statblock.FigureOf(k.text("hp"))
	c.readScores(&k, gjson.Result{})
	return l.putKeyed(c, k)
}
