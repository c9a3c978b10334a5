package custom

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/sheet"
	"riposte/engine/systems/custom"
	"riposte/engine/turns"
	"riposte/ui/internal/table"
)

type mode string

const (
	attack mode = "attack"
	// horde has all of a group attack whose goes follow each other.
	horde mode = "horde"
	// routine is the several attacks of one who makes them.
	routine mode = "routine"
	end     mode = "end"
)

// goDialog is one combatant's go. Enter attacks and, once they have, ends it.
type goDialog struct {
	*table.Table
	who    int
	mode   mode
	strike *strike
	// made counts their attacks, and the abilities that take an action, in this go. One more, or one undone, starts the dialog afresh.
	made int
	// moved is set once they have moved in it. Enter offers one move in a go.
	moved bool
	// skips is set if a condition kept them from acting when it last started.
	skips bool
	// aim and answers are the group's, whose blows are spread while aim is Nobody.
	aim     int
	answers *table.Answers
	// then is who goes next under free turns.
	then int
	// amount is the damage typed in a game that has no attacks.
	amount string
}

// goDraft is a strike's draft or, with Answers, a volley's.
type goDraft struct {
	plan
	Aim     int            `json:"aim"`
	Answers *table.Answers `json:"answers,omitempty"`
}

func newGo(t *table.Table, who int) *goDialog {
	d := &goDialog{Table: t, who: who}
	d.restart()
	var saved goDraft
	if table.LoadDraft(t, &saved) != fight.Nobody {
		d.mode, d.strike.plan = attack, saved.plan
	}
	if saved.Answers != nil && (saved.Aim == fight.Nobody || t.State().Has(saved.Aim)) {
		d.mode, d.aim, d.answers = horde, saved.Aim, saved.Answers
	}
	return d
}

func (d *goDialog) restart() {
	*d = goDialog{Table: d.Table, who: d.who, mode: attack, strike: newStrike(d.Table, d.who), aim: fight.Nobody, then: fight.Nobody}
	d.made, d.moved = d.soFar()
	d.strike.drafted, d.skips = true, d.State().Skipping(d.who) != nil
	switch {
	case d.made > 0 || d.strike.Target == fight.Nobody || d.skips:
		d.mode = end
	case d.members() != nil:
		if d.mode = horde; d.hordeMoves(d.members()) == nil && len(table.Struck(d.GroupTargets(d.members(), &d.aim))) == 0 {
			d.mode = end
		}
	case d.moved && !d.State().Reaches(d.who, d.strike.Target, d.strike.reach()):
		d.mode = end
	case d.Routine(d.who, d.strike.Target) != nil:
		d.mode = routine
	}
}

// soFar returns made and moved, as the log has them. A volley counts for all of the group.
func (d *goDialog) soFar() (made int, moved bool) {
	for _, entry := range slices.Backward(d.Fight.Log()) {
		for _, event := range slices.Backward(entry.Events) {
			switch event.Type() {
			case fight.TurnEvent, custom.DoneEvent, custom.HandsOverEvent:
				return made, moved
			case fight.MovedEvent:
				moved = moved || event.Actor == d.who || slices.Contains(d.members(), event.Actor)
			case custom.AttackEvent:
				if event.Actor == d.who || isVolley(entry) {
					made++
				}
			}
		}
		if d.usesAction(entry) {
			made++
		}
	}
	return made, moved
}

func isVolley(entry fight.Entry) bool { return entry.Does(fight.Volley{}) }

func (d *goDialog) usesAction(entry fight.Entry) bool {
	step, _ := fight.UnmarshalStep(d.State().Ruleset, entry.Step) // One that cannot be read is no use.
	use, is := step.(*fight.Use)
	return is && use.Actor == d.Name(d.who) && !use.IsFree(d.State())
}

// members are those of the actor's group who go now, if they are several.
func (d *goDialog) members() []int {
	return d.Together(append([]int{d.who}, yetToGo(d.State())...))
}

func (d *goDialog) Page() table.Page {
	if !attacks(d.State()) {
		return d.barePage()
	}
	members := d.members()
	if made, moved := d.soFar(); d.made != made || d.moved != moved || d.skips != (d.State().Skipping(d.who) != nil) || d.mode == horde && members == nil {
		d.restart()
	}
	if d.answers.Declared() && d.mode == horde {
		return d.volley(members)
	}
	var page table.Page
	d.strike.follow()
	if d.mode == routine && d.Routine(d.who, d.strike.Target) == nil {
		d.mode = attack
	}
	card := d.strike.card(nil)
	switch d.mode {
	case attack:
		d.strike.stuck = new(d.ending(new(table.Page), nil))
		page, card = d.strike.page()
		page.Rows = append(page.Rows, d.abilities())
	case routine:
		page = d.routinePage()
	case horde:
		page = d.hordePage(members)
	case end:
		page = d.endPage()
	}
	if d.mode != attack {
		d.Hold(&page, &d.strike.Typed)
	}
	d.offerModes(&page, card, members)
	if d.mode == attack || members == nil {
		members = []int{d.who}
	}
	d.OfferGround(&page, members...)
	return page
}

