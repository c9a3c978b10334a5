package ctb

// situation is all that one stage of an exchange can change and that a later
// stage, or the odds, can depend on. HP are not part of it: no blow reads them.
type situation struct {
	gear
	used                         uint64
	hit, opened, over, noDefence bool
}

type gear struct {
	sp, sd       tenths
	tools        [4]toolState
	shieldBroken bool
}

type toolState uint8

const (
	toolHeld toolState = iota
	toolBroken
	toolLodged
	toolDropped
)

func (c *counter) situation() situation {
	x := &c.x
	s := situation{used: c.w.Used, hit: x.hit, opened: x.attacker.Action.Landed, over: c.over, noDefence: x.defence == NoDefence}
	for i, w := range &c.tools {
		if w == nil {
			continue
		}
		switch w.State {
		case Broken:
			s.tools[i] = toolBroken
		case Lodged:
			s.tools[i] = toolLodged
		case Dropped:
			s.tools[i] = toolDropped
		}
	}
	if shield := x.defender.Shield; shield != nil && shield.Broken {
		s.shieldBroken = true
	} else if shield != nil {
		s.sp, s.sd = shield.SP, shield.SD
	}
	return s
}

// node is a situation, with one state that is in it and the paths that reach it.
type node struct {
	situation
	losses
	defence Defence
	stats   [2]Stats
	status  [2]Status
}

func (c *counter) save(s situation) *node {
	n := &node{situation: s, defence: c.x.defence}
	for i, f := range [...]fighter{c.x.attacker, c.x.defender} {
		n.stats[i].CopyFrom(f.Stats)
		n.status[i].CopyFrom(f.Status)
	}
	return n
}

// restore copies in place, so the counter's tools still point at the weapons.
func (c *counter) restore(n *node) {
	for i, f := range [...]fighter{c.x.attacker, c.x.defender} {
		f.Stats.CopyFrom(&n.stats[i])
		f.Status.CopyFrom(&n.status[i])
	}
	c.x.defence, c.x.hit, c.x.loss, c.over, c.w.Used = n.defence, n.hit, 0, n.over, n.used
}
