package odds

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"riposte/engine/fight"
)

// Scene is a piece of the rules to be counted.
type Scene struct {
	Actor, Target int
	// Play must do the same each time that it is given the same rolls.
	Play func(*fight.Play) error
	// Before has whole steps to be played first.
	Before []func(*fight.Play) error
	// Breaks, if set, says what has broken by the end.
	Breaks func(*fight.State) Breakage
}

// Breakage is what a step has broken.
type Breakage struct{ AttackerWeapon, DefenderWeapon, Shield bool }

// aim is how the rolls to hit the target have gone.
type aim uint8

const (
	unaimed aim = iota
	missed
	landed
)

// ending is all that a Result tells of one course of a step.
type ending struct {
	target, actor int
	aim           aim
	fell          bool
	Breakage
	// gained has the title of each new condition of the target, and then a zero byte.
	gained string
}

// errLean says that those who were left out may have mattered after all.
var errLean = errors.New("lean")

// HasTraced reports whether any step that it has counted may set off effects.
func (w *Walker) HasTraced() bool { return w.traced }

// Trace counts a scene, effects and triggers included. It does not change the state.
func (w *Walker) Trace(s *fight.State, scene Scene) (Result, error) {
	used := w.Used
	r, err := w.trace(s, scene, true)
	if errors.Is(err, errLean) {
		w.Used = used
		return w.trace(s, scene, false)
	}
	return r, err
}

func (w *Walker) trace(s *fight.State, scene Scene, lean bool) (r Result, err error) {
	t := &Tracer{Walker: w, cast: newCast(s, scene.Actor, scene.Target, lean && len(scene.Before) == 0)}
	t.play, w.traced = fight.Play{State: new(fight.State), Dice: w, Counter: t}, true
	starts := []start{{s, w.Used, unaimed}}
	chances := []float64{1}
	for _, play := range scene.Before {
		var next []start
		chances, err = spread(t, starts, chances, play, t.situation, func() { next = append(next, start{t.play.Clone(), t.Used, t.aim}) })
		if starts = next; err != nil {
			return r, err
		}
	}
	var endings []ending
	chances, err = spread(t, starts, chances, scene.Play, func() ending { return t.ending(scene) }, func() { endings = append(endings, t.ending(scene)) })
	r.Unaimed, r.Own = true, scene.Actor == scene.Target
	for i, chance := range chances {
		r.add(endings[i], chance)
	}
	return r, err
}

// start is where a part of a scene is played from.
type start struct {
	state *fight.State
	used  uint64
	aim   aim
}

// spread plays from each start over all rolls. It calls found at each end whose key is new, and returns the chances of those.
func spread[K comparable](t *Tracer, starts []start, chances []float64, play func(*fight.Play) error, key func() K, found func()) (_ []float64, err error) {
	var ends []int
	nodes := map[K]int{}
	t.graph = graph{edges: make([][]edge, 1)}
	for i := 0; i < len(starts) && err == nil; i++ {
		first := t.graph.add()
		t.graph.link(0, first, chances[i])
		t.path, t.Used = t.path[:0], starts[i].used
		t.walk(func() {
			if err = t.replay(starts[i], first, play); err != nil || t.cut >= 0 {
				t.path = t.path[:max(t.cut, 0)]
				return
			}
			k := key()
			if nodes[k] == 0 {
				nodes[k] = t.graph.add()
				ends = append(ends, nodes[k])
				found()
			}
			t.graph.link(t.from, nodes[k], t.chance)
		})
		t.graph.finish(first)
	}
	if err = cmp.Or(t.err, err); err != nil {
		return nil, err
	}
	flow, reached := t.graph.flow(), make([]float64, len(ends))
	for i, node := range ends {
		reached[i] = flow[node]
	}
	return reached, nil
}

// replay plays the present path, to its end or to where it merges.
func (t *Tracer) replay(from start, node int, play func(*fight.Play) error) error {
	t.play.Rewind(from.state)
	clear(t.cast.out)
	t.from, t.cut, t.aim, t.overruled = node, -1, from.aim, ""
	refusal := play(&t.play)
	t.Spend(perReplay + perCombatant*len(t.play.Combatants) + perEffect*t.play.EffectsRun())
	if t.cut >= 0 {
		return nil
	}
	return cmp.Or(refusal, t.play.Fault())
}

// situation tells apart the states in which a step has left the fight.
func (t *Tracer) situation() string {
	return string(t.keyOf(t.play.Turn, t.play.Next().Who))
}

func (t *Tracer) ending(scene Scene) ending {
	before, after := t.cast.origin.Combatants, t.play.Combatants
	was, is := &before[scene.Target], &after[scene.Target]
	e := ending{target: was.HP - is.HP, actor: before[scene.Actor].HP - after[scene.Actor].HP, aim: t.aim, fell: was.Stands() && is.HP <= 0}
	if scene.Breaks != nil {
		e.Breakage = scene.Breaks(t.play.State)
	}
	// What comes of going down, such as dying, is no news beside that.
	for i := 0; i < len(is.Conditions) && !e.fell; i++ {
		if c := &is.Conditions[i]; !slices.ContainsFunc(was.Conditions, func(k fight.Condition) bool { return k.Name == c.Name }) {
			e.gained += c.Called() + "\x00"
		}
	}
	return e
}

func (r *Result) add(e ending, chance float64) {
	if chance == 0 {
		return
	}
	change := func(loss, gain *Distribution, lost int) {
		if lost < 0 {
			loss, lost = gain, -lost
		}
		loss.Add(lost, chance)
	}
	change(&r.TargetLoss, &r.TargetGain, e.target)
	change(&r.ActorLoss, &r.ActorGain, e.actor)
	count := func(sum *float64, so bool) {
		if so {
			*sum = min(*sum+chance, 1)
		}
	}
	r.Unaimed = r.Unaimed && e.aim == unaimed
	count(&r.Hit, e.aim == landed)
	count(&r.Fell, e.fell)
	count(&r.AttackerWeaponBreaks, e.AttackerWeapon)
	count(&r.DefenderWeaponBreaks, e.DefenderWeapon)
	count(&r.ShieldBreaks, e.Shield)
	for title := range strings.FieldsFuncSeq(e.gained, func(c rune) bool { return c == 0 }) {
		i := slices.IndexFunc(r.Afflicts, func(a Affliction) bool { return a.Title == title })
		if i < 0 {
			i, r.Afflicts = len(r.Afflicts), append(r.Afflicts, Affliction{Title: title})
		}
		count(&r.Afflicts[i].Chance, true)
	}
}

// Whole returns a Scene's Play for a step and all that follows it, up to the next that the fight waits for.
func Whole(step fight.Step) func(*fight.Play) error {
	var watched fight.Step = settling{step}
	return func(p *fight.Play) error { return p.Do(watched) }
}

// settling is a step that looks at what may follow it. If it has felled whoever was awaited, the
// fight moves on, and how far depends on all who stand, those who were left out among them.
type settling struct{ fight.Step }

func (s settling) Apply(p *fight.Play) error {
	err := s.Step.Apply(p)
	k := &p.Counter.(*Tracer).cast
	if err != nil || p.Failed() || !slices.Contains(k.out, true) {
		return err
	}
	if awaited := k.origin.Next().Who; awaited != fight.Nobody && !p.Combatants[awaited].Stands() && (p.HeedsTime(k.actor) || p.HeedsTime(k.target)) {
		return errLean
	}
	return nil
}
