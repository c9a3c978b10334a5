package version1

import (
	"regexp"
	"strings"
	"sync"

	"github.com/tidwall/gjson"
)

// vocabulary is what version 1 holds in a campaign of one system.
type vocabulary struct{ head, roster, record shape }

var vocabularies = sync.OnceValue(func() map[string]vocabulary {
	return map[string]vocabulary{"dcrs": dcrs().vocabulary(), "ctb": ctb().vocabulary()}
})

// system is what one ruleset adds to the shared words.
type system struct {
	switches keys
	// stats and parts are a sheet's own keys, and those of its weapons and shield.
	stats, weapon, shield keys
	board, status         keys
	steps                 map[string]keys
	// The labels of the log.
	events, rolls, sums, terms string
}

const (
	sharedEvents = ` turn down revived joined returned left.leave left.flee left.yield hp.set hp.lost hp.healed edited
		note note.secret rolled ruling ruling.tables waived overruled.hit overruled.miss overruled.breaks overruled.holds
		overruled.damage overruled.penalty condition.began condition.ended`
	sharedRolls = " free"
	sharedSums  = " loss"
	sharedTerms = " modifier bonus floor halved weapon armour"
)

var (
	side      = oneOf("pc npc")
	overrule  = object(keys{"hit breakage": flag, "damage penalty": whole})
	condition = keys{
		"name": text, "modifier": whole,
		"applies": oneOf("all attack defence initiative"), "ends": oneOf("removed turns seconds action_start action_end"),
	}
	profile = keys{
		"name notes portrait origin": text, "hp max_hp": whole, "hidden": flag, "side": side, "roller": oneOf("app table"),
		"tags": list(text), "extras": list(object(extra)),
	}
	extra = keys{"name value": text}
)

func (s system) vocabulary() vocabulary {
	return vocabulary{
		head:   object(s.rulings(), keys{"name ruleset": text, "archived": flag, "current": whole}),
		roster: s.roster(),
		// The engine does not read a draft, and a window ignores one that it cannot use.
		record: object(keys{"op": oneOf("start do undo redo draft"), "drop": whole, "draft": anything, "entries": list(s.entry())}),
	}
}

func (s system) rulings() keys {
	row := object(keys{"group": oneOf("weapon shield"), "name": text, "values": list(whole)})
	return keys{"rulings": object(s.switches), "tables": list(row)}
}

func (s system) sheet() keys {
	sheet := merged(profile, s.stats, keys{"weapons": list(object(s.weapon))})
	if s.shield != nil {
		sheet["shield"] = object(s.shield)
	}
	return sheet
}

// typedSheet holds a sheet as a script spelled it. Only its keys are judged
// here: the changes of the same entry have its values as they were understood.
func (s system) typedSheet() shape {
	loose := func(sets ...keys) keys {
		all := merged(sets...)
		for name := range all {
			all[name] = plain
		}
		return all
	}
	return object(loose(profile, s.stats), keys{
		"tags": either(plain, list(plain)), "extras": list(object(loose(extra))),
		"weapons": list(object(loose(s.weapon))), "shield": either(plain, object(loose(s.shield))),
	})
}

func (s system) roster() shape {
	promotion := object(keys{"fight": whole, "name": text})
	pick := object(keys{"id": text, "count": whole})
	carry := object(keys{"character row from to": text, "part": oneOf("weapon shield"), "key": oneOf("hp wind state sp sd broken dropped")})
	return object(keys{
		"characters": list(object(keys{"id": text, "sheet": object(s.sheet()), "template in_bin": flag, "promoted": promotion})),
		"encounters": list(object(keys{"id name notes": text, "picks": list(pick)})),
		// The first release passes over "began", and loses only a safeguard if it drops it.
		"endings": list(object(keys{"fight": whole, "at began": text, "written": list(carry)})),
	})
}

func (s system) entry() shape {
	setup := object(s.rulings(), keys{"combatants": list(s.typedSheet())})
	event := object(keys{"kind": oneOf(s.events + sharedEvents), "actor target": whole, "args": list(text), "later": decimal, "secret": flag})
	roll := object(keys{
		"who target sides value ln": whole, "why": oneOf(s.rolls + sharedRolls), "kind": oneOf("check score chance total"),
		"formula": formula, "faces": list(whole), "success typed": flag,
	})
	term := object(keys{"label": oneOf(s.terms + sharedTerms), "name": text, "value": whole})
	sum := object(keys{"label": oneOf(s.sums + sharedSums), "who total": whole, "terms": list(term), "own": flag})
	return object(keys{
		"step": either(steps(s.sharedSteps(), s.steps), setup), "turn": whole, "time": decimal,
		"events": list(event), "details": list(object(keys{"roll": roll, "sum": sum})),
		"hp": list(object(keys{"who by from to": whole})), "changes": list(s.change()),
	})
}

func (s system) sharedSteps() map[string]keys {
	return map[string]keys{
		"set":         {"actor": text, "hp": whole},
		"damage heal": {"actors": list(text), "amount": whole},
		"join":        {"sheet": s.typedSheet(), "sheets": list(s.typedSheet())},
		"leave":       {"actor": text, "how": oneOf("leave flee yield")},
		"return":      {"actor": text},
		"edit":        {"actor": text, "values": s.columns()},
		"condition":   merged(condition, keys{"actor of": text, "turns": whole, "seconds": decimal}),
		"cure":        {"actor name": text},
		"note":        {"text": text, "secret": flag},
		"roll":        {"formula": formula, "text": text, "secret": flag},
		"rulings":     s.rulings(),
	}
}

var rowNumber = regexp.MustCompile(`^(weapon|extra)\d+_`)

// columns holds an edit's values, whose keys are such as "weapon1_damage".
func (s system) columns() shape {
	known := merged(profile, s.stats)
	for prefix, part := range map[string]keys{"weapon_": s.weapon, "shield_": s.shield, "extra_": extra} {
		for name := range merged(part) {
			known[prefix+name] = plain
		}
	}
	return func(v gjson.Result) bool {
		return each(v, func(column, value gjson.Result) bool {
			return known[rowNumber.ReplaceAllString(column.Str, "${1}_")] != nil && plain(value)
		})
	}
}

// change holds a new value for a key of the state, such as "2.sheet/hp".
func (s system) change() shape {
	sections := map[string]keys{
		"fight":    merged(s.rulings(), keys{"turn size": whole}),
		"board":    merged(s.board),
		"sheet":    s.sheet(),
		"standing": merged(keys{"down left": flag, "conditions": list(object(condition, keys{"at": whole}))}),
		"status":   merged(s.status),
	}
	return func(v gjson.Result) bool {
		var at string
		var to gjson.Result
		known := each(v, func(key, value gjson.Result) bool {
			if key.Str == "at" {
				at = value.Str
				return true
			}
			to = value
			return key.Str == "to"
		})
		section, key, _ := strings.Cut(strings.TrimLeft(at, "0123456789."), "/")
		return known && sections[section][key].holds(to)
	}
}

// prefixed puts a system's name before each of its labels.
func prefixed(system, labels string) string {
	return system + "." + strings.Join(strings.Fields(labels), " "+system+".")
}
