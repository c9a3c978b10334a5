package statblock

import (
	"cmp"
	"slices"
	"strings"

	"riposte/engine/effect"
	"riposte/engine/game"
)

// deed is an action that attacks or calls for a save, as its sentences are read in turn.
type deed struct {
	game *Game
	leftover
	attack *attack
	// hit is what follows a hit, beside the saves.
	hit   []effect.Effect
	saves []*save
	// open is the save that a "failure" or a "success" is of, and into the list that a further sentence adds to.
	open *save
	into *[]effect.Effect
	// awaited is set if the next sentence names a save, for those for whom its formula holds.
	awaited *effect.Formula
	// lost is set once something has been passed over that what follows may hang on.
	lost bool
	// rival is set once another save has been passed over, to which a later "half" may belong, and unread once damage has.
	rival, unread bool
	// These say whom an action with no attack is for.
	several, moves bool
	feet           int
	only           effect.Formula
}

// leftover is the sentences of an entry that are not played in full.
type leftover struct {
	sentence string
	left     []string
	sways    bool
}

// remark leaves the sentence in hand to the GM, though a simulation loses little by it.
func (l *leftover) remark() {
	if len(l.left) == 0 || l.left[len(l.left)-1] != l.sentence {
		l.left = append(l.left, l.sentence)
	}
}

// doubt leaves it, and any verdict with it.
func (l *leftover) doubt() {
	l.remark()
	l.sways = true
}

// leave is either, by the part of it that was not read.
func (l *leftover) leave(part string) {
	l.remark()
	l.sways = l.sways || inflicts(part)
}

type attack struct {
	bonus int
	// feet is 0 unless it shoots or is thrown.
	feet  int
	melee bool
	// blow is its own damage, and thrown that at range if it differs.
	blow, thrown effect.Effect
	// picky is set if only some targets will do.
	picky bool
}

// provisos make what they stand with hang on something.
var provisos = setOf(`if when whenever while unless until after before once provided instead otherwise already first every
	start starts starting end ends ending enter enters entering touch touching hits turn turns fails attempts tries following random randomly`)

func (g *Game) readDeed(prose string) *deed {
	d := &deed{game: g}
	for _, d.sentence = range sentences(prose) {
		c := clause(plain(d.sentence))
		whole := c
		if d.read(&c); c == "" {
			continue
		}
		if len(d.left) == 0 || d.left[len(d.left)-1] != d.sentence {
			d.sentence = afterDamage(d.sentence, strings.Count(string(whole), "damage")-strings.Count(string(c), "damage"))
		}
		if d.passOver(string(c)); c == whole {
			d.into, d.lost = nil, d.lost || isGrave(string(c)) || provisos.in(string(c))
		}
		if s := d.lastSave(); s != nil && !s.half && !d.rival && missedHalf().MatchString(string(c)) {
			d.saves, d.left, d.sways = nil, sentences(prose), true // A success would spare too much.
			break
		}
	}
	if d.attack == nil { // Damage that no save followed.
		d.hit = nil
	}
	d.saves = slices.DeleteFunc(d.saves, func(s *save) bool { return s.isBare() && (d.unread || !s.told) })
	if d.attack != nil && d.attack.blow.Do == "" && len(d.effects()) == 0 {
		d.attack = nil
	}
	return d
}

var missedHalf = anywhere(`succe.* hal(?:f|ves) [a-z ]*damage|half [a-z ]*damage.* succe|succe.* damage (?:by|to) half`)

// passOver leaves the rest of a sentence to the GM.
func (d *deed) passOver(rest string) {
	d.leave(rest)
	d.unread = d.unread || dealsDamage(rest) && !containsAny(rest, "at the start of", "at the end of", " every ", " or more")
	if rest = strings.ReplaceAll(rest, "escape dc", ""); containsAny(rest, "dc ", "following", "repeat", " check", "another save", "new save") {
		d.open, d.lost = nil, true
		d.rival = d.rival || strings.Contains(rest, "dc ") && strings.Contains(rest, " save") && (dealsDamage(rest) || !strings.Contains(rest, " or "))
	}
}

