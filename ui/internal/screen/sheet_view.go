package screen

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/sheetview"
)

// subject is whose sheet stands at the side: the one asked for, or else the actor's.
// That stays while they use an ability, and is there in every system for one who has a stat block.
func (s *screen) subject() int {
	state, acting := s.table.State(), s.acting()
	switch {
	case s.reads:
		return s.reading
	case s.folded || s.between != nil:
	case s.shown.Sheet != nil:
		return *s.shown.Sheet
	case len(acting) == 0 || !state.Has(acting[0]):
	case len(state.Combatants[acting[0]].Entries) > 0, acting[0] == state.Next().Who && state.Ruleset.Game().System.Whole && state.Combatants[acting[0]].Abilities != nil:
		return acting[0]
	}
	return fight.Nobody
}

func (s *screen) acting() []int {
	if s.shown.Acting == nil {
		return []int{s.table.State().Next().Who}
	}
	return s.shown.Acting
}

// sideSheet is the reader, with what it last took, so that a keystroke words nothing again.
type sideSheet struct {
	*sheetview.Reader
	state *fight.State
	who   int
}

func (s *screen) newSideSheet() sideSheet {
	reader := sheetview.NewReader(s.Host)
	reader.Head, reader.Use = s.drawSheetHead, func(a sheetview.Action) func() { return s.use(s.subject(), a) }
	return sideSheet{Reader: reader}
}

// drawSheetHead has the reader follow the subject, and draws the state of one who was asked for.
func (s *screen) drawSheetHead(p *paint.Painter, r paint.Rect) float32 {
	state, who := s.table.State(), s.subject()
	if !state.Has(who) {
		s.side.ShowText(s.encounter.Name, s.encounter.Notes)
	} else if s.side.state != state || s.side.who != who {
		s.side.Show(state.Ruleset, &state.Combatants[who].Sheet, s.table.System.Derived(state, who))
	}
	if s.side.state, s.side.who, s.side.Brief = state, who, !s.reads; !s.reads || !state.Has(who) {
		return 0
	}
	c, line := &state.Combatants[who], paint.At(60, 4, r.W-60, 22)
	s.drawer.Token(p, 1, 1, 48, who)
	p.Text(line.To(p.TextRight(line, s.drawer.HP(16, who, 0)...)-6), paint.Small.Sized(13).Of(s.KindOf(&c.Sheet, false)))
	p.Bar(paint.At(60, 31, r.W-60, 9), c.HP, c.MaxHP, 0)
	return 62 + s.drawer.Pills(p, paint.At(0, 58, r.W, 0), who, s.drawer.States(who))
}

// use returns what chooses a combatant's weapon or ability as the dialog would, or nil if it cannot be chosen now.
func (s *screen) use(who int, action sheetview.Action) func() {
	acts := slices.Contains(s.acting(), who)
	if action.Part == sheet.AbilitiesPart {
		if chip, offered := s.shown.Find("use." + action.Name); offered && acts {
			return s.then(func() { s.dialog.Refusal = chip.Refusal; chip.Use() })
		}
		if a := s.table.State().Combatants[who].Ability(action.Name); a != nil && s.table.MayUse(who, a) {
			return s.then(func() { s.table.Use(who, a) })
		}
		return nil
	}
	attack, offered := s.shown.Find("mode.attack")
	if !offered || !acts || action.Part != sheet.WeaponsPart {
		return nil
	}
	return s.then(func() {
		if group, _ := s.shown.Find("mode.horde"); !attack.On && !group.On {
			attack.Use()
		}
		if pick, found := s.table.Page().Find("weapon"); found {
			for _, option := range pick.Options() {
				if option.ID == "weapon."+action.Name {
					option.Use()
				}
			}
		}
	})
}

// useFromRoster opens an ability of the roster's character with this ID or, if they must wait, their sheet.
func (s *screen) useFromRoster(id, ability string) {
	who := slices.IndexFunc(s.table.State().Combatants, func(c fight.Combatant) bool { return c.Origin == id })
	if who < 0 {
		return
	}
	if use := s.use(who, sheetview.Action{Part: sheet.AbilitiesPart, Name: ability}); use != nil {
		use()
	} else {
		s.act(func() { s.reads, s.reading = true, who })
	}
}
