package campaign

import (
	"cmp"
	"slices"

	"riposte/engine/fight"
	"riposte/engine/ground"
	"riposte/engine/sheet"
)

// Setup returns what the encounter's fight starts from, given the sheets that were mustered for it.
func (e Encounter) Setup(rulings fight.Rulings, sheets []sheet.Sheet) (fight.Setup, error) {
	sheets = slices.Clone(sheets)
	for i := range sheets {
		s := &sheets[i]
		if s.Side == sheet.PC && !slices.ContainsFunc(e.Picks, func(p Pick) bool { return p.ID == s.Origin && p.Place != "" }) {
			s.Place = cmp.Or(e.PartyPlace, s.Place)
		}
		s.Place = among(e.Places, s.Place)
	}
	setup, err := fight.NewSetup(rulings, sheets)
	setup.Setting = e.Setting
	return setup, err
}

// among drops the name of a place that a line lacks, such as one that a sheet has for another ground.
func among(places ground.Line, name string) string {
	if len(places) > 0 && places.Index(name) == ground.Nowhere {
		return ""
	}
	return name
}

// Placed returns the wave's picks, each with the place at which it arrives.
func (w Wave) Placed() []Pick {
	picks := slices.Clone(w.Picks)
	for i := range picks {
		picks[i].Place = cmp.Or(picks[i].Place, w.Place)
	}
	return picks
}

// Laid returns the encounter on other places. Whoever had a place keeps it, as ground.Line.Renumber finds
// it. If it had none, the party starts at the first, and foes and waves at the last.
func (r *Roster) Laid(e Encounter, places ground.Line) Encounter {
	e = e.clone()
	old, indexes := e.Places, e.Places.Renumber(places)
	e.Places = places
	follow := func(name *string, foes bool) {
		switch was := old.Index(*name); {
		case len(places) > 0 && was != ground.Nowhere:
			*name = places[indexes[was]].Name
		case len(places) > 0 && len(old) == 0 && foes:
			*name = places[len(places)-1].Name
		default:
			*name = ""
		}
	}
	follow(&e.PartyPlace, false)
	for i, p := range e.Picks {
		c, _ := r.Get(p.ID)
		follow(&e.Picks[i].Place, c.Sheet.Side != sheet.PC && places.Index(c.Sheet.Place) == ground.Nowhere)
	}
	for i, w := range e.Waves {
		follow(&e.Waves[i].Place, true)
		for j := range w.Picks {
			follow(&w.Picks[j].Place, false)
		}
	}
	return e
}

// checkGround fails on bad places, and on the name of one that the encounter lacks.
func (e Encounter) checkGround() error {
	names := []string{e.PartyPlace}
	for _, p := range e.AllPicks() {
		names = append(names, p.Place)
	}
	for _, w := range e.Waves {
		names = append(names, w.Place)
	}
	for _, name := range names {
		if _, err := e.Places.Find(name); name != "" && err != nil {
			return err
		}
	}
	return cmp.Or(e.Places.Check(), fight.CheckSurprised(e.Surprised))
}
