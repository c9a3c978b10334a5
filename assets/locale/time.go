package locale

import (
	"time"

	"riposte/engine/fight"
)

// Time writes a date and a time of day, in the local zone, as the language does.
func (p *Printer) Time(t time.Time) string { return t.Local().Format(p.T("time.layout")) }

// Moment says where a fight stands: its turn and, with a clock, the time.
func (p *Printer) Moment(s *fight.State) string {
	now, timed := s.Board.Clock()
	switch {
	case s.Turn == 0:
		return p.T("fight.before")
	case timed:
		return p.T("event.turn.timed", s.Turn, now)
	}
	return p.T("event.turn", s.Turn)
}
