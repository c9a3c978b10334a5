package statblock

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/valid"
)

// The grammar of what befalls a target: damage, conditions and saves, joined by "and".
const (
	diceTerms = `\d{0,3} ?d ?\d{1,3}(?: ?[-+] ?(?:\d{0,3}d)?\d{1,3}\b)*`
	// amount is "7 (2d4 + 2)", bare dice, or a number that never varies.
	amount      = `(?:\d+ ?\( ?(` + diceTerms + `|\d{1,3}) ?\)|\(?(` + diceTerms + `)\)?|(\d{1,3})\b)`
	damageTypes = `acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder`
	conditions  = `blinded|charmed|deafened|frightened|grappled|incapacitated|paralysed|petrified|poisoned|prone|restrained|stunned|unconscious`
	target      = `(?:(?:(?:the|a|that|each|any) )?(?:target|creature|victim)s?|it|they)`
	// likelyPC is what the players' characters are taken to be.
	likelyPC = `(?:an? )?(?:(?:medium|large|huge)(?: size| creature)? or smaller(?: creature| target)?|humanoid|` +
		`(?:creature other than|creature that isn't|not) (?:,? ?(?:or )?(?:an? )?(?:undead|construct|elf|fiend|ooze|plant))+)` +
		`(?: and [a-z' -]+ (?:doesn't (?:already )?have|isn't (?:already )?grappling) [a-z ]+)?`
)

var (
	joint = opening(`[,;]? ?(?:(?:and|plus|\+),? ?)?(?:then |in addition, |additionally, )?`)
	// bystanders are for the GM to treat as the target is.
	bystanders = opening(`the target and (?:each|all|any)(?: other)? creatures? within \d+ feet of (?:it|the target) `)
	subject    = opening(target + ` (?:also |then )?`)
	// An "if" that the engine can judge has a formula for its first group, and else always holds.
	premise = opening(`if (?:the target|the creature|it)(?: is|'s) (?:(` + likelyPC + `)|(` + conditions + `)|a creature)(?:, |$)`)

	harm = opening(`(?:(?:takes?|taking|suffers?) )?(?:an? (?:additional|extra) )?` + amount + `(?: points of)?(?: (?:non)?magical)?` +
		`(?:((?:,? (?:or )?(?:` + damageTypes + `)){2,}) damage(?: \([a-z' ]*choice[a-z ]*\))?| ?(` + damageTypes + `)\b(?: damage)?|(?: ([a-z]+))? damage)`)

	becomes   = opening(`(?:(?:is|are|be|being|becomes?|becoming|falls?|falling|has|have|gains?) )?(?:also )?(?:knocked |rendered |the )?(` + conditions + `)\b(?: conditions?)?`)
	cause     = opening(` (?:by|of|with|in|from) [a-z'-]+(?: [a-z'-]+){0,5}?( for | until |,| and | \(|$)`)
	escape    = opening(` \(escaped?(?: dc)?:? ?(\d{1,2})\)`)
	forTime   = opening(` for (?:the next )?(\d{1,3}|one|an?|ten|\d{1,2}d\d{1,2}) (round|turn|minute|hour|day)s?`)
	untilTurn = opening(` until the (start|beginning|end) of (?:(its|their|the target's|the creature's|that creature's)|[^.,]{1,40}?'s?) next turn`)
	sharesEnd = opening(` and (?:have|has|can't|(?:is |be )?unable) [^,.]*?( for \d| until the )`)
	whileHeld = opening(` (?:until (?:the|this) grapple ends|while grappled(?: in this way)?)`)

	moved = opening(`(?:(?:is|are|be|being) )?(?:also )?(?:pushed|pulled|knocked back|thrown|flung)(?: (?:up to|up|back|away|straight|directly|horizontally|\d+ feet))+(?: (?:from|towards?) (?:it|the [a-z' -]+?))?(,| and |$)`)
	// aside is an outcome that is not played. What follows it still befalls the target, unless it has one of the hedges.
	aside  = opening(`(?:(?:is|are|be|becomes?|suffers?|drops?|begins?|sinks?|contracts?|can't) [^,;.]+?(,? and )|[^,;.]+?(, and (?:the target|the creature) ))`)
	hedges = setOf("or can may must not isn't doesn't within dc damage that immune resistant")
	// An outcome is whole if a break follows it, and no proviso. A condition whose end is unknown is the GM's to end.
	breaks    = opening(`$|[,;] | (?:and,?|plus|\+|or|as|from|but|until) | on (?:a )?fail| if it fails| in melee| \(`)
	qualifies = opening(`[,;]? \(?(?:but )?(?:only|if [^i]|if it [^f]|unless|provided|when [^i]|when it [^r]|whenever|while|as long|except|instead|at [^w]|for|per|against)`)
	subjected = opening(`is subjected to the following effect$`)
	flavour   = opening(`,? (?:as|from) `)
)

