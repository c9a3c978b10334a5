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

// putOpen5eCreature reads either version, since no key has two meanings.
func (l *labeller) putOpen5eCreature(members []member) error {
	b := &statBlock{file: l.file, members: members}
	c := creature{
		name: b.take("name").text(),
		hp:   b.take("hit_points").text(), hpNotes: b.take("hit_dice").text(),
		ac: b.take("armor_class").text(), acNotes: cmp.Or(b.take("armor_desc").text(), b.take("armor_detail").text()),
	}
	c.readScores(b, b.take("ability_scores"))
	c.initiative = cmp.Or(b.take("initiative_bonus").text(), strconv.Itoa(c.dexterityBonus()))
	return l.putCreature(&c, b)
}
