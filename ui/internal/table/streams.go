package table

import (
	"riposte/engine"
	"riposte/engine/dice"
	"riposte/engine/typed"
)

// stream is one defender's dice for a whole volley, typed one after another in one field.
type stream struct {
	rest string
	// rolls are those typed, and wanted counts those that a player has yet to give.
	rolls  []dice.Roll
	wanted int
	// next is the first roll that was not typed; partial and bad tell of its text, if it has any.
	next    dice.Request
	partial dice.Roll
	bad     error
}

func (s *stream) complete() bool { return s.wanted == 0 && s.bad == nil && s.rest == "" }

// streams answers a volley's rolls. One that is lacking is made by the app and
// counted, so that every player's needs are known at once.
type streams struct {
	state *engine.State
	rolls *Rolls
	keys  Keys
	of    map[int]*stream
}

func newStreams(s *engine.State, rolls *Rolls, targets []int, texts map[int]string) *streams {
	all := &streams{state: s, rolls: rolls, keys: Keys{}, of: map[int]*stream{}}
	for _, who := range targets {
		all.of[who] = &stream{rest: typed.Narrow(separators.Replace(texts[who]))}
	}
	return all
}

// Roll implements dice.Source.
func (all *streams) Roll(req dice.Request) (dice.Roll, error) {
	need, s := Need{all.keys.Next(req.Ask), req}, all.of[req.Who]
	if s == nil {
		return all.rolls.read(need, "")
	}
	if s.rest != "" {
		text, rest := firstRoll(need, s.rest)
		roll, err := readTyped(req, text)
		s.rest = rest
		if err == nil {
			s.rolls = append(s.rolls, roll)
			return roll, nil
		}
		s.partial, s.bad, s.rest = roll, err, ""
	}
	if s.next.Kind == "" {
		s.next = req
	}
	if atTable(all.state, req.Who) {
		s.wanted++
	}
	return all.rolls.read(need, "")
}
