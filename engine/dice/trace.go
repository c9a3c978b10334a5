package dice

import (
	"cmp"
	"slices"

	"riposte/engine/problem"
)

// Fudge stands for the sides of a dF, whose faces are −1, 0 and 1.
const Fudge = -1

// A dF is rolled as a d3, less 2.
const fudgeSides, fudgeShift = 3, 2

// Die is one face of a roll, and what the formula made of it.
type Die struct {
	// Sides may be Fudge.
	Sides, Face int
	// Exploded marks a face to which the next one is added.
	Exploded bool
	// Dropped marks a face that keeping or dropping left out.
	Dropped bool
	// Passed marks a face that cs counted.
	Passed bool
}

// trace takes the faces of a run one by one and keeps them. Once they fail, it
// goes on with low ones, so as to tell how many more are needed.
type trace struct {
	next func(sides int) (int, bool)
	dice []Die
	// missing counts the faces that were not given, the first of which has wanted sides.
	missing, wanted int
	err             error
}

func (t *trace) stopped() bool { return t.missing > 0 || t.err != nil }

func (t *trace) face(sides int) int {
	if t.stopped() {
		t.missing++
		return 1
	}
	face, ok := t.next(sides)
	switch {
	case !ok:
		t.missing, t.wanted = 1, sides
	case sides == Fudge && (face < -1 || face > 1):
		t.err = problem.New("impossible_face", face, "F")
	case sides != Fudge && (face < 1 || face > sides):
		t.err = problem.New("impossible_face", face, sides)
	default:
		t.dice = append(t.dice, Die{Sides: sides, Face: face})
		return face
	}
	return 1
}

func (t *trace) mark(exploded, passed bool) {
	if !t.stopped() {
		last := &t.dice[len(t.dice)-1]
		last.Exploded, last.Passed = exploded, passed
	}
}

// drop marks the dice that are not kept, of the group just rolled. Of equals, the first are kept.
func (t *trace) drop(totals []int, kept int, highest bool) {
	if t.stopped() {
		return
	}
	order := make([]int, len(totals))
	faces := make([][]Die, len(totals))
	end := len(t.dice)
	for i := len(totals) - 1; i >= 0; i-- {
		start := end - 1
		for start > 0 && t.dice[start-1].Exploded {
			start--
		}
		order[i], faces[i], end = i, t.dice[start:end], start
	}
	slices.SortStableFunc(order, func(a, b int) int {
		if highest {
			a, b = b, a
		}
		return cmp.Compare(totals[a], totals[b])
	})
	for _, i := range order[kept:] {
		for j := range faces[i] {
			faces[i][j].Dropped = true
		}
	}
}

// result gives the error of a run that ended with err.
func (t *trace) result(err error) error {
	switch {
	case t.err != nil:
		return t.err
	case err == nil && t.missing > 0:
		return problem.New("too_few_dice", t.missing)
	}
	return err
}

func (t *trace) faces() (faces []int) {
	for _, die := range t.dice {
		faces = append(faces, die.Face)
	}
	return faces
}

// traced works the formula out with the faces that next gives.
func (f Formula) traced(next func(sides int) (int, bool)) (int, *trace, error) {
	t := &trace{next: next}
	// A plain sum made by hand is held to no limit.
	r := run{trace: t, dice: -f.plainDice()}
	total := r.formula(&f)
	return total, t, t.result(r.err)
}

// serving gives these faces in order.
func serving(faces []int) func(int) (int, bool) {
	return func(int) (int, bool) {
		if len(faces) == 0 {
			return 0, false
		}
		face := faces[0]
		faces = faces[1:]
		return face, true
	}
}

// Dice returns the dice that these faces are, which may be the first of a roll,
// and the sides of the die that comes next: 0 if the roll is complete.
func (f Formula) Dice(faces []int) (dice []Die, next int) {
	_, t, _ := f.traced(serving(faces))
	return t.dice, t.wanted
}

// Roll works the formula out with the app's dice, and returns them too.
func (e *Expr) Roll(values Values, random *Random) (int, []Die, error) {
	return e.traced(values, random.next)
}

// WithFaces works the formula out with exactly these faces.
func (e *Expr) WithFaces(values Values, faces []int) (int, []Die, error) {
	total, dice, err := e.traced(values, serving(faces))
	if err == nil && len(dice) < len(faces) {
		err = problem.New("too_many_dice", len(faces)-len(dice))
	}
	return total, dice, err
}

func (e *Expr) traced(values Values, next func(sides int) (int, bool)) (int, []Die, error) {
	t := &trace{next: next}
	r := run{values: values, trace: t}
	total, err := r.total(e.root)
	return total, t.dice, t.result(err)
}

// Dice returns the roll's faces, each with its sides and what became of it.
func (r Roll) Dice() []Die {
	if len(r.Faces) == 0 {
		return nil
	}
	if r.Formula != nil {
		dice, _ := r.Formula.Dice(r.Faces)
		return dice
	}
	dice, sides := make([]Die, len(r.Faces)), r.NextSides(nil)
	for i, face := range r.Faces {
		dice[i] = Die{Sides: sides, Face: face}
	}
	return dice
}
