package statblock

import (
	"slices"
	"strings"

	"riposte/engine/effect"
	"riposte/engine/sheet"
)

var (
	paces     = anywhere(`\d{1,4}`)
	saveBonus = anywhere(ability + `:? ?([-+]? ?\d{1,2})\b`)
	typeWords = setOf(strings.ReplaceAll(damageTypes, "|", " "))
	listWords = setOf("and or damage none condition conditions")
)

// readLines reads speed, saving throws and resistances.
func (r *reader) readLines() {
	lines := &r.block.Lines
	// On one line of places, it goes by its quickest way. What is in brackets is for some other form.
	speeds, _, _ := strings.Cut(strings.ReplaceAll(plain(lines[Speed]), "(hover)", ""), "(")
	if found := paces().FindAllString(speeds, -1); found != nil && !strings.Contains(speeds+" ", " m ") {
		r.Speed = metres(number(slices.MaxFunc(found, func(a, b string) int { return number(a) - number(b) })))
	}
	for _, m := range saveBonus().FindAllStringSubmatch(plain(lines[Saves]), -1) {
		if i := slices.Index(Abilities[:], m[1]); r.block.Scores[i] != "" {
			r.Training[i] = number(m[2]) - Bonus(number(r.block.Scores[i]))
		}
	}
	r.resist(Vulnerabilities, effect.Double)
	r.resist(Resistances, effect.Half)
	r.resist(Immunities, effect.All)
	r.resist(ConditionImmunities, effect.All)
}

// resist reads a list such as "cold, fire; piercing and slashing from nonmagical attacks".
func (r *reader) resist(line Line, by effect.By) {
	var left []string
	sways := false // A simulation may take the party's weapons for ones that get past a resistance, but hardly an immunity.
	for group := range strings.SplitSeq(r.block.Lines[line], ";") {
		words := slices.DeleteFunc(strings.FieldsFunc(plain(group), parts), func(word string) bool { return listWords[word] })
		known := slices.IndexFunc(words, func(word string) bool {
			return !typeWords[word] && r.listed(strings.Replace(word, "exhausted", "exhaustion", 1)) == ""
		})
		if known >= 0 {
			left, sways = append(left, strings.TrimSpace(group)), sways || line == Immunities && typeWords.in(strings.Join(words, " "))
			words = words[:unqualified(words, known, line)]
		}
		for _, word := range words {
			r.resistOne(strings.Replace(word, "exhausted", "exhaustion", 1), by)
		}
	}
	if left != nil {
		r.Entries = append(r.Entries, sheet.Entry{Name: r.unique(r.label(line.Key())), Left: strings.Join(left, "; "), Sways: sways})
	}
}

// unqualified counts the words before a proviso that it surely does not bear on. One about weapons bears on the three types that weapons deal.
func unqualified(words []string, proviso int, line Line) int {
	physical := slices.IndexFunc(words[:proviso], func(word string) bool { return word == "bludgeoning" || word == "piercing" || word == "slashing" })
	switch rest := strings.Join(words[proviso:], " "); {
	case line == ConditionImmunities && !provisos.in(rest) && !containsAny(rest, "from", "by", "with", "only"):
		return proviso
	case !containsAny(rest, "magical", "weapons", "attacks"):
		return 0
	case physical >= 0:
		return physical
	case strings.HasPrefix(rest, "nonmagical"), strings.HasPrefix(rest, "non magical"):
		return proviso
	}
	return 0
}

func (r *reader) resistOne(word string, by effect.By) {
	kinds := []string{r.typeName(word)}
	if !typeWords[word] {
		kinds = []string{r.listed(word), r.listed(twins[word])}
	}
	for _, kind := range kinds {
		if resist := (effect.Resist{Type: kind, By: by}); kind != "" && (typeWords[word] || by == effect.All) && !slices.Contains(r.Resists, resist) {
			r.Resists = append(r.Resists, resist)
		}
	}
}

// seared is the key of the condition that keeps its bearer from regenerating once.
const seared = "seared"

var (
	regains = opening(`[^,]{1,60} regains ` + amount + ` hp at the (?:start|beginning) of (?:its|his|her|each of its) turns?(?:,? (?:if|as long as|provided) (?:it|he|she) has at least (?:1|one) hp)?( (?:and|if it) isn't in [a-z ]+)?$`)
	stopped = opening(`if [^,]{1,60} takes ((?:(?:` + damageTypes + `)(?: damage)?,? (?:or )?)+)(damage from [a-z ]+, )?(?:this trait|its regeneration|this) doesn't (?:function|work) ` +
		`(?:at the start of|on|until the end of) [^,]{1,60} next turn$`)
)

// regenerates reads a trait that gives HP back, unless it needs something that the engine cannot judge. What may stop it is left to the GM.
func (r *reader) regenerates(a *action) {
	if !strings.Contains(a.Text, "regains") {
		return
	}
	all := sentences(a.Text)
	m := regains().FindStringSubmatch(plain(all[0]))
	a.sways = a.sways || strings.Contains(plain(all[0]), " hp at the start of") || strings.Contains(a.name, "Regenerat")
	if m == nil || provisos.in(strings.SplitN(m[0], " regains ", 2)[0]) || !isFormula(sumOf(m[1]+m[2]+m[3])) || len(r.Triggers) > 0 {
		return
	}
	heal := []effect.Effect{{Do: effect.Heal, If: "hp > 0", Amount: effect.Formula(sumOf(m[1] + m[2] + m[3]))}}
	var stops []effect.Trigger
	rest := leftover{sentence: all[0]}
	if m[4] != "" {
		rest.remark()
	}
	for _, rest.sentence = range all[1:] {
		text := plain(rest.sentence)
		switch by := stopped().FindStringSubmatch(text); {
		case by != nil && r.listed(seared) != "" && stops == nil:
			for word := range strings.FieldsFuncSeq(by[1], parts) {
				if typeWords[word] && len(stops) < len(typeWords) {
					stops = append(stops, effect.Trigger{Name: a.name, When: effect.Harmed, Type: r.typeName(word), Effects: effect.NewList(effect.Effect{Do: effect.Afflict, Name: seared})})
				}
			}
			if heal = []effect.Effect{{Do: effect.Heal, If: "hp > 0 and not " + seared, Amount: heal[0].Amount}, {Do: effect.Cure, Name: seared}}; by[2] != "" {
				rest.remark()
			}
		case containsAny(text, "hasn't", "isn't", "unless", "instead", "only while", "only when", "only in", "functions only", "works only"):
			return
		default:
			rest.remark()
		}
	}
	r.Triggers = append(append(r.Triggers, effect.Trigger{Name: a.name, When: effect.ActionStart, Effects: effect.NewList(heal...)}), stops...)
	a.played, a.leftover = true, rest
}
