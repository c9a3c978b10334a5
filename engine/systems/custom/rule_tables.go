package custom

import (
	"cmp"
	"strings"

	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/sheet"
)

// RuleTable implements fight.SupportsRuleTables: the tables are the game, as the GM wrote it.
func (rs Ruleset) RuleTable(name string, _ fight.Rulings, words fight.Words) (rows [][]string) {
	g := rs.Game().Game
	addFields := func(prefix string, fields []sheet.GameField) {
		for _, f := range fields {
			rows = append(rows, []string{f.Title(), prefix + f.Key, words("game.kind." + string(cmp.Or(f.Kind, sheet.NumberKind))), string(cmp.Or(f.Default, "–"))})
		}
	}
	switch name {
	case "fields":
		addFields("", g.Fields)
		addFields("weapon.", g.WeaponFields)
	case "derived":
		for _, d := range g.Derived {
			rows = append(rows, []string{d.Title(), d.Key, string(d.Formula)})
		}
	case "order":
		rows = [][]string{{
			string(cmp.Or(g.Initiative, "0")),
			words("game.order." + string(cmp.Or(g.Order, game.HighFirst))),
			words("game.turns." + string(cmp.Or(g.Turns, game.Fixed))),
		}}
	case "formulas":
		if rows = attackRows(g.Attack, words); g.LeastHP != "" {
			rows = append(rows, []string{words("author.at.least_hp"), string(g.LeastHP)})
		}
	}
	return rows
}

func attackRows(a *game.Attack, words fight.Words) (rows [][]string) {
	if a == nil {
		return nil
	}
	formulas := []game.Text{a.Roll, a.Defence, a.Hits, a.Damage}
	for i, key := range []string{"roll", "defence", "hits", "damage"} {
		if strings.TrimSpace(string(formulas[i])) != "" {
			rows = append(rows, []string{words("game.formula." + key), string(formulas[i])})
		}
	}
	return rows
}
