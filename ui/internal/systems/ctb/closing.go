package ctb

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/ground"
	"riposte/engine/systems/ctb"
	"riposte/ui/internal/table"
)

var (
	normalAttack = move{ctb.Attacking, string(ctb.AN)}
	waiting      = move{doing: ctb.Waiting}
)

func (m move) rushes() bool { return m.doing == ctb.Attacking && ctb.Kind(m.code).Rushes() }

// Arms implements table.System. Any other weapon would have to be readied first.
func (*System) Arms(s *fight.State, who int) []table.Arm {
	return []table.Arm{{Reach: reachOf(s, who)}}
}

func reachOf(s *fight.State, who int) ground.Reach {
	return ctb.StatsOf(&s.Combatants[who].Sheet).After(actionOf(s, who)).Main().Reach()
}

// closeIn fits the first actions to the ground, in speaking order, and leaves everyone where they will then be in d.ahead.
// So no more set off for a place than it has room for, and two never pass each other on the way.
func (d *grid) closeIn() {
	s := d.State()
	if d.ahead = nil; len(s.Places) == 0 {
		return
	}
	d.ahead = s.Clone()
	for who := range s.Combatants {
		if a := actionOf(s, who); s.Heading(who) != ground.Nowhere {
			d.goes(&intent{who: who, move: move{a.Doing, string(a.Kind)}, target: a.Target, to: a.To})
		}
	}
	for _, in := range d.intents {
		d.fit(in, s, d.gearFor(in))
		d.goes(in)
	}
}

// goes puts an intent's owner where it takes them.
func (d *grid) goes(in *intent) {
	switch {
	case d.ahead == nil:
	case in.doing == ctb.Moving:
		d.ahead.Combatants[in.who].At = in.to
	case in.rushes() && d.ahead.Has(in.target):
		d.ahead.Combatants[in.who].At = d.ahead.Combatants[in.target].At
	}
}

// fit turns an attack that the ground rules out into what gets at its target, and back once it does not.
func (d *grid) fit(in *intent, s *fight.State, gear *ctb.Stats) {
	if d.ahead == nil || !s.Has(in.target) || s.Skipping(in.who) != nil {
		return
	}
	reach := gear.Main().Reach()
	if in.bare {
		reach = ground.OwnPlace
	}
	reaches := s.Reaches(in.who, in.target, reach)
	switch {
	case in.waive && !in.closing:
	case in.closing && (reaches || in.waive):
		in.move, in.closing = normalAttack, false
	case in.closing, in.doing == ctb.Attacking && !in.rushes() && !reaches:
		in.move, in.closing = d.approach(in, s, reach), true
	case in.rushes() && d.rushFails(in, s):
		if in.move, in.closing = normalAttack, !reaches; !reaches {
			in.move = d.approach(in, s, reach)
		}
	case in.doing == ctb.Moving && d.staysBehind(in, s):
		// Those of a group who are there already, or find no room, fight if they can.
		if in.move = waiting; reaches {
			in.move = normalAttack
		}
	}
}

func (d *grid) rushFails(in *intent, s *fight.State) bool {
	return d.Folded(in.who) != nil && !d.findsRoom(in) || in.height+in.runUp == "" && !d.mayRush(*in, s, in.move)
}

func (d *grid) staysBehind(in *intent, s *fight.State) bool {
	return d.Folded(in.who) != nil && !d.mayGo(s, in.who, in.to) && in.who != d.leaderOf(in.who)
}

// approach returns a dive, a charge or a move towards an intent's target. One who has none, or whose target is coming, waits.
func (d *grid) approach(in *intent, s *fight.State, reach ground.Reach) move {
	drawsAway := s.Way(in.who, d.ahead.Combatants[in.target].At) > s.Way(in.who, s.Combatants[in.target].At)
	worth := func(kind ctb.Kind) float64 { // To impale, and so perhaps lose the weapon, is left to the GM.
		return float64(game.Truth((kind == ctb.AP || kind == ctb.AC) && d.mayRush(*in, s, move{ctb.Attacking, string(kind)}) && !drawsAway && d.findsRoom(in)))
	}
	for _, view := range []*fight.State{d.ahead, s} {
		switch rush, to := ctb.Closing(view, in.who, in.target, reach, worth); {
		case rush != "":
			return move{ctb.Attacking, string(rush)}
		case to != ground.Nowhere && d.mayGo(s, in.who, to) && !d.ahead.Reaches(in.who, in.target, reach):
			in.to = to
			return move{doing: ctb.Moving}
		}
	}
	return waiting
}