// outcomes reads as many as it can into a list, and leaves the rest in the clause.
func (d *deed) outcomes(c *clause, into *[]effect.Effect, only effect.Formula) {
	for *c != "" {
		rest := *c
		rest.skip(joint)
		if m := rest.take(premise); m != nil {
			only = both(only, d.judge(m))
		}
		if rest.skip(bystanders) {
			d.doubt()
		}
		rest.skip(subject)
		switch {
		case d.harms(&rest, into, only), d.afflicts(&rest, into, only):
		case into == &d.hit && d.opensSave(&rest, only):
			*c = rest
			return
		case into == &d.hit && rest.skip(subjected):
			d.awaited = &only
		case giveBack(&rest, rest.take(moved)):
			d.remark()
		case d.skipsAside(&rest, into, only):
		default:
			if c.opens(flavour) && !isGrave(string(*c)) && !provisos.in(string(*c)) {
				*c = ""
			}
			return
		}
		*c = rest
	}
}

// skipsAside passes over an outcome if the next one can be read.
func (d *deed) skipsAside(c *clause, into *[]effect.Effect, only effect.Formula) bool {
	rest := *c
	m := rest.take(aside)
	if m == nil || hedges.in(m[0]) || provisos.in(strings.Replace(m[0], "turn to stone", "", 1)) || !d.harms(&rest, into, only) && !d.afflicts(&rest, into, only) {
		return false
	}
	d.leave(m[0])
	*c = rest
	return true
}

// giveBack unreads the last group of a match, which only showed where it ends.
func giveBack(c *clause, m []string) bool {
	if m != nil {
		*c = clause(m[len(m)-1]) + *c
	}
	return m != nil
}

// judge returns the formula of a premise. One that holds for PCs is the GM's to judge for anyone else.
func (d *deed) judge(premise []string) effect.Formula {
	switch {
	case premise[1] != "":
		d.remark()
		return "target.pc"
	case premise[2] != "":
		return d.bears(premise[2])
	}
	return ""
}

// bears is the formula for a target who has a condition.
func (d *deed) bears(condition string) effect.Formula {
	if d.game.listed(condition) == "" {
		d.doubt()
		return "0"
	}
	return effect.Formula("target." + d.game.listed(condition))
}

func both(a, b effect.Formula) effect.Formula {
	if a == "" || b == "" {
		return a + b
	}
	return a + " and " + b
}

// harms reads a run of damage, unless a proviso follows it.
func (d *deed) harms(c *clause, into *[]effect.Effect, only effect.Formula) bool {
	var run []effect.Effect
	rest := *c
	for next := rest; ; next.skip(joint) {
		e, ok := d.damage(&next)
		if !ok {
			break
		}
		e.If = only
		run, rest = append(run, e), next
	}
	if len(run) == 1 && into == &d.hit && rest.skip(hadAdvantage) {
		run[0].If = both(only, "better")
	}
	saved := into == &d.hit && len(d.game.saves) > 0 && strings.Contains(string(rest), "dc") && rest.opens(savesAfter)
	if run == nil || !isWhole(rest) && !saved || isChoice(rest) && into != &d.hit {
		return false
	}
	*c, *into = rest, append(*into, run...)
	return true
}

var hadAdvantage = opening(` if the attack roll had advantage`)

func isWhole(c clause) bool { return c.opens(breaks) && !c.opens(qualifies) }

var otherwise = opening(`,? or (half|takes? half|until)?`)

// isChoice reports whether something else may stand in for what has just been read.
func isChoice(c clause) bool {
	m := c.take(otherwise)
	return m != nil && m[1] == ""
}

var ofSomeType = opening(` of (?:the|an?|another) (?:[a-z]+ ){0,2}type[a-z' -]*?( on a | and |,|$)`)

// drained are what is harmed in place of HP.
var drained = setOf("strength dexterity constitution intelligence wisdom charisma str dex con int wis cha ability sanity more less extra")

func (d *deed) damage(c *clause) (effect.Effect, bool) {
	rest := *c
	m := rest.take(harm)
	if m == nil || drained[m[6]] {
		return effect.Effect{}, false
	}
	sum := sumOf(m[1] + m[2] + m[3])
	if _, err := dice.ParseFormula(sum); err != nil {
		return effect.Effect{}, false
	}
	if *c = rest; m[4] != "" || giveBack(c, c.take(ofSomeType)) { // Its type is the GM's choice.
		d.remark()
	}
	return effect.Effect{Do: effect.Damage, Amount: effect.Formula(sum), Type: d.game.typeName(cmp.Or(m[5], m[6]))}, true
}

