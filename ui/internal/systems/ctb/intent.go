package ctb

import (
	"cmp"
	"strconv"

	"riposte/engine/fight"
	"riposte/engine/systems/ctb"
	"riposte/ui/internal/table"
)

// move is what a combatant can declare: code is an attack's or a stance's, or a weapon's name.
type move struct {
	doing ctb.Doing
	code  string
}

// dodge is waiting, ready to dodge whatever comes.
var dodge = move{ctb.Waiting, string(ctb.ES)}

// intent is a row of the grid, as typed.
type intent struct {
	who int
	move
	target                  int
	twoWeapons, bare, waive bool
	// aimed sends a whole group at the target; otherwise they spread.
	aimed bool
	// to is where a move goes. closing is set while the move is only the way to an attack on the target.
	to      int
	closing bool
	// paired is set if they will hold two weapons by then.
	paired                        bool
	secondHand, repeat            bool
	height, runUp, seconds, words string
	// using holds the targets of an ability.
	using    *table.Using
	pace     ctb.Pace
	reaction ctb.Defence
}

// newIntent starts from what the combatant declared last, if they still can.
func newIntent(t *table.Table, who int) intent {
	s := t.State()
	st, stats := ctb.StatusOf(&s.Combatants[who]), ctb.StatsOf(&s.Combatants[who].Sheet).After(actionOf(s, who))
	last := st.Last
	in := intent{
		who: who, paired: hasTwoWeapons(stats), move: normalAttack, repeat: st.Repeat,
		height: metres(t, max(last.Height, ctb.MinHeight)), runUp: metres(t, max(last.RunUp, ctb.MinRunUp)),
		pace: cmp.Or(last.Pace, ctb.Paces()[0]), reaction: cmp.Or(last.Reaction, st.Usual), twoWeapons: last.Other != "", bare: last.Bare && stats.Main() == nil,
	}
	if len(s.Places) > 0 {
		in.height, in.runUp = "", "" // The places give them.
	}
	aimed := fight.Nobody
	switch last.Doing {
	case ctb.Attacking:
		aimed = last.Target
		if repeatable(last.Kind) {
			in.code = string(last.Kind)
		}
	case ctb.InStance:
		if _, equipped := ctb.DEF(s, who, last.Stance); equipped {
			in.move = move{ctb.InStance, string(last.Stance)}
		}
	}
	in.target = table.Foe(s, who, aimed, stats.Main().Reach())
	if stats.Main() == nil && !in.bare {
		// One who has lost their weapon most likely wants one back.
		if gear := gearMoves(stats); len(gear) > 0 && gear[0].doing != ctb.Shielding {
			in.move = gear[0]
		} else {
			in.move, in.bare = normalAttack, true
		}
	}
	if w := stats.Main(); w != nil && in.doing == ctb.Attacking && !in.bare && !s.Combatants[who].CanPay(w.Uses, w.Price()) {
		// Out of arrows, another weapon is wanted.
		in.move = append(gearMoves(stats), waiting)[0]
	}
	if in.doing == ctb.Attacking && (in.target == fight.Nobody || s.Skipping(who) != nil) {
		in.move = waiting
	}
	return in
}

// repeatable is false of the attacks that use up their height, their run-up or the target's weapon.
func repeatable(kind ctb.Kind) bool { return kind == ctb.AN || kind == ctb.AR }

func metres(t *table.Table, m float64) string {
	return t.Tr.Number(strconv.FormatFloat(m, 'f', -1, 64))
}

func gearMoves(stats *ctb.Stats) (moves []move) {
	for _, w := range stats.Weapons {
		switch w.State {
		case ctb.Lodged:
			moves = append(moves, move{ctb.Extracting, w.Name})
		case ctb.Stowed, ctb.Dropped:
			moves = append(moves, move{ctb.Readying, w.Name})
		}
	}
	if stats.ShieldOnGround() {
		moves = append(moves, move{doing: ctb.Shielding})
	}
	return moves
}

func allMoves(stats *ctb.Stats) (moves []move) {
	for _, kind := range ctb.Kinds() {
		moves = append(moves, move{ctb.Attacking, string(kind)})
	}
	for _, stance := range ctb.Stances() {
		moves = append(moves, move{ctb.InStance, string(stance)})
	}
	return append(append(moves, gearMoves(stats)...), dodge, move{doing: ctb.Occupied}, waiting)
}

// nameOf words the code of an attack or a defence.
func nameOf[T ~string](t *table.Table, code T) string { return t.Tr.T("play.ctb.name." + string(code)) }

func (m move) label(t *table.Table) string {
	switch {
	case m.doing == ctb.Using:
		return m.code
	case m == dodge:
		return t.Tr.T("play.ctb.move.dodge")
	case m.doing == ctb.Attacking || m.doing == ctb.InStance:
		return nameOf(t, m.code)
	}
	return t.Tr.T("play.ctb.move."+string(m.doing), m.code)
}

// aims reports whether it has a target.
func (in *intent) aims() bool { return in.doing == ctb.Attacking || in.closing }

// title is label, with where a move goes.
func (in *intent) title(t *table.Table) string {
	if in.doing == ctb.Moving && in.to < len(t.State().Places) {
		return t.MoveLabel(in.to)
	}
	return in.label(t)
}

