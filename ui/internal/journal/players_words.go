package journal

import (
	"cmp"

	"fyne.io/fyne/v2"
	icons "fyne.io/fyne/v2/theme"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/storage/store"
	"riposte/ui/internal/host"
	"riposte/ui/internal/widgets"
)

// playersWords is a title or a reason that players read in place of the GM's own.
type playersWords struct {
	label     string
	own, text string
	set       func(*campaign.Roster, string) error
}

func playersTitle(f store.FightInfo) playersWords {
	return playersWords{"field.players_title", f.Title, f.PlayersTitle, func(r *campaign.Roster, text string) error {
		return r.Retitle(f.Started, campaign.Titles{Title: f.Title, PlayersTitle: text})
	}}
}

// playersReason is that of some gains which are told as one.
func playersReason(gains []campaign.Gain) playersWords {
	return playersWords{"journal.players_reason", gains[0].Reason, gains[0].PlayersReason, func(r *campaign.Roster, text string) (err error) {
		for _, g := range gains {
			err = cmp.Or(err, r.SetPlayersReason(g, text))
		}
		return err
	}}
}

func (w playersWords) icon() fyne.Resource {
	if w.text == "" {
		return icons.VisibilityOffIcon()
	}
	return icons.VisibilityIcon()
}

// beside follows a text with what players read, if the GM has written that.
func (w playersWords) beside(p *locale.Printer, text string) string {
	if w.text == "" {
		return text
	}
	return text + p.T("join.aside", p.T("journal.players_read", w.text))
}

// ask offers the GM's own words at first, so that Enter gives them away.
func (w playersWords) ask(h *host.Host) {
	about := widgets.NewMuted(h.T("journal.players_words.about")).Wrapped()
	askLine(h, w.label, "journal.players_words.give", cmp.Or(w.text, w.own), w.set, about)
}

func rename(h *host.Host, f store.FightInfo) {
	askLine(h, "journal.rename", "journal.rename", f.Title, func(r *campaign.Roster, text string) error {
		return r.Retitle(f.Started, campaign.Titles{Title: text, PlayersTitle: f.PlayersTitle})
	})
}

func askLine(h *host.Host, label, confirm, first string, set func(*campaign.Roster, string) error, below ...fyne.CanvasObject) {
	entry := widgets.NewEntry("")
	entry.Text, entry.Overtypes = first, true
	box := &widgets.Dialog{
		Title: h.T(label), Content: widgets.Column(8, append([]fyne.CanvasObject{entry}, below...)...),
		Confirm: h.T(confirm), Focus: entry, Size: fyne.NewSize(520, 0),
	}
	box.OnConfirm = func() error {
		// A text that is refused stays in the dialog, with the reason.
		if err := set(h.Campaign.Roster().Clone(), entry.Text); err != nil {
			return err
		}
		h.Change(func(r *campaign.Roster) error { return set(r, entry.Text) })
		return nil
	}
	h.KeepDialog("words/"+label, box.Show(h.Window, h.Printer))
}
