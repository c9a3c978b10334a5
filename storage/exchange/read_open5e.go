package exchange

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"riposte/engine/statblock"
)

func isOpen5eCreature(members []member) bool {
	has := func(key string) bool { return find(members, key).Exists() }
	return has("armor_class") && has("hit_points") &&
		slices.ContainsFunc([]string{"actions", "special_abilities", "traits", "ability_scores", "challenge_rating", "slug"}, has)
}

// putOpen5eCreature reads either version, and 5e-bits, since no key has two meanings.
func (l *labeller) putOpen5eCreature(members []member) error {
	var c creature
	k := keyed(members)
	c.Name, c.Initiative = k.text("name"), k.text("initiative_bonus")
	c.HP, c.AC = statblock.FigureOf(k.text("hit_points")), armourOf(k.take("armor_class"))
	c.HP.Remark = cmp.Or(k.text("hit_points_roll", "hit_dice"), c.HP.Remark)
	c.AC.Remark = cmp.Or(k.text("armor_desc", "armor_detail"), c.AC.Remark)
	c.readScores(&k, k.take("ability_scores"))
	var saves, skills []string
	for _, key := range statblock.Abilities {
		if bonus := k.text(words().Stats[key][1] + "_save"); bonus != "" {
			saves = append(saves, key+" "+signed(bonus))
		}
	}
	for _, trained := range k.take("proficiencies").Array() {
		kind, name, _ := strings.Cut(prose(trained.Get("proficiency")), ": ")
		if bonus := cmp.Or(name, kind) + " " + signed(textOf(trained.Get("value"))); kind == "Saving Throw" {
			saves = append(saves, bonus)
		} else {
			skills = append(skills, bonus)
		}
	}
	c.Lines[statblock.Saves], c.Lines[statblock.Skills] = joined(", ", saves...), joined(", ", skills...)
	return l.putKeyed(&c, k)
}

// armourOf takes the first of a list of armour classes, and words the rest as its notes.
func armourOf(v gjson.Result) statblock.Figure {
	if !v.IsArray() {
		return statblock.FigureOf(textOf(v))
	}
	first := v.Get("0")
	all := []string{joined(" ", prose(first.Get("type")), prose(first.Get("armor")), prose(first.Get("desc")))}
	for index, other := range v.ForEach {
		if index.Num > 0 {
			all = append(all, prose(other))
		}
	}
	return statblock.Figure{Value: cmp.Or(textOf(first.Get("value")), textOf(first)), Remark: joined("; ", all...)}
}
