package rewards

import (
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine/campaign"
	"riposte/engine/sheet"
	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

const linesShown = 6

// ledgers is the panel of one owner's experience and money.
type ledgers struct {
	*host.Host
	owner          string
	kind           *widgets.Select
	amount, reason *widgets.Entry
	memory         *host.Memory[[]string]
	sums, lines    *fyne.Container
	pager          widgets.Pager
	resized        func()
	// refusal is the banner about a mistyped amount, which a good one takes down.
	refusal string
}

// bothLedgers is in the order of its drop-down list.
var bothLedgers = []campaign.Ledger{campaign.Experience, campaign.Money}

func (l *ledgers) build() fyne.CanvasObject {
	l.kind = widgets.NewSelect([]string{l.T("rewards.experience"), l.T("rewards.money")}, 0, func(int) {})
	l.amount, l.reason = widgets.NewEntry(l.T("rewards.amount")), widgets.NewEntry(l.T("rewards.reason"))
	l.memory = l.KeepFields("ledger/"+l.owner, l.kind, l.amount, l.reason)
	l.sums, l.lines, l.pager.Size = widgets.Column(4), widgets.Column(0), linesShown
	buttons := widgets.Row(4, widgets.NewButton(l.T("rewards.earn"), nil, func() { l.record(1) }), widgets.NewButton(l.T("rewards.spend"), nil, func() { l.record(-1) }))
	sum := widgets.Row(4, l.kind, widgets.Wide(84, l.amount))
	// Tab follows the order of the objects, and NewBorder would put the reason first.
	entry := container.New(layout.NewBorderLayout(nil, nil, sum, buttons), sum, l.reason, buttons)
	return widgets.NewCard(widgets.Column(8, l.sums, entry, l.lines))
}

func (l *ledgers) record(sign int) {
	amount, err := readAmount(l.amount.Text, 1)
	if err != nil {
		if strings.TrimSpace(l.amount.Text) != "" {
			l.Fail(err)
			_, l.refusal = l.Showing()
		}
		l.Window.Canvas().Focus(l.amount)
		return
	}
	line := campaign.Line{Owner: l.owner, Ledger: bothLedgers[l.kind.SelectedIndex()], Amount: sign * amount, At: now(), Reason: l.reason.Text}
	if l.Change(func(r *campaign.Roster) error { return r.Record(line) }) {
		if _, banner := l.Showing(); banner != "" && banner == l.refusal {
			l.Dismiss()
		}
		l.amount.SetText("")
		l.reason.SetText("")
		l.memory.Forget()
	}
}

// now keeps the local zone, by which the journal finds a line's evening.
func now() time.Time { return time.Now().Round(0) }

func (l *ledgers) refresh() {
	r := l.Campaign.Roster()
	sums := container.NewGridWithColumns(len(bothLedgers))
	for _, ledger := range bothLedgers {
		b := r.Balance(l.owner, ledger)
		sums.Add(widgets.Column(0, widgets.NewTitle(l.T("rewards.amount."+string(ledger), b.Left())).Truncated(),
			widgets.NewMuted(l.T("rewards.balance", b.Earned, b.Spent)).Truncated()))
	}
	l.sums.Objects = []fyne.CanvasObject{sums}
	if extra, amount, found := r.ExperienceField(l.owner); found {
		l.sums.Add(widgets.Flow(0, widgets.NewButton(l.T("rewards.adopt", extra.Name, amount), nil, func() { l.adopt(extra, amount) })))
	}
	l.sums.Refresh()
	lines := r.Lines(l.owner)
	slices.Reverse(lines)
	l.pager.Fill(l.lines, l.Printer, len(lines), func(i int) fyne.CanvasObject { return l.row(lines[i]) }, l.resized)
}

// adopt turns an extra field into the first line, so that the sheet does not keep a second figure.
func (l *ledgers) adopt(extra sheet.Extra, amount int) {
	l.Flush()
	l.Change(func(r *campaign.Roster) error {
		c, _ := r.Get(l.owner)
		c.Sheet.Extras = slices.DeleteFunc(slices.Clone(c.Sheet.Extras), func(e sheet.Extra) bool { return e == extra })
		if _, err := r.Put(c); err != nil {
			return err
		}
		return r.Record(campaign.Line{Owner: l.owner, Ledger: campaign.Experience, Amount: amount, At: now(), Reason: l.T("rewards.brought_forward")})
	})
}

func (l *ledgers) row(line campaign.Line) fyne.CanvasObject {
	amount := widgets.NewText(l.T("rewards.line."+string(line.Ledger), line.Amount)).Strong()
	if line.Amount < 0 {
		amount.In(theme.Warning)
	}
	remove := widgets.NewButton("", icons.DeleteIcon(), func() {
		l.ChangeAndSay(l.T("rewards.removed", amount.Text), func(r *campaign.Roster) error { return r.RemoveLine(line) })
	}).Quiet()
	end := widgets.Row(8, widgets.NewMuted(l.Time(line.At)), remove)
	return container.NewBorder(nil, nil, widgets.Wide(130, amount), end, widgets.NewText(line.Reason).Truncated())
}
