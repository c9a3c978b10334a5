package journal

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine/sheet"
	"riposte/engine/valid"
	"riposte/storage/report"
	"riposte/storage/store"
	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// row is an evening, a fight or a character in the list.
type row struct {
	widgets.Compound
	title, facts *widgets.Text
	status       *widgets.Badge
	// indent sets a fight in from its evening.
	indent *fyne.Container
}

func newRow() *row {
	r := &row{title: widgets.NewText("").Strong().Truncated(), facts: widgets.NewMuted("").Truncated(), status: widgets.NewBadge(" ", theme.Muted)}
	r.indent = widgets.Wide(14, container.NewStack())
	top := container.NewBorder(nil, nil, nil, container.NewCenter(r.status), r.title)
	r.Hold(r, widgets.Pad(5, 8, container.NewBorder(nil, nil, r.indent, nil, widgets.Column(0, top, r.facts))))
	return r
}

func (r *row) set(h *host.Host, it item) {
	r.status.Hidden, r.indent.Hidden = true, it.fight == nil
	r.title.Bold, r.title.Color = it.fight == nil, ""
	switch {
	case it.fight != nil:
		r.title.Text, r.facts.Text = h.FightTitle(*it.fight), facts(h, *it.fight)
		if it.inLog {
			r.facts.Text = h.T("journal.in_log")
		}
		r.status.Hidden = !it.fight.Ended.IsZero()
		r.status.Set(status(h, *it.fight))
	case it.evening != nil:
		r.title.Text, r.facts.Text = report.DayText(h.Printer, it.evening.Day), inOneLine(h, it.evening)
		if title := cmp.Or(it.evening.Title, it.evening.PlayersTitle); title != "" {
			r.title.Text, r.facts.Text = title, r.title.Text
		}
		r.title.Color = icons.ColorNamePrimary
		r.status.Hidden = it.evening.Day != h.Campaign.Today()
		r.status.Set(h.T("journal.today"), icons.ColorNamePrimary)
	default:
		r.title.Text, r.facts.Text = it.character.Sheet.Name, h.T("page.roster")
	}
	r.Refresh()
}

// inOneLine says what an evening with no title was.
func inOneLine(h *host.Host, e *store.Evening) string {
	first, _, _ := strings.Cut(strings.TrimSpace(e.Notes), "\n")
	text := cmp.Or(widgets.Abridge(first, valid.MaxName), e.Present, h.JoinList(e.Fighters()))
	return cmp.Or(text, h.T("journal.no_notes"))
}

func facts(h *host.Host, f store.FightInfo) string {
	if f.Started.IsZero() {
		return h.T("journal.unreadable")
	}
	var foes []string
	var all []int
	standing := map[sheet.Side]bool{}
	for _, role := range f.Cast {
		if standing[role.Side] = standing[role.Side] || role.Stands; role.Side != sheet.PC {
			foes, all = append(foes, role.Name), append(all, len(foes))
		}
	}
	verdict := h.T("journal.unfinished")
	if !f.Ended.IsZero() {
		verdict = report.Verdict(h.Printer, f.Turn, standing)
	}
	if foes == nil {
		return verdict
	}
	return h.All(all, foes) + h.T("report.join.facts") + verdict
}

func status(h *host.Host, f store.FightInfo) (string, fyne.ThemeColorName) {
	switch {
	case !f.Ended.IsZero():
		return h.T("journal.status.ended"), theme.Muted
	case f.Number == h.Campaign.Current():
		return h.T("journal.status.current"), theme.HPGood
	}
	return h.T("journal.status.paused"), theme.Warning
}
