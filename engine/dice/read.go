package dice

import (
	"regexp"
	"strconv"
	"strings"

	"riposte/engine/problem"
	"riposte/engine/typed"
)

var (
	checkResult = regexp.MustCompile(`^=? *(\d{1,6}) *(?:/|,? *ln) *(\d{1,6})[ ,/]*(j|just|!|\*)?$`)
	calledTotal = regexp.MustCompile(`^(=?) *([+-]?\d+)$`)
	answerRun   = regexp.MustCompile(`^[yon+-]+$`)
	separators  = strings.NewReplacer(",", " ", ";", " ", "= ", "=")
	fudgeZeros  = regexp.MustCompile(`^([+-]0|0\d)`)
	faceList    = regexp.MustCompile(`^[\d ,;.+]*$`)
	digitRun    = regexp.MustCompile(`\d+`)
	fudgeList   = regexp.MustCompile(`^[\d ,;.+-]*$`)
	fudgeFace   = regexp.MustCompile(`[+-]1?|\d+`)
	fudgeDigit  = regexp.MustCompile(`[+-]1?|\d`)
)

// Read answers a request from what is typed for it. A bare number is what the
// request asks for: a face, or else the total as it is called. "=9" is always a
// total, and "3+4" or "20+" always faces. It also takes a check's result ("4/6", or
// "4/6!" on a Just Number), the signs on dF ("+-0+"), and yes or no for a chance.
func (req Request) Read(text string) (Roll, error) {
	answers, err := req.answers(typed.Narrow(text))
	if err != nil {
		return Roll{Request: req}, err
	}
	roll, err := req.fromAnswers(answers)
	// "12+7" may end with the bonus that the question names.
	if last := len(answers) - 1; problem.Has(err, "too_many_dice") && !req.AsksFaces() && answers[last].Face > 0 && answers[last].Face == req.Called().Fixed {
		roll, err = req.fromAnswers(answers[:last])
	}
	roll.Typed = true
	return roll, err
}

// A GM may answer in any of the three languages, whichever the app is in.
var yesOrNo = map[string]bool{
	"+": true, "y": true, "yes": true, "o": true, "oui": true, "はい": true,
	"-": false, "n": false, "no": false, "non": false, "いいえ": false,
}

// Answering reports whether a word is on its way to being one yes or no, or several.
func Answering(word string) bool {
	for answer := range yesOrNo {
		if strings.HasPrefix(answer, word) {
			return true
		}
	}
	return answerRun.MatchString(word)
}

// Cut takes this roll's text off the start of what is typed for several: as many words as
// it needs, or one letter of a run such as "yyny". No number is ever split between two rolls.
// Where it is the player who stops, only a space can tell where, so the last roll alone takes several words.
func (req Request) Cut(text string, last bool) (own, rest string) {
	words := wordsOf(text)
	if len(words) == 0 || req.Chooses() && last {
		return strings.Join(words, " "), ""
	}
	if _, whole := yesOrNo[words[0]]; req.Kind == KindChance && !whole && answerRun.MatchString(words[0]) {
		return words[0][:1], strings.Join(words, " ")[1:]
	}
	n := 1
	for ; n < len(words); n++ {
		if _, err := req.Read(strings.Join(words[:n], " ")); !Unfinished(err) {
			break
		}
	}
	return strings.Join(words[:n], " "), strings.Join(words[n:], " ")
}

func wordsOf(text string) []string { return strings.Fields(separators.Replace(typed.Narrow(text))) }

// Without returns a text less the rest that Cut has left of it.
func Without(text, rest string) string {
	return strings.TrimSpace(strings.TrimSuffix(strings.Join(wordsOf(text), " "), strings.Join(wordsOf(rest), " ")))
}

// Unfinished reports whether an error says only that more faces are needed.
func Unfinished(err error) bool {
	return problem.Has(err, "check_unfinished") || problem.Has(err, "too_few_dice")
}

