// Package rewards shows what characters and the party own, and edits what foes and encounters are worth.
package rewards

import (
	"cmp"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/sheet"
	"riposte/engine/typed"
	"riposte/engine/valid"
	"riposte/ui/internal/host"
	"riposte/ui/internal/widgets"
)

// Form holds a reward as it is typed.
type Form struct {
	Experience, Money, Loot *widgets.Entry
	printer                 *locale.Printer
}

// Texts is what a Form's fields hold.
type Texts struct{ Experience, Money, Loot string }

// TextsOf writes a reward as it is typed.
func TextsOf(w campaign.Reward) Texts {
	t := Texts{Loot: strings.Join(itemTexts(w.Items), "\n")}
	if w.Experience != 0 {
		t.Experience = strconv.Itoa(w.Experience)
	}
	if w.Money != 0 {
		t.Money = strconv.Itoa(w.Money)
	}
	return t
}

// Texts returns what is typed, right or wrong.
func (f *Form) Texts() Texts { return Texts{f.Experience.Text, f.Money.Text, f.Loot.Text} }

// NewForm shows a reward, and calls changed after each edit.
func NewForm(p *locale.Printer, t Texts, changed func()) *Form {
	f := &Form{widgets.NewEntry("0"), widgets.NewEntry("0"), widgets.NewMultiLineEntry(p.T("rewards.loot_example")), p}
	f.Experience.Text, f.Money.Text, f.Loot.Text = t.Experience, t.Money, t.Loot
	for _, entry := range []*widgets.Entry{f.Experience, f.Money, f.Loot} {
		entry.OnChanged = func(string) {
			entry.SetError("")
			changed()
		}
	}
	return f
}

// Read returns the reward, with an item for each line of loot. Each field shows what is wrong with it.
func (f *Form) Read() (w campaign.Reward, _ error) {
	var errExperience, errMoney, errLoot error
	w.Experience, errExperience = readAmount(f.Experience.Text, 0)
	w.Money, errMoney = readAmount(f.Money.Text, 0)
	for line := range strings.Lines(f.Loot.Text) {
		if strings.TrimSpace(line) != "" {
			it, err := sheet.ReadThing(line)
			w.Items, errLoot = append(w.Items, it), cmp.Or(errLoot, err)
		}
	}
	f.Experience.SetError(f.printer.Error(errExperience))
	f.Money.SetError(f.printer.Error(errMoney))
	f.Loot.SetError(f.printer.Error(errLoot))
	return w, cmp.Or(errExperience, errMoney, errLoot)
}

// readAmount takes an empty text as 0.
func readAmount(text string, least int) (int, error) {
	return readBetween(text, least, campaign.MaxAmount)
}

func readBetween(text string, least, most int) (int, error) {
	n, err := typed.Whole(cmp.Or(strings.TrimSpace(text), "0"))
	return n, cmp.Or(err, valid.InRange(n, least, most))
}

func itemTexts(items []sheet.Thing) (texts []string) {
	for _, it := range items {
		texts = append(texts, it.String())
	}
	return texts
}

// Describe words a reward, or returns "" for an empty one.
func Describe(p *locale.Printer, w campaign.Reward) string {
	var parts []string
	if w.Experience != 0 {
		parts = append(parts, p.T("rewards.amount.experience", w.Experience))
	}
	if w.Money != 0 {
		parts = append(parts, p.T("rewards.amount.money", w.Money))
	}
	return p.JoinList(append(parts, itemTexts(w.Items)...))
}

// Label is Describe, short enough for a button.
func Label(p *locale.Printer, w campaign.Reward) string { return widgets.Abridge(Describe(p, w), 36) }

// Edit asks what the character or encounter with this ID is worth. About says when it is gained.
func Edit(h *host.Host, id, about string) {
	h.Flush()
	f := NewForm(h.Printer, TextsOf(h.Campaign.Roster().Reward(id)), func() {})
	amounts := container.NewGridWithColumns(2,
		widgets.Labelled(h.T("rewards.experience"), f.Experience.WithError()), widgets.Labelled(h.T("rewards.money"), f.Money.WithError()))
	content := []fyne.CanvasObject{widgets.NewMuted(about).Wrapped(), amounts, widgets.Labelled(h.T("rewards.loot"), f.Loot.WithError())}
	dialog := &widgets.Dialog{Title: h.T("rewards.title"), Content: widgets.Column(8, content...), Confirm: h.T("rewards.save"), Focus: f.Experience}
	dialog.OnConfirm = func() error {
		w, err := f.Read() // The field itself says what is wrong.
		if err != nil || !h.Change(func(r *campaign.Roster) error { return r.SetReward(id, w) }) {
			return widgets.ErrStay
		}
		return nil
	}
	h.KeepDialog("reward/"+id, dialog.Show(h.Window, h.Printer))
}
