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
	taking    = opening(`(?:[,;]? (?:and )?|` + target + ` )(?:taking|takes?) `)
	onFailure = opening(` (?:on ` + aFailure + `|if it fails)\b`)
	orHalf    = opening(`,? (?:or |and |\()?` + halved + ` (?:on ` + aSuccess + `|if it succeeds)\)?` + spared)
	// savesAfter is a save that is named after its damage. Any way but "unless" halves it.
	savesAfter = opening(`(?:,? or ` + halved + ` (?:with|on|if (?:it|they|the target) (?:makes?|succeeds? on)) |(,? unless (?:it|they) (?:succeeds? on|makes?) )| \()` + throw + `(?:(?: for)? half(?: damage)?\))?$`)
	// saveHalves is the same in a sentence of its own. Without a DC it is of the save before.
	saveHalves = opening(`(?:` + throw + `|a successful save) (?:halves (?:the|this)(?: [a-z]+)? damage|reduces (?:the|this)(?: [a-z]+)? damage (?:by|to) half)( and (?:prevents|negates|avoids) [^.]*)?`)

	failed = opening(`[,;:]? ?(?:failure: |first failure:? |on ` + aFailure + `,? |if ` + target + ` fails?(?: (?:the|this|its) save)?, |if the save fails, |` +
		`(?:(?:an?|any|each) (?:creature|target)|those|creatures|targets) (?:that|who) fails?(?: (?:the|this|its|their) save)? )`)
	failedBadly = opening(`(?:failure|if (?:the save|` + target + `) fails(?: (?:the|this) save)?|(?:an?|any) (?:creature|target) that fails(?: (?:the|this) save)?) by (\d{1,2}) or more[,:]? `)
	succeeded   = opening(`[,;]? ?(?:success: |on ` + aSuccess + `,? |if (?:the save|` + target + `) (?:succeeds?|is successful)(?: on the save)?, |` +
		`(?:(?:an?|any|each) (?:creature|target)|those|creatures) (?:that|who) succeeds?(?: on (?:the|this) save)? )`)
	takesHalf = opening(`(?:` + target + ` )?(?:only )?` + halved + spared + `(,|;| and | but |$)`)
	repeats   = opening(`(?:,? and |, )?(at the end of (?:each of )?(?:its|their) turns, )?(?:(?:the|a|an|each) (?:[a-z]+ )?(?:target|creature)|it|they)? ?(?:can |may |must )?` +
		`(?:repeats? (?:the|this|its|that) (?:[a-z]+ )?save|makes? (?:another save|` + throw + `))( at the end of (?:each of )?(?:its|their) turns)?` +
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
	if d.saves == nil || d.rival || !strings.Contains(string(rest), "hal") {
		return false
	}
	if m := rest.take(saveHalves); m != nil && m[1]+m[4] != "" || m == nil && (!rest.skip(succeeded) || !giveBack(&rest, rest.take(takesHalf))) {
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
	if *c = rest; c.skip(orElse) {
		d.fails(c)
		c.skip(onFailure)
		s.half = c.skip(orHalf)
	}
	if *c != "" && !d.halves(c) {
		d.followsSave(c)
	}
	return true
}

// takesOnFailure reads "taking 7 damage on a failed save", and what follows.
func (d *deed) takesOnFailure(c *clause) bool {
	var failure []effect.Effect
	rest := *c
	if !rest.skip(taking) {
		return false
	}
	if d.outcomes(&rest, &failure, ""); !rest.skip(onFailure) {
		return false
	}
	d.outcomes(&rest, &failure, "")
	d.open.failure, d.open.half = failure, rest.skip(orHalf)
	if *c = rest; *c != "" && !d.halves(c) {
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
	case s.isBare() && d.takesOnFailure(c):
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

// savesLate reads a save that is named after its damage, which is all of an area's, or the last of a hit's.
func (d *deed) savesLate(c *clause) bool {
	if len(d.hit) == 0 || !strings.Contains(string(*c), "dc") {
		return false
	}
	from, rest := 0, *c
	if d.attack != nil {
		from = len(d.hit) - 1
	}
	var groups []string
	half, whole := true, !effect.Any(d.hit[from:], func(e *effect.Effect) bool { return e.Do != effect.Damage })
	if m := rest.take(savesAfter); m != nil && (m[1] != "" || strings.Contains(m[0], "half")) {
		groups, half = m[2:], m[1] == ""
	} else if m := rest.take(saveHalves); m != nil && rest == "" {
		groups, whole = m[1:], whole || m[5] != "" && d.attack == nil
	}
	if groups == nil || !whole || d.newSave(groups, "") == nil {
		return false
	}
	d.open.failure, d.open.half = slices.Clone(d.hit[from:]), half
	*c, d.hit = "", d.hit[:from]
	return true
}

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
