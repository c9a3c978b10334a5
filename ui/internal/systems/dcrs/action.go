package dcrs

import (
	"cmp"
	"slices"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/ground"
	"riposte/engine/systems/dcrs"
	"riposte/engine/turns"
	"riposte/ui/internal/table"
)

type mode string

const (
	attack mode = "attack"
	feint  mode = "feint"
	other  mode = "other"
	pass   mode = "pass"
)

// action is one combatant's action, in the rules' stages: declare and roll,
// then each target's defence.
type action struct {
	*table.Table
	who int
	// placed is the state that the default target was chosen in.
	placed *fight.State
	plan
}

// plan is all that the GM has chosen or typed, and is saved as the draft.
type plan struct {
	Mode     mode     `json:"mode"`
	Weapon   string   `json:"weapon"`
	Modifier string   `json:"modifier,omitempty"`
	Bonus    string   `json:"bonus,omitempty"`
	Text     string   `json:"text,omitempty"`
	Ability  string   `json:"ability,omitempty"`
	Waive    bool     `json:"waive,omitempty"`
	Sustain  bool     `json:"sustain,omitempty"`
	Answers  []answer `json:"answers"`
	// Several makes a letter or a click add a target, and Rare unfolds the seldom used.
	Several bool `json:"several,omitempty"`
	Rare    bool `json:"rare,omitempty"`
	// Typed is the actor's dice field.
	Typed string `json:"typed,omitempty"`
	// Stage is 0 while declaring, and then the number of the target who defends.
	// Before that, a feinter is Deciding whether to sustain.
	Stage    int  `json:"stage,omitempty"`
	Deciding bool `json:"deciding,omitempty"`
	// Review holds a finished result on screen for the GM to overrule.
	Review bool        `json:"review,omitempty"`
	Rolls  table.Rolls `json:"rolls"`
	// Horde is set while the actor's group acts as one.
	Horde *horde `json:"horde,omitempty"`
}

// answer is a target and how they defend.
type answer struct {
	Target   int           `json:"target"`
	Defence  dcrs.Defence  `json:"defence,omitempty"`
	Text     string        `json:"text,omitempty"`
	Modifier string        `json:"modifier,omitempty"`
	Bonus    string        `json:"bonus,omitempty"`
	Verdict  table.Verdict `json:"verdict"`
	Typed    string        `json:"typed,omitempty"`
}

func newAction(t *table.Table, who int) *action {
	c := &t.State().Combatants[who]
	st, last := dcrs.StatusOf(c), fight.Nobody
	if st.Aimed {
		last = st.LastTarget
	}
	arm := t.ArmFor(who)
	d := &action{Table: t, who: who, placed: t.State(), plan: plan{
		Mode: attack, Weapon: arm.Name, Rolls: *t.NewRolls(),
		Answers: []answer{{Target: table.Foe(t.State(), who, last, arm.Reach)}},
	}}
	if st.Sustains {
		d.Mode = feint
	}
	if t.State().Skipping(who) != nil || d.Answers[0].Target == fight.Nobody && len(t.State().Places) > 0 {
		d.Mode = pass
	} else if t.Group(who) != nil {
		d.Horde = &horde{Mode: attack, Target: fight.Nobody}
	}
	d.recall()
	table.LoadDraft(t, &d.plan)
	return d
}

func (d *action) Page() table.Page {
	if members := d.Together(turns.Waiting(d.State())); members != nil && d.Horde != nil {
		return d.hordePage(members)
	}
	d.follow()
	switch {
	case d.Stage == 0:
		page := d.declaration()
		d.OfferGround(&page, d.who)
		if d.Together(turns.Waiting(d.State())) != nil {
			page.Back = func() { d.Horde = &horde{Mode: attack, Target: fight.Nobody} }
		}
		return page
	case d.Deciding || d.Sustain:
		return d.decision()
	}
	return d.defence()
}

// follow keeps the plan possible after the GM's steps have changed the fight under it.
func (d *action) follow() {
	s := d.State()
	if !slices.Contains(weaponNames(&s.Combatants[d.who]), d.Weapon) {
		d.Weapon = dcrs.InHand(&s.Combatants[d.who]).Name
	}
	if d.Stage == 0 && len(d.Answers) == 1 && table.Shifted(d.placed, s, d.who, d.Answers[0].Target, d.reach()) {
		d.Answers = nil
	}
	d.placed = s
	count := len(d.Answers)
	d.Answers = slices.DeleteFunc(d.Answers, func(a answer) bool { return !s.Has(a.Target) || s.Combatants[a.Target].Left })
	if len(d.Answers) < count || d.Stage > len(d.Answers) {
		d.Stage = 0
	}
	// The GM's step may have moved the number to reach under typed dice.
	if d.Stage > 0 && !d.strike().Complete() {
		d.Stage = 0
	}
	if len(d.Answers) == 0 {
		d.Answers = []answer{{Target: table.Foe(s, d.who, fight.Nobody, d.reach())}}
	}
}

