package ui

import (
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/valid"
	"riposte/ui/internal/encounters"
	"riposte/ui/internal/host"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/importer"
	"riposte/ui/internal/widgets"
)

// These benchmarks time the window's answer at the stated limits, without painting.

func must(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func timed(b *testing.B, name string, step func(i int)) {
	b.Run(name, func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			step(i)
		}
	})
}

func (s *shell) timeTyping(b *testing.B, field *widgets.Entry) {
	b.Run("key and save", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			if i%2 == 0 {
				field.TypedRune('1')
			} else {
				field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
			}
			s.Flush()
			b.StopTimer()
			s.Settle() // The window does not wait for a large roster's write.
			b.StartTimer()
		}
	})
}

func (s *shell) timeSelecting(b *testing.B) {
	list := hosttest.Find[*widgets.List](s.Window)[0]
	list.Select(0)
	timed(b, "select", func(int) { list.Select(1 - list.Selected()) })
}

func timeSearching(b *testing.B, field *widgets.Entry) {
	timed(b, "search", func(i int) { field.SetText("ald"[:1+i%3]) })
	field.SetText("")
}

func (s *shell) change(b *testing.B, edit func(*campaign.Roster) error) {
	must(b, s.Campaign.Change(edit))
	s.Settle()
	s.Changed()
}

// crowd fills the roster with copies of a PC, and returns their picks.
func (s *shell) crowd(b *testing.B, count int) (picks []campaign.Pick) {
	s.change(b, func(r *campaign.Roster) error {
		all := r.Characters()
		for i := len(all); i < count; i++ {
			sheet := all[0].Sheet
			sheet.Name += " " + strconv.Itoa(i)
			id, err := r.Put(campaign.Character{Sheet: sheet})
			must(b, err)
			picks = append(picks, campaign.Pick{ID: id, Count: 1})
		}
		return nil
	})
	return picks
}

var longParagraph = strings.Repeat("山賊が峠の道に現れた。", valid.MaxText/11-1)

func BenchmarkLargestSheet(b *testing.B) {
	for name, grow := range map[string]func(sheet.Form){
		"notes": func(form sheet.Form) { form[sheet.Path{Key: "notes"}] = longParagraph },
		"extras": func(form sheet.Form) {
			for row := range 1000 {
				form[sheet.Path{Part: sheet.ExtrasPart, Row: row + 1, Key: "name"}] = strconv.Itoa(row)
			}
		},
		"weapons": func(form sheet.Form) {
			for row := range 50 {
				form[sheet.Path{Part: "weapon", Row: row + 1, Key: "name"}] = strconv.Itoa(row)
			}
		},
	} {
		b.Run(name, func(b *testing.B) {
			s := sampleAt(b, host.RosterPage)
			s.change(b, func(r *campaign.Roster) error {
				for _, c := range r.Search(campaign.Query{Kind: campaign.PCs}) {
					form := r.Ruleset().Schema().Form(c.Sheet)
					grow(form)
					sheet, errs := r.Ruleset().Schema().Build(form, r.Ruleset().Tables())
					if len(errs) > 0 {
						b.Fatal(errs)
					}
					_, err := r.Put(campaign.Character{ID: c.ID, Sheet: sheet})
					must(b, err)
				}
				return nil
			})
			s.timeSelecting(b)
			s.timeTyping(b, notesField(s.Window))
		})
	}
}

func BenchmarkLargestRoster(b *testing.B) {
	for _, count := range []int{10_000, 100_000} {
		b.Run(strconv.Itoa(count), func(b *testing.B) {
			s := sampleAt(b, host.RosterPage)
			s.crowd(b, count)
			s.timeSelecting(b)
			timeSearching(b, fields(s.Window)[0])
			s.timeTyping(b, notesField(s.Window))
			encounters.QuickFight(s.Host)
			b.Run("picker", func(b *testing.B) { timeSearching(b, s.Window.Canvas().Focused().(*widgets.Entry)) })
		})
	}
}

func BenchmarkLargestEncounters(b *testing.B) {
	s := sampleAt(b, host.EncountersPage)
	picks := s.crowd(b, 1100)[:fight.MaxCombatants]
	s.change(b, func(r *campaign.Roster) error {
		for i := len(r.Encounters()); i < 10_000; i++ {
			e := campaign.Encounter{Name: "Ambush " + strconv.Itoa(i), Picks: picks[:3]}
			if i < 10 {
				e = campaign.Encounter{Name: "A", Notes: longParagraph, Picks: picks}
			}
			_, err := r.PutEncounter(e)
			must(b, err)
		}
		return nil
	})
	s.timeSelecting(b)
	s.timeTyping(b, notesField(s.Window))
}

func (s *shell) startFight(b *testing.B, picks []campaign.Pick) {
	sheets, err := s.Campaign.Roster().Muster(picks, nil)
	must(b, err)
	setup, err := fight.NewSetup(s.Campaign.Rulings(), sheets)
	must(b, err)
	_, err = s.Campaign.StartFight(campaign.Encounter{}, setup)
	must(b, err)
}

func BenchmarkLargestEnding(b *testing.B) {
	s := sampleAt(b, host.JournalPage)
	picks := s.crowd(b, 1100)[:fight.MaxCombatants]
	for b.Loop() {
		b.StopTimer()
		s.startFight(b, picks)
		number := s.Campaign.Current()
		wound := fight.Damage{Actors: s.Campaign.Live().State().Names(), Amount: 1}
		fight, err := s.Campaign.Resume(number)
		must(b, err)
		must(b, fight.Do(wound, nil))
		b.StartTimer()
		must(b, s.Campaign.EndFight(number, campaign.Payout{}))
		s.Changed()
	}
}

func BenchmarkLargestTable(b *testing.B) {
	s := sampleAt(b, host.RulesPage)
	rulings, row := s.Campaign.Rulings(), s.Campaign.Ruleset().Tables()[0]
	for i := range 199 {
		row.Name = "Row " + strconv.Itoa(i)
		rulings.Tables = append(rulings.Tables, row)
	}
	must(b, s.Campaign.SetRulings(rulings))
	s.Changed()
	s.timeTyping(b, s.savedField())
	hosttest.Press(b, s.Window, "Done")
	timeSearching(b, fields(s.Window)[0])
}

// The preview is worked out in the background; this times what is left for the window.
func BenchmarkLargeImport(b *testing.B) {
	s := sampleAt(b, host.RosterPage)
	var text strings.Builder
	text.WriteString("name,base\n")
	for i := range 10_000 {
		text.WriteString("Bandit " + strconv.Itoa(i) + ",2\n")
	}
	s.App.Clipboard().SetContent(text.String())
	importer.Paste(s.Host, nil)
	s.Wait()
	hp := fields(s.Window)[0]
	b.Run("key", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			hp.SetText(strconv.Itoa(i + 1))
			b.StopTimer()
			s.Wait()
			b.StartTimer()
		}
	})
}
