package exchange

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"riposte/engine/statblock"
)

// keyed is the values of a creature, or of one of its entries, that have yet to be
// taken. Those that no format's reader knows still go into its text.
type keyed []member

var (
	// lineKeys and sectionKeys are those of any format, as bareKey leaves them.
	lineKeys = [...][]string{
		statblock.Speed: {"speed"}, statblock.Saves: {"saves", "savingthrows", "save"}, statblock.Skills: {"skills", "skillbonuses", "skill"},
		statblock.Vulnerabilities: {"damagevulnerabilities", "vulnerable"}, statblock.Resistances: {"damageresistances", "resist"},
		statblock.Immunities: {"damageimmunities", "immune"}, statblock.ConditionImmunities: {"conditionimmunities", "conditionimmune"},
		statblock.Senses: {"senses"}, statblock.Languages: {"languages"},
		statblock.Challenge: {"challenge", "challengeratingtext", "challengerating", "challengeratingdecimal", "cr"},
	}
	sectionKeys = [statblock.SectionCount][]string{
		{"traits", "specialabilities"}, {"actions"}, {"bonusactions"}, {"reactions"}, {"legendaryactions"}, {"mythicactions"}, {"lairactions"},
	}
	// bookkeeping is what a program keeps for itself, or works out from the rest.
	bookkeeping = []string{
		"id", "key", "index", "image", "updatedat", "slug", "url", "path", "version", "lastupdatems", "imageurl", "imgmain", "illustration", "v2convertedpath",
		"documentslug", "documenturl", "creaturesets", "modifiers", "speedall", "savingthrowsall", "skillbonusesall",
	}
)

// take removes the members with any of these keys, and returns the first that says something.
func (k *keyed) take(keys ...string) (found gjson.Result) {
	for _, key := range keys {
		*k = slices.DeleteFunc(*k, func(m member) bool {
			matches := sameKey(m.key, key)
			if matches && !found.Exists() && textOf(m.value) != "" {
				found = m.value
			}
			return matches
		})
	}
	return found
}

func (k *keyed) text(keys ...string) string { return prose(k.take(keys...)) }

// sameKey holds for "BonusActions" and "bonus_actions".
func sameKey(a, b string) bool {
	return a != "" && a[0]|' ' == b[0]|' ' && len(a)-strings.Count(a, "_") == len(b)-strings.Count(b, "_") && (a == b || bareKey(a) == bareKey(b))
}

func bareKey(key string) string { return strings.ToLower(strings.ReplaceAll(key, "_", "")) }

// spread makes an object's members its own.
func (k *keyed) spread(v gjson.Result) {
	members, _ := membersOf(v) // Anything else has none.
	*k = append(*k, members...)
}

// putKeyed fills a creature with what all formats word alike, and gives it to the record.
func (l *labeller) putKeyed(c *creature, k keyed) error {
	c.Kind = joined(", ", joined(" ", k.text("size"), withAside(k.text("type"), k.text("subtype"))), k.text("alignment"))
	k.spread(k.take("resistances_and_immunities"))
	for line, keys := range lineKeys {
		c.Lines[line] = cmp.Or(k.text(keys[0]+"display"), k.text(keys...), c.Lines[line])
	}
	for section, keys := range sectionKeys {
		c.addEntries(statblock.Section(section), k.take(keys...))
	}
	c.Experience, c.Legend = k.text("xp", "experience_points"), joined("\n", c.Legend, k.text("legendary_desc"))
	c.paragraphs, c.source = []string{k.text("description", "desc"), k.text("notes")}, k.text("source", "document__title", "document")
	for _, m := range k {
		switch text := prose(m.value); {
		case text == "":
		case slices.Contains(bookkeeping, bareKey(m.key)):
			l.file.omitted.add("exchange.note.bookkeeping", m.key)
		case m.value.Type == gjson.True:
			c.lines = append(c.lines, spaced(m.key))
		default:
			c.lines = append(c.lines, l.file.blockLine(spaced(m.key), text))
		}
	}
	return l.putCreature(c)
}

// readScores takes the scores from their own object, or else from the creature itself.
func (c *creature) readScores(k *keyed, scores gjson.Result) {
	k.spread(scores)
	for i, key := range statblock.Abilities {
		c.Scores[i] = textOf(k.take(key, words().Stats[key][1]))
	}
}

