package odds

import (
	"encoding/binary"
	"errors"
	"slices"

	"riposte/engine/dice"
	"riposte/engine/fight"
)

// What tracing costs against the limit, in outcomes.
const (
	perReplay    = 150
	perEffect    = 15
	perCombatant = 6
	perGrouped   = 12
)

// errMerged ends a course whose future another has already had.
var errMerged = errors.New("merged")

// Tracer is the fight.Counter. It plays a step anew for each path of its Walker, and ends a path where it
// meets an earlier one. The places where paths meet form a graph, through which the chances flow at the end.
type Tracer struct {
	*Walker
	play fight.Play
	cast cast
	// notes holds what was worked out along the present path, so that a replay need not. The next is at read.
	notes []note
	read  int
	graph graph
	// from is the latest node of the present path, whose chance counts from there.
	from int
	// cut is the depth at which the present path has merged, or -1.
	cut int
	aim aim
	key []byte
}

var _ fight.Counter = (*Tracer)(nil)

// note is one of a formula's totals, a group's ways, a stretch, or a place to merge.
type note struct {
	// depth counts the forks before it.
	depth  int
	totals dice.Odds
	ways   []Way
	// seen gives a stretch's nodes by their keys.
	seen map[string]int
	// node is 0 at a place that needs none.
	node int
}

// Way is one result of a group of rolls.
type Way struct {
	Class  fight.Class
	Chance float64
	// Used is the Walker's, afterwards.
	Used uint64
}

// next returns the index of the note of this place, and whether that is yet to be filled.
func (t *Tracer) next() (i int, fresh bool) {
	if fresh = t.read == len(t.notes); fresh {
		t.notes = append(t.notes, note{depth: t.depth})
	}
	t.read++
	return t.read - 1, fresh
}

// walk is Walker.Paths, with the notes kept in step.
func (t *Tracer) walk(play func()) {
	used := t.Used
	for more := true; more && t.Spend(perGrouped); {
		t.depth, t.read, t.chance, t.Used = 0, 0, 1, used
		play()
		more = t.advance()
		for n := len(t.notes); n > 0 && (!more || t.notes[n-1].depth >= len(t.path)); n-- {
			t.graph.finish(t.notes[n-1].node)
			t.notes = t.notes[:n-1]
		}
	}
}

// Throw implements fight.Counter.
func (t *Tracer) Throw(ask dice.Ask, e *dice.Expr, v dice.Values) (_ int, err error) {
	if t.knows(ask) {
		return e.Throw(v, func(f dice.Formula) int { return t.Total(ask, f) })
	}
	i, fresh := t.next()
	if fresh {
		if t.notes[i].totals, err = t.Outcomes(ask, e, v); err != nil {
			return 0, err
		}
	}
	total := t.notes[i].totals[t.branch(len(t.notes[i].totals))]
	t.chance *= total.Chance
	return total.Total, nil
}

// Group implements fight.Counter.
func (t *Tracer) Group(roll func() fight.Class) fight.Class {
	return t.Pick(func() (ways []Way) {
		places := map[Way]int{}
		t.walk(func() {
			way := Way{Class: roll(), Used: t.Used}
			i, seen := places[way]
			if !seen {
				i, places[way], ways = len(ways), len(ways), append(ways, way)
			}
			ways[i].Chance += t.chance
		})
		return ways
	})
}

// Pick is Group for rules that can list the ways faster. It gives the zero Class once the step has failed.
func (t *Tracer) Pick(list func() []Way) fight.Class {
	if t.play.Failed() {
		return fight.Class{}
	}
	i, fresh := t.next()
	if fresh {
		// The list may walk paths of its own, in the room past this one's.
		path, depth, chance, notes := t.path, t.depth, t.chance, t.notes
		t.path, t.notes = path[len(path):], notes[len(notes):]
		ways := slices.DeleteFunc(list(), func(w Way) bool { return w.Chance == 0 })
		t.path, t.depth, t.chance, t.notes, t.read = path, depth, chance, notes, i+1
		t.notes[i].ways = ways
	}
	ways := t.notes[i].ways
	if t.play.Fail(t.err); t.play.Failed() {
		return fight.Class{}
	}
	way := &ways[t.branch(len(ways))]
	t.chance, t.Used = t.chance*way.Chance, way.Used
	return way.Class
}

// Enter implements fight.Counter.
func (t *Tracer) Enter() int {
	if t.play.Failed() {
		return 0
	}
	stretch, _ := t.next()
	return stretch
}

// Merge implements fight.Counter.
func (t *Tracer) Merge(stretch int, key ...int) {
	// With no fork in the stretch so far, there is no other path to meet.
	if t.play.Failed() || t.notes[stretch].depth == t.depth {
		return
	}
	i, fresh := t.next()
	if fresh {
		if t.notes[stretch].seen == nil {
			t.notes[stretch].seen = map[string]int{}
		}
		if node, met := t.notes[stretch].seen[string(t.keyOf(key...))]; met {
			t.graph.link(t.from, node, t.chance)
			t.cut = t.depth
			t.play.Fail(errMerged)
			return
		}
		t.notes[i].node = t.graph.add()
		t.notes[stretch].seen[string(t.key)] = t.notes[i].node
		t.graph.link(t.from, t.notes[i].node, t.chance)
	}
	t.from, t.chance = t.notes[i].node, 1
}

// keyOf sets t.key to some numbers and all that the present path has changed.
func (t *Tracer) keyOf(numbers ...int) []byte {
	t.key = append(binary.AppendUvarint(t.key[:0], t.Used), byte(t.aim), byte(len(numbers)))
	for _, n := range numbers {
		t.key = binary.AppendVarint(t.key, int64(n))
	}
	t.key = t.cast.appendKey(t.key, t.Walker, t.play.State)
	return t.key
}

// Spares implements fight.Counter. Rolls that are already made must go to those they were made for.
func (t *Tracer) Spares(who int) bool {
	for i := range t.known {
		if roller := t.known[i].Who; t.Used&(1<<i) == 0 && (roller == who || roller == t.cast.actor || roller == fight.Nobody) {
			return false
		}
	}
	return t.cast.leaveOut(who)
}

// Forget implements fight.Counter.
func (t *Tracer) Forget(who int) { t.cast.leaveOut(who) }

// Aimed implements fight.Counter.
func (t *Tracer) Aimed(who int, hit bool) {
	switch {
	case who != t.cast.target:
	case hit:
		t.aim = landed
	case t.aim == unaimed:
		t.aim = missed
	}
}

// Overruled implements fight.Counter.
func (t *Tracer) Overruled() (outcome string) {
	outcome, t.overruled = t.overruled, ""
	return outcome
}

// graph has node 0 as its start.
type graph struct {
	edges [][]edge
	// finished lists nodes so that each comes after all that it leads to.
	finished []int
}

type edge struct {
	to     int
	chance float64
}

func (g *graph) add() int {
	g.edges = append(g.edges, nil)
	return len(g.edges) - 1
}

func (g *graph) link(from, to int, chance float64) {
	g.edges[from] = append(g.edges[from], edge{to, chance})
}

func (g *graph) finish(node int) {
	if node != 0 {
		g.finished = append(g.finished, node)
	}
}

// flow returns the chance of reaching each node.
func (g *graph) flow() []float64 {
	chances := make([]float64, len(g.edges))
	chances[0] = 1
	for _, node := range slices.Backward(append(g.finished, 0)) {
		for _, e := range g.edges[node] {
			chances[e.to] += chances[node] * e.chance
		}
	}
	return chances
}
