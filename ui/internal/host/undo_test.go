package host_test

import (
	"errors"
	"flag"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems/dcrs"
	"riposte/ui/internal/host"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/sheetview"
	"riposte/ui/internal/widgets"
)

type edit = func(*campaign.Roster) error

// putting adds each character if need be, and changes their sheet, as an import does.
func putting(change func(*sheet.Sheet), ids ...string) edit {
	return func(r *campaign.Roster) error {
		for _, id := range ids {
			c, ok := r.Get(id)
			if !ok {
				c = campaign.Character{ID: id, Sheet: sheetview.Blank(dcrs.Ruleset{}, id, sheet.NPC)}
			}
			change(&c.Sheet)
			if _, err := r.Put(c); err != nil {
				return err
			}
		}
		return nil
	}
}

func withHP(hp int) func(*sheet.Sheet) { return func(s *sheet.Sheet) { s.HP = hp } }

func withNotes(notes string) func(*sheet.Sheet) { return func(s *sheet.Sheet) { s.Notes = notes } }

func picking(encounter, id string, count int) edit {
	return func(r *campaign.Roster) error {
		e, _ := r.Encounter(encounter)
		e.ID, e.Name, e.Picks = encounter, encounter, append(e.Picks, campaign.Pick{ID: id, Count: count})
		_, err := r.PutEncounter(e)
		return err
	}
}

// waving adds to the wave of that turn, or makes it.
func waving(encounter, id string, turn int) edit {
	return func(r *campaign.Roster) error {
		e, _ := r.Encounter(encounter)
		i := slices.IndexFunc(e.Waves, func(w campaign.Wave) bool { return w.Turn == turn })
		if i < 0 {
			i, e.Waves = len(e.Waves), append(e.Waves, campaign.Wave{Turn: turn})
		}
		e.Waves[i].Picks = append(e.Waves[i].Picks, campaign.Pick{ID: id, Count: 2})
		e.ID, e.Name, e.Together = encounter, encounter, campaign.Together{id: turn > 1}
		_, err := r.PutEncounter(e)
		return err
	}
}

func TestUndoingAPurgeBringsBackItsPlaceInAWave(t *testing.T) {
	h := newHost(t)
	h.Change(putting(withHP(7), "a", "b"))
	h.Change(waving("camp", "a", 3))
	h.ChangeAndSay("purged", purging("a"))
	h.Change(waving("camp", "b", 3))
	hosttest.Press(t, h.Window, "Undo")
	e, _ := hosttest.OnDisk(t, h).Encounter("camp")
	if len(e.Waves) != 1 || !slices.Equal(e.Waves[0].Picks, []campaign.Pick{{ID: "b", Count: 2}, {ID: "a", Count: 2}}) {
		t.Error(e.Waves)
	}
}

func purging(id string) edit {
	return func(r *campaign.Roster) error {
		r.Purge(id)
		return nil
	}
}

func TestUndoingAnImportKeepsWhoeverWasPickedOrEditedSince(t *testing.T) {
	h := newHost(t)
	h.Change(putting(withHP(7), "old"))
	h.ChangeAndSay("imported", putting(withHP(3), "old", "picked", "edited", "idle"))
	h.Change(picking("camp", "picked", 2))
	h.Change(putting(withNotes("later"), "old", "edited"))
	hosttest.Press(t, h.Window, "Undo")

	var got []string
	for _, c := range hosttest.OnDisk(t, h).Characters() {
		got = append(got, c.ID+" "+strconv.Itoa(c.Sheet.HP)+" "+c.Sheet.Notes)
	}
	if strings.Join(got, ",") != "old 7 later,picked 3 ,edited 3 later" {
		t.Errorf("left %q", got)
	}
	if notice, _ := h.Showing(); !strings.HasSuffix(notice, ": edited, picked") {
		t.Errorf("said %q", notice)
	}
}

func TestUndoingAPurgeBringsBackItsPicksAndNotThoseOfOthersWhoAreGone(t *testing.T) {
	h := newHost(t)
	h.Change(putting(withHP(7), "a", "b", "c"))
	h.Change(picking("camp", "a", 1))
	h.Change(picking("camp", "b", 2))
	h.ChangeAndSay("purged", purging("a"))
	h.Change(purging("b"))
	h.Change(picking("camp", "c", 3))
	hosttest.Press(t, h.Window, "Undo")
	e, _ := hosttest.OnDisk(t, h).Encounter("camp")
	if len(e.Picks) != 2 || e.Picks[0] != (campaign.Pick{ID: "c", Count: 3}) || e.Picks[1] != (campaign.Pick{ID: "a", Count: 1}) {
		t.Error(e.Picks)
	}
}

func weapon(name string, damage int) sheet.Thing {
	return sheet.Thing{Name: name, Count: 1, Part: "weapon", Values: map[string]string{"name": name, "damage": strconv.Itoa(damage)}}
}

