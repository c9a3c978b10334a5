package roster

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems/ctb"
	"riposte/engine/systems/custom"
	"riposte/engine/systems/dcrs"
	"riposte/ui/internal/host"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/widgets"
)

func TestAPastedBlockIsASheetToReadAndOneUndo(t *testing.T) {
	h := hosttest.NewD20(t)
	page := New(h)
	hosttest.Show(h, page)
	h.App.Clipboard().SetContent(hosttest.Drake)
	page.OnPaste(hosttest.Drake)
	drawn := strings.Join(hosttest.Drawn(h.Window), "\n")
	for _, want := range []string{"Large dragon · Challenge 5 · Worth 1800 XP", "Bestiary 1", "Immune to fire", "To hit +7 · 2d8+4 piercing", "Ready", "Left to you", "Hoard Sense"} {
		if !strings.Contains(drawn, want) {
			t.Errorf("want %q in %q", want, drawn)
		}
	}
	if page.Undo(); len(h.Campaign.Roster().Characters()) != 0 {
		t.Error("want one undo to take it back")
	}
}

// An input is a click, or a text that is typed with the key that ends it.
func TestANewPCTakesFewInputs(t *testing.T) {
	for _, c := range []struct {
		rs      fight.Ruleset
		numbers []string
		most    int
	}{
		{dcrs.Ruleset{}, []string{"hp", "skill", "agility", "accuracy", "body", "armour"}, 12},
		{ctb.Ruleset{}, []string{"hp", "wind", "base", "weight", "ec0", "armour", "reflex", "strength", "fall", "fc", "es"}, 18},
	} {
		h, inputs := hosttest.New(t, c.rs), 0
		hosttest.Show(h, New(h))
		press := func(label string) { hosttest.Press(t, h.Window, label); inputs++ }
		write := func(text string) { test.Type(h.Window.Canvas().Focused(), text); inputs++ }
		press("New PC")
		write("Aya")
		buttons := hosttest.Find[*widgets.Button](h.Window)
		press(buttons[slices.IndexFunc(buttons, func(b *widgets.Button) bool { return strings.Contains(b.Text, "word, ") })].Text)
		for i, key := range c.numbers {
			h.Window.Canvas().Focus(entryUnder(h, h.FullField(c.rs.Schema(), sheet.Path{Key: key})))
			write(strconv.Itoa(i + 2))
		}
		press("Add a weapon")
		gear := h.Armoury().Find(sheet.WeaponsPart, "bow")[0].Name
		write(gear[:3])
		h.Window.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
		press("Done")
		made := named(h, campaign.PCs, "Aya")[0].Sheet
		form := c.rs.Schema().Form(made)
		for i, key := range c.numbers {
			if got := form[sheet.Path{Key: key}]; got != strconv.Itoa(i+2) {
				t.Errorf("%s: want %s %d, got %s", c.rs.Key(), key, i+2, got)
			}
		}
		if weapons := c.rs.Schema().WeaponNames(&made); len(weapons) != 3 || weapons[2] != gear || made.MaxHP != 2 || inputs > c.most {
			t.Errorf("%s: want a bow as a third weapon and 2 HP at most in %d inputs, got %q and %d in %d", c.rs.Key(), c.most, weapons, made.MaxHP, inputs)
		}
	}
}

// entryUnder returns the first field that stands under a label.
func entryUnder(h *host.Host, label string) *widgets.Entry {
	passed := false
	for _, o := range hosttest.Find[fyne.Widget](h.Window) {
		if text, is := o.(*widgets.Text); is && text.Text == label {
			passed = true
		} else if entry, is := o.(*widgets.Entry); is && passed {
			return entry
		}
	}
	return nil
}

func TestASumIsTakenAsHP(t *testing.T) {
	h := hosttest.NewSample(t, dcrs.Ruleset{})
	hosttest.Show(h, New(h))
	for text, want := range map[string]int{"32-7": 25, "３２ − ７ + 1": 26, "-3": -3, "4-9": -5} {
		field(h, hpField).SetText(text)
		if got := named(h, campaign.PCs, "Hrolf")[0].Sheet.HP; got != want {
			t.Errorf("%s: want %d HP, got %d", text, want, got)
		}
	}
}

// BenchmarkBestiary times a key in the search, which also shows another sheet.
func BenchmarkBestiary(b *testing.B) {
	for _, count := range []int{50, 5000} {
		h := hosttest.New(b, custom.Ruleset{})
		h.Change(func(r *campaign.Roster) (err error) {
			for i := 0; i < count && err == nil; i++ {
				s := r.Ruleset().Schema().New()
				s.Name, s.Side, s.HP, s.MaxHP, s.Notes = fmt.Sprint("Beast ", i), sheet.NPC, 9, 9, hosttest.Drake
				s.CreatureKind, s.Challenge = []string{"Large dragon", "Small undead"}[i%2], strconv.Itoa(i%20)
				_, err = r.Put(campaign.Character{Sheet: s, Template: true})
			}
			return err
		})
		hosttest.Show(h, New(h))
		search := field(h, searchField)
		search.SetText("nobody") // The first search that reads the notes folds them, once.
		b.Run(strconv.Itoa(count), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				search.SetText("undead 3-5"[:1+i%10])
			}
		})
	}
}
