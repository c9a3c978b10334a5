package rewards

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine/campaign"
	"riposte/engine/sheet"
	"riposte/ui/internal/host"
	"riposte/ui/internal/widgets"
)

// Belongings shows the ledgers and the bag of a character, and then the party's.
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
		b.refresh = append(b.refresh, l.refresh, it.refresh, func() { name.SetText(ownerName(h, owner)) })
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

// ownerName names a character or the party.
func ownerName(h *host.Host, owner string) string {
	if c, ok := h.Campaign.Roster().Get(owner); ok {
		return c.Sheet.Name
	}
	return h.T("roster.party")
}

const itemsShown = 10

// items is the panel of one owner's bag. Other is the character whose page it is on.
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
		it, err := sheet.ReadThing(entry.Text)
		v.Fail(err)
		if err != nil {
			return
		}
		v.Flush()
		found := v.Identify(it)
		if v.Change(func(r *campaign.Roster) error {
			if len(r.Endings()) == 0 || found == nil { // What they set out with is no find.
				return r.Give(v.owner, found...)
			}
			return r.Find(campaign.Share{Owner: v.owner, Reward: campaign.Reward{Items: found}}, now())
		}) {
			entry.SetText("")
			memory.Forget()
		}
	}
	entry.OnSubmitted = func(string) { add() }
	title := v.T("rewards.bag")
	if v.owner == campaign.TheParty {
		title = v.T("rewards.stash")
	}
	return widgets.NewPanel(title, widgets.Column(6, v.rows, container.NewBorder(nil, nil, nil, widgets.NewButton(v.T("rewards.add"), icons.ContentAddIcon(), add), entry)),
		widgets.NewButton(v.T("shop.title"), nil, func() { Shop(v.Host, v.owner) }).Quiet())
}

func (v *items) refresh() {
	all := v.Campaign.Roster().Bag(v.owner)
	v.pager.Fill(v.rows, v.Printer, len(all), func(i int) fyne.CanvasObject { return v.row(all[i]) }, v.resized)
}

func (v *items) row(t sheet.Thing) fyne.CanvasObject {
	give := widgets.NewMenuButton(v.T("rewards.give"), icons.MenuDropDownIcon(), func() []*fyne.MenuItem { return thingMenu(v.Host, v.owner, v.other, t) })
	return container.NewBorder(nil, nil, nil, give.Quiet(), widgets.NewText(t.String()).Truncated())
}