// reach is that of the chosen weapon.
func (d *action) reach() ground.Reach {
	for _, w := range dcrs.StatsOf(&d.State().Combatants[d.who].Sheet).Weapons {
		if w.Name == d.Weapon {
			return w.Reach()
		}
	}
	return ground.OwnPlace
}

// defenceOf returns the chosen defence, or else the one that the target rolled last. It is empty if they have
// rolled none: Enter never offers no defence to one who stands.
func (d *action) defenceOf(a *answer) dcrs.Defence {
	if a.Defence != "" || !d.State().Has(a.Target) {
		return a.Defence
	}
	c := &d.State().Combatants[a.Target]
	if c.Down {
		return dcrs.NoDefence
	}
	if last := dcrs.StatusOf(c).LastDefence; slices.Contains(rolledDefences, last) {
		return last
	}
	return ""
}

var (
	rolledDefences = []dcrs.Defence{dcrs.Evade, dcrs.Guard}
	usualDefences  = []dcrs.Defence{dcrs.Evade, dcrs.Guard, dcrs.NoDefence}
)

// cheapest is the defence that costs a target least, against the roll as far as it is known.
func (d *action) cheapest(target int, known []dice.Roll) dcrs.Defence {
	var steps []fight.Step
	for _, defence := range rolledDefences {
		step, _ := d.step([]answer{{Target: target, Defence: defence}}) // A number that is mistyped counts as 0.
		steps = append(steps, step)
	}
	return rolledDefences[d.Cheapest(d.State(), steps, known)]
}

func (d *action) defender(a answer, n *table.Numbers) dcrs.Defender {
	out := dcrs.Defender{
		Target: d.NameOrNone(a.Target), Defence: cmp.Or(d.defenceOf(&a), dcrs.Evade),
		DefenceModifier: n.Whole(d.Tr.T("fight.key.dcrs.modifier"), a.Modifier), DefenceBonus: n.Whole(d.Tr.T("fight.key.bonus"), a.Bonus),
	}
	if d.Review {
		out.Overrule = d.Overrule(a.Verdict, n)
	}
	if out.Defence == dcrs.Described {
		out.DefenceText = a.Text
	}
	return out
}

// step returns the action against some of its targets.
func (d *action) step(answers []answer) (fight.Step, error) {
	var n table.Numbers
	name := d.Name(d.who)
	if d.Mode == pass {
		return dcrs.Pass{Actor: name}, nil
	}
	modifier, bonus := n.Whole(d.Tr.T("fight.key.dcrs.modifier"), d.Modifier), n.Whole(d.Tr.T("fight.key.bonus"), d.Bonus)
	if d.Mode == other {
		return dcrs.Other{Actor: name, Text: d.Text, Ability: d.Ability, Modifier: modifier, Bonus: bonus}, n.Err
	}
	strike := dcrs.Strike{Actor: name, Weapon: d.Weapon, Modifier: modifier, Bonus: bonus, Waive: d.Waive}
	first := d.defender(answers[0], &n)
	if d.Mode == feint && d.Sustain {
		return dcrs.Feint{Strike: strike, Defender: dcrs.Defender{Target: first.Target}, Sustain: true}, n.Err
	}
	if d.Mode == feint {
		return dcrs.Feint{Strike: strike, Defender: first}, n.Err
	}
	step := dcrs.Attack{Strike: strike, Defender: first}
	for _, a := range answers[1:] {
		step.Also = append(step.Also, d.defender(a, &n))
	}
	return step, n.Err
}

// undefended returns the action as if nobody defended, so that it takes only the actor's roll.
func (d *action) undefended() (fight.Step, error) {
	answers := make([]answer, len(d.Answers))
	for i, a := range d.Answers {
		answers[i] = answer{Target: a.Target, Defence: dcrs.NoDefence}
	}
	return d.step(answers)
}

// strike is the actor's own roll, as far as it is made.
func (d *action) strike() table.Attempt {
	step, err := d.undefended()
	if err != nil {
		return table.Attempt{Refusal: err}
	}
	return d.Rolls.Preview(d.State(), step, "")
}

// keep saves a plan that shows a roll, and takes it up only if that worked.
func (d *action) keep(next plan) bool {
	if !table.SaveDraft(d.Table, &next) {
		return false
	}
	d.plan = next
	return true
}

func (d *action) targets() (all []int) {
	for _, a := range d.Answers {
		if a.Target != fight.Nobody {
			all = append(all, a.Target)
		}
	}
	return all
}
