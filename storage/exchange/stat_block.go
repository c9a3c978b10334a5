package exchange

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"riposte/engine/statblock"
)

// statBlock writes a creature as text. It takes each key that it knows, so that
// those which remain can be written too.
type statBlock struct {
	strings.Builder
	file    *File
	members []member
	attacks []attack
}

// A line or a section has a label in the catalogues, and its keys in any format, squashed.
type blockPart struct {
	label string
	keys  []string
}

var (
	blockLines = []blockPart{
		{"speed", []string{"speed"}},
		{"saves", []string{"saves", "savingthrows"}},
		{"skills", []string{"skills", "skillbonuses"}},
		{"vulnerabilities", []string{"damagevulnerabilities"}},
		{"resistances", []string{"damageresistances"}},
		{"immunities", []string{"damageimmunities"}},
		{"condition_immunities", []string{"conditionimmunities"}},
		{"senses", []string{"senses"}},
		{"languages", []string{"languages"}},
	}
	blockSections = []blockPart{
		{"traits", []string{"traits", "specialabilities"}},
		{"actions", []string{"actions"}},
		{"bonus_actions", []string{"bonusactions"}},
		{"reactions", []string{"reactions"}},
		{"legendary_actions", []string{"legendaryactions"}},
		{"mythic_actions", []string{"mythicactions"}},
	}
	// bookkeeping is what a program keeps for itself, or works out from the rest.
	bookkeeping = []string{
		"id", "key", "index", "image", "updatedat", "slug", "url", "path", "version", "lastupdatems", "imageurl", "imgmain", "illustration", "v2convertedpath",
		"documentslug", "documenturl", "creaturesets", "modifiers", "speedall", "savingthrowsall", "skillbonusesall",
	}
)

// take removes the members with any of these keys, and returns the first that says something.
func (b *statBlock) take(keys ...string) (found gjson.Result) {
	for _, key := range keys {
		key = bareKey(key)
		b.members = slices.DeleteFunc(b.members, func(m member) bool {
			matches := bareKey(m.key) == key
			if matches && !found.Exists() && textOf(m.value) != "" {
				found = m.value
			}
			return matches
		})
	}
	return found
}

// bareKey is the same for "BonusActions" and "bonus_actions".
func bareKey(key string) string { return strings.ToLower(strings.ReplaceAll(key, "_", "")) }

// spread makes an object's members the block's own.
func (b *statBlock) spread(v gjson.Result) {
	members, _ := membersOf(v) // Anything else has none.
	b.members = append(b.members, members...)
}

func (b *statBlock) line(label, text string) {
	if text != "" {
		b.WriteString(b.file.printer.T("exchange.block.line", label, text) + "\n")
	}
}

func (b *statBlock) stat(key, text string) { b.line(b.file.printer.T("exchange.stat."+key), text) }

func (b *statBlock) paragraph(text string) {
	if text != "" {
		b.WriteString("\n" + text + "\n")
	}
}

// write writes the whole block, and returns the creature's challenge.
func (b *statBlock) write(c *creature) (challenge string) {
	b.writeHead(c)
	b.spread(b.take("resistances_and_immunities"))
	for _, line := range blockLines {
		shown := b.take(line.keys[0] + "display")
		b.stat(line.label, cmp.Or(prose(shown), prose(b.take(line.keys...))))
		b.take(line.keys...)
	}
	challenge = prose(b.take("challenge", "challenge_rating_text", "challenge_rating", "challenge_rating_decimal", "cr"))
	b.stat("challenge", challenge)

	sections := make([]gjson.Result, len(blockSections))
	for i, section := range blockSections {
		sections[i] = b.take(section.keys...)
	}
	legend, description, notes := prose(b.take("legendary_desc")), prose(b.take("description", "desc")), prose(b.take("notes"))
	source := prose(b.take("source", "document__title", "document"))
	b.writeRest()
	b.writeSections(sections)
	b.paragraph(legend)
	b.paragraph(description)
	b.paragraph(notes)
	if source != "" {
		b.WriteString("\n")
		b.stat("source", source)
	}
	return challenge
}

