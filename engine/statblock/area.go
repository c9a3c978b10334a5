package statblock

import (
	"strings"

	"riposte/engine/effect"
)

var (
	victims = setOf("creature creatures target targets humanoid humanoids those anyone everyone enemy enemies foe foes each")
	crowds  = setOf("each all creatures humanoids those anyone everyone enemies foes any cone line sphere cube cylinder emanation")
	// choosy words narrow the targets in ways that the GM sees to in choosing them.
	choosy         = setOf("non other except isn't aren't not smaller larger humanoid humanoids undead living beast beasts evil good doesn't without wearing holding")
	movements      = setOf("moves move flies fly teleports leaps jumps jump charges swims burrows")
	conditionWords = setOf(strings.ReplaceAll(conditions, "|", " ") + " grappling")
	// timing words put a save off, or make it hang on something. Narration has them and does neither.
	timing    = setOf("if when whenever while unless until provided instead otherwise already turn turns time round touches hits enters following random randomly roll depending effects attempts tries fails")
	narration = strings.NewReplacer("once by the following effect", "", "when it does", "", "as it does", "", "when it lands", "", "when it leaps", "", "when it arrives", "",
		"whose space", "", " enters is targeted", "", "turns into", "", "turns its", "", "while doing so", "", " if it has room", "",
		" enters for the first time", "", " is willing or that", "")
	runUp    = opening(`if the [a-z' -]+ (?:moves|jumps|flies|swims|dives) at least [^,]+, `)
	overruns = opening(`(?:whenever )?the [^,]{1,40} enters (?:a|the) creature's space, `)
	canSense = opening(`if the (?:target|creature) can (?:see|hear)(?: or hear| and hear)? [a-z' ]+, `)
)

// opensArea reads a sentence of an action that makes no attack: whom it is for, and perhaps their save.
func (d *deed) opensArea(c *clause) {
	rest := *c
	if m := rest.take(namedSave); m != nil {
		if d.aims(string(rest)) && d.newSave(m[1:], "") != nil {
			*c, d.several = "", d.several && !strings.HasPrefix(string(rest), "one ")
		}
		return
	}
	d.skipsProviso(&rest)
	for _, verb := range []string{"must ", "make"} {
		from := rest
		if who, m := from.seek(verb, mustSave); m != nil && !strings.Contains(who, " takes ") {
			if from = rest[len(who):]; (victims.in(who) || who == "it " && rest != *c) && d.aims(who) && d.opensSave(&from, "") {
				*c, d.several = from, d.several && who != "the target "
			}
			return
		}
	}
	if who, after, takes := strings.Cut(string(rest), " takes "); takes && victims.in(who) && d.aims(who) {
		d.harmsFirst(c, clause(after))
	} else if d.aims(string(rest)) {
		*c = ""
	}
}

// harmsFirst reads damage that comes before its save, which is then all that may follow.
func (d *deed) harmsFirst(c *clause, damage clause) {
	d.lost = true
	if d.outcomes(&damage, &d.hit, ""); d.saves != nil || damage != "" && !d.savesLate(&damage) {
		d.hit, d.saves = nil, nil
	} else {
		*c = ""
	}
}

// skipsProviso leaves it to the GM to see that the action may be taken.
func (d *deed) skipsProviso(c *clause) {
	whenever := strings.HasPrefix(string(*c), "whenever")
	if c.skip(canSense) {
		d.remark()
	} else if c.skip(runUp) || c.skip(overruns) {
		d.moves, d.several = true, d.several || whenever
		d.remark()
	} else if before, _, found := strings.Cut(string(*c), ", provided that it "); found && !strings.Contains(string(*c), "dc ") {
		*c = clause(before)
		d.remark()
	}
}

// aims reads words that say whom an action is for, and how far off. It refuses any that say more.
func (d *deed) aims(text string) bool {
	text = narration.Replace(text)
	if timing.in(text) || number(text) > 0 || dealsDamage(text) || containsAny(text, " attack ", "dc ", " hp", "takes ", " minute", "for each", "rolls a ") {
		d.lost = true
		return false
	}
	if bound.in(text) {
		d.doubt()
	}
	var borne []string
	words := strings.FieldsFunc(text, parts)
	for i, word := range words {
		switch {
		case word == "feet" && i > 0:
			d.feet = max(d.feet, min(number(words[i-1]), mostFeet))
		case crowds[word], word == "targets" && (i == 0 || number(words[i-1]) > 1 || crowds[words[i-1]] || words[i-1] == "the"):
			d.several = true
		case choosy[word]:
			d.remark()
		case movements[word]:
			d.moves = true
			d.remark()
		case conditionWords[word]:
			borne = append(borne, string(d.bears(strings.Replace(word, "grappling", "grappled", 1))))
		}
	}
	if borne == nil {
		return true
	}
	d.only, d.lost = effect.Formula(strings.Join(borne, " or ")), !needsBorne().MatchString(text)
	d.remark()
	return !d.lost
}

// needsBorne tells a condition that a target must have from one that it must not, or is given.
var needsBorne = anywhere(`(?:creatures?|targets?|humanoids?)(?: within \d+ feet(?: of it)?)?(?: that is| it is| it has| that it is| currently| is currently| that has the)? (?:` + conditions + `|grappling)|` +
	`(?:one|a|an|each) (?:` + conditions + `)(?: or \w+)? (?:creature|target|humanoid)`)

const mostFeet = 99_999
