package rewards

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine/campaign"
	"riposte/ui/internal/host"
	"riposte/ui/internal/widgets"
)

// Belongings shows the ledgers and items of a character, and then the party's.
type Belongings struct {
	View    *container.Scroll
	refresh []func()
}

// NewBelongings shows those of the character with this ID, or of TheParty alone.
func NewBelongings(h *host.Host, id string) *Belongings {
	column := widgets.Column(8)
	b := &Belongings{View: container.NewVScroll(column)}
	for _, owner := range slices.Compact([]string{id, campaign.TheParty}) {
		name := widgets.NewHeading("").Truncated()
		l := &ledgers{Host: h, owner: owner, resized: b.View.Refresh}
		it := &items{Host: h, owner: owner, other: id, resized: b.View.Refresh}
		column.Objects = append(column.Objects, widgets.Pad(2, 4, name), l.build(), it.build())
		b.refresh = append(b.refresh, l.refresh, it.refresh, func() { name.SetText(OwnerName(h, owner)) })
	}
	b.Refresh()
	return b
}

// Refresh shows the roster as it is now, and keeps what is being typed.
func (b *Belongings) Refresh() {
	for _, refresh := range b.refresh {
		refresh()
	}
	b.View.Refresh()
}

// OwnerName names a character or the party.
func OwnerName(h *host.Host, owner string) string {
	if c, ok := h.Campaign.Roster().Get(owner); ok {
		return c.Sheet.Name
	}
	return h.T("roster.party")
}

const (
	itemsShown = 10
	// A roster may have PCs by the hundred; the others take from the stash on their own page.
	takersShown = 24
)

// items is the panel of what one owner can give. Other is the character whose page it is on.
type items struct {
	*host.Host
	owner, other string
	rows         *fyne.Container
	pager        widgets.Pager
	resized      func()
}

func (v *items) build() fyne.CanvasObject {
	v.rows, v.pager.Size = widgets.Column(2), itemsShown
	entry := widgets.NewEntry(v.T("rewards.item_example"))
	memory := v.KeepFields("item/"+v.owner, entry)
	add := func() {
		it, err := readItem(entry.Text)
		v.Fail(err)
		if err == nil && v.Change(func(r *campaign.Roster) error { return r.AddItem(v.owner, it) }) {
			entry.SetText("")
			memory.Forget()
		}
	}
	entry.OnSubmitted = func(string) { add() }
	title := v.T("rewards.items")
	if v.owner == campaign.TheParty {
		title = v.T("rewards.stash")
	}
	return widgets.NewPanel(title, widgets.Column(6, v.rows, container.NewBorder(nil, nil, nil, widgets.NewButton(v.T("rewards.add"), icons.ContentAddIcon(), add), entry)))
}

func (v *items) refresh() {
	all := v.Campaign.Roster().Belongings(v.owner)
	v.pager.Fill(v.rows, v.Printer, len(all), func(i int) fyne.CanvasObject { return v.row(all[i]) }, v.resized)
}

func (v *items) row(b campaign.Belonging) fyne.CanvasObject {
	end, count := widgets.Row(6), widgets.NewEntry("")
	count.Text = "1"
	if b.OnSheet {
		end.Add(widgets.NewMuted(v.T("rewards.on_sheet")))
	}
	if b.Count > 1 {
		end.Add(widgets.Wide(56, count))
	}
	end.Add(widgets.NewMenuButton(v.T("rewards.give"), icons.MenuDropDownIcon(), func() []*fyne.MenuItem { return v.choices(b, count) }).Quiet())
	return container.NewBorder(nil, nil, nil, end, widgets.NewText(ItemText(b.Item)).Truncated())
}

// choices lists what can be done with as many of a belonging as count says.
func (v *items) choices(b campaign.Belonging, count *widgets.Entry) (menu []*fyne.MenuItem) {
	offer := func(label, notice string, do func(r *campaign.Roster, n int) error) {
		menu = append(menu, fyne.NewMenuItem(label, func() {
			v.Flush()
			n, err := readAmount(count.Text, 1)
			v.Fail(err)
			if err == nil {
				v.Window.Canvas().Unfocus() // Or Undo would take back the typing of the count.
				v.ChangeAndSay(v.T(notice, ItemText(campaign.Item{Name: b.Name, Count: n}), label), func(r *campaign.Roster) error { return do(r, n) })
			}
		}))
	}
	give := func(label, to string) {
		rows := v.Campaign.Rulings().Rows(v.Campaign.Ruleset())
		offer(label, "rewards.given", func(r *campaign.Roster, n int) error { return r.Move(b, n, to, rows) })
	}
	switch {
	case v.other == campaign.TheParty: // The stash stands on nobody's page.
	case v.owner == campaign.TheParty:
		give(OwnerName(v.Host, v.other), v.other)
	case !b.OnSheet && (b.Part != "" || v.hasResource(b.Name)):
		give(v.T("rewards.to_sheet"), v.owner)
		fallthrough
	default:
		give(v.T("rewards.stash"), campaign.TheParty)
	}
	for _, id := range v.Campaign.Roster().Party() {
		if id != v.other && len(menu) < takersShown {
			give(OwnerName(v.Host, id), id)
		}
	}
	menu = append(menu, fyne.NewMenuItemSeparator())
	offer(v.T("rewards.discard"), "rewards.removed", func(r *campaign.Roster, n int) error { return r.Discard(b, n) })
	return menu
}

func (v *items) hasResource(name string) bool {
	c, _ := v.Campaign.Roster().Get(v.owner)
	return c.Sheet.Resource(name) != nil
}
