package dice

import "riposte/engine/problem"

// Against returns the request, of KindScore or KindChance, to roll a formula
// against a score. Its Sides are set only if the formula is one plain die.
func Against(ask Ask, kind Kind, f *Formula, score int) Request {
	return Request{Ask: ask, Kind: kind, Target: score, Sides: f.oneDie(), Formula: f}
}

// Under reports whether the roll is to come to its Target or less. That number
// may hold another's values, so it is not for players to see.
func (req Request) Under() bool { return req.Kind == KindScore || req.Kind == KindChance }

// totalled reports whether a formula stands in for the one die.
func (req Request) totalled() bool { return req.Under() && req.Formula != nil }

// asTotal is the formula of a totalled request, rolled for itself.
func (req Request) asTotal() Request {
	return Request{Ask: req.Ask, Kind: KindTotal, Formula: req.Formula}
}

// scored turns the answer to asTotal into the request's own.
func (req Request) scored(roll Roll, err error) (Roll, error) {
	roll.Request = req
	roll.Success = err == nil && roll.Value <= req.Target
	roll.Summed = err == nil && len(roll.Faces) == 0
	return roll, err
}

// NextSides returns the sides of the die that follows these faces, or 0 if the
// roll takes no more. Under a mechanic with a choice, it always takes more.
func (req Request) NextSides(faces []int) int {
	if req.Chooses() {
		return req.Mechanic.sides
	}
	next, given := 0, serving(faces)
	_, _ = req.fromFaces(func(sides int) (int, bool) { // Only the die that is missing matters.
		face, ok := given(sides)
		if !ok {
			next = sides
		}
		return face, ok
	})
	return next
}

// Chooses reports whether it is the player who decides when to stop rolling.
func (req Request) Chooses() bool { return req.Mechanic != nil && req.Mechanic.Choice }

// MayStop reports whether a player who chooses may stop at these faces: after any whole roll.
func (req Request) MayStop(faces []int) bool {
	return req.Chooses() && len(faces) > 0 && req.Mechanic.short(req.Target, faces) == 0
}

// short counts the dice that the roll in progress lacks.
func (m *Mechanic) short(target int, faces []int) int {
	dice := m.Dice(target).Count
	if len(faces) == 0 {
		return dice
	}
	return (dice - len(faces)%dice) % dice
}

// unfinished says why a check needs more than these faces.
func (m *Mechanic) unfinished(target int, faces []int) error {
	if short := m.short(target, faces); short > 0 {
		return problem.New("too_few_dice", short)
	}
	if m.Manner() == RollReach {
		return problem.New("check_unfinished", throwOf(target, faces)[atSum], target)
	}
	return problem.At(problem.New("check_goes_on", m.Until), "too_few_dice", m.Dice(target).Count)
}

// stoppedAt answers a check with the faces at which a player stopped.
func (req Request) stoppedAt(faces []int) (Roll, error) {
	roll, m := Roll{Request: req}, req.Mechanic
	if !req.Chooses() {
		return roll, problem.New("no_choice")
	}
	for _, face := range faces {
		if face < 1 || face > m.sides {
			return roll, problem.New("impossible_face", face, m.sides)
		}
		roll.Faces = append(roll.Faces, face)
	}
	if !req.MayStop(faces) {
		return roll, m.unfinished(req.Target, faces)
	}
	roll.setCheck(m.result(throwOf(req.Target, faces)))
	return roll, nil
}

// asChosen gathers a run of faces into one answer, if the player chooses where it ends.
func (req Request) asChosen(answers []Answer) []Answer {
	if !req.Chooses() {
		return answers
	}
	var faces []int
	for _, a := range answers {
		if !a.isFace() {
			return answers
		}
		faces = append(faces, a.Face)
	}
	return []Answer{{Faces: &faces}}
}
