package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/assets"
	"riposte/ui/internal/widgets"
)

func (s *shell) showAbout() {
	licences := assets.Licences()
	text := widgets.NewMuted(licences[0].Text).Wrapped()
	scroll := container.NewVScroll(widgets.Pad(0, 6, container.NewVBox(text)))
	choice := widgets.SelectOf(licences, 0, func(l assets.Licence) string { return l.Of }, func(l assets.Licence) {
		text.SetText(l.Text)
		scroll.ScrollToTop()
		scroll.Refresh()
	})
	head := widgets.Column(8, s.masthead(), widgets.NewWrapped(s.T("about.text", s.App.Metadata().Version)), widgets.Labelled(s.T("about.licences"), choice))
	(&widgets.Dialog{Title: s.T("about.title"), Content: container.NewBorder(head, nil, nil, nil, scroll), Size: fyne.NewSize(600, 540)}).Show(s.Window, s.Printer)
}
