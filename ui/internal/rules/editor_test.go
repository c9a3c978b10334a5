package rules

import (
	"slices"
	"testing"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/systems/dcrs"
)

var (
	axe  = rowID{"weapon", "axe"}
	whip = rowID{"weapon", "Whip"}
)

func whipUser(r *campaign.Roster) (string, error) {
	stats := &dcrs.Stats{Weapons: []dcrs.Weapon{{Name: "Lash", Table: whip.name}}}
	return r.Put(campaign.Character{Sheet: sheet.Sheet{Profile: sheet.Profile{Name: "Tamer", Side: sheet.NPC, HP: 5, MaxHP: 5}, Stats: stats}})
}

func editorWithWhip(t *testing.T) editor {
	e := editor{rules: dcrs.Ruleset{}, roster: campaign.NewRoster(dcrs.Ruleset{})}
	var err error
	if e.rulings, err = e.withNewRow(whip.group, " Whip\n"); err != nil {
		t.Fatal(err)
	}
	return e
}

func TestOnlyWhatDiffersIsKept(t *testing.T) {
	e := editorWithWhip(t)
	e.rulings = e.withCell(axe, 0, 9)
	if !e.isEdited(axe) || len(e.rulings.Tables) != 2 || e.rules.Tables()[0].Values[0] != 3 {
		t.Errorf("after an edit the table is %v", e.rulings.Tables)
	}
	for _, back := range []fight.Rulings{e.withCell(axe, 0, 3), e.without(axe)} {
		if len(back.Tables) != 1 || !whip.is(back.Tables[0]) || !slices.Equal(back.Tables[0].Values, make([]int, 6)) || e.same(back) {
			t.Errorf("back at the default the table is %v", back.Tables)
		}
	}
}

func TestANewRowNeedsANameOfItsOwn(t *testing.T) {
	e := editorWithWhip(t)
	for name, code := range map[string]string{" ": "rules.name_needed", "ｗｈｉｐ": "name_taken", "AXE": "name_taken", "斬撃": "name_taken", "hache": "name_taken", "large": "name_taken"} {
		if _, err := e.withNewRow("weapon", name); !problem.Has(err, code) {
			t.Errorf("%q gives %v", name, err)
		}
	}
	if _, err := e.withNewRow("shield", "Whip"); err != nil {
		t.Errorf("another table's name gives %v", err)
	}
}

func TestARowInUseStays(t *testing.T) {
	e := editorWithWhip(t)
	if err := e.allows(e.without(whip)); err != nil || len(e.defaults().Tables) > 0 {
		t.Errorf("an unused row is kept: %v", err)
	}
	id, err := whipUser(e.roster)
	e.rulings = e.withCell(axe, 0, 9).With(e.rules.Switches()[0], "within")
	for range 2 {
		if refusal := e.allows(e.without(whip)); err != nil || !problem.Has(refusal, "rules.row_in_use") {
			t.Errorf("removing gives %v, %v", refusal, err)
		}
		if d := e.defaults(); len(d.Tables) != 1 || !whip.is(d.Tables[0]) || len(d.Switched) != 0 {
			t.Errorf("the defaults are %v", d)
		}
		err = e.roster.Delete(id) // The bin counts too.
	}
}

func TestAFightKeepsTheRowsThatItsCombatantsUse(t *testing.T) {
	old := editorWithWhip(t)
	id, _ := whipUser(old.roster)
	tamer, _ := old.roster.Get(id)
	setup, _ := fight.NewSetup(old.withCell(axe, 0, 9), []sheet.Sheet{tamer.Sheet})
	f, err := fight.Start(old.rules, setup, nil)
	if err == nil {
		err = f.Do(fight.Rule{Rulings: editor{rules: old.rules}.forFight(f.State())}, fight.NoDice)
	}
	if err != nil || !old.same(f.State().Rulings) {
		t.Errorf("the fight should have the whip alone: %v", err)
	}
}
