package table

import "riposte/engine"

// idle is the page of a fight in which nobody stands.
type idle struct{ *Table }

func (d idle) Page() Page {
	page := Page{
		ID: "idle", Title: d.Tr.T("fight.idle.title"), Rows: []Row{Say(Text, d.Tr.T("fight.idle.text"))},
		Accept: Control{Text: d.Tr.T("fight.add"), Press: d.Add},
	}
	if len(d.State().Combatants) > 0 {
		page.More = []Control{{Kind: Button, ID: "end", Text: d.Tr.T("fight.end"), Press: d.End}}
	}
	return page
}

// victory offers to end the fight once only one of two sides stands.
func (t *Table) victory() []Row {
	s := t.State()
	for _, side := range []engine.Side{engine.PC, engine.NPC} {
		if s.StandingOn(side) == 0 && s.AnyStands() && fought(s, side) {
			return []Row{Line(
				Control{Kind: Strong, Text: t.Tr.T("fight.beaten." + string(side))},
				Control{Kind: Button, ID: "end", Text: t.Tr.T("fight.end"), Press: t.End},
			)}
		}
	}
	return nil
}

func fought(s *engine.State, side engine.Side) bool {
	for i := range s.Combatants {
		if s.Combatants[i].Side == side {
			return true
		}
	}
	return false
}
