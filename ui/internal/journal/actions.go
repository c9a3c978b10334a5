package journal

import (
	"fyne.io/fyne/v2"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine/campaign"
	"riposte/engine/problem"
	"riposte/storage/report"
	"riposte/ui/internal/export"
	"riposte/ui/internal/host"
	"riposte/ui/internal/widgets"
)

// actions are what concerns the whole journal.
func (p *page) actions() fyne.CanvasObject {
	whole := widgets.NewMenuButton(p.T("journal.chronicle"), icons.DocumentPrintIcon(), func() []*fyne.MenuItem {
		return []*fyne.MenuItem{
			fyne.NewMenuItem(p.T("journal.print_all"), func() { p.withChronicle(export.Print) }),
			fyne.NewMenuItem(p.T("journal.export_chronicle"), func() { p.withChronicle(export.Ask) }),
			fyne.NewMenuItem(p.T("journal.export_all"), func() { export.AllFights(p.Host) }),
		}
	})
	return widgets.Flow(4, widgets.NewButton(p.T("journal.another"), icons.ContentAddIcon(), p.askDay).Quiet(), whole.Quiet())
}

func (p *page) withChronicle(act func(*host.Host, report.Subject)) {
	p.Flush()
	evenings, err := p.Campaign.Evenings()
	if err == nil && len(evenings) == 0 {
		err = problem.New("journal.empty")
	}
	if err != nil {
		p.Fail(err)
		return
	}
	act(p.Host, report.Chronicle(p.Campaign, evenings...))
}

// askDay opens an evening that had no fight, or one that is still to come.
func (p *page) askDay() {
	date := widgets.NewEntry("")
	date.Text, date.Overtypes = string(campaign.DayOf(p.Campaign.Today().Time())), true // The evening before.
	box := &widgets.Dialog{Title: p.T("journal.another"), Content: widgets.Labelled(p.T("journal.date"), date), Confirm: p.T("journal.open"), Focus: date}
	box.OnConfirm = func() error {
		day, err := campaign.ParseDay(date.Text)
		if err == nil {
			p.open(place{day: day})
		}
		return err
	}
	box.Show(p.Window, p.Printer)
}
