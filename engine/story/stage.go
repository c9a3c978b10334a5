package story

import (
	"cmp"
	"slices"

	"riposte/engine/fight"
	"riposte/engine/sheet"
)

const (
	mostRecent = 12
	// A long fight must not make every step slower.
	mostSearched = 300
)

// Stage is all that the players' window shows.
type Stage struct {
	Turn  int
	Timed bool
	Now   sheet.Tenths
	Names []string
	// Cast is in joining order, so that everyone stays where they are.
	Cast   []Figure
	Ground Ground
	// Order starts with Next, who is the first of those in sight, or Nobody.
	Order []int
	Next  int
	// Actors are those known to act now. Unseen is set if the Targets are struck at by nobody in sight.
	Actors, Targets []int
	Unseen          bool
	Asks            []Ask
	Result          Result
	// Recent holds the last entries, the latest last.
	Recent []Entry
}

// NewStage tells the players where a fight stands.
func NewStage(fight fight.Snapshot, pending Pending) Stage {
	s := veil{fight.State}
	tokens, names := Tokens(fight, Players)
	stage := Stage{Turn: s.Turn, Names: names, Next: s.next()}
	stage.Cast, stage.Ground = s.figures(stage.Names), TellGround(s.State, Players)
	for i := range stage.Cast {
		stage.Cast[i].Token = tokens[stage.Cast[i].Who]
	}
	stage.Now, stage.Timed = s.clock()
	stage.order(s)
	stage.act(s, pending)

	from := max(0, len(fight.Log)-mostSearched)
	stage.Result = s.result(fight.Log[from:])
	stage.Recent = Gathered(Abridged(TellEntries(fight, Players, from, len(fight.Log))))
	stage.Recent = stage.Recent[max(0, len(stage.Recent)-mostRecent):]
	return stage
}

// next returns who would be next without the hidden, since a moment at which nobody is would give them away.
func (s veil) next() int {
	if who := s.Next().Who; !s.Hides(who) {
		return who
	}
	p := &fight.Play{State: s.Clone()}
	for who := range p.Combatants {
		if s.Hides(who) {
			p.Combatants[who].Left = true
			p.Board.Withdraw(p, who)
		}
	}
	return p.Next().Who
}

// clock does not stop at an instant that concerns the hidden alone.
func (s veil) clock() (now sheet.Tenths, kept bool) {
	now, kept = s.Board.Clock()
	if !kept || !s.Hides(s.Next().Who) {
		return now, kept
	}
	var lastStart sheet.Tenths
	for who := range s.Combatants {
		if s.Hides(who) || !s.Combatants[who].Stands() {
			continue
		}
		a, busy := s.Board.Activity(s.State, who)
		if !busy || a.To <= now {
			return now, kept
		}
		lastStart = max(lastStart, a.From)
	}
	return lastStart, kept
}

// order lists those who have yet to act or, with a clock, all by the time that their action has left.
func (st *Stage) order(s veil) {
	st.Order = slices.DeleteFunc(s.Board.Lineup(s.State), func(who int) bool { return s.Hides(who) || !s.Combatants[who].Stands() })
	if !st.Timed {
		if at := slices.Index(st.Order, st.Next); at >= 0 {
			st.Order = st.Order[at:]
		} else {
			st.Order = nil // It is about to be rolled anew.
		}
		return
	}
	left := map[int]sheet.Tenths{}
	for _, f := range st.Cast {
		if f.Busy != nil {
			left[f.Who] = f.Busy.To - st.Now
		}
	}
	slices.SortStableFunc(st.Order, func(x, y int) int { return cmp.Compare(left[x], left[y]) })
	// With a clock somebody is always next; a hidden one's blow must not empty the stage.
	if st.Next == fight.Nobody && len(st.Order) > 0 {
		st.Next = st.Order[0]
	}
	if at := slices.Index(st.Order, st.Next); at > 0 {
		st.Order = slices.Insert(slices.Delete(st.Order, at, at+1), 0, st.Next)
	}
}
