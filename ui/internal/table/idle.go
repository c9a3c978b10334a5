package table

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/sheet"
)

// idle is the page of a fight in which nobody stands.
type idle struct{ *Table }

func (d idle) Page() Page {
	page := Page{
		ID: "idle", Title: d.Tr.T("fight.idle.title"), Rows: []Row{Say(Text, d.Tr.T("fight.idle.text"))}, Recalls: true,
		Accept: Control{Text: d.Tr.T("fight.add"), Press: d.Add},
	}
	if len(d.State().Combatants) > 0 {
		page.More = []Control{Action("end", "", d.Tr.T("fight.end"), d.End)}
	}
	return page
}

// beaten returns the side that has fought and has nobody standing, while the other has.
func (t *Table) beaten() (side sheet.Side, over bool) {
	s := t.State()
	for _, side := range []sheet.Side{sheet.PC, sheet.NPC} {
		fought := slices.ContainsFunc(s.Combatants, func(c fight.Combatant) bool { return c.Side == side })
		if fought && s.StandingOn(side) == 0 && s.AnyStands() {
			return side, true
		}
	}
	return "", false
}

func (t *Table) victory(beaten sheet.Side) Page {
	playOn := func() { t.playsOn = true }
	return Page{
		ID: "victory", Title: t.Tr.T("fight.beaten." + string(beaten)), Recalls: true, Acting: []int{},
		Accept: Control{Text: t.Tr.T("fight.end"), Press: t.End},
		More:   []Control{Action("play_on", t.Tr.T("fight.play_on.key"), t.Tr.T("fight.play_on"), playOn), Action("add", "", t.Tr.T("fight.add"), t.Add)},
	}
}
