package table

import (
	"slices"
	"strings"

	"riposte/engine"
	"riposte/engine/dice"
	"riposte/engine/problem"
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
		roll, rest, err := all.cut(need, s.rest)
		s.rest = rest
		if err == nil {
			s.rolls = append(s.rolls, roll)
			return roll, nil
		}
		s.partial, s.bad = roll, err
	}
	if s.next.Kind == "" {
		s.next = req
	}
	if atTable(all.state, req.Who) {
		s.wanted++
	}
	return all.rolls.read(need, "")
}

// cut reads a roll from the shortest start of a text that makes one.
func (all *streams) cut(need Need, text string) (roll dice.Roll, rest string, err error) {
	first, _, _ := strings.Cut(text, " ")
	// A check's faces may be typed with nothing between them.
	byDigit := need.Request.Kind == dice.KindCheck && !strings.Contains(first, "/")
	for end := 1; end <= len(text); end++ {
		if !byDigit && end < len(text) && text[end] != ' ' {
			continue
		}
		roll, err = all.rolls.read(need, text[:end])
		if err == nil {
			return roll, strings.TrimSpace(text[end:]), nil
		}
		if !unfinished(err) {
			break
		}
	}
	return roll, "", err
}

func unfinished(err error) bool {
	return slices.ContainsFunc([]string{"check_unfinished", "too_few_dice"}, func(code string) bool { return problem.Has(err, code) })
}
