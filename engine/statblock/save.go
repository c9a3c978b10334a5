package statblock

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"riposte/engine/effect"
	"riposte/engine/game"
)

// save is a saving throw that a target makes.
type save struct {
	// score and only are formulas.
	score, only      effect.Formula
	dc               int
	failure, success []effect.Effect
	// half is set if a success takes half of a failure's damage.
	half bool
	// told is set once the text has come to what a failure brings, and moves if that starts with a push.
	told, moves bool
}

// isBare reports whether all that comes of it is left to the GM.
func (s *save) isBare() bool { return len(s.failure)+len(s.success) == 0 }

const (
	ability = `(str|dex|con|int|wis|cha)[a-z]*`
	// throw is "DC 13 Dexterity saving throw", in any order, or with a choice of two.
	throw  = `(?:an? )?(?:successful )?(?:dc ?(\d{1,2}) )?` + ability + `(?: or ` + ability + `)? sav(?:e|ing)\b(?:[:,]? \(?dc ?(\d{1,2})\)?)?(?: \([a-z' ]*choice\))?`
	halved = `(?:(?:takes?|taking) )?(?:only )?half(?: (?:as much|of|that|this|the|amount|total))*(?: (?:` + damageTypes + `))?(?: damage)?`
	// spared is the rest of a success, which only denies what a failure brings.
	spared   = `(?: only| instead|(?:,? (?:and|but|with)|,) (?:it |they )?(?:isn't|aren't|are not|doesn't|don't|no|suffers no|takes no|avoids) [^.]*)?`
	aSuccess = `(?:an? )?(?:success(?:ful(?: one| save)?)?|save)`
	aFailure = `(?:an? )?fail(?:ure|ed save|ed one)?`
)

var (
	mustSave = opening(`(?:must (?:each |also |then |immediately )?(?:succeed(?: on| at| in| with)?|make(?: on)?|pass|attempt|roll)|makes?) ` + throw +
		`(?: against (?:this |the |being )?[a-z]+)?`)
	namedSave = opening(throw + `[,.]? ?`)
	orElse    = opening(`,? or (?:else )?`)
	taking    = opening(`[,;]? (?:and )?(?:taking|takes?) `)
	onFailure = opening(` (?:on ` + aFailure + `|if it fails)\b`)
	orHalf    = opening(`,? (?:or |and |\()?` + halved + ` (?:on ` + aSuccess + `|if it succeeds)\)?` + spared)
	// savesAfter is a save that is named after its damage.
	savesAfter = opening(`,? (?:(or ` + halved + `) (?:with|on|if it makes|if it succeeds on)|unless (?:it|they) (?:succeeds? on|makes?)) ` + throw + `$`)

	failed = opening(`[,;:]? ?(?:failure: |first failure:? |on ` + aFailure + `,? |if ` + target + ` fails?(?: (?:the|this|its) save)?, |if the save fails, |` +
		`(?:(?:an?|any|each) (?:creature|target)|those|creatures|targets) (?:that|who) fails?(?: (?:the|this|its|their) save)? )`)
	failedBadly = opening(`(?:failure|if (?:the save|` + target + `) fails(?: (?:the|this) save)?|(?:an?|any) (?:creature|target) that fails(?: (?:the|this) save)?) by (\d{1,2}) or more[,:]? `)
	succeeded   = opening(`[,;]? ?(?:success: |on ` + aSuccess + `,? |if (?:the save|` + target + `) (?:succeeds?|is successful)(?: on the save)?, |` +
		`(?:(?:an?|any|each) (?:creature|target)|those|creatures) (?:that|who) succeeds?(?: on (?:the|this) save)? )`)
	takesHalf = opening(`(?:` + target + ` )?(?:only )?` + halved + spared + `(,|;| and | but |$)`)
	repeats   = opening(`(?:,? and |, )?(at the end of each of (?:its|their) turns, )?(?:(?:the|a|an|each) (?:[a-z]+ )?(?:target|creature)|it|they)? ?(?:can |may |must )?` +
		`(?:repeats? (?:the|this|its|that) (?:[a-z]+ )?save|makes? (?:another save|` + throw + `))( at the end of each of (?:its|their) turns)?` +
		`,? (?:ending|and ends) (?:the|this) (?:[a-z]+ )?(?:effect|condition|poison|paralysis|blindness)s?(?: on (?:itself|themselves))?(?: early)? (?:on|with) ` + aSuccess + `$`)
	aMinuteOn = opening(`after 1 minute, (?:it|the target) (?:succeeds automatically|automatically succeeds)$`)
)

