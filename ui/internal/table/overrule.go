package table

import (
	"strings"

	"riposte/engine/fight"
)

// Verdict is the GM's word on a result, as typed. Hit and Breakage are
// "true", "false" or empty.
type Verdict struct {
	Hit      string `json:"hit,omitempty"`
	Damage   string `json:"damage,omitempty"`
	Penalty  string `json:"penalty,omitempty"`
	Breakage string `json:"breakage,omitempty"`
}

// Overrule reads a verdict; it is nil if the GM leaves all to the rules.
func (t *Table) Overrule(v Verdict, n *Numbers) *fight.Overrule {
	if v == (Verdict{}) {
		return nil
	}
	flag := func(text string) *bool {
		if text == "" {
			return nil
		}
		return new(text == "true")
	}
	amount := func(key, text string) *int {
		if strings.TrimSpace(text) == "" {
			return nil
		}
		return new(n.Whole(t.Tr.T("fight.key."+key), text))
	}
	return &fight.Overrule{Hit: flag(v.Hit), Breakage: flag(v.Breakage), Damage: amount("overrule.damage", v.Damage), Penalty: amount("overrule.penalty", v.Penalty)}
}

// Conclude shows an attempt's result once it has one, with the switch that
// holds a result on screen to be overruled.
func (t *Table) Conclude(page *Page, a Attempt, review *bool) {
	flag := Flag("review", t.Tr.T("play.overrule"), review)
	flag.Key = t.Tr.T("play.overrule.key") // In French, O answers a roll.
	if *review && page.Question != nil && a.Spare == "" {
		page.Accept.Text = t.Tr.T("play.next")
	}
	if !a.Complete() || a.Paused && !*review {
		page.Links = append(page.Links, flag)
		return
	}
	page.Result = t.ResultOf(a.Trial.Entry)
	page.Result.Links = append(page.Result.Links, flag)
}

// AskVerdict offers some of a verdict's parts: "hit", "damage", "penalty",
// "breakage". Digits go to its amount once no roll wants them.
func (t *Table) AskVerdict(page *Page, v *Verdict, parts ...string) {
	const id = "verdict."
	var row Row
	for _, part := range parts {
		label := t.Tr.T("fight.key.overrule." + part)
		text := map[string]*string{"hit": &v.Hit, "damage": &v.Damage, "penalty": &v.Penalty, "breakage": &v.Breakage}[part]
		c := Field(id+part, label, 8, text)
		c.Hint = t.Tr.T("fight.verdict.")
		if part == "hit" || part == "breakage" {
			c = PickOf(id+part, label, []string{"", "true", "false"}, text, func(s string) string { return t.Tr.T("fight.verdict." + s) })
		} else if page.Digits == "" && page.Question == nil {
			page.Digits = c.ID
		}
		row.Controls = append(row.Controls, c)
	}
	page.Rows = append(page.Rows, row)
}