func (b *statBlock) writeHead(c *creature) {
	kind := joined(" ", prose(b.take("size")), withAside(prose(b.take("type")), prose(b.take("subtype"))))
	b.WriteString(joined(", ", kind, prose(b.take("alignment"))) + "\n")
	b.stat("ac", withAside(c.ac, c.acNotes))
	b.stat("hp", withAside(c.hp, c.hpNotes))
	b.stat("initiative", signed(c.initiative))
	var scores []string
	for i, score := range c.scores {
		if bonus, ok := bonusOf(score); ok {
			score = fmt.Sprintf("%s (%+d)", score, bonus)
		}
		if score != "" {
			scores = append(scores, b.file.printer.T("exchange.stat."+abilities[i])+" "+score)
		}
	}
	if scores != nil {
		b.WriteString(strings.Join(scores, ", ") + "\n")
	}
}

// writeRest writes the keys that have no place of their own, as the file names them.
func (b *statBlock) writeRest() {
	for _, m := range b.members {
		switch text := prose(m.value); {
		case text == "":
		case slices.Contains(bookkeeping, bareKey(m.key)):
			b.file.omitted.add("exchange.note.bookkeeping", m.key)
		case m.value.Type == gjson.True:
			b.WriteString(spaced(m.key) + "\n")
		default:
			b.line(spaced(m.key), text)
		}
	}
}

// writeSections writes traits and actions. An action may name the section that it belongs in.
func (b *statBlock) writeSections(lists []gjson.Result) {
	entries := make([][]string, len(lists))
	for i, list := range lists {
		if !list.IsArray() {
			entries[i] = append(entries[i], prose(list))
			continue
		}
		for _, item := range list.ForEach {
			text, kind := b.entry(item, blockSections[i].label != "traits")
			at := slices.IndexFunc(blockSections, func(s blockPart) bool { return s.keys[0] == bareKey(kind)+"s" })
			if at < 0 {
				at = i
			}
			entries[at] = append(entries[at], text)
		}
	}
	for i, section := range blockSections {
		if text := joined("\n", entries[i]...); text != "" {
			b.paragraph(b.file.printer.T("exchange.stat."+section.label) + "\n" + text)
		}
	}
}

// entry words a trait or an action, and keeps an action's attack.
func (b *statBlock) entry(v gjson.Result, acts bool) (text, kind string) {
	if !v.IsObject() {
		return prose(v), ""
	}
	e := &statBlock{}
	e.spread(v)
	name, content := prose(e.take("name")), prose(e.take("content", "desc"))
	kind = textOf(e.take("action_type"))
	bonus, damage := signed(prose(e.take("attack_bonus"))), prose(e.take("damage_dice"))
	plus := signed(prose(e.take("damage_bonus")))
	a, found := statblock.ReadAttack(content)
	if !found && damage != "" && bonus != "" && bonus != "+0" { // A trait that only deals damage has a bonus of 0.
		a, found = statblock.ReadAttack(bonus + " to hit. Hit: " + damage + plus)
		content = withAside(content, joined(", ", bonus, damage+plus))
	}
	if found && acts {
		b.attacks = append(b.attacks, attack{name, a})
	}
	e.take("attacks", "damage", "dc", "actions", "action_options", "options", "multiattack_type", "spellcasting", "order_in_statblock", "order") // The prose and the list's order say the same.
	if cost := e.take("legendary_action_cost"); bareKey(kind) == "legendaryaction" {                                                             // Open5e gives every action one.
		e.members = append(e.members, member{"legendary_action_cost", cost})
	}
	asides := []string{prose(e.take("usage", "usage_limits"))}
	for _, m := range e.members {
		asides = append(asides, labelledProse(m))
	}
	return joined(". ", withAside(name, joined(", ", asides...)), content), kind
}