func (d *grid) mayGo(s *fight.State, who, to int) bool {
	return s.Combatants[who].At != to && s.Barrier(who, to) == fight.Open && d.ahead.Closed(who, to) != fight.Full
}

func (d *grid) mayRush(in intent, s *fight.State, rush move) bool {
	in.move = rush
	return in.attack(d.Table, ctb.Declarer{}, new(table.Numbers)).Refusal(s, in.who) == nil
}

// findsRoom is false of a rush at one whose place will be full.
func (d *grid) findsRoom(in *intent) bool {
	return d.ahead.Closed(in.who, d.ahead.Combatants[in.target].At) != fight.Full
}

// stateFor is the preview's, with everyone where they will be when an intent begins.
func (d *grid) stateFor(in *intent, p *preview) *fight.State {
	free := p.stateFor(in, d.gearFor(in))
	if d.ahead == nil {
		return free
	}
	rest, from := d.lanes[in.who].later, d.State()
	n := slices.IndexFunc(rest, func(l *later) bool { return &l.intent == in })
	if n >= 0 {
		from = d.ahead
	}
	for who := range free.Combatants {
		free.Combatants[who].At = from.Combatants[who].At
	}
	if n >= 0 {
		free.Combatants[in.who].At = rest[n].at
	}
	return free
}

// drop makes a move the next action of some, and reports whether any of them has one to choose.
func (d *grid) drop(movers []int, to int) (taken bool) {
	if group := d.Folded(movers[0]); len(movers) < len(group) {
		d.Fold(movers[0])
	}
	for _, who := range slices.Backward(movers) {
		intents := d.lanes[who].intents()
		if who == d.who && d.slot > 0 && d.slot <= len(d.lanes[who].later) {
			intents = []*intent{&d.lanes[who].later[d.slot-1].intent}
		} else if intents != nil {
			d.who, d.slot = who, 0
		}
		if intents != nil {
			in := intents[0]
			in.move, in.to, in.closing, taken = move{doing: ctb.Moving}, to, false, true
		}
	}
	return taken
}

// groundMoves lists those that the ground puts among the common ones: dives, charges, and bracing against one that would impale.
func (d *grid) groundMoves(in *intent, p *preview) (moves []move) {
	for _, kind := range ctb.Kinds() {
		if kind.Rushes() {
			moves = append(moves, move{ctb.Attacking, string(kind)})
		}
	}
	for other := range p.state.Combatants {
		if a := actionOf(p.state, other); a.Doing == ctb.Attacking && a.Target == in.who && (a.Kind == ctb.CP || a.Kind == ctb.PP) {
			return append(moves, move{ctb.InStance, string(ctb.RC)})
		}
	}
	return moves
}

// figure words the height or the run-up that the places give an attack, if they do.
func (d *grid) figure(a *ctb.Action) string {
	switch {
	case d.ahead != nil && a.Kind.Dives():
		return d.Tr.T("play.ctb.card.dive", a.Height)
	case d.ahead != nil && a.Kind.Charges():
		return d.Tr.T("play.metres", a.RunUp)
	}
	return ""
}

// tellGround says how far an intent's target is, if they are out of reach, and what each of a group does, if they differ.
func (d *grid) tellGround(page *table.Page, in *intent, s *fight.State) {
	actors := d.crowd(in)
	if actors == nil {
		actors = []int{in.who}
	}
	d.OfferGround(page, actors...)
	var deeds []string
	for _, who := range actors {
		if own := d.lanes[who].first; own != nil && d.slot == 0 {
			deeds = append(deeds, own.title(d.Table))
		}
	}
	if row := d.Tally(deeds); len(row.Controls) > 1 {
		page.Rows = append(page.Rows, row)
	} else if in.closing && s.Has(in.target) {
		page.Rows = append(page.Rows, table.Say(table.Muted, d.Tr.Error(s.OutOfReach(in.who, in.target, ground.OwnPlace))))
	}
}
