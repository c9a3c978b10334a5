package statblock_test

import (
	"cmp"
	"fmt"
	"strings"
	"sync"

	"riposte/assets/locale"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/statblock"
	"riposte/engine/systems/custom"
)

func gameOf(definition []byte) *statblock.Game {
	rs, err := fight.Rulings{Game: definition}.Bind(custom.Ruleset{})
	if err != nil {
		panic(err)
	}
	return statblock.NewGame(rs.Game(), true, func(key string) string { return key })
}

var d20 = sync.OnceValue(func() *statblock.Game {
	return gameOf(custom.Ruleset{}.Presets(locale.New(locale.English).T)[1].Game)
})

// blockOf takes an entry a line: "Name. Text". They are actions, until a line names another section.
func blockOf(lines ...string) *statblock.Block {
	b, section := new(statblock.Block), statblock.Actions
	for _, line := range lines {
		if next, found := map[string]statblock.Section{"traits": statblock.Traits, "legendary": statblock.LegendaryActions, "reactions": statblock.Reactions}[line]; found {
			section = next
			continue
		}
		name, text, _ := strings.Cut(line, ". ")
		b.Entries = append(b.Entries, statblock.Entry{Section: section, Name: name, Text: text})
	}
	return b
}

// brief writes effects in few words.
func brief(effects []effect.Effect) string {
	var all []string
	for _, e := range effects {
		words := fmt.Sprint(e.Weapon, e.Name, " ", e.Resource, " ", e.Be, e.Amount, " ", e.Type, " ", e.Value, " ", e.Until)
		if e.Do == effect.Check {
			words = fmt.Sprintf("%s %s {%s|%s}", strings.NewReplacer("target.", "", "_save", "").Replace(string(e.Score)), e.Needs, brief(e.Then["failure"]), brief(e.Then["success"]))
		}
		for _, aside := range [][2]string{{" for ", string(e.Turns)}, {" if ", string(e.If)}} {
			if aside[1] != "" {
				words += aside[0] + aside[1]
			}
		}
		if e.Sustained {
			words += " held"
		}
		all = append(all, strings.Join(strings.Fields(words), " "))
	}
	return strings.Join(all, "; ")
}

// played writes what is played under a name. It ends with ~ if something is left to the GM, or ! if that sways a fight.
func played(r statblock.Reading, name string) string {
	var all []string
	add := func(called, text string) {
		if strings.HasPrefix(called, name) {
			all = append(all, strings.Join(strings.Fields(text), " "))
		}
	}
	for _, w := range r.Weapons {
		add(w.Name, fmt.Sprintf("%+d %s %s %s %s", w.Bonus, w.Damage, w.Type, strings.Replace(fmt.Sprintf("%vm", w.Range), "<nil>m", "", 1), brief(w.Effects.Effects())))
	}
	for _, a := range r.Abilities {
		marks := map[bool]string{true: "all "}[a.Several] + map[bool]string{true: "free "}[a.Free]
		if a.Uses != "" {
			marks += fmt.Sprintf("[%d of %d %s] ", a.Price(), *r.Resource(a.Uses).Max, r.Resource(a.Uses).Refills)
		}
		add(a.Name, marks+brief(append(a.Once.Copy(), a.Effects.Effects()...)))
	}
	for _, t := range r.Triggers {
		add(t.Name, cmp.Or(t.Type, string(t.When))+": "+brief(t.Effects.Effects()))
	}
	text := strings.Join(all, " / ")
	for _, e := range r.Entries {
		if e.Name == name && e.Left != "" {
			text += map[bool]string{false: "~", true: "!"}[e.Sways]
		}
	}
	return text
}
