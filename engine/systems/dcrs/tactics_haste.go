package dcrs

import "riposte/engine"

// haste spares the board some searching in a simulated fight, where nobody
// joins or changes place.
type haste struct {
	on, untimed bool
	// acted counts the places at the head of the order that are known to be done.
	acted int
}

// expire is Play.Expire, unless it is known that it would end nothing.
func expire(p *engine.Play, ends engine.Ends, who int) {
	if !BoardOf(p.State).haste.untimed {
		p.Expire(ends, who)
	}
}