// Text writes a roll as it would be typed for this request.
func (req Request) Text(r Roll) string {
	var faces []string
	for _, face := range r.Faces {
		faces = append(faces, strconv.Itoa(face))
	}
	switch {
	case len(faces) > 0 && req.AsksFaces():
		return strings.Join(faces, " ")
	case r.Kind == KindCheck:
		return strconv.Itoa(r.Value) + "/" + strconv.Itoa(r.Last) + strings.Repeat("!", truth(r.Success))
	case req.ByFaces:
		return "=" + strconv.Itoa(r.Value+req.Bonus)
	case len(faces) > 0 || r.Kind == KindTotal || r.Summed:
		return strconv.Itoa(r.Value + req.Bonus)
	case r.Success:
		return "+"
	}
	return "-"
}

func (req Request) answers(text string) ([]Answer, error) {
	if yes, answered := yesOrNo[text]; answered && req.Kind == KindChance {
		return []Answer{{Success: &yes}}, nil
	}
	if m := checkResult.FindStringSubmatch(text); m != nil {
		return []Answer{{Check: &Check{Count: number(m[1], 0), Last: number(m[2], 0), Just: m[3] != ""}}}, nil
	}
	if total, called := req.totalIn(text); called {
		return req.fromCall(total)
	}
	if req.hasDie(isFudge) {
		return req.fudgeAnswers(text)
	}
	if !faceList.MatchString(text) {
		return nil, problem.New("unreadable_" + string(req.Kind))
	}
	runs := digitRun.FindAllString(text, -1)
	if err := req.ambiguous(runs); err != nil {
		return nil, err
	}
	if req.AsksFaces() && req.singleDigits() {
		runs = strings.Split(strings.Join(runs, ""), "")
	}
	answers := make([]Answer, len(runs))
	for i, run := range runs {
		answers[i].Face = req.number(run)
	}
	return answers, nil
}

// number reads digits, of which 00 is the highest face of a d100.
func (req Request) number(digits string) int {
	if digits == "00" && req.hasDie(func(sides int) bool { return sides == 100 }) {
		return 100
	}
	return number(digits, maxTotal+1)
}

func (req Request) totalIn(text string) (total int, called bool) {
	m := calledTotal.FindStringSubmatch(text)
	switch {
	case m == nil || req.Kind == KindCheck || m[1] == "" && req.ByFaces:
		return 0, false
	case m[1] == "" && fudgeZeros.MatchString(text) && req.hasDie(isFudge):
		return 0, false
	}
	return req.number(m[2]), true
}

// fromCall turns a called total into the formula's, or into the face of its one die.
func (req Request) fromCall(total int) ([]Answer, error) {
	if req.Formula == nil {
		return []Answer{{Face: total}}, nil
	}
	called := *req.Formula
	if !req.ByFaces {
		called = req.Called()
	}
	if !called.allows(total) {
		return nil, problem.New("impossible_total", total, called)
	}
	if g := called.Groups; len(g) == 1 && g[0].Count == 1 {
		if face := g[0].sign() * (total - called.Fixed); face >= 1 && face <= g[0].Sides {
			return []Answer{{Face: face}}, nil
		}
	}
	return []Answer{{Total: new(total - req.Bonus)}}, nil
}

// singleDigits reports whether faces can be typed with nothing between them.
func (req Request) singleDigits() bool {
	if req.Formula == nil {
		return req.Kind == KindCheck && (req.Mechanic == nil || req.Mechanic.sides <= 9)
	}
	return !req.hasDie(func(sides int) bool { return sides > 9 }) && req.Formula.takesSeveral()
}

func isFudge(sides int) bool { return sides == Fudge }

// hasDie reports whether the roll has a die whose sides pass a test.
func (req Request) hasDie(passes func(sides int) bool) bool {
	if req.Formula == nil {
		return req.Kind != KindCheck && passes(req.Sides)
	}
	return req.Formula.tree().has(func(n *node) bool {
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

// ambiguous catches "11" for the faces of 2d6: two ones, or a total.
func (req Request) ambiguous(runs []string) error {
	if !req.ByFaces || req.Formula == nil || len(runs) != 1 || len(runs[0]) < 2 || !req.singleDigits() {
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
