package ctb

import (
	"cmp"
	"slices"

	"riposte/engine/fight"
	"riposte/engine/odds"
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
	fields := []table.Control{table.Number("bmc", d.Tr.T("fight.key.bmc"), &d.BMC)}
	if step.Defence == ctb.Described {
		fields = append(fields, table.Field("described", d.Tr.T("fight.key.text"), 16, &d.Text), table.Number("def", d.Tr.T("sum.ctb.def"), &d.DEF))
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
	var all []table.Command
	for _, o := range append(ctb.Options(s, d.who), ctb.Option{Defence: ctb.Described}) {
		name, chosen := nameOf(d.Table, o.Defence), o.Defence == step.Defence
		option := ctb.Land{Actor: step.Actor, Ahead: step.Ahead, BMC: step.BMC, Defence: o.Defence, Waive: d.Waive}
		refused := o.Refusal != nil && (!d.Waive || s.Allows(option) != nil)
		rare := o.Defence == ctb.Described || o.Defence == ctb.RC && o.Reflex
		command := table.Command{Label: name, Code: string(o.Defence), Run: func() { d.Defence = o.Defence }}
		if refused {
			command.Refusal = d.Tr.Error(o.Refusal)
		}
		if !settled {
			all = append(all, command)
		}
		if !chosen && (settled || refused || rare && !d.Unfolded) {
			continue
		}
		card := table.Choice{Words: d.words, Lines: cost(d.Table, o, d.action().Kind), Control: table.Control{
			Kind: table.Chip, ID: "defence." + string(o.Defence), Key: table.Letter(len(page.Choices.Cards)), Text: name, On: chosen,
			Press: command.Run,
		}}
		if o.Defence != ctb.Described {
			card.Query, open = d.Chances(s, option, attempt.Known()), append(open, option)
		}
		page.Choices.Cards = append(page.Choices.Cards, card)
	}
	d.explain(page, all, d.Unfolded)
	if d.Typed == "" && !settled {
		page.Defences = func() map[int][]story.Option { return d.options(open) }
	}
	chips := page.Choices.Chips()
	page.Across = func(by int) { table.Cycle(chips, by) }
	page.Down = page.Across
}

// explain gives the palette every defence, and the actions that must wait. With the rare unfolded, it says why some are not offered.
func (d *instant) explain(page *table.Page, defences []table.Command, unfolded bool) {
	for _, c := range defences {
		if c.Refusal != "" && unfolded {
			page.Rows = append(page.Rows, table.Say(table.Muted, d.Tr.T("join.label", c.Label, c.Refusal)))
		}
	}
	page.Unseen = func() []table.Command {
		all := slices.Clone(defences)
		for _, m := range allMoves(new(ctb.Stats)) {
			if m.code != "" && !slices.ContainsFunc(all, func(c table.Command) bool { return c.Code == m.code }) {
				all = append(all, table.Command{Label: m.label(d.Table), Code: m.code, Refusal: d.Tr.T("play.ctb.not_now")})
			}
		}
		return all
	}
}

// words tells a defence's odds. A disarm wounds nobody, and a brace may wound the attacker.
func (d *landing) words(r odds.Result) []table.Remark {
	if d.action().Kind == ctb.DS {
		return []table.Remark{table.Plain(d.Tr.T("play.ctb.odds.disarmed", d.Tr.Percent(r.Hit, 0)))}
	}
	lines := d.ForDefender(r)
	if back := r.ActorLoss.Mean(); back > 0 {
		lines = append(lines, table.Remark{Text: d.Tr.T("play.ctb.odds.attacker", d.Tr.Decimal(back, 1)), Color: table.Good})
	}
	return lines
}

// options tells the players' window of the defences that are open.
func (d *landing) options(open []ctb.Land) map[int][]story.Option {
	target, options := d.action().Target, []story.Option{}
	for _, step := range open {
		options = append(options, d.Rolls.Preview(d.State(), step, "").Option(nameOf(d.Table, step.Defence), target))
	}
	return map[int][]story.Option{target: options}
}

// cost says what a defence gives and what it takes.
func cost(t *table.Table, o ctb.Option, against ctb.Kind) []table.Remark {
	key := "free"
	switch {
	case o.Defence == ctb.NoDefence || o.Defence == ctb.Described:
		return nil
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
	lines := []table.Remark{{Text: t.Tr.T("play.ctb.cost."+key, o.DEF)}}
	if o.Defence == ctb.RC && !o.Void && (against == ctb.PP || against == ctb.CP) {
		lines = append(lines, table.Plain(t.Tr.T("play.ctb.cost.brace")))
	}
	return lines
}
