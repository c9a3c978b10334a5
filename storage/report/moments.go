package report

import (
	"cmp"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/story"
)

// DayText words the date of an evening.
func DayText(p *locale.Printer, day campaign.Day) string {
	t := day.Time()
	return p.T("report.date", t.Year(), int(t.Month()), t.Day())
}

// Verdict words how a fight ended. Standing says of each side that took part whether anyone is left of it.
func Verdict(p *locale.Printer, turn int, standing map[sheet.Side]bool) string {
	key := "journal.turns"
	switch {
	case len(standing) < 2 || standing[sheet.PC] == standing[sheet.NPC]:
	case standing[sheet.PC]:
		key = "journal.won"
	default:
		key = "journal.lost"
	}
	return p.T(key, max(1, turn))
}

// MomentText words anything but a fight, for the journal, the chronicle and the players' window.
func MomentText(p *locale.Printer, rs fight.Ruleset, m story.Moment) (lines []string) {
	switch {
	case m.Award != nil:
		return []string{awardText(p, *m.Award)}
	case m.Deed != nil:
		return []string{oneLine(deedText(p, *m.Deed))}
	case m.Growth != nil:
		for _, c := range m.Growth.Changes {
			lines = append(lines, p.Describe(rs.Schema(), campaign.Change{Slot: c.Slot, From: c.From, To: c.To}))
		}
		return []string{oneLine(p.T("join.label", m.Growth.Name, p.JoinList(lines)))}
	case m.Shown != nil:
		return []string{shownText(p, *m.Shown)}
	case m.Steps.Damage != nil:
		return []string{p.T("journal.steps_unreadable")}
	}
	for _, passage := range newNarrator(p, *m.Steps, false).course() {
		if !passage.turn {
			lines = append(lines, passage.text)
		}
	}
	return lines
}

func deedText(p *locale.Printer, d story.Deed) string {
	things := func(money int) string {
		return p.JoinList(Owned(p, campaign.Reward{Money: money, Items: d.Things}))
	}
	key, name := "deed."+string(d.Kind), cmp.Or(d.Name, p.T("journal.party"))
	switch {
	case d.Kind == campaign.Found:
		return p.T(key, name, things(d.Money))
	case d.Money != 0:
		return p.T(key+".for", name, things(0), max(d.Money, -d.Money))
	case d.Kind == campaign.Gave && d.Name == "":
		return p.T("deed.took", d.To, things(0))
	case d.Kind == campaign.Gave && d.To == "":
		return p.T("deed.stashed", name, things(0))
	}
	return p.T(key, name, things(0), d.To)
}

func shownText(p *locale.Printer, s campaign.Showing) string {
	switch {
	case s.Picture == "":
		return p.T("journal.shown.text", clean(s.Text))
	case s.Text == "":
		return p.T("journal.shown.picture")
	}
	return p.T("journal.shown.both", clean(s.Text))
}

func awardText(p *locale.Printer, a story.Award) string {
	names := make([]string, len(a.Names))
	for i, name := range a.Names {
		names[i] = cmp.Or(name, p.T("journal.party"))
	}
	key, what := "journal.award", rewardText(p, a.Reward)
	if a.Experience >= 0 && a.Money >= 0 {
		key, what = "deed.found", p.JoinList(Owned(p, a.Reward))
	}
	if len(names) > 1 {
		key += ".each"
	}
	if a.Reason != "" && a.Fight == 0 {
		what += p.T("join.aside", a.Reason)
	}
	return oneLine(p.T(key, p.JoinList(names), what))
}

// rewardText words what was earned or spent.
func rewardText(p *locale.Printer, r campaign.Reward) string {
	return oneLine(p.JoinList(amounts(p, "rewards.line.", r)))
}

// Owned words each thing that somebody has.
func Owned(p *locale.Printer, r campaign.Reward) []string { return amounts(p, "rewards.amount.", r) }

func amounts(p *locale.Printer, keys string, r campaign.Reward) (parts []string) {
	if r.Experience != 0 {
		parts = append(parts, p.T(keys+string(campaign.Experience), r.Experience))
	}
	if r.Money != 0 {
		parts = append(parts, p.T(keys+string(campaign.Money), r.Money))
	}
	for _, item := range r.Items {
		if item.Count > 1 {
			parts = append(parts, p.T("journal.items", item.Name, item.Count))
		} else {
			parts = append(parts, item.Name)
		}
	}
	return parts
}