// afflicts reads some conditions and how long they last, unless a proviso follows them.
func (d *deed) afflicts(c *clause, into *[]effect.Effect, only effect.Formula) bool {
	var run []effect.Effect
	rest, end := *c, effect.Effect{Do: effect.Afflict}
	for next := rest; end.Turns == "" && end.Until == "" && !end.Sustained; next.skip(joint) {
		m := next.take(becomes)
		if m == nil {
			break
		}
		if d.game.listed(m[1]) == "" {
			return false
		}
		run = append(run, effect.Effect{Name: d.game.listed(m[1]), Sustained: m[1] == "grappled"})
		skipCause(&next)
		if dc := next.take(escape); dc != nil {
			run[len(run)-1].Value = effect.Formula(strconv.Itoa(max(number(dc[1]), 1)))
			skipCause(&next)
		}
		lasts(&next, &end)
		rest = next
	}
	if after := rest; after.skip(joint) {
		if m := after.take(premise); m != nil && after == "" && len(run) > 0 {
			only, rest = both(only, d.judge(m)), ""
		}
	}
	if run == nil || !isWhole(rest) || isChoice(rest) {
		return false
	}
	held := slices.ContainsFunc(run, func(e effect.Effect) bool { return e.Sustained })
	for _, e := range run {
		k := end
		if e.Name == "prone" { // It lasts until they get up.
			k = effect.Effect{Do: effect.Afflict}
		}
		k.If, k.Name, k.Value, k.Sustained = only, e.Name, e.Value, k.Sustained || e.Sustained || held && e.Name == "restrained"
		*into = append(*into, k)
	}
	*c = rest
	return true
}

// skipCause passes over "by its webs".
func skipCause(c *clause) {
	rest := *c
	if giveBack(&rest, rest.take(cause)) && !provisos.in(string((*c)[:len(*c)-len(rest)])) {
		*c = rest
	}
}

// turnsIn counts the turns of six seconds in a unit of time.
var turnsIn = map[string]int{"round": 1, "turn": 1, "minute": 10, "hour": 600, "day": 14400}

// lasts reads how long a condition does. What outlasts any fight is given no end.
func lasts(c *clause, e *effect.Effect) {
	if ahead := *c; giveBack(&ahead, ahead.take(sharesEnd)) {
		c = &ahead // That outcome is still unread.
	}
	if m := c.take(forTime); m != nil {
		switch turns := number(m[1]) * turnsIn[m[2]]; {
		case turns == 1:
			e.Until = effect.ActorStarts
		case turns > 0 && turns <= valid.MaxScore:
			e.Turns = effect.Formula(strconv.Itoa(turns))
		case turns == 0 && turnsIn[m[2]] <= turnsIn["minute"] && isFormula(m[1]):
			e.Turns = effect.Formula(strings.TrimSuffix(fmt.Sprint(m[1], " * ", turnsIn[m[2]]), " * 1"))
		}
	} else if m := c.take(untilTurn); m != nil {
		e.Until = map[[2]bool]effect.Until{
			{true, false}: effect.BearerStarts, {true, true}: effect.BearerEnds, {false, false}: effect.ActorStarts, {false, true}: effect.ActorEnds,
		}[[2]bool{m[2] != "", m[1] == "end"}]
	} else {
		e.Sustained = c.skip(whileHeld)
	}
}

func isFormula(text string) bool {
	_, err := dice.ParseFormula(text)
	return err == nil
}

// sumOf writes a sum with its dice first.
func sumOf(sum string) string {
	rolled, plus := SplitDamage(sum)
	switch {
	case rolled == "":
		return strconv.Itoa(plus)
	case plus == 0:
		return rolled
	}
	return fmt.Sprintf("%s%+d", rolled, plus)
}

// SplitDamage parts the dice of a plain sum from its numbers.
func SplitDamage(sum string) (rolled string, plus int) {
	for term := range strings.SplitSeq(strings.ReplaceAll(strings.ReplaceAll(sum, " ", ""), "-", "+-"), "+") {
		n, err := strconv.Atoi(term)
		if plus += n; err != nil && term != "" {
			rolled += "+" + term
		}
	}
	return strings.TrimPrefix(strings.ReplaceAll(rolled, "+-", "-"), "+"), plus
}
