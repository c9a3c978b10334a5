package dice

import (
	"cmp"
	"regexp"
	"strings"
	"unicode/utf8"

	"riposte/engine/problem"
)

const defaultSides = 6

// diceStart matches a word that goes on from a count. What follows its sides is judged later.
var diceStart = regexp.MustCompile(`^(?:[db](?:\d.*)?|df?(?:[kd][hl].*|k\d*|cs)?)$`)

// diceFollow passes over spaces if the number or bracket just read is a count.
func (p *parser) diceFollow() bool {
	start := p.at
	p.skipSpaces()
	if diceStart.MatchString(p.word()) {
		return true
	}
	p.at = start
	return false
}

// withoutDice refuses dice in the count, sides or amount just read.
func (p *parser) withoutDice(start int, n *node) *node {
	if n.rolls {
		return p.fail(start, p.at, problem.New("formula.dice_in_dice"))
	}
	return n
}

// amount reads a number or a bracket with no dice, or gives absent.
func (p *parser) amount(absent *node) *node {
	start := p.at
	if n := p.bare(); n != nil {
		return p.withoutDice(start, n)
	}
	return absent
}

// group reads dice from their d or b on. Count is nil if none was written.
func (p *parser) group(start int, count *node) *node {
	counts := p.sees("b")
	p.at = min(p.at+1, len(p.runes))
	var how pool
	sides := p.sides(&how, count == nil && !counts)
	if count == nil {
		count = numberNode(1)
	}
	sidesEnd := p.at
	how.explodes = p.takeExplosion()
	if how.explodes && !counts {
		p.refuseThreshold(start)
	}
	args := []*node{count, sides}
	if counts || p.takeSpaced(countPasses) {
		args = append(args, p.passMark(&how, start, counts))
	} else if p.takePick(&how) {
		args = append(args, p.amount(numberNode(1)))
	}
	n := newNode(opDice, args...)
	n.pool, n.rolls = how, true
	p.refuseSuffix(start, n)
	if how.d66 && p.at > sidesEnd {
		p.fail(sidesEnd, p.at, problem.New("formula.d66"))
	}
	return p.checked(start, n)
}

func (p *parser) sides(how *pool, mayBeD66 bool) *node {
	switch {
	case p.take("%"):
		return numberNode(100)
	case p.take("f"):
		how.fudge = true
		return numberNode(fudgeSides)
	}
	afterLetter := p.at
	p.skipSpaces()
	if mayBeD66 && p.sees("66") && !isDigit(p.peek(2)) {
		p.at += 2
		how.d66 = true
		return numberNode(defaultSides)
	}
	sides := p.amount(nil)
	if sides == nil {
		p.at = afterLetter
		return numberNode(defaultSides)
	}
	return sides
}

func (p *parser) takeExplosion() bool {
	start := p.at
	if p.takeSpaced("!=") {
		p.at = start
		return false
	}
	return p.takeSpaced("!")
}

func (p *parser) takePick(how *pool) bool {
	for _, pick := range []string{"kh", "kl", "dh", "dl"} {
		if p.takeSpaced(pick) {
			how.pick = pick
			return true
		}
	}
	return false
}

// refuseThreshold refuses 3d6!>4, which elsewhere says on which faces dice explode.
func (p *parser) refuseThreshold(start int) {
	if !p.sees(">") && !p.sees("<") {
		return
	}
	from, dice := p.at, p.asTyped(start, p.at)
	p.comparison()
	p.sum()
	test := p.asTyped(from, p.at)
	p.fail(from-1, p.at, problem.New("formula.disputed_either", "!"+test, "("+dice+")"+test, dice+countPasses+test))
}

// passMark reads the comparison that counted dice must pass. After a b, other
// tools take a whole sum for the mark, so a sign that touches it is refused.
func (p *parser) passMark(how *pool, start int, afterB bool) *node {
	test, found := p.comparison()
	how.pick, how.test = countPasses, test
	from := p.at
	negative := p.takeSpaced("-")
	p.skipSpaces()
	mark := p.amount(nil)
	switch {
	case !found || mark == nil:
		return p.fail(start, p.at+utf8.RuneCountInString(p.word()), problem.New("formula.pass_mark"))
	case afterB && strings.ContainsRune("+-*/", p.peek(0)):
		end := p.at
		p.at = from
		p.sum()
		head, rest := p.asTyped(start, from), p.asTyped(end, p.at)
		return p.fail(end, p.at, problem.New("formula.disputed_either", rest, head+"("+p.asTyped(from, p.at)+")", "("+p.asTyped(start, end)+")"+rest))
	case negative:
		return newNode(opNegate, mark)
	}
	return mark
}

var (
	pickWord    = regexp.MustCompile(`^(?:[kd][hl]\d*|cs)$`)
	foreignWord = regexp.MustCompile(`^(k|d|x|e|r|ro|rr)(\d*)$`)
)

// refuseSuffix refuses a word or a ! that touches the end of dice, saying what to write if it can.
func (p *parser) refuseSuffix(start int, n *node) {
	word, dice := p.word(), p.asTyped(start, p.at)
	if word == "" && p.sees("!") && !p.sees("!=") {
		word = "!"
	}
	if word == "" || p.err != nil {
		return
	}
	end := p.at + utf8.RuneCountInString(word)
	text := p.asTyped(p.at, end)
	foreign := foreignWord.FindStringSubmatch(word)
	cause := problem.New("formula.after_dice", text)
	switch {
	case word == "!" && n.pool.explodes:
		cause = problem.New("formula.disputed_write", "!!", n.String())
	case word == "!":
		n.pool.explodes = true
		cause = problem.New("formula.disputed_write", dice+text, n.String())
	case n.pool.pick != "" && pickWord.MatchString(word):
		cause = problem.New("formula.one_pick")
	case foreign == nil || n.pool.pick != "":
	case foreign[1] == "k":
		cause = problem.New("formula.disputed_write", text, dice+"kh"+foreign[2])
	case foreign[1] == "d":
		cause = problem.New("formula.disputed_write", text, dice+"dl"+foreign[2])
	case word == "x" || word == "e":
		cause = problem.New("formula.disputed_write", text, dice+"!")
	case foreign[1] == "x":
		cause = problem.New("formula.disputed_write", text, dice+"*"+foreign[2])
	default:
		cause = problem.New("formula.disputed", text)
	}
	p.fail(p.at, end, cause)
}

// checked refuses dice that the place or the limits do not allow, as far as is known without names.
func (p *parser) checked(start int, n *node) *node {
	if p.scope.noDice {
		return p.fail(start, p.at, problem.New("formula.no_dice", p.asTyped(start, p.at)))
	}
	count, _ := n.args[argCount].constant()
	sides, known := n.args[argSides].constant()
	if n.pool.d66 {
		count = 2
	}
	if sides > 0 || !known {
		p.dice += max(count, 0)
	}
	p.fail(start, p.at, n.pool.check(p.dice, cmp.Or(p.scope.mostDice, maxDice), sides))
	return n
}

// check refuses dice of these sides, when they bring a formula to so many dice.
func (p pool) check(dice, most, sides int) error {
	switch {
	case dice > most:
		return problem.New("formula.too_many_dice", most)
	case sides > maxSides:
		return problem.New("formula.too_many_sides", maxSides)
	case p.explodes && (p.fudge || sides == 1):
		return problem.New("formula.cannot_explode")
	}
	return nil
}
