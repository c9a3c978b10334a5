package exchange

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/tidwall/gjson"
)

func isOpen5eCreature(members []member) bool {
	has := func(key string) bool { return find(members, key).Exists() }
	return has("armor_class") && has("hit_points") &&
		slices.ContainsFunc([]string{"actions", "special_abilities", "traits", "ability_scores", "challenge_rating", "slug"}, has)
}

// putOpen5eCreature reads either version, and 5e-bits, since no key has two meanings.
func (l *labeller) putOpen5eCreature(members []member) error {
	b := &statBlock{file: l.file, members: members}
	c := creature{
		name: textOf(b.take("name")),
		hp:   textOf(b.take("hit_points")), hpNotes: textOf(b.take("hit_points_roll", "hit_dice")),
	}
	c.ac, c.acNotes = armourOf(b.take("armor_class"))
	c.acNotes = cmp.Or(textOf(b.take("armor_desc", "armor_detail")), c.acNotes)
	c.readScores(b, b.take("ability_scores"))
	c.initiative = cmp.Or(textOf(b.take("initiative_bonus")), strconv.Itoa(c.dexterityBonus()))
	return l.putCreature(&c, b)
}

// armourOf takes the first of a list of armour classes, and words the rest as its notes.
func armourOf(v gjson.Result) (ac, notes string) {
	if !v.IsArray() {
		return textOf(v), ""
	}
	first := v.Get("0")
	all := []string{joined(" ", prose(first.Get("type")), prose(first.Get("armor")), prose(first.Get("desc")))}
	for index, other := range v.ForEach {
		if index.Num > 0 {
			all = append(all, prose(other))
		}
	}
	return cmp.Or(textOf(first.Get("value")), textOf(first)), joined("; ", all...)
}
