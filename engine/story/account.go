package story

import (
	"reflect"
	"slices"
	"time"

	"github.com/goccy/go-json"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
)

// Account is a whole fight for one reader: its heading, its course and its totals.
type Account struct {
	Number int
	// Title may be empty, and Ended is zero while the fight can go on.
	Title          string
	Started, Ended time.Time
	// Damage says why the fight could not be read. Nothing below is then to be used.
	Damage error

	Ruleset fight.Ruleset
	// Periods has at least the one that the fight began with.
	Periods []Period
	Turn    int
	Timed   bool
	Names   []string
	Members []Member
	Entries []Entry
}

// Period is the rulings that were in force from some turn on.
type Period struct {
	Turn int
	// Rulings has no Tables for the players, who learn only whether they are the game's own.
	Rulings      fight.Rulings
	TablesDiffer bool
}

// Member is a combatant, with their part in the changes of HP.
type Member struct {
	Figure
	// Open is set when the reader may know their HP.
	Open bool
	// Entered is the index of the entry that brought them in, or 0.
	Entered                int
	StartHP                int
	Dealt, Taken, Regained int
	// First and Last are their sheet on entering and now; nil for the players.
	First, Last *sheet.Sheet
}

// TellRun returns an account of some entries alone, with no members or rulings.
func TellRun(fight fight.Snapshot, reader Reader, from, to int) (a Account) {
	a.tellRun(fight, reader, from, to)
	return a
}

func (a *Account) tellRun(fight fight.Snapshot, reader Reader, from, to int) {
	state := fight.State
	a.Ruleset, a.Turn, a.Entries, a.Names = state.Ruleset, state.Turn, TellEntries(fight, reader, from, to), Names(fight, reader)
	_, a.Timed = state.Board.Clock()
}

func (a *Account) tellFight(fight fight.Snapshot, reader Reader) error {
	state := fight.State
	a.tellRun(fight, reader, 0, len(fight.Log))
	if reader == Players {
		for _, f := range (veil{state}).figures(a.Names) {
			a.Members = append(a.Members, Member{Figure: f, Open: f.Side == sheet.PC})
		}
	} else {
		arrivals, err := fight.Arrivals()
		if err != nil {
			return problem.At(err, "bad_state")
		}
		for who := range arrivals {
			c := &state.Combatants[who]
			figure := Figure{Who: who, Name: c.Name, Side: c.Side, Health: HealthOf(c), HP: c.HP, MaxHP: c.MaxHP, Marks: state.Marks(who)}
			a.Members = append(a.Members, Member{Figure: figure, Open: true, First: &arrivals[who], Last: &c.Sheet})
		}
	}
	a.tally()
	return problem.At(a.notePeriods(fight.Log, reader), "bad_state")
}

// notePeriods reads the rulings from the fight's own log, since the campaign's may have changed since.
func (a *Account) notePeriods(log []fight.Entry, reader Reader) error {
	for i := range log {
		if i > 0 && !log[i].Does(fight.Rule{}) {
			continue
		}
		p := Period{Turn: log[i].Turn}
		if err := json.Unmarshal(log[i].Step, &p.Rulings); err != nil {
			return err
		}
		if reader == Players {
			p.TablesDiffer = !reflect.DeepEqual(p.Rulings.Rows(a.Ruleset), fight.Rulings{}.Rows(a.Ruleset))
			p.Rulings.Tables = nil
		}
		if p.Turn == 0 { // Nothing was played under those before.
			a.Periods = nil
		}
		a.Periods = append(a.Periods, p)
	}
	return nil
}

func (a *Account) tally() {
	members := map[int]*Member{}
	for i := range a.Members {
		m := &a.Members[i]
		m.StartHP, members[m.Who] = m.HP, m
	}
	for i, e := range slices.Backward(a.Entries) {
		for _, event := range e.Events {
			if event.Is(fight.JoinedEvent) && members[event.Actor] != nil {
				members[event.Actor].Entered = i
			}
		}
		for _, h := range slices.Backward(e.HP) {
			if m := members[h.Who]; m != nil {
				m.StartHP = h.From
				m.Taken += max(h.From-h.To, 0)
				m.Regained += max(h.To-h.From, 0)
			}
			if by := members[h.By]; by != nil && h.By != h.Who {
				by.Dealt += max(h.From-h.To, 0)
			}
		}
	}
}
