package players

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"riposte/assets/locale"
	"riposte/engine"
	"riposte/engine/dice"
	"riposte/engine/typed"
	"riposte/ui/internal/paint"
)

// board is all that the window shows. What is drawn never looks past it.
type board struct {
	tr *locale.Printer
	// moment is empty if there is no fight, and clock in a system that keeps none.
	moment, clock string
	// party and foes keep their joining order, so that everyone stays where they are.
	party, foes []*figure
	// order starts with whoever is next.
	order   []*figure
	byIndex map[int]*figure

	actor   *figure
	targets []*figure
	asked   []dice.Request
	result  result
	lines   []locale.Line
}

type figure struct {
	engine.Figure
	token    paint.Token
	targeted bool
	marks    string
	// doing labels their action, left words the time that it has yet to run,
	// and share compares that time with the longest.
	doing, left string
	share       float32
	// stock words a PC's resources.
	stock string
	// members is set on the card of a group.
	members []*figure
}

func (f *figure) stands() bool { return f.Health == engine.Unhurt || f.Health == engine.Hurt }

func describe(scene Scene) board {
	b := board{tr: scene.Tr, byIndex: map[int]*figure{}}
	if scene.Fight == nil {
		return b
	}
	s, log := scene.Fight.State(), scene.Fight.Log()
	names := locale.Names(engine.Snapshot{State: s, Log: log}.PublicNames())
	b.moment = b.tr.T("event.turn", s.Turn)
	if s.Turn == 0 {
		b.moment = b.tr.Moment(s)
	}
	b.cast(s, names, scene.Portraits)
	now, timed := s.PublicClock()
	switch {
	case timed:
		b.time(now, names)
	case b.actor != nil:
		b.order = b.order[max(0, slices.Index(b.order, b.actor)):]
	default:
		b.order = nil // It is about to be rolled anew.
	}
	// While a hidden one acts, the GM's targets are not those of whoever seems next.
	if b.actor != nil && b.actor.Who == s.Next().Who {
		b.aim(scene.Targets)
	} else if b.actor != nil {
		b.aim(nil)
	}
	b.asked = s.PublicAsks(scene.Asked)
	b.recall(s, log, names)
	b.fold()
	return b
}

func (b *board) cast(s *engine.State, names locale.Names, portraits *paint.Portraits) {
	for _, shown := range s.Figures() {
		shown.Name = names[shown.Who]
		f := &figure{Figure: shown, token: paint.Token{Side: shown.Side, Portrait: portraits.Of(shown.Portrait)}}
		if f.token.Portrait == nil {
			f.token.Letter = monogram(f.Name)
		}
		var marks []string
		for _, mark := range shown.Marks {
			marks = append(marks, b.tr.Event(mark, names))
		}
		f.marks = strings.Join(marks, " · ")
		f.stock = b.stock(shown.Resources)
		b.byIndex[f.Who] = f
		if f.Next {
			b.actor = f
		}
		if f.stands() {
			b.order = append(b.order, f)
		}
	}
	for who := range names {
		switch f := b.byIndex[who]; {
		case f == nil:
		case f.Side == engine.PC:
			b.party = append(b.party, f)
		case f.Health != engine.Gone:
			b.foes = append(b.foes, f)
		}
	}
}

// stock words some resources: "MP 4/6 · Potions 2".
func (b *board) stock(resources []engine.Resource) string {
	words := make([]string, len(resources))
	for i, r := range resources {
		words[i] = b.tr.T("players.resource", r.Name, r.Value)
		if r.Max != nil {
			words[i] = b.tr.T("players.resource.of", r.Name, r.Value, *r.Max)
		}
	}
	return strings.Join(words, " · ")
}

// monogram is a name's initial and its number, as far as a token holds them.
// A lone digit would be taken for a die.
func monogram(name string) string {
	initial, _ := utf8.DecodeRuneInString(strings.ToUpper(name))
	switch _, number := typed.SplitNumber(name); {
	case number == 0 || number > 99:
		return string(initial)
	case number > 9:
		return strconv.Itoa(number)
	default:
		return string(initial) + strconv.Itoa(number)
	}
}

// time gives each action the time that it has left, and orders them by it.
func (b *board) time(now engine.Tenths, names locale.Names) {
	b.clock = b.tr.T("players.seconds", now)
	left := func(f *figure) engine.Tenths {
		if f.Busy == nil {
			return 0
		}
		return f.Busy.To - now
	}
	slices.SortStableFunc(b.order, func(x, y *figure) int { return cmp.Compare(left(x), left(y)) })
	for _, f := range b.order {
		if f.Busy == nil {
			continue
		}
		f.doing = b.tr.Event(f.Busy.What, names)
		if left(f) > 0 {
			f.left = b.tr.T("players.in_seconds", left(f))
		}
		f.share = float32(left(f)) / float32(max(1, left(b.order[len(b.order)-1])))
	}
	// With a clock somebody is always next; a hidden one's blow must not empty the stage.
	if b.actor == nil && len(b.order) > 0 {
		b.actor = b.order[0]
		b.actor.Next = true
	}
	if at := slices.Index(b.order, b.actor); at > 0 {
		b.order = slices.Insert(slices.Delete(b.order, at, at+1), 0, b.actor)
	}
}

func (b *board) aim(targets []int) {
	if len(targets) == 0 && b.actor.Busy != nil {
		targets = []int{b.actor.Busy.What.Target}
	}
	for _, who := range targets {
		if f := b.byIndex[who]; f != nil && !f.targeted {
			f.targeted = true
			b.targets = append(b.targets, f)
		}
	}
}
