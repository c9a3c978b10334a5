package odds

import (
	"encoding/binary"
	"slices"

	"riposte/engine/fight"
)

// cast knows which combatants matter to the odds, and tells their states apart.
type cast struct {
	origin        *fight.State
	actor, target int
	// minor marks those whose own fate cannot change the actor's or the target's, and out
	// those of them whom the present path is done with.
	minor, out []bool
	// versions has, by digest, all that each combatant has been but for their HP.
	versions map[uint64][]version
	digests  []uint64
	count    int
}

type version struct {
	fight.Combatant
	who, number int
}

// newCast leaves nobody out unless lean is set.
func newCast(s *fight.State, actor, target int, lean bool) cast {
	n := len(s.Combatants)
	k := cast{origin: s, actor: actor, target: target, minor: make([]bool, n), out: make([]bool, n), versions: map[uint64][]version{}}
	// The wounded go down when those of their instant are done, which anyone's fall may bring about.
	for _, who := range [...]int{actor, target} {
		lean = lean && (s.Combatants[who].HP > 0 || s.Combatants[who].Down)
	}
	awaited := s.Next().Who
	for who := range s.Combatants {
		k.minor[who] = lean && who != actor && who != target && who != awaited
		k.digests = append(k.digests, digest(who, &s.Combatants[who]))
	}
	for who := range s.Combatants {
		for _, c := range s.Combatants[who].Conditions {
			if c.Sourced && c.Source != who {
				k.minor[c.Source] = false
			}
		}
	}
	return k
}

func (k *cast) leaveOut(who int) bool {
	k.out[who] = k.minor[who]
	return k.out[who]
}

// appendKey appends what differs from the origin in those who are not left out.
func (k *cast) appendKey(key []byte, w *Walker, s *fight.State) []byte {
	for who := range s.Combatants {
		if k.out[who] {
			continue
		}
		c, was := &s.Combatants[who], &k.origin.Combatants[who]
		if number := k.numberOf(w, who, c); number != 0 || c.HP != was.HP {
			for _, n := range [...]int{who, number, c.HP} {
				key = binary.AppendVarint(key, int64(n))
			}
		}
	}
	return key
}

// numberOf is the same for those states of a combatant that differ only in HP. It is 0 for the origin's.
func (k *cast) numberOf(w *Walker, who int, c *fight.Combatant) int {
	was, sum := &k.origin.Combatants[who], digest(who, c)
	defer func(hp int) { c.HP = hp }(c.HP)
	w.Spend(perCombatant * (1 + len(k.versions[sum])))
	if c.HP = was.HP; sum == k.digests[who] && c.Equal(was) {
		return 0
	}
	for i := range k.versions[sum] {
		if v := &k.versions[sum][i]; v.who == who && c.Equal(&v.Combatant) {
			return v.number
		}
	}
	k.count++
	v := version{*c, who, k.count}
	v.Sheet, v.Status, v.Conditions = c.Clone(k.origin.Ruleset.Schema()), k.origin.Ruleset.NewStatus(), slices.Clone(c.Conditions)
	v.Status.CopyFrom(c.Status)
	k.versions[sum] = append(k.versions[sum], v)
	return v.number
}

// digest covers what effects change most, to spare comparisons.
func digest(who int, c *fight.Combatant) uint64 {
	sum := uint64(who)
	add := func(n int) { sum = (sum^uint64(n))*1099511628211 + 1 }
	add(c.TempHP())
	for i := range c.Conditions {
		for _, letter := range []byte(c.Conditions[i].Name) {
			add(int(letter))
		}
		add(c.Conditions[i].Value)
		add(c.Conditions[i].At)
	}
	for i := range c.Resources {
		add(c.Resources[i].Value)
	}
	for i := range c.Fields {
		add(c.Fields[i].Number)
	}
	return sum
}
