package export

import (
	"fyne.io/fyne/v2"

	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// AskCopy asks whether the copy of what has this title is the GM's or the
// players'. Enter gives the players', since that mistake costs only paper.
func AskCopy(h *host.Host, title string, then func(players bool)) {
	box := &widgets.Dialog{
		Title:   h.T("export.whose"),
		Content: widgets.Column(10, widgets.NewText(title).In(theme.Muted).Truncated(), widgets.NewWrapped(h.T("export.whose.about"))),
		Confirm: h.T("report.players_copy"),
		Size:    fyne.NewSize(540, 0),
	}
	answer := func(players bool) {
		box.Close()
		then(players)
	}
	box.OnConfirm = func() error {
		answer(true)
		return nil
	}
	box.Extra = []fyne.CanvasObject{widgets.NewButton(h.T("export.gm_copy"), nil, func() { answer(false) })}
	box.Show(h.Window, h.Printer)
}
