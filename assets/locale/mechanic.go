package locale

import (
	"strconv"

	"riposte/engine/dice"
)

// WhatToRoll words a request as an instruction: "roll 2d6 under 9".
func (p *Printer) WhatToRoll(req dice.Request) string {
	switch {
	case req.Mechanic != nil:
		return p.T("ask.house."+string(req.Mechanic.Manner()), req.Target, DiceOf(req), req.Mechanic.Until)
	case req.Under() && req.Sides == 0:
		return p.T("ask.house.score", req.Target, DiceOf(req))
	}
	return p.T("ask."+string(req.Kind), req.Target, req.Sides, DiceOf(req))
}

// DiceOf spells what is picked up and added for a request, each time if it is repeated: "d6", "1d20+7".
func DiceOf(req dice.Request) string {
	switch {
	case req.Mechanic != nil && req.Mechanic.Dice(req.Target).Count > 1:
		return dice.Formula{Groups: []dice.Group{req.Mechanic.Dice(req.Target)}}.String()
	case req.Formula != nil && req.Sides == 0:
		return req.Called().String()
	}
	return "d" + strconv.Itoa(req.NextSides(nil))
}

// houseRoll is Roll for faces under a table's own check, with how they were read.
func (p *Printer) houseRoll(r dice.Roll, text string) string {
	return DiceOf(r.Request) + " " + text + p.T("join.aside", r.Mechanic.Working(r.Target, r.Faces))
}
