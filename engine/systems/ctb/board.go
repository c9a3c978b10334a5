package ctb

import (
	"slices"

	"github.com/goccy/go-json"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
)

// CopyFrom implements fight.Board.
func (b *Board) CopyFrom(from fight.Board) { *b = *from.(*Board) }

// Prepare implements fight.Board.
func (b *Board) Prepare(s *fight.State) error {
	own, err := readHouse(s.Rulings)
	if err != nil {
		return err
	}
	b.opts = newOptions(s.Rulings)
	b.opts.house = own
	for who := range s.Combatants {
		f := fighterAt(s, who)
		if f.Base <= 0 || !s.Has(f.Action.Target) || !s.Has(f.Last.Target) || !s.HasPlace(f.Action.To) ||
			slices.ContainsFunc(f.Targets, func(target int) bool { return !s.Has(target) }) ||
			slices.ContainsFunc(f.Lodged, func(l Lodging) bool { return !s.Has(l.Owner) }) {
			return problem.New("bad_reference")
		}
	}
	return nil
}

// Withdraw implements fight.Board.
func (*Board) Withdraw(p *fight.Play, who int) {
	st := StatusOf(&p.Combatants[who])
	st.Action, st.Plan = Action{}, nil
}

// Edited implements fight.Board.
func (*Board) Edited(p *fight.Play, who int) {
	if f := fighterAt(p.State, who); f.Shield == nil || f.Shield.Broken {
		f.shedWeapons(p)
	}
	forgetFreed(p.State)
}

// Clock implements fight.Board.
func (b *Board) Clock() (sheet.Tenths, bool) { return b.Now, true }

// Lineup implements fight.Board: speaking order, and then those out of the fight.
func (b *Board) Lineup(s *fight.State) []int {
	var standing, out []int
	for who := range s.Combatants {
		if s.Combatants[who].Stands() {
			standing = append(standing, who)
		} else {
			out = append(out, who)
		}
	}
	sortBy(s, standing, b.opts.fastestFirst)
	sortBy(s, out, b.opts.fastestFirst)
	return append(standing, out...)
}

// Marks implements fight.Board.
func (*Board) Marks(s *fight.State, who int) (marks []fight.Event) {
	mark := func(t *fight.EventType, args ...fight.Arg) {
		marks = append(marks, t.New(who, fight.Nobody, args...))
	}
	f := fighterAt(s, who)
	for _, w := range f.Weapons {
		if t := weaponMarks[w.State]; t != nil {
			mark(t, fight.WeaponName.Is(w.Name))
		}
	}
	if f.Shield != nil && f.Shield.Broken {
		mark(shieldBrokenMark)
	} else if f.Shield != nil && f.Shield.Dropped {
		mark(shieldDroppedMark)
	}
	if f.Wind < 0 || f.Wind == 0 && f.MaxWind > 0 {
		mark(windedMark)
	}
	return marks
}

type shieldReport struct {
	SP     tenths `json:"sp"`
	SD     tenths `json:"sd"`
	Broken bool   `json:"broken"`
	BN     int    `json:"bn"`
	FF     int    `json:"ff"`
}

type combatantReport struct {
	HP        int                    `json:"hp"`
	Wind      int                    `json:"wind"`
	Down      bool                   `json:"down"`
	Left      bool                   `json:"left"`
	FreeAt    *tenths                `json:"free_at"`
	Weapons   map[string]WeaponState `json:"weapons"`
	Shield    *shieldReport          `json:"shield"`
	Resources map[string]int         `json:"resources"`
	Values    map[string]int         `json:"values"`
	fight.Whereabouts
}

// Report implements fight.Board.
func (b *Board) Report(s *fight.State) (json.RawMessage, error) {
	report := struct {
		Time       tenths                     `json:"time"`
		Turn       int                        `json:"turn"`
		Next       *string                    `json:"next"`
		Phase      *string                    `json:"phase"`
		Combatants map[string]combatantReport `json:"combatants"`
	}{Time: b.Now, Turn: s.Turn, Combatants: map[string]combatantReport{}}
	if cue := b.Next(s); cue.Who != fight.Nobody {
		report.Next, report.Phase = &s.Combatants[cue.Who].Name, &cue.Phase
	}
	where := s.Whereabouts()
	for who := range s.Combatants {
		c, f := &s.Combatants[who], fighterAt(s, who)
		row := combatantReport{HP: c.HP, Wind: f.Wind, Down: c.Down, Left: c.Left, Weapons: map[string]WeaponState{}, Resources: c.ResourceValues(), Values: s.Values(who), Whereabouts: where[who]}
		if f.Action.Doing != "" && !f.Action.Landed {
			row.FreeAt = &f.Action.End
		}
		for _, w := range f.Weapons {
			row.Weapons[w.Name] = w.State
		}
		if sh := f.Shield; sh != nil {
			row.Shield = &shieldReport{sh.SP, sh.SD, sh.Broken, f.shieldBN(), sh.FF + f.lodgedFF()}
		}
		report.Combatants[c.Name] = row
	}
	return json.Marshal(report)
}
