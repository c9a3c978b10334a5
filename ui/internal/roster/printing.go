package roster

import (
	"fyne.io/fyne/v2"

	"riposte/engine/campaign"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/storage/report"
	"riposte/storage/store"
	"riposte/ui/internal/export"
	"riposte/ui/internal/host"
)

// printItems offers each thing that can be printed, and then the same as a file.
func (s *screen) printItems() []*fyne.MenuItem {
	printing, saving := s.paperItems(export.Print), fyne.NewMenuItem(s.T("export.as_pdf"), nil)
	printing[0] = host.Item(printing[0].Label, fyne.KeyP, printing[0].Action)
	saving.ChildMenu = fyne.NewMenu("", s.paperItems(export.Ask)...)
	return append(printing, fyne.NewMenuItemSeparator(), saving)
}

func (s *screen) printMenu() *fyne.Menu { return fyne.NewMenu(s.T("action.print"), s.printItems()...) }

func (s *screen) paperItems(act func(*host.Host, report.Subject)) []*fyne.MenuItem {
	several := func(wanted func(campaign.Character) bool, lay func(*store.Campaign, ...sheet.Sheet) report.Subject) func() {
		return func() {
			s.Flush()
			var sheets []sheet.Sheet
			for _, c := range s.Campaign.Roster().Search(campaign.Query{}) {
				if wanted(c) {
					sheets = append(sheets, c.Own())
				}
			}
			if sheets == nil {
				s.Fail(problem.New("report.nobody"))
				return
			}
			act(s.Host, lay(s.Campaign, sheets...))
		}
	}
	anyone := func(campaign.Character) bool { return true }
	isNPC := func(c campaign.Character) bool { return c.Sheet.Side == sheet.NPC }
	return []*fyne.MenuItem{
		fyne.NewMenuItem(s.T("export.this_sheet"), s.with(func(c campaign.Character) { act(s.Host, report.Sheets(s.Campaign, c.Own())) })),
		fyne.NewMenuItem(s.T("export.party_sheets"), several(campaign.Character.IsPC, report.Sheets)),
		fyne.NewMenuItem(s.T("export.whole_roster"), several(anyone, report.Roster)),
		fyne.NewMenuItem(s.T("report.blank_sheet"), func() { act(s.Host, report.BlankSheet(s.Campaign)) }),
		fyne.NewMenuItem(s.T("report.cards"), several(isNPC, report.Sheets)),
	}
}