func (d *goDialog) offerModes(page *table.Page, single table.Choice, members []int) {
	card := func(m mode, base table.Choice) table.Choice {
		base.Kind, base.ID, base.On, base.Press = table.Chip, "mode."+string(m), d.mode == m, func() { d.mode = m }
		return base
	}
	labelled := func(key string, args ...any) table.Choice {
		return table.Choice{Control: table.Control{Text: d.Tr.T(key, args...)}}
	}
	cards := []table.Choice{card(attack, single), card(end, labelled("play.custom.end"))}
	if members != nil {
		cards[0].Text = d.Tr.T("play.custom.alone", d.Name(d.who))
		cards = slices.Insert(cards, 0, card(horde, labelled("play.custom.horde", len(members))))
	} else if d.made > 0 {
		cards[0].Text = d.Tr.T("play.custom.again")
		if d.mode == end && d.strike.Target != fight.Nobody { // Nothing else says whom its odds are against.
			cards[0].Text += d.Tr.T("join.aside", d.Name(d.strike.Target))
		}
	} else if a := d.Routine(d.who, d.strike.Target); a != nil {
		cards = slices.Insert(cards, 0, card(routine, table.Choice{Control: table.Control{Text: a.Name}}))
	}
	page.Choices.Label, page.Choices.Cards = d.Tr.T("play.action_of", d.Name(d.who)), cards
	chips := page.Choices.Chips()
	page.Across = func(by int) { table.Cycle(chips, by) }
}

// start is the page of a go in which no attack is being made.
func (d *goDialog) start(id string, members []int) table.Page {
	page := table.Page{
		ID: id, Title: d.Tr.T("play.acts", d.Name(d.who)), Attacker: &table.Participant{Who: d.who, Group: members},
		Acting: members, Grid: members != nil, Recalls: true, Sheet: statBlock(d.State(), d.who),
	}
	if members != nil {
		page.Title = d.Tr.T("play.acts.together", d.GroupName(d.who, len(members)))
	}
	page.Rows = []table.Row{d.abilities(), table.Say(table.Muted, d.Tr.Error(d.State().Skipping(d.who)))}
	return page
}

func (d *goDialog) abilities() table.Row {
	return table.Line(d.AbilityChips(d.who, "", func(a *sheet.Ability) { d.Use(d.who, a) })...)
}

func (d *goDialog) routinePage() table.Page {
	page, target := d.start("routine", nil), d.strike.Target
	a := d.Routine(d.who, target)
	page.Participants, page.Targets, page.Keys = []table.Participant{{Who: target}}, []int{target}, d.Tr.T("play.keys.declare")
	page.Accept = table.Control{Text: a.Name, Press: func() { d.Use(d.who, a, target) }}
	page.OnDigit = page.Accept.Press
	d.AimBy(&page, func(who int) {
		if who != d.who {
			d.strike.Target = who
		}
	})
	return page
}

// endPage ends the go of the whole group, unless only its first has attacked.
func (d *goDialog) endPage() table.Page {
	members := d.members()
	if members != nil && d.made > 0 && !d.haveAttacked(members) {
		members = nil
	}
	page := d.start("end", members)
	page.Keys = d.Tr.T("play.keys.declare")
	page.Accept = d.ending(&page, members)
	if members == nil {
		page.OnDigit = func() { d.mode = attack }
	}
	if page.Aim == nil {
		d.AimBy(&page, func(who int) {
			if who != d.who {
				d.mode, d.strike.Target = attack, who
			}
		})
	}
	return page
}

// haveAttacked reports whether the latest attack was a volley of theirs.
func (d *goDialog) haveAttacked(members []int) bool {
	for _, entry := range slices.Backward(d.Fight.Log()) {
		if slices.ContainsFunc(entry.Events, func(e fight.Event) bool { return e.Is(custom.AttackEvent) && slices.Contains(members, e.Actor) }) {
			return isVolley(entry)
		}
	}
	return false
}

// ending returns the button that ends the go. Under free turns, it has the page ask who is next.
func (d *goDialog) ending(page *table.Page, members []int) table.Control {
	waiting := slices.DeleteFunc(yetToGo(d.State()), func(who int) bool { return slices.Contains(members, who) })
	last := custom.Next{}
	if d.State().Ruleset.Game().Game.Turns == game.Free && len(waiting) > 1 {
		last.Actor = d.Name(d.chooseNext(page, waiting))
	}
	steps := append(slices.Repeat([]fight.Step{custom.Next{}}, max(0, len(members)-1)), last)
	return table.Control{Text: d.Tr.T("play.custom.end"), Press: func() { d.Do(steps...) }}
}

func (d *goDialog) chooseNext(page *table.Page, waiting []int) int {
	if !slices.Contains(waiting, d.then) {
		d.then = waiting[0]
	}
	options := func() (chips []table.Control) {
		for _, who := range waiting {
			chips = append(chips, table.Control{Kind: table.Chip, ID: "then." + d.Name(who), Text: d.Name(who), On: who == d.then, Press: func() { d.then = who }})
		}
		return chips
	}
	page.Rows = append(page.Rows, table.Line(table.Control{Kind: table.Pick, ID: "then", Label: d.Tr.T("play.custom.then"), Text: d.Name(d.then), Options: options}))
	page.Down = func(by int) { table.Cycle(options(), by) }
	d.AimBy(page, func(who int) {
		if slices.Contains(waiting, who) {
			d.then = who
		}
	})
	return d.then
}

// yetToGo lists, in order, those whose go is still to come after the one in progress.
func yetToGo(s *fight.State) []int {
	acting := s.Next().Who
	return slices.DeleteFunc(turns.Waiting(s), func(who int) bool { return who == acting })
}
