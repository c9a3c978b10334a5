package table

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/ground"
)

// Arm is a weapon that its owner could strike with now.
type Arm struct {
	Name  string
	Reach ground.Reach
}

// Preferring moves the arm of a name to the front.
func Preferring(arms []Arm, name string) []Arm {
	if i := slices.IndexFunc(arms, func(a Arm) bool { return a.Name == name }); i > 0 {
		arms[0], arms[i] = arms[i], arms[0]
	}
	return arms
}

// usualArm is the one that a combatant would rather use.
func (t *Table) usualArm(who int) Arm {
	return append(t.System.Arms(t.State(), who), Arm{})[0]
}

// ArmFor returns the first of a combatant's arms that reaches an enemy, or else their usual one.
func (t *Table) ArmFor(who int) Arm {
	s := t.State()
	for _, arm := range t.System.Arms(s, who) {
		if len(s.Places) == 0 || len(InReach(s, who, arm.Reach)) > 0 {
			return arm
		}
	}
	return t.usualArm(who)
}

// InReach lists the enemies whom a combatant reaches.
func InReach(s *fight.State, who int, r ground.Reach) []int {
	return slices.DeleteFunc(s.Enemies(who), func(foe int) bool { return !s.Reaches(who, foe, r) })
}

// nearest lists the enemies at hand, or else in reach or, with none, those at the nearest place.
func nearest(s *fight.State, who int, r ground.Reach) []int {
	for _, reach := range []ground.Reach{ground.OwnPlace, r} {
		if foes := InReach(s, who, reach); len(foes) > 0 {
			return foes
		}
	}
	place := s.NearestEnemies(who)
	return slices.DeleteFunc(s.Enemies(who), func(foe int) bool { return s.Combatants[foe].At != place })
}

// Foe returns a combatant's likeliest target: the one that they are engaged with, or else the last if they are still in reach.
// Otherwise it pairs who off with one of the nearest, so that a side's first targets are spread out. It returns Nobody if there is none.
func Foe(s *fight.State, who, last int, r ground.Reach) int {
	if foe := s.EngagedFoe(who); foe != fight.Nobody {
		return foe
	}
	foes, rank := nearest(s, who, r), 0
	if s.Has(last) && last != who && mayAimAt(&s.Combatants[who], &s.Combatants[last]) && (s.Reaches(who, last, r) || slices.Contains(foes, last)) {
		return last
	}
	if len(foes) == 0 {
		return fight.Nobody
	}
	for i := range who {
		if c := &s.Combatants[i]; c.Side == s.Combatants[who].Side && c.Stands() {
			rank++
		}
	}
	return foes[rank%len(foes)]
}

// mayAimAt allows an enemy, or a friend who stands.
func mayAimAt(actor, c *fight.Combatant) bool {
	return c.Opposes(actor) || c.Side == actor.Side && c.Stands()
}

// Shifted reports whether a target is out of reach since a step has moved them or the attacker, so that another is wanted.
func Shifted(before, s *fight.State, who, target int, r ground.Reach) bool {
	moved := func(i int) bool { return before.Has(i) && before.Combatants[i].At != s.Combatants[i].At }
	return s.Has(target) && !s.Reaches(who, target, r) && (moved(who) || moved(target))
}

// Spread gives each attacker a target: the one aimed at, for all who can get at them. Of the others the
// engaged stay on their foe, and each of the rest takes whichever of the nearest has the fewest attackers.
func (t *Table) Spread(attackers []int, aim int) []int {
	s, targets, load := t.State(), make([]int, len(attackers)), map[int]int{}
	for i, who := range attackers {
		if targets[i] = aim; aim == fight.Nobody || !t.getsAt(who, aim) {
			targets[i] = s.EngagedFoe(who)
		}
		load[targets[i]]++
	}
	for i, who := range attackers {
		if targets[i] != fight.Nobody {
			continue
		}
		if foes := nearest(s, who, t.ArmFor(who).Reach); len(foes) > 0 {
			targets[i] = slices.MinFunc(foes, func(a, b int) int { return load[a] - load[b] })
			load[targets[i]]++
		}
	}
	return targets
}

// reaches reports whether any of a combatant's arms does.
func (t *Table) reaches(who, target int) bool {
	s := t.State()
	return s.Reaches(who, target, ground.OwnPlace) || slices.ContainsFunc(t.System.Arms(s, who), func(a Arm) bool { return s.Reaches(who, target, a.Reach) })
}

// getsAt reports whether a target is in reach, or a move comes nearer.
func (t *Table) getsAt(who, target int) bool {
	to, _ := t.State().Approach(who, target, t.usualArm(who).Reach)
	return to != ground.Nowhere || t.reaches(who, target)
}