// newSave takes the groups of throw. It is nil if the game cannot roll it.
func (d *deed) newSave(m []string, only effect.Formula) *save {
	s := &save{dc: number(m[0] + m[3]), score: d.game.saves[m[1]], only: only}
	if m[2] != "" {
		s.score = "max(" + s.score + ", " + d.game.saves[m[2]] + ")"
	}
	if s.dc == 0 || m[0] != "" && m[3] != "" || d.game.saves[m[1]] == "" || m[2] != "" && d.game.saves[m[2]] == "" {
		return nil
	}
	d.saves, d.open, d.into, d.rival = append(d.saves, s), s, nil, false
	return s
}

func (d *deed) lastSave() *save {
	if d.saves == nil {
		return nil
	}
	return d.saves[len(d.saves)-1]
}

// fails reads what a failure of the open save brings.
func (d *deed) fails(c *clause) {
	s := d.open
	c.skip(overruns)
	_, push := new(*c).seek("p", moved)
	s.told, s.moves = true, push != nil && !isGrave(string(*c))
	d.outcomes(c, &s.failure, "")
}

// halves reads that a success takes half, which books may say long after the save.
func (d *deed) halves(c *clause) bool {
	rest := *c
	if d.saves == nil || d.rival || !strings.Contains(string(rest), "half") || !rest.skip(succeeded) || !giveBack(&rest, rest.take(takesHalf)) {
		return false
	}
	*c, d.into, d.lastSave().half = rest, nil, true
	return true
}

// opensSave reads "must make a save", and what the same sentence says comes of it.
func (d *deed) opensSave(c *clause, only effect.Formula) bool {
	rest := *c
	m := rest.take(mustSave)
	if m == nil || rest != "" && !rest.opens(orElse) && !rest.opens(taking) && !rest.opens(failed) {
		return false
	}
	s := d.newSave(m[1:], only)
	if s == nil {
		return false
	}
	switch *c = rest; {
	case c.skip(orElse):
		d.fails(c)
		c.skip(onFailure)
		s.half = c.skip(orHalf)
	case rest.skip(taking):
		var failure []effect.Effect
		if d.outcomes(&rest, &failure, ""); rest.skip(onFailure) {
			d.outcomes(&rest, &failure, "")
			s.failure, s.half, *c = failure, rest.skip(orHalf), rest
		}
	}
	if *c != "" && !d.halves(c) {
		d.followsSave(c)
	}
	return true
}

// followsSave reads what comes of the open save.
func (d *deed) followsSave(c *clause) bool {
	s, rest := d.open, *c
	if m := rest.take(failedBadly); m != nil && !strings.Contains(string(rest), "instead") {
		var worse []effect.Effect
		if d.outcomes(&rest, &worse, effect.Formula(fmt.Sprint("total <= ", s.dc-number(m[1])))); rest == "" {
			s.failure, d.into, *c = append(s.failure, worse...), nil, ""
		}
		return true
	}
	switch {
	case c.skip(failed):
		d.into = &s.failure
		if d.fails(c); c.skip(orHalf) {
			s.half = true
		} else if !d.halves(c) && (c.opens(succeeded) || c.opens(repeats)) {
			d.followsSave(c)
		}
	case c.skip(succeeded):
		if d.into = nil; strings.Contains(string(*c), "half") {
			*c = rest
		} else {
			d.outcomes(c, &s.success, "")
		}
	case c.skip(aMinuteOn):
		for i := range s.failure {
			if e := &s.failure[i]; e.Do == effect.Afflict && e.Value != "" && e.Until == "" {
				e.Turns = effect.Formula(strconv.Itoa(turnsIn["minute"]))
			}
		}
	default:
		return d.savesAgain(c)
	}
	return true
}

