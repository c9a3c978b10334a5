package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/ground"
	"riposte/engine/problem"
	"riposte/engine/turns"
	"riposte/engine/typed"
	"riposte/engine/valid"
)

// MoveLabel names a move to a place.
func (t *Table) MoveLabel(to int) string { return t.Tr.T("play.move_to", t.State().Places[to].Name) }

// PlaceKey is where a move goes, for a correction.
func PlaceKey(s *fight.State) StepKey {
	key := StepKey{Name: "to", Label: "play.key.to"}
	for _, place := range s.Places {
		key.Values = append(key.Values, place.Name)
	}
	return key
}

// OfferGround gives the page of one who acts, or of a group, the ways to move, split and join.
func (t *Table) OfferGround(page *Page, actors ...int) {
	if len(t.State().Places) == 0 {
		return
	}
	page.Place = func(to int) { t.OpenMove(actors, to) }
	page.Links = append(page.Links, Action("move", ">", t.Tr.T("play.move"), func() { t.OpenMove(actors, ground.Nowhere) }))
	if len(actors) > 1 {
		page.Links = append(page.Links, Action("split", "/", t.Tr.T("play.split"), func() { t.OpenSplit(actors) }))
	}
	if join := t.Join(actors[0]); join != nil && t.State().Combatants[actors[0]].Group != "" {
		page.Links = append(page.Links, Action("join", "&", join.Label, join.Run))
	}
}

// Join returns the command that makes one group of all who are of a combatant's kind, or nil if they are one already.
func (t *Table) Join(who int) *Command {
	s := t.State()
	kind := typed.Kind(t.Name(who))
	var kin []int
	for i := range s.Combatants {
		if c := &s.Combatants[i]; strings.HasPrefix(c.Name, kind) && c.Stands() && c.Side == s.Combatants[who].Side {
			if typed.Kind(c.Name) == kind {
				kin = append(kin, i)
			}
		}
	}
	if kind == t.Name(who) || len(kin) < 2 {
		return nil
	}
	name := cmp.Or(s.Combatants[kin[0]].Group, kind)
	if !slices.ContainsFunc(kin, func(i int) bool { return s.Combatants[i].Group != name }) {
		return nil
	}
	return &Command{Label: t.Tr.T("hand.group.form", t.GroupName(who, len(kin))), Run: func() { t.Do(fight.Regroup{Actors: t.Names(kin), Name: name}) }}
}

// Names returns those of some combatants.
func (t *Table) Names(all []int) []string {
	names := make([]string, len(all))
	for i, who := range all {
		names[i] = t.Name(who)
	}
	return names
}

// barred says why a combatant cannot move to a place, if they cannot.
func (t *Table) barred(who, to int) error {
	s := t.State()
	if s.Combatants[who].At == to {
		return problem.New("ground.already_there", t.Name(who), s.Places[to].Name)
	}
	return s.Refusal(s.Barrier(who, to), who, to)
}

// march returns the moves of as many as can go, or why none can. Where a move waits for its turn, it goes before the rest of its group.
func (t *Table) march(group []int, to int, waive bool) (steps []fight.Step, err error) {
	p, movers := &fight.Play{State: t.State().Clone(), Dice: dice.NewRandom(0, 0)}, t.State().Movers(group, to)
	if waive || len(movers) == 0 {
		movers = group
	}
	for _, who := range movers {
		own := []fight.Step{p.MoveStep(who, to, waive)}
		if next := p.Next(); next.Phase == turns.PhaseAct && next.Who != who && slices.Contains(t.Group(who), next.Who) && p.Allows(own[0]) != nil && (waive || t.barred(who, to) == nil) {
			own = []fight.Step{turns.Reorder{Actor: t.Name(who), Before: t.Name(next.Who)}, own[0]}
		}
		for _, step := range own {
			if refusal := p.Do(step); refusal != nil {
				err = cmp.Or(err, refusal)
				break
			}
			steps = append(steps, step)
		}
	}
	if steps != nil {
		return steps, nil
	}
	return nil, err
}

// Send moves some by the rules, or has the action in progress take the move up. It returns why neither can be.
func (t *Table) Send(group []int, to int) error {
	if drop := t.Current().Page().Drop; drop != nil && drop(group, to) {
		t.Close()
		return nil
	}
	steps, err := t.march(group, to, false)
	if err == nil {
		t.Do(steps...)
	}
	return err
}

// OpenMove opens the dialog that moves some, at first to a place or, for Nowhere, towards the nearest foe.
func (t *Table) OpenMove(group []int, to int) {
	t.Open(&moveDialog{Table: t, group: group, to: t.likelyPlace(group, to)})
}

// OpenPut opens it for the GM's hand.
func (t *Table) OpenPut(group []int) {
	t.Open(&moveDialog{Table: t, group: group, to: t.likelyPlace(group, ground.Nowhere), put: true})
}

// OpenSplit opens it for some of a group to form their own where they stand.
func (t *Table) OpenSplit(group []int) {
	t.Open(&moveDialog{Table: t, group: group, to: ground.Nowhere})
}

func (t *Table) likelyPlace(group []int, to int) int {
	s, who := t.State(), group[len(group)-1]
	if foe := Foe(s, who, fight.Nobody, ground.OwnPlace); to == ground.Nowhere && foe != fight.Nobody {
		to, _ = s.Approach(who, foe, ground.OwnPlace)
	}
	for place := 0; to == ground.Nowhere && place < len(s.Places); place++ {
		if t.barred(who, place) == nil {
			to = place
		}
	}
	return max(to, 0)
}