// GroupTargets is Spread for blows that are struck at once, so one with nobody in reach has Nobody. It forgets an aim who has left.
func (t *Table) GroupTargets(members []int, aim *int) []int {
	if s := t.State(); !s.Has(*aim) || s.Combatants[*aim].Left {
		*aim = fight.Nobody
	}
	targets := t.Spread(members, *aim)
	for i, target := range targets {
		if target != fight.Nobody && !t.reaches(members[i], target) {
			targets[i] = fight.Nobody
		}
	}
	return targets
}

// Struck lists each of a group's targets once.
func Struck(targets []int) []int {
	return slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(targets))), func(who int) bool { return who == fight.Nobody })
}

// Advance returns where those of a group go who have nobody in reach, as far as there is room.
func (t *Table) Advance(members []int, aim int) map[int]int {
	moves := map[int]int{}
	if len(t.State().Places) == 0 {
		return moves
	}
	ahead := t.State().Clone()
	for i, target := range t.Spread(members, aim) {
		who := members[i]
		if target == fight.Nobody || t.reaches(who, target) || ahead.Skipping(who) != nil {
			continue
		}
		if to, _ := ahead.Approach(who, target, t.usualArm(who).Reach); to != ground.Nowhere {
			moves[who], ahead.Combatants[who].At = to, to
		}
	}
	return moves
}

// Tally words how many do each thing, in the order that they first come.
func (t *Table) Tally(deeds []string) Row {
	var row Row
	for i, deed := range deeds {
		if !slices.Contains(deeds[:i], deed) {
			row.Controls = append(row.Controls, Control{Kind: Text, Text: t.Tr.T("play.tally", count(deeds, deed), deed)})
		}
	}
	return row
}

// TellAdvance says what those of a group do who have no target.
func (t *Table) TellAdvance(members, targets []int, moves map[int]int) Row {
	var deeds []string
	for i, who := range members {
		if to, goes := moves[who]; goes {
			deeds = append(deeds, t.MoveLabel(to))
		} else if targets[i] == fight.Nobody {
			deeds = append(deeds, t.Tr.T("play.none_in_reach"))
		}
	}
	return t.Tally(deeds)
}

// Closing is an action whose target may be out of reach.
type Closing struct {
	Who, Target int
	Reach       ground.Reach
	Waive       *bool
	// Stuck is what Enter does if no move comes nearer.
	Stuck *Control
}

// OfferClosing has Enter make the move that gets nearer to a target who is out of reach, and offers the waiver. It reports whether they are.
func (t *Table) OfferClosing(page *Page, c Closing) bool {
	s := t.State()
	if !s.Has(c.Target) || *c.Waive || s.Reaches(c.Who, c.Target, c.Reach) {
		return false
	}
	far := t.Tr.Error(s.OutOfReach(c.Who, c.Target, c.Reach))
	page.Rows = slices.DeleteFunc(page.Rows, func(row Row) bool { return len(row.Controls) == 1 && row.Controls[0].Text == page.Accept.Refusal })
	row, accept := Say(Warning, far), Control{Text: page.Accept.Text, Refusal: far}
	if _, shown := page.Find("waive"); !shown {
		row.Controls = append(row.Controls, t.Waiver(c.Waive))
	}
	page.Rows = append(page.Rows, row)
	if to, _ := s.Approach(c.Who, c.Target, c.Reach); to != ground.Nowhere && s.Allows(s.MoveStep(c.Who, to, false)) == nil {
		page.Title = t.Tr.T("play.closes", t.Name(c.Who), t.Name(c.Target))
		if on := slices.IndexFunc(page.Choices.Cards, func(card Choice) bool { return card.On }); on >= 0 {
			page.Choices.Cards[on].Text, page.Choices.Cards[on].Lines = t.Tr.T("play.close_in"), []Remark{Plain(s.Places[to].Name)}
		}
		accept = Control{Text: t.MoveLabel(to) + t.Tr.T("ground.way", s.Way(c.Who, to).Metres()), Press: func() {
			under := t.overlay
			if t.Do(s.MoveStep(c.Who, to, false)) && s.Next().Who == t.State().Next().Who {
				t.Open(under) // The move has left them their action.
			}
		}}
	} else if c.Stuck != nil {
		page.Rows, accept = append(page.Rows, Say(Muted, t.Tr.Error(t.barred(c.Who, s.Combatants[c.Target].At)))), *c.Stuck
	}
	// Dice that were called for the blow are dropped first.
	if page.Accept = accept; page.Question != nil {
		t.offerDrop(page, page.Question.Typed)
	}
	return true
}

// Waiver returns the switch that sets restrictions aside.
func (t *Table) Waiver(on *bool) Control {
	c := Flag("waive", t.Tr.T("play.waive"), on)
	c.Key = "!"
	return c
}
