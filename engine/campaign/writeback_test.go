package campaign

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/strict"
	"riposte/engine/systems/ctb"
)

// battered returns a fight in which Aya and a bandit are hurt, and Aya's gear too.
func battered(t *testing.T, r *Roster) *fight.Fight {
	f := begin(r, Pick{"aya", 1}, Pick{"bandit", 2})
	ok(t, f.Do(fight.Damage{Actors: []string{"Aya", "Bandit 1"}, Amount: 7}, nil))
	edit(t, f, "Aya", map[string]strict.Text{"wind": "4", "weapon1_state": "broken", "shield_sp": "2.8", "reflex": "15"})
	return f
}

func change(t *testing.T, r *Roster, id string, edit func(*sheet.Sheet)) {
	ok(t, r.update([]string{id}, func(c *Character) { edit(&c.Sheet) }))
}

func proposed(r *Roster, f *fight.Fight) (carries []Carry, text string) {
	carries = must(r.Propose(1, f.Snapshot()))
	var parts []string
	for _, c := range carries {
		if parts = append(parts, fmt.Sprintf("%s %s>%s", c.Path, c.Roster, c.To)); c.Disputed() {
			parts[len(parts)-1] += "!"
		}
	}
	return carries, strings.Join(parts, ", ")
}

func lastingOf(r *Roster, id string) string {
	c, _ := r.Get(id)
	var values []string
	for _, path := range rules.Schema().Paths(c.Sheet) {
		if f, _ := rules.Schema().Field(path); f.Carried {
			values = append(values, rules.Schema().Form(c.Sheet)[path])
		}
	}
	return strings.Join(values, " ")
}

const fresh = "30 10 first stowed 4 9 false false"

func TestAFightWritesBackWhatLasts(t *testing.T) {
	r := cast()
	carries, text := proposed(r, battered(t, r))
	if want := "hp 30>23, wind 10>4, reflex 0>15, weapon1_state first>broken, shield_sp 4>2.8"; text != want {
		t.Errorf("it proposes %s", text)
	}
	carries[0].To = "２５"
	ok(t, r.End(1, time.Now(), carries))
	aya, _ := r.Get("aya")
	if got := lastingOf(r, "aya"); got != "25 4 broken stowed 2.8 9 false false" || lastingOf(r, "bandit") != fresh || ctb.StatsOf(&aya.Sheet).Reflex != 15 {
		t.Errorf("Aya has %s", got)
	}
	undone := must(Decode(rules, must(r.Encode())))
	if kept := must(undone.UndoEnd(1)); kept != nil || lastingOf(undone, "aya") != fresh {
		t.Errorf("undone, Aya has %s", lastingOf(undone, "aya"))
	}
	ok(t, r.Rest(r.Party()...))
	if ok(t, r.Repair(r.Party()...)); lastingOf(r, "aya") != fresh {
		t.Errorf("rested and repaired, Aya has %s", lastingOf(r, "aya"))
	}
}

func TestASheetThatChangedMeanwhileShowsBothValues(t *testing.T) {
	r := cast()
	f := battered(t, r)
	join(t, r, f, Pick{"oni", 1})
	change(t, r, "aya", func(s *sheet.Sheet) { s.HP = 28; slices.Reverse(ctb.StatsOf(s).Weapons) })
	change(t, r, "oni", func(s *sheet.Sheet) { s.HP = 35 })
	carries, text := proposed(r, f)
	if want := "hp 28>23!, wind 10>4, reflex 0>15, weapon2_state first>broken, shield_sp 4>2.8, hp 35>35!, wind 10>10"; text != want {
		t.Errorf("it proposes %s", text)
	}
	change(t, r, "oni", func(s *sheet.Sheet) { s.HP = 1 })
	if err := r.End(1, time.Now(), carries); !problem.Has(err, "campaign.stale_carry") {
		t.Errorf("values that the GM has not seen are replaced with %v", err)
	}
}

func TestABadValueStopsTheEnd(t *testing.T) {
	for value, code := range map[string]string{"": "required", "many": "not_number", "9.5": "ctb.sp_above_sd"} {
		r := cast()
		carries, _ := proposed(r, battered(t, r))
		carries[4].To = value
		if err := r.End(1, time.Now(), carries); !problem.Has(err, code) {
			t.Errorf("%q gives %v", value, err)
		}
	}
}

func TestUndoKeepsLaterChanges(t *testing.T) {
	for want, later := range map[string]func(*sheet.Sheet){
		"5 10 first stowed 4 9 false false":    func(s *sheet.Sheet) { s.HP = 5 },
		"30 10 broken first 2.8 9 false false": func(s *sheet.Sheet) { ctb.StatsOf(s).Weapons[1].State = ctb.First },
	} {
		r := cast()
		carries, _ := proposed(r, battered(t, r))
		ok(t, r.End(1, time.Now(), carries))
		change(t, r, "aya", later)
		if kept := must(r.UndoEnd(1)); !slices.Equal(kept, []string{"Aya"}) || lastingOf(r, "aya") != want {
			t.Errorf("Aya has %s, want %s; kept %v", lastingOf(r, "aya"), want, kept)
		}
	}
}

func TestAPromotedCopyIsWrittenBackTo(t *testing.T) {
	r := cast()
	f := battered(t, r)
	id := must(r.Promote(1, f.State().Combatants[1].Sheet))
	if _, err := r.Promote(1, f.State().Combatants[1].Sheet); !problem.Has(err, "campaign.on_roster") {
		t.Errorf("a second promotion gives %v", err)
	}
	ok(t, f.Do(fight.Damage{Actors: []string{"Bandit 1"}, Amount: 3}, nil))
	carries, text := proposed(r, f)
	if ok(t, r.End(1, time.Now(), carries)); !strings.HasPrefix(lastingOf(r, id), "20 ") || strings.Contains(text, "!") {
		t.Errorf("it proposes %s", text)
	}
}