func giving(from, to string) edit {
	return func(r *campaign.Roster) error {
		if all := r.Bag(from); len(all) > 0 {
			return r.Move(from, to, all[0].Times(1))
		}
		return nil
	}
}

func endingOrUndoing(number int, id string) edit {
	nobody := fight.Snapshot{State: &fight.State{}}
	return func(r *campaign.Roster) error {
		if _, ended := r.Ending(number); ended {
			_, err := r.UndoEnd(number, nobody.State)
			return err
		}
		share := campaign.Share{Owner: id, Reward: campaign.Reward{Experience: 5, Items: []sheet.Thing{{Name: "x", Count: 2}}}}
		return r.End(campaign.Ending{Fight: number}, nobody, campaign.Payout{Shares: []campaign.Share{share}})
	}
}

func anyEdit(t *rapid.T) edit {
	id := rapid.SampledFrom([]string{"a", "b", "c"}).Draw(t, "character")
	encounter := rapid.SampledFrom([]string{"x", "y"}).Draw(t, "encounter")
	n := rapid.SampledFrom([]int{1, 2, 600}).Draw(t, "number")
	return rapid.SampledFrom([]edit{
		putting(withHP(n), id), putting(withHP(n), "a", "b", "c"), putting(withNotes(strconv.Itoa(n)), id),
		picking(encounter, id, n), picking(encounter, id, 1), purging(id),
		waving(encounter, id, n), waving(encounter, id, 1),
		func(r *campaign.Roster) error { return r.SetArmoury(r.Armoury().With(weapon(id, n))) },
		func(r *campaign.Roster) error { return r.SetArmoury(r.Armoury().Without(weapon(id, n))) },
		func(r *campaign.Roster) error { return r.Delete(id) },
		func(r *campaign.Roster) error { return r.Restore(id) },
		func(r *campaign.Roster) error { return r.Rest(id) },
		func(r *campaign.Roster) error { r.RemoveEncounter(encounter); return nil },
		func(r *campaign.Roster) error {
			return r.Record(campaign.Line{Owner: id, Ledger: campaign.Money, Amount: n - 3})
		},
		func(r *campaign.Roster) error { return r.Give(id, sheet.Thing{Name: encounter, Count: n}) },
		func(r *campaign.Roster) error { return r.SetReward(id, campaign.Reward{Experience: n}) },
		func(r *campaign.Roster) error { return r.SetReward(encounter, campaign.Reward{Money: n}) },
		func(r *campaign.Roster) error { return r.Rest(id) },
		giving(id, campaign.TheParty), giving(campaign.TheParty, id), endingOrUndoing(n, id),
	}).Draw(t, "edit")
}

// checkRoster fails unless the stored roster opens as the one shown, with every pick somebody.
func checkRoster(t *testing.T, rt *rapid.T, h *host.Host) {
	shown := h.Campaign.Roster()
	for _, e := range shown.Encounters() {
		for _, pick := range e.AllPicks() {
			if _, ok := shown.Get(pick.ID); !ok {
				rt.Fatalf("%s picks %s, who is gone", e.Name, pick.ID)
			}
		}
	}
	for _, line := range shown.AllLines() {
		if _, ok := shown.Get(line.Owner); !ok && line.Owner != campaign.TheParty {
			rt.Fatalf("%s is gone and has a ledger", line.Owner)
		}
		if _, ended := shown.Ending(line.Fight); !ended && line.Fight != 0 {
			rt.Fatalf("a line outlasts the ending of fight %d", line.Fight)
		}
	}
	if !hosttest.OnDisk(t, h).PatchTo(shown).Empty() {
		rt.Fatal("the stored roster differs")
	}
}

func TestAnyRunOfEditsUndosAndRedosStillOpens(t *testing.T) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "30")); err != nil {
		t.Fatal(err)
	}
	h, runs := newHost(t), 0
	rapid.Check(t, func(rt *rapid.T) {
		runs++
		c, err := h.Store.Create(strconv.Itoa(runs), dcrs.Ruleset{})
		if err != nil {
			rt.Fatal(err)
		}
		h.UseCampaign(c)
		// Each notice's Undo is kept, to be pressed at any later time.
		noticeUndos := []func(){func() {}}
		rt.Repeat(map[string]func(*rapid.T){
			"edit": func(rt *rapid.T) { h.ChangeRun(rapid.SampledFrom([]string{"", "run"}).Draw(rt, "key"), anyEdit(rt)) },
			"edit and say": func(rt *rapid.T) {
				h.ChangeAndSay("done", anyEdit(rt))
				for _, b := range hosttest.Find[*widgets.Button](h.Window) {
					if b.Text == "Undo" {
						noticeUndos = append(noticeUndos, b.OnTapped)
					}
				}
			},
			"notice's undo": func(rt *rapid.T) { rapid.SampledFrom(noticeUndos).Draw(rt, "notice")() },
			"undo":          func(*rapid.T) { h.Undo() },
			"redo":          func(*rapid.T) { h.Redo() },
			"":              func(rt *rapid.T) { checkRoster(t, rt, h) },
		})
	})
}
