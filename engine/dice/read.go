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
)

// Read answers a request from a dice field. It takes faces ("3 2 6", "3,2,6",
// "３２６"), a check's result ("4/6", or "4/6!" on a Just Number), a total
// ("=9"), or "+" and "-" for a chance that did or did not come up.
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
		if run == "00" && req.Sides == 100 {
			answers[i].Face = 100
		}
	}
	return answers, nil
}

// singleDigits reports whether faces can be typed with nothing between them.
func (req Request) singleDigits() bool {
	if req.Kind != KindTotal {
		return req.Kind == KindCheck
	}
	for _, g := range req.Formula.Groups {
		if g.Sides > 9 {
			return false
		}
	}
	return req.Formula.plainDice() > 1
}

// ambiguous catches "11" for 2d6: two ones, or a total.
func (req Request) ambiguous(runs []string) error {
	if req.Kind != KindTotal || len(runs) != 1 || len(runs[0]) < 2 || !req.singleDigits() {
		return nil
	}
	if least, most := req.Formula.Range(); number(runs[0], 0) >= least && number(runs[0], 0) <= most {
		return problem.New("faces_or_total", runs[0])
	}
	return nil
}
