package exchange

import (
	"cmp"
	"slices"
	"strconv"
)

func isOpen5eCreature(members []member) bool {
	has := func(key string) bool { return find(members, key) != nil }
	return has("armor_class") && has("hit_points") &&
		slices.ContainsFunc([]string{"actions", "special_abilities", "traits", "ability_scores", "challenge_rating", "slug"}, has)
}

// putOpen5eCreature reads either version, and 5e-bits, since no key has two meanings.
func (l *labeller) putOpen5eCreature(members []member) error {
	b := &statBlock{file: l.file, members: members}
	c := creature{
		name: b.take("name").text(),
		hp:   b.take("hit_points").text(), hpNotes: b.take("hit_points_roll", "hit_dice").text(),
	}
	c.ac, c.acNotes = armourOf(b.take("armor_class"))
	c.acNotes = cmp.Or(b.take("armor_desc", "armor_detail").text(), c.acNotes)
	c.readScores(b, b.take("ability_scores"))
	c.initiative = cmp.Or(b.take("initiative_bonus").text(), strconv.Itoa(c.dexterityBonus()))
	return l.putCreature(&c, b)
}

// armourOf takes the first of a list of armour classes, and words the rest as its notes.
func armourOf(v value) (ac, notes string) {
	if !v.isList() {
		return v.text(), ""
	}
	var all []string
	_ = v.each(func(m member) error { // The visit never fails.
		text := prose(m.value)
		if ac == "" {
			first := &statBlock{}
			first.spread(m.value)
			ac = cmp.Or(first.take("value").text(), text)
			text = joined(" ", prose(first.take("type")), prose(first.take("armor", "desc", "spell", "condition")))
		}
		all = append(all, text)
		return nil
	})
	return ac, joined("; ", all...)
}