// afterDamage cuts off so many of a sentence's first damages, which are played, lest the GM deal them again.
func afterDamage(sentence string, played int) string {
	pieces := strings.SplitAfterN(sentence, "damage", played+1)
	if played == 0 || len(pieces) <= played {
		return sentence
	}
	return "… " + strings.TrimLeft(pieces[played], ",; ")
}

var (
	hitLabel = opening(`(?:hit:|hit\.|on a hit,) ?`)
	grips    = opening(`(?:until (?:this|the) grapple ends|while grappled(?: in this way)?), (?:the (?:grappled )?(?:target|creature)|it) |(?:the|a) grappled (?:target|creature) `)
)

// read takes what it understands of a sentence.
func (d *deed) read(c *clause) {
	switch {
	case d.saves == nil && d.savesLate(c):
	case d.attack == nil && d.saves == nil:
		if !d.lost && !d.opensAttack(c) {
			d.opensArea(c)
		}
	case d.awaited != nil:
		rest := *c
		if m := rest.take(namedSave); m != nil && rest == "" && d.newSave(m[1:], *d.awaited) != nil {
			*c = ""
		}
		d.awaited = nil
	case d.awaitsHit():
		d.strikes(c)
	case d.halves(c), d.open != nil && d.followsSave(c), d.lost:
	case c.opens(grips):
		d.restrains(c)
	case d.into != nil && c.opens(rider):
		d.outcomes(c, d.into, "")
	}
}

// awaitsHit reports whether nothing has yet been said of what an attack does.
func (d *deed) awaitsHit() bool {
	return d.attack != nil && d.into == nil && d.hit == nil && d.saves == nil && d.attack.blow.Do == "" && !d.lost
}

var (
	rider = opening(`(?:in addition, |additionally, )?(?:if |the target |the creature |it must |it is also )`)
	toHit = opening(`(.{0,60}?)(?:([-+] ?\d{1,2}) to hit|attack(?: roll)?: ?([-+]? ?\d{1,2})\b(?: to hit)?)( with spell)?`)
	// blowStart finds the damage where no "Hit:" marks it.
	blowStart = anywhere(`\bhit: ?|(?:\b\d+ ?\( ?)?\b\d+ ?d ?\d|\b\d+ (?:` + damageTypes + `) damage`)
	ranged    = opening(`ranged?:? (\d{1,4})`)
	// secondGrip is damage that stands in for the first, which any further damage then follows.
	secondGrip  = opening(`(?: in melee)?,? or `)
	gripEnd     = opening(`([^.]*?)(,? plus |, and (?:the target|if) |$)`)
	lastGripEnd = opening(`([^.]*?)(, and (?:the target|if) |$)`)
	// bound are the targets that an action needs, and that the engine cannot know.
	bound = setOf("swallowed engulfed impaled cursed marked trapped attached dead dying corpse sleeping asleep surprised willing wrapped webbed")
)

func (d *deed) opensAttack(c *clause) bool {
	rest := *c
	if !containsAny(string(rest), " to hit", "attack:", "attack roll:") {
		return false
	}
	m := rest.take(toHit)
	if m == nil || m[4] != "" || provisos.in(m[1]) || strings.Contains(m[1], "cast") {
		return false
	}
	head := rest
	if at := blowStart().FindStringIndex(string(rest)); at != nil {
		head, rest = rest[:at[0]], rest[at[0]:]
	} else {
		rest = ""
	}
	a := &attack{bonus: number(m[2] + m[3])}
	a.melee = strings.Contains(m[1], "melee") || strings.Contains(string(head), "reach")
	if a.picky = bound.in(string(head)) || conditionWords.in(string(head)) && !strings.Contains(string(head), " if "); a.picky {
		d.doubt()
	} else if provisos.in(string(head)) || containsAny(string(head), "(", "smaller", "targets", "creatures") {
		d.remark()
	}
	if _, far := head.seek("range", ranged); far != nil {
		a.feet = number(far[1])
	} else if _, far := head.seek("reach", reach); far != nil && !strings.Contains(m[1], "melee") && strings.Contains(m[1], "ranged") {
		a.feet, a.melee = number(far[1]), false
	}
	if d.attack, *c = a, rest; rest != "" {
		d.strikes(c)
	}
	return true
}

