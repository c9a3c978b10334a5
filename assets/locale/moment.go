package locale

import "riposte/engine"

// Moment says where a fight stands: its turn and, with a clock, the time.
func (p *Printer) Moment(s *engine.State) string {
	now, timed := s.Board.Clock()
	switch {
	case s.Turn == 0:
		return p.T("fight.before")
	case timed:
		return p.T("event.turn.timed", s.Turn, now)
	}
	return p.T("event.turn", s.Turn)
}
