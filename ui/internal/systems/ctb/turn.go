package ctb

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/goccy/go-json"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems/ctb"
	"riposte/ui/internal/table"
)

// As a turn opens, everyone chooses in one grid all that they will begin in it.
// A later action follows from the one before until the GM changes it.

// later is an action that a combatant will begin once they come free.
type later struct {
	intent
	from, until sheet.Tenths
	// at is where they will be by then.
	at int
	// guess is what it was last filled in with; while it still reads so, it follows the one before.
	guess intent
}

// More than this in one turn are asked for as they come.
const mostLater = 20

// opens reports whether a turn waits for its grid, as it does unless everyone has standing orders.
func opens(s *fight.State) bool {
	return ctb.BoardOf(s).Opening && ctb.DeclaresEachTurn(s.Rulings) &&
		slices.ContainsFunc(s.Combatants, func(c fight.Combatant) bool { return c.Stands() && !ctb.StatusOf(&c).Repeat })
}

// layOut fills the rest of the turn for everyone who comes free in it.
func (d *grid) layOut(p *preview) {
	s := d.State()
	if !ctb.DeclaresEachTurn(s.Rulings) {
		return
	}
	for who := range s.Combatants {
		if !s.Combatants[who].Stands() || d.leaderOf(who) != who {
			continue
		}
		members := d.Folded(who)
		if members == nil {
			d.fill(p, who, fight.Nobody)
			continue
		}
		spread := d.Spread(members, fight.Nobody)
		d.fill(p, who, spread[slices.Index(members, who)])
		for i, member := range members {
			if member != who {
				d.fill(p, member, spread[i])
			}
		}
	}
}

// fill lays out one combatant's later actions. One of a folded group follows
// its leader from whenever they come free, and has a target in its spread.
func (d *grid) fill(p *preview, who, spread int) {
	s, l, leader := d.State(), d.lanes[who], d.leaderOf(who)
	var model []*intent
	if leader != who && alike(s, leader, who) {
		model = d.lanes[leader].intents()
	}
	old, before, skipped := l.later, l.first, 0
	if before != nil {
		skipped = 1
	}
	action := actionOf(p.state, who)
	gear, from := ctb.StatsOf(&s.Combatants[who].Sheet).After(action), max(action.End, ctb.BoardOf(s).Now)
	l.later = nil
	for n := 0; from < ctb.BoardOf(s).TurnEnd && n < mostLater; n++ {
		next, guess := new(later), d.sequel(l, before, gear)
		if n < len(old) {
			next = old[n]
		}
		led := n+skipped < len(model)
		if led {
			guess = *model[n+skipped]
			guess.who = who
		}
		guess.paired, next.paired, next.guess.paired = hasTwoWeapons(gear), hasTwoWeapons(gear), hasTwoWeapons(gear)
		guess.spreadTo(spread)
		if d.fit(&guess, d.ahead, gear); d.lanes[leader].changed && next.intent != next.guess {
			next.spreadTo(spread)
		}
		if next.intent == next.guess || next.intent == guess || led && d.lanes[leader].changed {
			next.intent, next.guess = guess, guess
		}
		d.fit(&next.intent, d.ahead, gear)
		then := cmp.Or(d.ahead, s)
		next.at, next.from, next.until = then.Combatants[who].At, from, from+next.lasts(then)
		d.goes(&next.intent)
		l.later, from, before, gear = append(l.later, next), next.until, &next.intent, next.leaves(gear)
	}
}

func (in *intent) spreadTo(target int) {
	if !in.aimed && target != fight.Nobody {
		in.target = target
	}
}

// sequel is the likely action after another: the same again if it can be, or else a normal attack.
func (d *grid) sequel(l *lane, before *intent, gear *ctb.Stats) intent {
	if before == nil {
		next := l.usual
		if d.ahead != nil && next.target != fight.Nobody {
			if action := actionOf(d.State(), next.who); action.Doing == ctb.Attacking && action.Kind.Rushes() {
				next.target = action.Target
			}
			next.target = table.Foe(d.ahead, next.who, next.target, gear.Main().Reach())
		}
		return next
	}
	next := *before
	again := next.doing == ctb.InStance || next.doing == ctb.Waiting || next.doing == ctb.Attacking && repeatable(ctb.Kind(next.code))
	if !again {
		if s := cmp.Or(d.ahead, d.State()); !before.aims() || !s.Has(next.target) || !s.Combatants[next.target].Stands() {
			next.target = table.Foe(s, next.who, next.target, gear.Main().Reach())
		}
		next.move, next.closing, next.waive = normalAttack, false, next.waive && d.ahead == nil
		next.bare = gear.Main() == nil
	}
	if next.doing == ctb.Attacking && (next.target == fight.Nobody || d.State().Skipping(next.who) != nil) {
		next.move = waiting
	}
	return next
}