var reach = opening(`reach (\d{1,4})`)

// strikes reads what a hit does.
func (d *deed) strikes(c *clause) {
	a := d.attack
	c.skip(hitLabel)
	rest := *c
	rest.skip(subject)
	if blow, ok := d.damage(&rest); ok && !rest.opens(recurs) {
		a.blow, *c = blow, rest
		d.otherGrip(c, gripEnd)
	}
	d.into = &d.hit
	if d.outcomes(c, &d.hit, ""); d.saves == nil && !d.savesLate(c) && d.otherGrip(c, lastGripEnd) {
		d.outcomes(c, &d.hit, "")
	}
}

var recurs = opening(` (?:at the|per|for each|for every|each|every) `)

// otherGrip passes over other damage that the hit may deal, but keeps that of a throw.
func (d *deed) otherGrip(c *clause, end pattern) bool {
	rest := *c
	if !rest.skip(secondGrip) {
		return false
	}
	other, ok := d.damage(&rest)
	m := rest.take(end)
	if !ok || m == nil {
		return false
	}
	if giveBack(&rest, m); d.attack.feet > 0 && containsAny(m[1], "at range", "thrown", "ranged") {
		d.attack.thrown = other
	} else {
		d.remark()
	}
	*c = rest
	return true
}

// restrains reads what comes with a grapple, into the list that has it.
func (d *deed) restrains(c *clause) {
	lists := []*[]effect.Effect{&d.hit}
	for _, s := range d.saves {
		lists = append(lists, &s.failure)
	}
	for _, list := range lists {
		at := slices.IndexFunc(*list, func(e effect.Effect) bool { return e.Name == "grappled" })
		rest, from := *c, len(*list)
		if rest.skip(grips); at >= 0 && d.afflicts(&rest, list, (*list)[at].If) {
			for i := from; i < len(*list); i++ {
				(*list)[i].Sustained = true
			}
			*c = rest
			return
		}
	}
}

// effects returns all that it does but for a blow's own damage. Rolls that several outcomes share come first.
func (d *deed) effects() []effect.Effect {
	var rolls, checks []effect.Effect
	for _, s := range d.saves {
		checks = append(checks, s.check(&rolls, d.several))
	}
	for i := range checks {
		checks[i].If = cmp.Or(checks[i].If, d.only)
	}
	all := slices.Concat(d.hit, rolls, checks)
	if d.game.rules != nil && d.game.rules.LeastHP == 0 {
		harmOnce(all, d.attack != nil && d.attack.blow.Do != "")
	}
	return all
}

// standing keeps damage from one who is down.
const standing effect.Formula = "target.hp > 0"

// harmOnce keeps all but the first damage of a blow from one who is down, to whom each harm would cost a death save.
// A save that could only bring more of it is not asked of them.
func harmOnce(list []effect.Effect, harmed bool) {
	for i := range list {
		switch e := &list[i]; {
		case e.Do == effect.Damage && !harmed:
			harmed = e.If == ""
		case e.Do == effect.Damage:
			e.If = both(e.If, standing)
		case harmed && e.Then != nil && !effect.Any(slices.Concat(e.Then[game.Failure], e.Then[game.Success]), func(o *effect.Effect) bool { return o.Do != effect.Damage }):
			e.If = both(e.If, standing)
			harmOnce(e.Then[game.Failure], false)
			harmOnce(e.Then[game.Success], false)
		default:
			harmOnce(e.Then[game.Failure], harmed)
			harmOnce(e.Then[game.Success], harmed)
		}
	}
}
