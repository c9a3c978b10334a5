package dice

import (
	"slices"
	"strings"
	"unicode/utf8"

	"riposte/engine/problem"
)

// parser reads a formula from the loosest part down. After its first error it
// stands at the end of the text, so that every loop stops.
type parser struct {
	*scanner
	scope Scope
	depth int
	// dice is the most that what has been read can roll, as far as it is known without names.
	dice int
	// bareEnd is where the latest number or bracket ended that may take a rounding letter.
	bareEnd int
	err     error
}

func parse(text string, scope Scope) (*node, error) {
	if length := utf8.RuneCountInString(text); length > maxLength {
		return nil, placed(problem.New("formula.too_long", maxLength), text, maxLength, length)
	}
	p := parser{scanner: newScanner(text), scope: scope}
	root := p.or()
	p.skipSpaces()
	if p.at < len(p.runes) {
		p.unexpected()
	}
	if p.err == nil && !root.rolls && !root.named {
		_, err := new(run).total(root)
		p.fail(0, len(p.runes), err)
	}
	return root, p.err
}

// placed ties a cause to some characters of a text, as Place reads them.
func placed(cause error, text string, from, to int) error {
	const mostQuoted = 60
	if utf8.RuneCountInString(text) > mostQuoted {
		text = string([]rune(text)[:mostQuoted]) + "…"
	}
	return problem.At(cause, "bad_formula", text, from+1, to)
}

// fail keeps the first cause, if there is one, and returns a part to go on with.
func (p *parser) fail(from, to int, cause error) *node {
	if p.err == nil && cause != nil {
		from, to = p.span(from, to)
		p.err = placed(cause, string(p.typed), from, to)
	}
	if p.err != nil {
		p.at = len(p.runes)
	}
	return numberNode(0)
}

func (p *parser) or() *node {
	n := p.and()
	for p.takeWord("or") {
		n = newNode(opOr, n, p.and())
	}
	return n
}

func (p *parser) and() *node {
	n := p.not()
	for p.takeWord("and") {
		n = newNode(opAnd, n, p.not())
	}
	return n
}

func (p *parser) not() *node {
	if p.takeWord("not") {
		return newNode(opNot, p.not())
	}
	n := p.sum()
	test, found := p.comparison()
	if !found {
		return n
	}
	n = newNode(test, n, p.sum())
	p.skipSpaces()
	start := p.at
	if _, again := p.comparison(); again {
		return p.fail(start, p.at, problem.New("formula.two_comparisons"))
	}
	return n
}

var comparisons = []struct {
	sign, meant string
	op          op
}{
	{sign: "==", meant: "="}, {sign: "=>", meant: ">="}, {sign: "=<", meant: "<="}, {sign: "><", meant: "<>"},
	{sign: "<=", op: opAtMost}, {sign: ">=", op: opAtLeast}, {sign: "<>", op: opUnequal}, {sign: "!=", op: opUnequal},
	{sign: "<", op: opLess}, {sign: ">", op: opMore}, {sign: "=", op: opEqual},
}

func (p *parser) comparison() (op, bool) {
	for _, c := range comparisons {
		if !p.takeSpaced(c.sign) {
			continue
		}
		if c.meant != "" {
			p.fail(p.at-len(c.sign), p.at, problem.New("formula.write", c.sign, c.meant))
		}
		return c.op, true
	}
	return 0, false
}

func (p *parser) sum() *node {
	n := p.product()
	for {
		switch {
		case p.takeSpaced("+"):
			n = newNode(opAdd, n, p.product())
		case p.takeSpaced("-"):
			n = newNode(opSubtract, n, p.product())
		default:
			return n
		}
	}
}

var roundingLetters = map[string]op{"u": opDivideUp, "c": opDivideUp, "r": opDivideNearest, "f": opDivide}

func (p *parser) product() *node {
	n := p.signed()
	for {
		switch {
		case p.takeSpaced("*"):
			n = newNode(opMultiply, n, p.signed())
		case p.takeSpaced("/"):
			n = newNode(opDivide, n, p.signed())
			rounding, found := roundingLetters[p.word()]
			if found && p.bareEnd == p.at {
				n.op, n.rounded = rounding, true
				p.at++
			}
		default:
			return n
		}
	}
}

func (p *parser) signed() *node {
	switch {
	case p.takeSpaced("-"):
		return newNode(opNegate, p.signed())
	case p.takeSpaced("+"):
		return p.signed()
	}
	p.skipSpaces()
	start := p.at
	n := p.bare()
	switch {
	case n == nil:
		return p.wordAtom()
	case p.diceFollow():
		n = p.group(start, p.withoutDice(start, n))
		p.bareEnd = 0
	default:
		p.bareEnd = p.at
	}
	return n
}

// bare reads a number or a bracket, if one comes next.
func (p *parser) bare() *node {
	start := p.at
	if p.sees("(") {
		args := p.arguments(false)
		if len(args) > 1 {
			return p.fail(start, p.at, problem.New("formula.comma"))
		}
		return args[0]
	}
	digits := p.digits()
	if digits == "" {
		return nil
	}
	value := number(digits, maxValue+1)
	if value > maxValue {
		return p.fail(start, p.at, errTooLarge)
	}
	return numberNode(value)
}

