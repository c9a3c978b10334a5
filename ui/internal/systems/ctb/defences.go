package ctb

import (
	"cmp"
	"slices"

	"riposte/engine/fight"
	"riposte/engine/story"
	"riposte/engine/systems/ctb"
	"riposte/ui/internal/table"
)

// likely is the defence that Enter takes against the attack of who: the
// target's stance or orders, else their habit, else the one that costs least.
func likely(s *fight.State, who int) ctb.Defence {
	return usableOrCheapest(s, who, habit(ctb.StatusOf(&s.Combatants[actionOf(s, who).Target])))
}

// firstOfVolley is like likely, but sets habit aside: it was formed against one blow.
func firstOfVolley(s *fight.State, who int) ctb.Defence { return usableOrCheapest(s, who, "") }

func usableOrCheapest(s *fight.State, who int, habit ctb.Defence) ctb.Defence {
	usable := slices.DeleteFunc(ctb.Options(s, who), func(o ctb.Option) bool { return o.Refusal != nil || o.Void })
	if i := slices.IndexFunc(usable, func(o ctb.Option) bool { return o.Ordered }); i >= 0 {
		return usable[i].Defence
	}
	if habit != ctb.NoDefence && slices.ContainsFunc(usable, func(o ctb.Option) bool { return o.Defence == habit }) {
		return habit
	}
	return ctb.Cheapest(s, who)
}

// habit is the reaction last used. It starts as a body feint, which risks nothing.
func habit(st *ctb.Status) ctb.Defence { return cmp.Or(st.LastDefence, ctb.FC) }

func (d *landing) offerFields(page *table.Page, step ctb.Land) {
	var fields []table.Control
	if step.Defence == ctb.Described {
		fields = append(fields, table.Field("described", d.Tr.T("fight.key.text"), 16, &d.Text), table.Number("def", d.Tr.T("sum.ctb.def"), &d.DEF))
	}
	if d.Unfolded || d.BMC != "" {
		fields = append(fields, table.Number("bmc", d.Tr.T("fight.key.bmc"), &d.BMC))
	}
	if step.Defence.Ripostes() && (d.Unfolded || d.NoRiposte) {
		fields = append(fields, table.Flag("no_riposte", d.Tr.T("play.ctb.decline"), &d.NoRiposte))
	}
	if d.Unfolded || d.Waive {
		fields = append(fields, table.Flag("waive", d.Tr.T("play.waive"), &d.Waive))
	}
	page.Rows = append(page.Rows, table.Line(fields...))
}

// settled reports whether a die that depends on the defence is down. Only the GM's overruling goes back on it then.
func (d *landing) settled(a table.Attempt) bool {
	after := slices.DeleteFunc(slices.Clone(a.Needs), func(n table.Need) bool { return n.Request.Why == "ctb.fall" })
	return d.Rolls.AnyMade(after) && !d.Review
}

func (d *landing) offerDefences(page *table.Page, step ctb.Land, attempt table.Attempt) {
	s, settled := d.State(), d.settled(attempt)
	page.Choices = table.Choices{Label: d.Tr.T("play.defence_of", d.Name(d.action().Target)), Rare: d.Unfold(&d.Unfolded)}
	if !settled {
		page.Keys = d.Tr.T("play.keys.defend")
	}
	var open []ctb.Land
	for _, o := range append(ctb.Options(s, d.who), ctb.Option{Defence: ctb.Described}) {
		name, chosen := d.Tr.T("play.ctb.name."+string(o.Defence)), o.Defence == step.Defence
		option := ctb.Land{Actor: step.Actor, Ahead: step.Ahead, BMC: step.BMC, Defence: o.Defence, Waive: d.Waive}
		refused := o.Refusal != nil && (!d.Waive || s.Allows(option) != nil)
		rare := o.Defence == ctb.Described || o.Defence == ctb.RC && o.Reflex
		if refused && d.Unfolded {
			page.Rows = append(page.Rows, table.Say(table.Muted, d.Tr.T("join.label", name, d.Tr.Error(o.Refusal))))
		}
		if !chosen && (settled || refused || rare && !d.Unfolded) {
			continue
		}
		card := table.Choice{Words: d.ForDefender, Lines: cost(d.Table, o), Control: table.Control{
			Kind: table.Chip, ID: "defence." + string(o.Defence), Key: table.Letter(len(page.Choices.Cards)), Text: name, On: chosen,
			Press: func() { d.Defence = o.Defence },
		}}
		if o.Defence != ctb.Described {
			card.Query, open = d.Chances(s, option, attempt.Known()), append(open, option)
		}
		page.Choices.Cards = append(page.Choices.Cards, card)
	}
	if d.Typed == "" && !settled {
		page.Defences = func() map[int][]story.Option { return d.options(open) }
	}
	chips := page.Choices.Chips()
	page.Across = func(by int) { table.Cycle(chips, by) }
	page.Down = page.Across
}

// options tells the players' window of the defences that are open.
func (d *landing) options(open []ctb.Land) map[int][]story.Option {
	target, options := d.action().Target, []story.Option{}
	for _, step := range open {
		options = append(options, d.Rolls.Preview(d.State(), step, "").Option(d.Tr.T("play.ctb.name."+string(step.Defence)), target))
	}
	return map[int][]story.Option{target: options}
}

// cost says what a defence gives and what it takes.
func cost(t *table.Table, o ctb.Option) []table.Remark {
	key := "free"
	switch {
	case o.Defence == ctb.NoDefence || o.Defence == ctb.Described:
		return []table.Remark{{}}
	case o.Void:
		key = "void"
	case o.Defence == ctb.ES && o.Drops:
		key = "dodge_drops"
	case o.Defence == ctb.ES:
		key = "dodge"
	case o.Reflex && o.Drops:
		key = "reflex_drops"
	case o.Reflex:
		key = "reflex"
	case o.Defence.Ripostes():
		key = "riposte"
	}
	return []table.Remark{{Text: t.Tr.T("play.ctb.cost."+key, o.DEF)}}
}
