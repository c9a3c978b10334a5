package ctb

import (
	"cmp"
	"slices"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems/ctb"
	"riposte/ui/internal/table"
)

const changeKey = "F2"

func changeable(a *ctb.Action) bool { return a.Doing != "" && a.Doing != ctb.Recovering && !a.Landed }

func changeButton(t *table.Table, who int) table.Control {
	label := "play.ctb.change.anew"
	if justDeclared(t, who) {
		label = "play.ctb.change"
	}
	return table.Action("change", changeKey, t.Tr.T(label), func() { change(t, who) })
}

// changeButtons offers, to one who attacks, a new target too, which costs no time.
func changeButtons(t *table.Table, who int) []table.Control {
	buttons := []table.Control{changeButton(t, who)}
	if actionOf(t.State(), who).Doing == ctb.Attacking {
		buttons = append(buttons, table.Action("retarget", "", t.Tr.T("play.ctb.retarget"), func() { t.Open(retarget(t, who)) }))
	}
	return buttons
}

// change lets a combatant declare something else. If nothing has happened since
// they declared, the grid comes back and no time is lost; otherwise they give up the action.
func change(t *table.Table, who int) {
	if justDeclared(t, who) {
		t.Undo()
		if actionOf(t.State(), who).Doing != "" {
			t.Redo()
		}
	}
	if s := t.State(); actionOf(s, who).Doing != "" {
		t.Do(stopRepeating(s, who, ctb.Abort{Actor: t.Name(who)})...)
	}
	current, _ := t.Current().(strandedFirst) // Where nobody stands it is none of ours.
	switch d := current.then.(type) {
	case *grid:
		d.who, d.slot = who, 0
	case *instant:
		if d.grid != nil {
			d.grid.who, d.grid.slot = who, 0
		}
	}
}

func justDeclared(t *table.Table, who int) bool {
	// What standing orders or a plan declare is committed with the blow before it.
	if ctb.StatusOf(&t.State().Combatants[who]).Repeat || ctb.DeclaresEachTurn(t.State().Rulings) && blowSince(t, actionOf(t.State(), who).Start) {
		return false
	}
	for _, entry := range slices.Backward(t.Fight.Log()) {
		i := slices.IndexFunc(entry.Events, func(e fight.Event) bool { return e.Role().Declares() })
		if i < 0 {
			return false
		}
		if entry.Events[i].Actor == who {
			return true
		}
	}
	return false
}

// blowSince reports whether dice have been rolled at or after a time.
func blowSince(t *table.Table, time sheet.Tenths) bool {
	for _, entry := range slices.Backward(t.Fight.Log()) {
		if entry.Time < time || len(entry.Details) > 0 {
			return entry.Time >= time
		}
	}
	return false
}

// recall fills intents in from declarations that have just been undone.
func recall(t *table.Table, intents []*intent) {
	byName := map[string]*intent{}
	for _, in := range intents {
		byName[t.Name(in.who)] = in
	}
	// Standing orders may have declared for someone a second time, so the first is read last.
	for _, entry := range slices.Backward(t.Undone()) {
		step, err := fight.UnmarshalStep(t.State().Ruleset, entry.Step)
		if err != nil || len(entry.Events) == 0 {
			continue
		}
		if in := byName[t.NameOrNone(entry.Events[0].Actor)]; in != nil {
			in.recall(t, step)
		}
	}
}

func (in *intent) recall(t *table.Table, step fight.Step) {
	declare := func(by ctb.Declarer, doing ctb.Doing, code string) {
		in.move = move{doing, code}
		in.reaction = cmp.Or(by.Reaction, ctb.StatusOf(&t.State().Combatants[in.who]).Usual)
	}
	wait := func(w ctb.Wait, doing ctb.Doing) {
		declare(w.Declarer, doing, "")
		if w.Seconds != nil {
			in.seconds = t.Tr.Number(w.Seconds.String())
		}
	}
	switch s := step.(type) {
	case *ctb.Move:
		declare(s.Declarer, ctb.Moving, "")
		in.to, in.pace, in.waive = max(t.State().Places.Index(s.To), 0), cmp.Or(s.Pace, in.pace), s.Waive
	case *ctb.Orders:
		in.repeat = s.Repeat
	case *ctb.Attack:
		declare(s.Declarer, ctb.Attacking, string(s.Kind))
		in.recallAttack(t, s)
	case *fight.Use:
		if a := t.State().Combatants[in.who].Ability(s.Ability); a == nil || a.Free {
			return
		}
		in.move, in.using = move{ctb.Using, s.Ability}, &table.Using{Ability: s.Ability, Aimed: true}
		for _, name := range s.Targets {
			in.using.Targets = append(in.using.Targets, t.State().Index(name))
		}
	case *ctb.Stance:
		declare(s.Declarer, ctb.InStance, string(s.Kind))
	case *ctb.Extract:
		declare(s.Declarer, ctb.Extracting, s.Weapon)
	case *ctb.Ready:
		declare(s.Declarer, ctb.Readying, s.Weapon)
		in.secondHand = s.Hand == ctb.Second
	case *ctb.TakeShield:
		declare(s.Declarer, ctb.Shielding, "")
	case *ctb.Other:
		wait(s.Wait, ctb.Occupied)
		in.words = s.Text
	case *ctb.Wait:
		wait(*s, ctb.Waiting)
		// Whoever had nobody in reach was waiting for their chance.
		in.closing = s.Seconds == nil && s.Reaction != ctb.ES && t.State().Has(in.target) && !t.State().Reaches(in.who, in.target, reachOf(t.State(), in.who))
		if s.Reaction == ctb.ES {
			in.move, in.reaction = dodge, ctb.StatusOf(&t.State().Combatants[in.who]).Usual
		}
	}
}

func (in *intent) recallAttack(t *table.Table, s *ctb.Attack) {
	in.target, in.twoWeapons, in.bare, in.waive = t.State().Index(s.Target), s.TwoWeapons, s.Bare, s.Waive
	if in.pace = cmp.Or(s.Pace, in.pace); s.Height != nil {
		in.height = metres(t, *s.Height)
	}
	if s.RunUp != nil {
		in.runUp = metres(t, *s.RunUp)
	}
}