func hasTwoWeapons(stats *ctb.Stats) bool {
	held := 0
	for _, w := range stats.Weapons {
		if w.State.InHand() {
			held++
		}
	}
	return held == 2
}

func (in *intent) step(t *table.Table) (fight.Step, error) {
	var n table.Numbers
	c := &t.State().Combatants[in.who]
	by := ctb.Declarer{Actor: c.Name}
	if in.reaction != ctb.StatusOf(c).Usual {
		by.Reaction = in.reaction
	}
	if in.move == dodge {
		by.Reaction = ctb.ES
	}
	wait := ctb.Wait{Declarer: by}
	switch in.doing {
	case ctb.Attacking:
		return in.attack(t, by, &n), n.Err
	case ctb.InStance:
		return ctb.Stance{Declarer: by, Kind: ctb.Defence(in.code)}, nil
	case ctb.Extracting:
		return ctb.Extract{Declarer: by, Weapon: in.code}, nil
	case ctb.Using:
		step := in.using.Step(t, in.who)
		step.Waive = in.waive
		return step, nil
	case ctb.Moving:
		step := ctb.Move{Declarer: by, Pace: in.pace, Waive: in.waive}
		if places := t.State().Places; in.to < len(places) {
			step.To = places[in.to].Name
		}
		return step, nil
	case ctb.Shielding:
		return ctb.TakeShield{Declarer: by}, nil
	case ctb.Readying:
		ready := ctb.Ready{Declarer: by, Weapon: in.code}
		if in.secondHand {
			ready.Hand = ctb.Second
		}
		return ready, nil
	}
	if in.seconds != "" {
		wait.Seconds = new(n.Tenths(t.Tr.T("fight.key.seconds"), in.seconds))
	}
	if in.doing == ctb.Occupied {
		return ctb.Other{Wait: wait, Text: in.words}, n.Err
	}
	return wait, n.Err
}

func (in *intent) attack(t *table.Table, by ctb.Declarer, n *table.Numbers) ctb.Attack {
	s := t.State()
	a := ctb.Attack{Declarer: by, Kind: ctb.Kind(in.code), Target: t.NameOrNone(in.target), Bare: in.bare, Waive: in.waive}
	a.TwoWeapons = in.twoWeapons && in.mayUseTwo()
	a.Downed = s.Has(in.target) && s.Combatants[in.target].Down
	figure := func(key, text string) *float64 {
		if text == "" && len(s.Places) > 0 {
			return nil
		}
		return new(float64(n.Tenths(t.Tr.T("fight.key."+key), text)) / 10)
	}
	if a.Kind.Dives() {
		a.Height = figure("height", in.height)
	}
	if a.Kind.Charges() {
		a.RunUp, a.Pace = figure("run_up", in.runUp), in.pace
	}
	return a
}

func (in *intent) mayUseTwo() bool {
	kind := ctb.Kind(in.code)
	return !in.bare && kind != ctb.PP && kind != ctb.CP && kind != ctb.DS && in.paired
}

// details returns the fields that the chosen move has, and with rare those seldom
// changed. Standing orders go with a combatant's next action.
func (in *intent) details(t *table.Table, rare, next, refused bool) (fields []table.Control) {
	fields = in.moveFields(t, rare)
	if rare || in.reaction != "" && in.move != dodge {
		fields = append(fields, pickReaction(t, "reaction", t.Tr.T("play.ctb.reaction"), &in.reaction))
	}
	if next && (rare || in.repeat) {
		fields = append(fields, table.Flag("keep", t.Tr.T("play.ctb.keep"), &in.repeat))
	}
	if rare || in.waive || in.closing || refused && len(t.State().Places) > 0 {
		fields = append(fields, t.Waiver(&in.waive))
	}
	return fields
}

func (in *intent) moveFields(t *table.Table, rare bool) (fields []table.Control) {
	field := func(key string, width int, text *string) {
		fields = append(fields, table.Field(key, t.Tr.T("fight.key."+key), width, text))
	}
	flag := func(key string, on *bool) { fields = append(fields, table.Flag(key, t.Tr.T("play.ctb."+key), on)) }
	pace := table.PickOf("pace", t.Tr.T("fight.key.pace"), ctb.Paces(), &in.pace, func(p ctb.Pace) string { return t.Tr.T("ctb.pace." + string(p)) }).CycledBy("+")
	typed := len(t.State().Places) == 0 || rare || in.height != "" || in.runUp != ""
	switch kind := ctb.Kind(in.code); in.doing {
	case ctb.Moving:
		fields = append(fields, pace)
	case ctb.Attacking:
		if kind.Dives() && typed {
			field("height", 4, &in.height)
		}
		if kind.Charges() && typed {
			field("run_up", 4, &in.runUp)
		}
		if kind.Charges() {
			fields = append(fields, pace)
		}
		if in.mayUseTwo() {
			flag("two_weapons", &in.twoWeapons)
		}
		if rare || in.bare {
			flag("bare", &in.bare)
		}
	case ctb.Readying:
		flag("second_hand", &in.secondHand)
	case ctb.Occupied:
		field("text", 16, &in.words)
		field("seconds", 4, &in.seconds)
	case ctb.Waiting:
		field("seconds", 4, &in.seconds)
	}
	return fields
}
