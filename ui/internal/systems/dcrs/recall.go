package dcrs

import (
	"cmp"
	"strconv"

	"riposte/engine/fight"
	"riposte/engine/systems/dcrs"
)

// recall starts from the action that has just been undone, with the dice that
// were typed for it, so that one wrong die does not cost all the others.
func (d *action) recall() {
	if len(d.Undone()) == 0 {
		return
	}
	entry := d.Undone()[0]
	step, _ := fight.UnmarshalStep(d.State().Ruleset, entry.Step) // One that cannot be read is of neither kind.
	var strike dcrs.Strike
	var defenders []dcrs.Defender
	was := attack
	switch s := step.(type) {
	case *dcrs.Attack:
		strike, defenders = s.Strike, append([]dcrs.Defender{s.Defender}, s.Also...)
	case *dcrs.Feint:
		strike, defenders, was = s.Strike, []dcrs.Defender{s.Defender}, feint
	}
	if strike.Actor != d.Name(d.who) {
		return
	}
	typed := map[int]string{}
	for _, roll := range entry.Rolls() {
		if _, taken := typed[roll.Who]; roll.Typed && !taken && !ofEffect(roll) {
			typed[roll.Who] = roll.Text(roll)
		}
	}
	d.Mode, d.Weapon, d.Waive, d.Typed, d.Horde = was, cmp.Or(strike.Weapon, d.Weapon), strike.Waive, typed[d.who], nil
	d.Modifier, d.Bonus, d.Several, d.Answers = unlessZero(strike.Modifier), unlessZero(strike.Bonus), len(defenders) > 1, nil
	for _, by := range defenders {
		who := d.State().Index(by.Target)
		d.Answers = append(d.Answers, answer{
			Target: who, Defence: by.Defence, Text: by.DefenceText, Typed: typed[who],
			Modifier: unlessZero(by.DefenceModifier), Bonus: unlessZero(by.DefenceBonus),
		})
	}
}

func unlessZero(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}