// moveDialog takes a letter for the place and, for a group, digits for how many. Those few then form a group of their own.
type moveDialog struct {
	*Table
	group []int
	// to is Nowhere for a split alone.
	to         int
	count      string
	waive, put bool
}

func (d *moveDialog) Page() Page {
	s := d.State()
	d.group = slices.DeleteFunc(slices.Clone(d.group), func(who int) bool { return !s.Has(who) || s.Combatants[who].Left })
	if len(d.group) == 0 || d.to >= len(s.Places) {
		d.Close()
		return d.topPage()
	}
	page := Page{ID: "move", Title: d.Tr.T("play.moves", d.Name(d.group[0])), Acting: d.group, Accept: Control{Text: d.Tr.T("play.split.do")}}
	some, err := d.some()
	if len(d.group) > 1 {
		page.Title, page.Question = d.GroupName(d.group[0], len(d.group)), unasked(&d.count)
		page.Question.Text, page.Question.Hint, page.Question.Pad = d.Tr.T("play.how_many"), strconv.Itoa(len(some)), d.DigitPad()
	}
	var split []fight.Step
	if len(some) < len(d.group) {
		split = []fight.Step{fight.Regroup{Actors: d.Names(some), Name: d.newGroup()}}
	}
	if d.to == ground.Nowhere {
		page.Accept.Press = func() { d.Do(split...) }
	} else {
		d.offerPlaces(&page)
		err = cmp.Or(err, d.offerMove(&page, some, split))
	}
	d.Refuse(&page, err)
	return page
}

// some returns as many as are asked for: by default all who are to move, or half for a split. Those who can go come first, and the engaged last.
func (d *moveDialog) some() ([]int, error) {
	s, n, most := d.State(), len(d.group), len(d.group)
	if d.to == ground.Nowhere {
		n, most = n/2, n-1
	}
	if strings.TrimSpace(d.count) != "" {
		asked, err := typed.Whole(d.count)
		if err := cmp.Or(err, valid.InRange(asked, 1, most)); err != nil {
			return d.group, err
		}
		n = asked
	}
	if d.to == ground.Nowhere {
		return d.group[:n], nil
	}
	var ranks [3][]int
	for _, who := range d.group {
		rank := min(len(s.Engaged(who)), 1)
		if d.barred(who, d.to) != nil {
			rank = 2
		}
		ranks[rank] = append(ranks[rank], who)
	}
	return slices.Concat(ranks[:]...)[:n], nil
}

// newGroup returns a name that no group has.
func (d *moveDialog) newGroup() string {
	kind := typed.Kind(d.Name(d.group[0]))
	for n := 2; ; n++ {
		name := d.Tr.T("play.squad", kind, n)
		if !slices.ContainsFunc(d.State().Combatants, func(c fight.Combatant) bool { return c.Group == name }) {
			return name
		}
	}
}

func (d *moveDialog) offerPlaces(page *Page) {
	s := d.State()
	for to, place := range s.Places {
		who := d.group[max(0, slices.IndexFunc(d.group, func(who int) bool { return s.Combatants[who].At != to }))]
		lines := []Remark{Plain(d.Tr.T("play.metres", s.Way(who, to).Metres()))}
		switch barrier := s.Barrier(who, to); {
		case s.Combatants[who].At == to:
			lines = []Remark{{Text: d.Tr.T("play.here")}}
		case barrier != fight.Open && !d.put:
			lines = append(lines, Alert(d.Tr.T("play.barrier."+string(barrier))))
		}
		chip := Control{Kind: Chip, ID: "place." + place.Name, Key: Letter(to), Text: place.Name, On: to == d.to, Press: func() { d.to = to }}
		page.Choices.Cards = append(page.Choices.Cards, Choice{Control: chip, Lines: lines})
	}
	chips, put := page.Choices.Chips(), Flag("put", d.Tr.T("play.put.anyway"), &d.put)
	put.Key = "F2"
	page.Rows, page.Keys = []Row{Line(put)}, d.Tr.T("play.keys.move")
	page.Across, page.Place = func(by int) { Cycle(chips, by) }, func(to int) { d.to = to }
}

// offerMove has Enter send some on their way, and returns why they cannot go.
func (d *moveDialog) offerMove(page *Page, some []int, split []fight.Step) error {
	name := d.State().Places[d.to].Name
	if d.put {
		page.Accept = Control{Text: d.Tr.T("play.put_at", name), Press: func() { d.Do(append(split, fight.Put{Actors: d.Names(some), To: name})...) }}
		return nil
	}
	page.Accept.Text = d.MoveLabel(d.to)
	if !d.actsAtOnce() { // The grid says what is in the way, and takes the waiver.
		page.Accept.Press = func() {
			if split == nil || d.Do(split...) {
				d.Report(d.Send(some, d.to))
			}
		}
		return nil
	}
	page.Rows[0].Controls = append(page.Rows[0].Controls, d.Waiver(&d.waive))
	steps, err := d.march(some, d.to, d.waive)
	if going := len(d.State().Movers(some, d.to)); err == nil && !d.waive && going < len(some) {
		page.Rows = append(page.Rows, Say(Muted, d.Tr.T("play.only_some", going, len(some))))
	}
	page.Accept.Press = func() { d.Do(append(split, steps...)...) }
	return err
}
