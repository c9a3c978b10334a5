package journal

import (
	"errors"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems/dcrs"
	"riposte/storage/store"
	"riposte/ui/internal/host"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/widgets"
)

func TestASearchFindsEveningsFightsAndCharacters(t *testing.T) {
	h := hosttest.New(t, dcrs.Ruleset{})
	goblins, ended := []store.Role{{Name: "ゴブリン"}}, time.Now()
	b := book{printer: h.Printer, roster: campaign.NewRoster(dcrs.Ruleset{}), folded: newFoldings(), evenings: []store.Evening{
		{Evening: campaign.Evening{Day: "2026-03-04", Secret: "The miller lies"}, Fights: []store.FightInfo{{Number: 1, Title: "Le Gué"}, {Number: 2, Ended: ended, Cast: goblins}}},
		{Evening: campaign.Evening{Day: "2026-04-11"}, Fights: []store.FightInfo{{Number: 3, Ended: ended, Title: "Bridge", Cast: goblins}}},
	}}
	if _, err := b.roster.Put(campaign.Character{Sheet: sheetOf(t, h, "Miller")}); err != nil {
		t.Fatal(err)
	}
	for search, want := range map[string]string{
		"": "04-11 3 03-04 1 2", "gue": "03-04 1", "ごぶ": "04-11 3 03-04 2", "ごぶ BRI": "04-11 3",
		"miller": "03-04 Miller", "april": "04-11", "paused": "03-04 1", "zz": "",
	} {
		var got []string
		for _, it := range b.find(search, nil) {
			switch {
			case it.fight != nil:
				got = append(got, strconv.Itoa(it.fight.Number))
			case it.evening != nil:
				got = append(got, string(it.evening.Day[5:]))
			default:
				got = append(got, it.character.Sheet.Name)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q lists %v, want %v", search, got, want)
		}
	}
}

func sheetOf(t testing.TB, h *host.Host, name string) sheet.Sheet {
	sheet, err := h.Campaign.Ruleset().Schema().Read([]byte(`{"name": "`+name+`", "hp": 20}`), nil)
	if err != nil {
		t.Fatal(err)
	}
	return sheet
}

// searchFor waits for the logs to be read too.
func searchFor(p *page, text string) {
	p.search.Text = text
	p.searchAnew(text)
	p.Wait()
}

func shownPage(h *host.Host) *page {
	p := newPage(h, "", place{})
	hosttest.Show(h, p.page())
	p.refresh()
	return p
}

func TestWhatIsTypedIsSavedUnderItsOwnEveningAndUndone(t *testing.T) {
	h := hosttest.New(t, dcrs.Ruleset{})
	p, today := shownPage(h), h.Campaign.Today()
	if !hosttest.OnDisk(t, h).Empty() {
		t.Error("looking at the journal stores something")
	}
	hosttest.Press(t, h.Window, "Write")
	notes, secret := p.evening.fields[3].entry, p.evening.fields[4].entry
	notes.SetText("They crossed.\nIt rained.")
	p.open(place{day: "2020-02-02"})
	hosttest.Press(t, h.Window, "Write")
	secret.SetText("The miller lies")
	h.Flush()
	want := []campaign.Evening{{Day: "2020-02-02", Secret: "The miller lies"}, {Day: today, Notes: "They crossed.\nIt rained."}}
	if got := hosttest.OnDisk(t, h).Evenings(); !reflect.DeepEqual(got, want) {
		t.Errorf("stored %+v", got)
	}
	if h.Undo(); secret.Text != "" || notes.Text != "" {
		t.Errorf("after undo it shows %q and %q", notes.Text, secret.Text)
	}
}

func TestASearchReadsTheLogsAsTheyGoOn(t *testing.T) {
	h := hosttest.New(t, dcrs.Ruleset{})
	p := shownPage(h)
	if err := h.StartFight(campaign.Encounter{Name: "Ford"}, []sheet.Sheet{sheetOf(t, h, "Aya")}); err != nil {
		t.Fatal(err)
	}
	if searchFor(p, "cart sinks"); len(p.shown) != 0 {
		t.Errorf("it finds %v", p.shown)
	}
	f, _ := h.Campaign.Resume(1)
	if err := f.Do(fight.Note{Text: "The cart sinks"}, nil); err != nil {
		t.Fatal(err)
	}
	p.refresh()
	if h.Wait(); len(p.shown) != 2 || !p.shown[1].inLog || p.fight.info.Number != 1 {
		t.Errorf("it finds %v", p.shown)
	}
}

func TestAnEndedFightIsReadUndoneAndResumed(t *testing.T) {
	h := hosttest.New(t, dcrs.Ruleset{})
	p := shownPage(h)
	shows := func(texts ...string) {
		t.Helper()
		for _, text := range texts {
			if !slices.Contains(hosttest.Texts(h.Window), text) {
				t.Errorf("%q is not among %q", text, hosttest.Texts(h.Window))
			}
		}
	}

	sh, err := h.Campaign.Ruleset().Schema().Read([]byte(`{"name": "Aya", "hp": 20}`), nil)
	h.Change(func(r *campaign.Roster) (err error) {
		sh.Origin, err = r.Put(campaign.Character{Sheet: sh})
		return err
	})
	if err := errors.Join(err, h.StartFight(campaign.Encounter{Name: "Ford"}, []sheet.Sheet{sh})); err != nil {
		t.Fatal(err)
	}
	f, _ := h.Campaign.Resume(1)
	hurt := f.Do(fight.Damage{Actors: []string{"Aya"}, Amount: 3}, nil)
	if err := errors.Join(hurt, h.Campaign.EndFight(1, campaign.Payout{}), h.StartFight(campaign.Encounter{Name: "Bridge"}, nil)); err != nil {
		t.Fatal(err)
	}
	p.open(place{day: h.Campaign.Today(), fight: 1})
	shows("Aya: HP 20 → 17")
	if drawn := hosttest.Drawn(h.Window); !slices.Contains(drawn, "−3") || !slices.Contains(drawn, "17 left") {
		t.Errorf("the wound is not in the log: %q", drawn)
	}
	hosttest.Press(t, h.Window, "Undo the ending")
	if hosttest.Press(t, h.Window, "Resume"); h.Campaign.Current() != 1 {
		t.Errorf("the current fight is %d", h.Campaign.Current())
	}
}

func TestASearchShowsTheSheetOfWhomItFinds(t *testing.T) {
	h := hosttest.New(t, dcrs.Ruleset{})
	p := shownPage(h)
	h.Change(func(r *campaign.Roster) error {
		_, err := r.Put(campaign.Character{Sheet: sheetOf(t, h, "Miller")})
		return err
	})
	searchFor(p, "mill")
	hosttest.Press(t, h.Window, "Edit")
	if !slices.ContainsFunc(hosttest.Find[*widgets.Entry](h.Window), func(e *widgets.Entry) bool { return e.Text == "Miller" }) {
		t.Errorf("the window shows %q", hosttest.Texts(h.Window))
	}
}

func TestTheGMGivesATitleAwayWithOneConfirmation(t *testing.T) {
	h := hosttest.New(t, dcrs.Ruleset{})
	p := shownPage(h)
	if err := h.StartFight(campaign.Encounter{Name: "Ford"}, []sheet.Sheet{sheetOf(t, h, "Aya")}); err != nil {
		t.Fatal(err)
	}
	p.open(place{day: h.Campaign.Today(), fight: 1})
	hosttest.Press(t, h.Window, "Title for players")
	hosttest.Press(t, h.Window, "Use for players")
	if info, err := h.Campaign.Fight(1); err != nil || info.PlayersTitle != "Ford" {
		t.Errorf("want the players to read Ford, got %q, %v", info.PlayersTitle, err)
	}
	h.Undo()
	if info, _ := h.Campaign.Fight(1); info.PlayersTitle != "" {
		t.Errorf("want undo to take it back, got %q", info.PlayersTitle)
	}
}

func TestAFinishedFightIsRenamed(t *testing.T) {
	h := hosttest.New(t, dcrs.Ruleset{})
	p := shownPage(h)
	err := h.StartFight(campaign.Encounter{Name: "Ford", PlayersTitle: "The river"}, []sheet.Sheet{sheetOf(t, h, "Aya")})
	if err := errors.Join(err, h.Campaign.EndFight(1, campaign.Payout{})); err != nil {
		t.Fatal(err)
	}
	p.open(place{day: h.Campaign.Today(), fight: 1})
	hosttest.Press(t, h.Window, "Rename")
	h.Window.Canvas().Focused().(*widgets.Entry).SetText(" The red ford ")
	h.Window.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: fyne.KeyReturn})
	if info, _ := h.Campaign.Fight(1); info.Title != "The red ford" || info.PlayersTitle != "The river" {
		t.Errorf("want The red ford, and The river for players, got %q and %q", info.Title, info.PlayersTitle)
	}
}