func (c *creature) addEntries(section statblock.Section, list gjson.Result) {
	items := list.Array()
	if strings.Contains(list.Raw, `"order_in_statblock"`) {
		slices.SortStableFunc(items, func(a, b gjson.Result) int {
			return cmp.Compare(a.Get("order_in_statblock").Num, b.Get("order_in_statblock").Num)
		})
	}
	from := len(c.Entries)
	for _, item := range items {
		if item.IsObject() {
			c.add(entryOf(section, item))
		} else {
			c.add(statblock.Entry{Section: section, Text: prose(item)})
		}
	}
	slices.SortStableFunc(c.Entries[from:], func(a, b statblock.Entry) int { return cmp.Compare(a.Section, b.Section) })
}

// add knows the entry that only says how many legendary actions there are.
func (c *creature) add(e statblock.Entry) {
	switch {
	case e.Name+e.Text == "":
	case e.Section == statblock.LegendaryActions && (e.Name == "" || strings.HasPrefix(strings.ToLower(e.Name), "legendary action")):
		c.Legend = joined("\n", c.Legend, joined(". ", e.Name, e.Text))
	default:
		c.Entries = append(c.Entries, e)
	}
}

// entryOf reads a trait or an action, which may name the section that it belongs in.
func entryOf(section statblock.Section, v gjson.Result) statblock.Entry {
	var k keyed
	k.spread(v)
	e, kind := statblock.Entry{Section: section, Name: k.text("name"), Text: k.text("content", "desc")}, bareKey(k.text("action_type"))+"s"
	if at := slices.IndexFunc(sectionKeys[:], func(keys []string) bool { return keys[0] == kind }); at >= 0 {
		e.Section = statblock.Section(at)
	}
	// The prose comes first. What only deals damage has a bonus of 0.
	bonus, damage := signed(k.text("attack_bonus")), k.text("damage_dice")+signed(k.text("damage_bonus"))
	if bonus != "" && bonus != "+0" && strings.Contains(damage, "d") && !strings.Contains(e.Text, "to hit") && !statesRolls.MatchString(e.Text) {
		e.Text = joined(" ", bonus+" to hit. Hit: "+damage+" damage.", e.Text)
	}
	k.take("attacks", "damage", "dc", "actions", "action_options", "options", "multiattack_type", "spellcasting", "order_in_statblock", "order") // The prose and the list's order say the same.
	e.Name = withUsage(e.Name, usageOf(k.take("usage", "usage_limits")))
	if cost := k.take("legendary_action_cost"); e.Section == statblock.LegendaryActions && cost.Num > 1 { // Open5e gives every action one.
		e.Name = withUsage(e.Name, "Costs "+textOf(cost)+" Actions")
	}
	for _, m := range k {
		e.Name = withAside(e.Name, labelledProse(m))
	}
	return e
}

var statesRolls = regexp.MustCompile(`(?i)to hit|attack(?: roll)?\W*:|\bDC\b`)

// withUsage adds one that the name does not give itself.
func withUsage(name, usage string) string {
	word, _, _ := strings.Cut(strings.ToLower(unbracketed(usage)), " ")
	if _, asides, _ := strings.Cut(strings.ToLower(name), "("); strings.Contains(asides, strings.TrimSuffix(word, "s")) {
		return name
	}
	return withAside(name, usage)
}

// usageOf words a program's usage as a book does.
func usageOf(v gjson.Result) string {
	if !v.IsObject() {
		return prose(v)
	}
	n := cmp.Or(textOf(v.Get("param")), textOf(v.Get("times")), textOf(v.Get("min_value")))
	switch kind := squash(textOf(v.Get("type"))); {
	case kind == "perday":
		return n + "/Day"
	case kind == "rechargeafterrest" && prose(v.Get("rest_types")) == "long":
		return "Recharges after a Long Rest"
	case kind == "rechargeafterrest":
		return "Recharges after a Short or Long Rest"
	case strings.HasPrefix(kind, "recharge") && n != "":
		return rechargeOn(n)
	}
	return prose(v)
}

func rechargeOn(least string) string { return strings.Replace("Recharge "+least+"-6", "6-6", "6", 1) }
