package reference

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems"
	"riposte/engine/systems/ctb"
	"riposte/engine/systems/dcrs"
)

var update = flag.Bool("update", false, "rewrite the rules in the manual")

func TestEverySystemIsWordedInEveryLanguage(t *testing.T) {
	for _, rs := range systems.All() {
		var switched fight.Rulings
		for _, s := range rs.Switches() {
			switched = switched.With(s, s.Values[1])
		}
		for _, language := range locale.Languages() {
			p, settings := locale.New(language), 0
			for _, s := range Sections(p, rs, switched) {
				settings += len(s.Settings)
				if text := fmt.Sprintf("%s%s%s%s%s%s", s.Title, s.Game, s.Ours, s.Settings, s.Reminders, s.Tables); len(s.Ours) == 0 || strings.Contains(text, rs.Key()+".") {
					t.Errorf("%s, %s lacks a text: %s", rs.Key(), language, text)
				}
				for _, table := range s.Tables {
					if slices.ContainsFunc(table.Rows, func(row []string) bool { return len(row) != len(table.Titles) }) {
						t.Errorf("%s, %s: the table %q is ragged", rs.Key(), language, table.Titles)
					}
				}
			}
			if settings != len(rs.Switches()) || !p.Has("rules."+rs.Key()+".about") {
				t.Errorf("%s shows %d of its %d switches, or has no foreword", rs.Key(), settings, len(rs.Switches()))
			}
		}
	}
}

func TestWhatTheGamesWriteIsTheDefaultAndNoRuling(t *testing.T) {
	p := locale.New(locale.English)
	for _, c := range []struct {
		rs         fight.Ruleset
		key, value string
	}{{ctb.Ruleset{}, "declaring", "each_turn"}, {ctb.Ruleset{}, "failed_counter", "always"}, {dcrs.Ruleset{}, "feint_block", "another"}} {
		if got := (fight.Rulings{}).Stated(c.rs).Switched[c.key]; got != c.value {
			t.Errorf("%s is %q by default, want %q", c.key, got, c.value)
		}
		for _, s := range Sections(p, c.rs, fight.Rulings{}) {
			if ours := strings.Join(s.Settings, "; "); strings.Contains(ours, p.T("ruling."+c.rs.Key()+"."+c.key)) {
				t.Errorf("%s is shown as our ruling: %s", c.key, ours)
			}
		}
	}
}

func TestTablesFollowTheRulings(t *testing.T) {
	rows := fight.Rulings{Tables: []sheet.TableRow{
		{Group: "weapon", Name: "axe", Values: []int{9, 9, 9, 9, 9, 9}},
		{Group: "weapon", Name: "slash", Values: []int{1, 2, 3, 4, 5, 6}},
		{Group: "shield", Name: "Door | lid", Values: []int{1, 1, 1, 1, 1, 7}},
	}}
	switched := fight.Rulings{Switched: map[string]string{"two_weapon_an": "two_bases", "margin_damage": "half", "overflow": "hp"}}
	for _, c := range []struct {
		rs      fight.Ruleset
		rulings fight.Rulings
		want    []string
	}{
		{dcrs.Ruleset{}, rows, []string{"| Axe† | 9 | 9 |", "| Slash | 1 | 2 |", "| Door | lid† | 1 | 1 | 1 | 1 | 1 | 7 |"}},
		{ctb.Ruleset{}, fight.Rulings{}, []string{"| 2 B, AN | 1 B, AN−3 |", "| 1 B, AR−2 | 1 B, AR−5 |", "| 1 B, PCS | – |", "+1 jog, +2 run, +4 sprint"}},
		{ctb.Ruleset{}, switched, []string{"| 2 B, AN | 2 B, AN−3 |", "weapon + (Mr/2)°", "(damage − sd)° HP"}},
	} {
		for _, want := range c.want {
			if !strings.Contains(manual(c.rs, c.rulings), want) {
				t.Errorf("%s lacks %q", c.rs.Key(), want)
			}
		}
	}
}

// The manual's pages end with the reference, so that the two cannot differ.
func TestTheManualHasTheReference(t *testing.T) {
	const marker = "<!-- The rest is the app's own reference. Edit the catalogue, then: go test ./storage/report/reference -update -->\n"
	for _, rs := range systems.All() {
		path := "../../../docs/" + rs.Key() + ".md"
		page, err := os.ReadFile(path)
		foreword, _, _ := strings.Cut(string(page), marker)
		want := foreword + marker + manual(rs, fight.Rulings{})
		if *update && err == nil {
			err = os.WriteFile(path, []byte(want), 0o644)
		} else if string(page) != want {
			t.Errorf("%s is out of date; run with -update", path)
		}
		if err != nil {
			t.Error(err)
		}
	}
}

func manual(rs fight.Ruleset, rulings fight.Rulings) string {
	var b strings.Builder
	p := locale.New(locale.English)
	list := func(title string, items []string) {
		if len(items) > 0 {
			fmt.Fprintf(&b, "\n**%s**\n\n- %s\n", title, strings.Join(items, "\n- "))
		}
	}
	table := func(t Table) {
		fmt.Fprintf(&b, "\n| %s |\n|%s\n", strings.Join(t.Titles, " | "), strings.Repeat("---|", len(t.Titles)))
		for _, row := range t.Rows {
			fmt.Fprintf(&b, "| %s |\n", strings.Join(row, " | "))
		}
	}
	for _, s := range Sections(p, rs, rulings) {
		if s.Title == p.T("rules.shared.effects") || s.Title == p.T("rules.shared.places") {
			continue // Every system has these, and the manual gives each one page.
		}
		fmt.Fprintf(&b, "\n## %s\n", s.Title)
		list(p.T("rules.game"), s.Game)
		for _, t := range s.Tables {
			table(t)
		}
		for i := range s.Settings {
			s.Settings[i] += " (switchable)."
		}
		list(p.T("rules.ours")+" "+Mark, slices.Concat(s.Ours, s.Settings))
	}
	if len(rs.Switches()) == 0 {
		return b.String()
	}
	b.WriteString("\n## Switchable rulings\n")
	switches := Table{Titles: []string{"Key", "Ruling", "Default", "Or"}}
	for _, s := range rs.Switches() {
		key := "ruling." + rs.Key() + "." + s.Key
		var values []string
		for _, v := range s.Values {
			values = append(values, "`"+v+"`: "+p.T(key+"."+v))
		}
		switches.Rows = append(switches.Rows, []string{"`" + s.Key + "`", p.T(key), values[0], strings.Join(values[1:], "; ")})
	}
	table(switches)
	return b.String()
}
