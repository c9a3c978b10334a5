package locale

import (
	"cmp"
	"strings"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/story"
	"riposte/engine/typed"
)

// RollName says what a roll is for: "damage", or "Saving throw (Dex)".
func (p *Printer) RollName(ask dice.Ask) string {
	if check, score, named := strings.Cut(ask.Name, "\t"); named {
		return p.checkName(check, score)
	}
	return p.T("roll." + ask.Why)
}

func (p *Printer) checkName(check, score string) string {
	name := cmp.Or(check, p.T("roll.check"))
	if score == "" {
		return name
	}
	return name + p.T("join.aside", p.mentionedColumn(score))
}

// checked gives the values of a check's sentence: its outcome, its name and, if they are known, its figures.
func (p *Printer) checked(e story.Crowd) []string {
	figures := Whole(e.Number(fight.Amount))
	for _, other := range e.Checks[min(1, len(e.Checks)):] {
		figures += p.T("join.list") + Whole(other.Number(fight.Amount))
	}
	key := "check.against"
	if e.Text(fight.CheckName) == "" { // A system's own may take it off the score.
		key = "check.difficulty"
	}
	if e.Text(fight.Needed) != "" {
		figures = p.T(key, figures, Whole(e.Number(fight.Needed)))
	}
	return []string{e.Text(fight.OutcomeName), p.checkName(e.Text(fight.CheckName), e.Text(fight.ScoreName)), figures}
}

// Cause says why a trigger ran, by its name or else by its moment. It is empty for nil.
func (p *Printer) Cause(c *fight.Cause) string {
	if c == nil {
		return ""
	}
	return typed.Capital(cmp.Or(c.Name, p.T("cause."+string(c.When))))
}