// savesAgain reads a save that ends the open one's conditions. The game must have them end by that very save.
func (d *deed) savesAgain(c *clause) bool {
	s, rest := d.open, *c
	m := rest.take(repeats)
	if m == nil || m[1]+m[6] == "" {
		return false
	}
	score, dc := cmp.Or(d.game.saves[m[3]], s.score), cmp.Or(number(m[2]+m[5]), s.dc)
	for _, list := range [][]effect.Effect{s.failure, s.success} {
		found := false
		for i := range list {
			switch e := &list[i]; {
			case e.Do != effect.Afflict || e.Name == "prone" || e.Name == "grappled":
			case d.game.endedBy(e.Name, score) == "" || found || m[4] != "": // Two conditions would each have a save of their own.
				d.remark()
				d.sways = d.sways || d.game.rules.Listed(e.Name).Skips // It would keep them out of the whole fight.
			default:
				e.Name, e.Value, found = d.game.endedBy(e.Name, score), effect.Formula(strconv.Itoa(dc)), true
			}
		}
	}
	if *c, d.into = "", nil; !effect.Any(s.failure, func(e *effect.Effect) bool { return e.Value != "" }) {
		d.remark()
	}
	return true
}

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
		if who, m := from.seek(verb, mustSave); m != nil {
			if from = rest[len(who):]; (victims.in(who) || who == "it " && rest != *c) && d.aims(who) && d.opensSave(&from, "") {
				*c, d.several = from, d.several && who != "the target "
			}
			return
		}
	}
	if who, after, takes := strings.Cut(string(rest), " takes "); takes && victims.in(who) && d.harmsFirst(who, clause(after)) || d.aims(string(rest)) {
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

// harmsFirst reads "takes 7 damage, or half with a save".
func (d *deed) harmsFirst(who string, c clause) bool {
	e, ok := d.damage(&c)
	m := c.take(savesAfter)
	if !ok || m == nil || !d.aims(who) || d.newSave(m[2:], "") == nil {
		return false
	}
	d.open.failure, d.open.half = []effect.Effect{e}, m[1] != ""
	return true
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
	d.only, d.lost = effect.Formula(strings.Join(borne, " or ")), !needsBorne.MatchString(text)
	d.remark()
	return !d.lost
}

// needsBorne tells a condition that a target must have from one that it must not, or is given.
var needsBorne = anywhere(`(?:creatures?|targets?|humanoids?)(?: within \d+ feet(?: of it)?)?(?: that is| it is| it has| that it is| currently| is currently| that has the)? (?:` + conditions + `|grappling)|` +
	`(?:one|a|an|each) (?:` + conditions + `)(?: or \w+)? (?:creature|target|humanoid)`)

const mostFeet = 99_999

// check words it as an effect. Dice that a success halves, or that several share, are rolled first.
func (s *save) check(rolls *[]effect.Effect, several bool) effect.Effect {
	failure, success := slices.Clone(s.failure), slices.Clone(s.success)
	for i := range failure {
		e := &failure[i]
		if e.Do != effect.Damage {
			continue
		}
		if (s.half || several) && strings.Contains(string(e.Amount), "d") {
			name := strings.TrimSuffix("harm"+strconv.Itoa(len(*rolls)+1), "1")
			*rolls = append(*rolls, effect.Effect{Do: effect.Let, Name: name, Be: e.Amount})
			e.Amount = effect.Formula(name)
		}
		if s.half {
			success = append(success, effect.Effect{Do: effect.Damage, If: e.If, Amount: e.Amount + " / 2", Type: e.Type})
		}
	}
	check := effect.Effect{Do: effect.Check, If: s.only, Check: saveCheck, Score: s.score, Needs: effect.Formula(strconv.Itoa(s.dc))}
	if !s.isBare() {
		check.Then = effect.Branches{game.Failure: failure, game.Success: success}
		maps.DeleteFunc(check.Then, func(_ string, list []effect.Effect) bool { return list == nil })
	}
	return check
}
