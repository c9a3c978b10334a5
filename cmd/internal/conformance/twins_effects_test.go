package conformance

import (
	"fmt"
	"slices"

	"github.com/goccy/go-json"

	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/game"
)

// game gives a game a table of secrets, and a check if it has to have its own. Tiny's takes neither.
func (w *twin) game(rs fight.Ruleset, text json.RawMessage) json.RawMessage {
	if rs.Key() == tinySystem.Key() {
		return text
	}
	var g game.Game
	if text != nil && string(text) != "null" {
		g = must(game.Parse(text))
	}
	g.Tables = append(g.Tables, game.Table{Key: "omens", Label: w.secret("omens"), Roll: "d6", Rows: []game.Row{{To: 6, Text: w.secret("{d4} crows")}}})
	if rs.Game().System.Whole && !slices.ContainsFunc(g.Checks, func(c game.Check) bool { return c.Key == game.SystemCheck }) {
		g.Checks = append(g.Checks, game.Check{Key: game.SystemCheck, Roll: "d20", Total: "roll + score",
			Outcomes: []game.Outcome{{Key: game.Success, When: "total >= needs"}, {Key: game.Failure}}})
	}
	return g.JSON()
}

// plantEffects gives an NPC a resist, and triggers that recharge, note, draw and check.
func (w *twin) plantEffects(s object) {
	if w.Ruleset().Key() == tinySystem.Key() {
		return
	}
	s["resists"] = []object{{"type": "fire", "by": w.size}, {"type": w.secret("bane"), "by": "all"}}
	effects := []object{
		{"do": "spend", "resource": w.secret("vials"), "amount": -w.size}, {"do": "note", "text": w.secret("thought")}, {"do": "draw", "table": "omens"},
		{"do": "check", "check": "check", "score": 3, "needs": 90 + w.size},
	}
	s["triggers"] = []object{{"name": w.secret("rage"), "when": "harmed", "effects": effects[:1+w.size]}, {"name": w.secret("breath"), "when": "action_start", "effects": effects}}
}

// secretEffects has anyone do to anyone what depends on an NPC's numbers, or is the GM's alone. Its checks all fail.
func secretEffects(s *fight.State, n uint64) fight.Step {
	names := s.Names()
	actor, target := names[int(n/3)%len(names)], names[int(n)%len(names)]
	lists := []string{
		`{"do": "check", "check": "check", "score": "2 + target.max_hp / 5000", "needs": "90 + max_hp / 5000"}, {"do": "note", "text": "` + firstWord + `"}`,
		`{"do": "let", "name": "x", "be": "target.max_hp / 5000"}, {"do": "damage", "amount": "d2 + 3 * x", "type": "fire"}`,
		`{"do": "draw", "table": "omens"}`,
		`{"do": "damage", "amount": "d2 + target.max_hp / 1000"}, {"do": "draw", "table": "omens"}`,
	}
	apply := fight.Apply{Actor: actor, Targets: []string{target}, Effects: must(effect.ParseList(fmt.Sprint("[", lists[n%4], "]")))}
	if n%4 == 2 {
		apply.Actor, apply.Text = "", firstWord
	}
	return apply
}