// leaves returns the gear in hand once an intent has been carried out.
func (in *intent) leaves(gear *ctb.Stats) *ctb.Stats {
	action := ctb.Action{Doing: in.doing, Weapon: in.code, Hand: ctb.First}
	if in.secondHand {
		action.Hand = ctb.Second
	}
	return gear.After(&action)
}

// gearFor returns what will be in hand when an intent begins.
func (d *grid) gearFor(in *intent) *ctb.Stats {
	gear := ctb.StatsOf(&d.State().Combatants[in.who].Sheet).After(actionOf(d.State(), in.who))
	for _, earlier := range d.lanes[in.who].intents() {
		if earlier == in {
			break
		}
		gear = earlier.leaves(gear)
	}
	return gear
}

// lasts is how long an intent takes. It does not ask the rules, which may allow it only once the actions before it are done.
func (in *intent) lasts(s *fight.State) sheet.Tenths {
	c := &s.Combatants[in.who]
	base := ctb.StatsOf(&c.Sheet).Base
	switch in.doing {
	case ctb.Moving:
		return ctb.MoveTime(s, in.who, in.to, in.pace)
	case ctb.Attacking:
		if len(s.Places) > 0 && ctb.Kind(in.code).Charges() && s.Has(in.target) {
			return ctb.MoveTime(s, in.who, s.Combatants[in.target].At, in.pace)
		}
		bases, _ := ctb.Kind(in.code).Cost(s.Rulings, in.twoWeapons && in.mayUseTwo())
		return base * sheet.Tenths(max(bases, 1))
	case ctb.Using:
		if a := c.Ability(in.code); a != nil {
			return cmp.Or(a.Seconds, base)
		}
	case ctb.Waiting, ctb.Occupied:
		if seconds, err := sheet.ParseTenths(in.seconds); err == nil && seconds > 0 {
			return seconds
		}
	}
	return base
}

// chosen returns the intent that the keys act on, and how long after now it begins. It is nil for one who is only busy.
func (d *grid) chosen() (in *intent, delay sheet.Tenths) {
	l := d.lanes[d.who]
	if d.slot > len(l.later) {
		d.slot = 0
	}
	if l.first == nil && len(l.later) > 0 {
		d.slot = max(d.slot, 1)
	}
	if d.slot == 0 {
		return l.first, 0
	}
	next := l.later[d.slot-1]
	return &next.intent, next.from - ctb.BoardOf(d.State()).Now
}

func (d *grid) laterBars(who int) (bars []table.Bar) {
	for n, l := range d.lanes[who].later {
		bar := table.Bar{From: l.from, To: l.until, Text: l.title(d.Table), Color: colorOf(d.State(), who, l.doing), Planned: true}
		if l.doing == ctb.Attacking && (l.aimed || d.Folded(who) == nil) {
			bar.Text, bar.Long = d.Tr.T("play.ctb.bar.attack", l.code, d.NameOrNone(l.target)), d.Tr.T("play.ctb.bar.attack", bar.Text, d.NameOrNone(l.target))
		}
		bar.Current, bar.Select = who == d.who && d.slot == n+1, func() { d.who, d.slot = who, n+1 }
		bars = append(bars, bar)
	}
	return bars
}

// plan returns the step that keeps everyone's later actions, or nothing if the fight holds them already.
func (d *grid) plan() ([]fight.Step, error) {
	var chosen, held []fight.Step
	for who, l := range d.lanes {
		planned := ctb.Planned(d.State(), who)
		if len(l.later) == 0 && (l.first == nil && len(planned) == 0 || l.first != nil && len(planned) <= 1) {
			continue
		}
		steps, err := l.steps(d.Table)
		if err != nil {
			return nil, err
		}
		chosen, held = append(chosen, steps...), append(held, planned...)
	}
	plan, err := ctb.NewPlan(chosen...)
	old, _ := ctb.NewPlan(held...) // They have been written before.
	same := slices.EqualFunc(plan.Steps, old.Steps, func(a, b json.RawMessage) bool { return bytes.Equal(a, b) })
	if err != nil || same && (len(d.intents) > 0 || !opens(d.State())) {
		return nil, err
	}
	return []fight.Step{plan}, nil
}

// possible is false of a planned attack or ability whose target has gone.
func possible(s *fight.State, planned fight.Step) bool {
	switch step := planned.(type) {
	case *ctb.Attack:
		who, err := s.Find(step.Target)
		return err == nil && (step.Downed || s.Combatants[who].Stands())
	case *fight.Use:
		return !slices.ContainsFunc(step.Targets, func(name string) bool { return s.Index(name) == fight.Nobody })
	}
	return true
}
