package dice

import (
	"regexp"
	"strings"

	"riposte/engine/problem"
	"riposte/engine/typed"
)

var (
	checkResult = regexp.MustCompile(`^=? *(\d{1,6}) *(?:/|,? *ln) *(\d{1,6})[ ,/]*(j|just|!|\*)?$`)
	faceList    = regexp.MustCompile(`^[\d ,;.+]*$`)
	digitRun    = regexp.MustCompile(`\d+`)
	fudgeList   = regexp.MustCompile(`^[\d ,;.+-]*$`)
	fudgeFace   = regexp.MustCompile(`[+-]1?|\d+`)
	fudgeDigit  = regexp.MustCompile(`[+-]1?|\d`)
)

// Read answers a request from a dice field. It takes faces ("3 2 6", "3,2,6",
// "３２６"), a check's result ("4/6", or "4/6!" on a Just Number), a total
// ("=9"), the signs on dF ("+-0+"), or "+" and "-" for a chance that did or did not come up.
func (req Request) Read(text string) (Roll, error) {
	answers, err := req.answers(typed.Narrow(text))
	if err != nil {
		return Roll{}, err
	}
	roll, err := req.fromAnswers(answers)
	roll.Typed = true
	return roll, err
}

func (req Request) answers(text string) ([]Answer, error) {
	if req.totalled() && text != "+" && text != "-" && (text != "00" || req.Sides != 100) {
		return req.asTotal().answers(text)
	}
	if m := checkResult.FindStringSubmatch(text); m != nil {
		return []Answer{{Check: &Check{Count: number(m[1], 0), Last: number(m[2], 0), Just: m[3] != ""}}}, nil
	}
	if rest, ok := strings.CutPrefix(text, "="); ok && req.Kind == KindTotal {
		total, err := typed.Whole(rest)
		return []Answer{{Total: &total}}, err
	}
	if req.Kind == KindChance && (text == "+" || text == "-") {
		return []Answer{{Success: new(text == "+")}}, nil
	}
	if req.Kind == KindTotal && req.Formula.hasDie(func(sides int) bool { return sides == Fudge }) {
		return req.fudgeAnswers(text)
	}
	if !faceList.MatchString(text) {
		return nil, problem.New("unreadable_" + string(req.Kind))
	}
	runs := digitRun.FindAllString(text, -1)
	if err := req.ambiguous(runs); err != nil {
		return nil, err
	}
	if req.singleDigits() {
		runs = strings.Split(strings.Join(runs, ""), "")
	}
	answers := make([]Answer, len(runs))
	for i, run := range runs {
		answers[i].Face = number(run, 0)
		if run == "00" && req.hasD100() {
			answers[i].Face = 100
		}
	}
	return answers, nil
}

// singleDigits reports whether faces can be typed with nothing between them.
func (req Request) singleDigits() bool {
	if req.Kind != KindTotal {
		return req.Kind == KindCheck && (req.Mechanic == nil || req.Mechanic.sides <= 9)
	}
	return !req.Formula.hasDie(func(sides int) bool { return sides > 9 }) && req.Formula.takesSeveral()
}

func (req Request) hasD100() bool {
	return req.Sides == 100 || req.Kind == KindTotal && req.Formula.hasDie(func(sides int) bool { return sides == 100 })
}

// hasDie reports whether the formula has a die whose sides pass a test.
func (f Formula) hasDie(passes func(sides int) bool) bool {
	return f.tree().has(func(n *node) bool {
		if n.op != opDice {
			return false
		}
		sides, _ := n.args[argSides].constant()
		if n.pool.fudge {
			sides = Fudge
		}
		return passes(sides)
	})
}

// takesSeveral reports whether the formula may take more than one face.
func (f Formula) takesSeveral() bool {
	faces := 0
	return f.tree().has(func(n *node) bool {
		if n.op == opDice {
			count, _ := n.args[argCount].constant()
			faces += max(count, 0) + truth(n.pool.d66 || n.pool.explodes)
		}
		return faces > 1
	})
}

// fudgeAnswers reads faces of which some are a dF's: "+ - 0", "+-0" or "1 -1 0".
func (req Request) fudgeAnswers(text string) (answers []Answer, err error) {
	if !fudgeList.MatchString(text) {
		return nil, problem.New("unreadable_fudge")
	}
	face := fudgeFace
	if req.singleDigits() {
		face = fudgeDigit
	}
	for _, word := range face.FindAllString(text, -1) {
		answers = append(answers, Answer{Face: number(word, number(word+"1", maxSides+1))})
	}
	return answers, nil
}

// ambiguous catches "11" for 2d6: two ones, or a total.
func (req Request) ambiguous(runs []string) error {
	if req.Kind != KindTotal || len(runs) != 1 || len(runs[0]) < 2 || !req.singleDigits() {
		return nil
	}
	total := number(runs[0], 0)
	if least, most := req.Formula.Range(); total < least || total > most || !req.Formula.allows(total) {
		return nil
	}
	// The faces of a d66 are its total, so there is nothing to ask.
	if req.Formula.tree().pool.d66 {
		return nil
	}
	return problem.New("faces_or_total", runs[0])
}