// arguments reads a bracket with one formula or more in it. With alternatives,
// only one of those after the first is ever rolled.
func (p *parser) arguments(alternatives bool) []*node {
	return p.argumentsWith(alternatives, func() {})
}

func (p *parser) argumentsWith(alternatives bool, afterFirst func()) []*node {
	start := p.at
	p.at++
	p.depth++
	if p.depth > maxDepth {
		p.fail(start, start+1, problem.New("formula.too_deep", maxDepth))
	}
	args := []*node{p.or()}
	afterFirst()
	afterTest, most := p.dice, p.dice
	for p.takeSpaced(",") {
		if alternatives {
			p.dice = afterTest
		}
		args = append(args, p.or())
		most = max(most, p.dice)
	}
	p.dice = most
	p.depth--
	p.skipSpaces()
	switch {
	case p.at == len(p.runes):
		p.fail(start, start+1, problem.New("formula.unclosed"))
	case !p.take(")"):
		p.unexpected()
	}
	return args
}

// wordAtom reads dice with no count, a function or a name.
func (p *parser) wordAtom() *node {
	start := p.at
	marked := p.take("@")
	word := p.word()
	slot, known := p.scope.slots[word]
	_, isFunction := functions[word]
	switch {
	case start == len(p.runes):
		return p.fail(start, start, problem.New("formula.unfinished"))
	case word == "" || slices.Contains(keywords, word):
		end := start + max(1, len(word))
		return p.fail(start, end, problem.New("formula.value_needed", p.asTyped(start, end)))
	case !marked && (diceWord.MatchString(word) || !known && word[0] == 'd' && isDigit(p.peek(1))):
		n := p.group(start, nil)
		p.bareEnd = 0
		return n
	}
	p.at += utf8.RuneCountInString(word)
	if n := p.lateFunction(start, word); n != nil {
		return n
	}
	switch {
	case !marked && isFunction:
		return p.function(start, word)
	case !known && p.scope.it && word == itName:
		// It changes with the dice, so nothing may work it out beforehand.
		return &node{op: opIt, call: itName, rolls: true}
	case !known:
		return p.fail(start, p.at, p.scope.unknown(word, p.asTyped(start, p.at)))
	}
	return p.name(start, slot)
}

func (p *parser) name(start, slot int) *node {
	name := p.scope.names[slot]
	switch {
	case name.Refused != nil:
		return p.fail(start, p.at, name.Refused)
	case name.Dice && p.scope.noDice:
		return p.fail(start, p.at, problem.New("formula.no_dice", name.Name))
	case name.Dice:
		return &node{op: opDiceName, value: slot, call: name.Name, named: true, rolls: true}
	}
	return &node{op: opName, value: slot, call: name.Name, named: true}
}

// functions gives each its number of arguments, 0 for any, and an example.
var functions = map[string]struct {
	op      op
	args    int
	example string
}{
	"min": {opMin, 0, "min(1d6, 3)"}, "max": {opMax, 0, "max(1d6, 3)"}, "abs": {opAbs, 1, "abs(1d6-3)"},
	"if":   {opIf, 3, "if(1d6 > 3, 2, 0)"},
	"ceil": {opDivideUp, 1, "ceil(7/2)"}, "round": {opDivideNearest, 1, "round(7/2)"}, "floor": {opDivide, 1, "floor(7/2)"},
}

func (p *parser) function(start int, word string) *node {
	f := functions[word]
	p.skipSpaces()
	var args []*node
	if p.sees("(") {
		args = p.arguments(f.op == opIf)
	}
	if args == nil || f.args != 0 && len(args) != f.args {
		return p.fail(start, p.at, problem.New("formula.arguments", word, f.example))
	}
	if !f.op.divides() {
		return newNode(f.op, args...)
	}
	n := args[0]
	switch {
	case !n.op.divides() || n.call != "":
		return p.fail(start, p.at, problem.New("formula.needs_division", word, f.example))
	case n.rounded && n.op != f.op:
		return p.fail(start, p.at, problem.New("formula.rounded_twice"))
	}
	n.op, n.call = f.op, word
	return n
}

var foreignSigns = map[string]string{"&&": "and", "||": "or", "[": "(", "{": "(", "]": ")", "}": ")"}

// unexpected refuses what stands where a sign or the end should be.
func (p *parser) unexpected() {
	start, word := p.at, p.word()
	for sign, meant := range foreignSigns {
		if p.take(sign) {
			p.fail(start, p.at, problem.New("formula.write", sign, meant))
			return
		}
	}
	end := start + max(1, utf8.RuneCountInString(word))
	if p.digits() != "" {
		end = p.at
	}
	text, first := p.asTyped(start, end), p.runes[start]
	cause := problem.New("formula.unexpected", text)
	switch {
	case first == ')':
		cause = problem.New("formula.unopened")
	case strings.ContainsRune(".,", first) && start > 0 && isDigit(p.runes[start-1]) && isDigit(p.peek(1)):
		cause = problem.New("formula.whole")
	case diceWord.MatchString(word):
		cause = problem.New("formula.count_bracket", text)
	case word != "" || isDigit(first) || first == '(' || first == '@':
		cause = problem.New("formula.sign_needed", text)
	}
	p.fail(start, end, cause)
}
