package rewards

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/engine/campaign"
	"riposte/engine/sheet"
	"riposte/engine/typed"
	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// shop buys from the armoury and sells to it. It stays open from deal to deal.
type shop struct {
	*host.Host
	armoury campaign.Armoury
	owner   string
	selling bool
	rows    []sheet.Thing

	dialog               *widgets.Dialog
	customers, sides     *fyne.Container
	search, count, price *widgets.Entry
	list                 *widgets.List
	deal, undo           *widgets.Button
	// terms says who pays, and status what was done: the dialog covers the window's notices.
	terms, status *widgets.Text
	deals         int
}

// Shop opens the shop for a character or TheParty, or with "" for the first PC.
func Shop(h *host.Host, owner string) { openShop(h, owner, false) }

func openShop(h *host.Host, owner string, selling bool) *shop {
	h.Flush()
	s := &shop{
		Host: h, armoury: h.Armoury(), owner: cmp.Or(owner, owners(h, "")[0]), selling: selling,
		customers: widgets.Flow(4), sides: widgets.Row(4), count: widgets.NewEntry("1"), price: widgets.NewEntry("0"),
		terms: widgets.NewMuted("").Truncated(), status: widgets.NewText("").Truncated(),
	}
	s.search = widgets.NewSearch(h.T("action.search"), func(string) { s.show("") })
	s.list = widgets.NewPairList(func() int { return len(s.rows) }, s.fillWare)
	s.list.OnSelected = s.choose
	s.search.OnKey = s.list.Step
	s.count.OnChanged = func(string) { s.quote() }
	s.price.OnChanged = func(string) { s.explain() }
	s.dialog = &widgets.Dialog{Title: h.T("shop.title"), Focus: s.search, Size: fyne.NewSize(620, 600), OnConfirm: s.strike}
	for _, entry := range []*widgets.Entry{s.search, s.count, s.price} {
		entry.OnSubmitted = func(string) { s.dialog.Submit() }
	}
	s.deal = widgets.NewButton("", nil, s.dialog.Submit).Primary()
	s.undo = widgets.NewButton(h.T("action.undo"), nil, func() {
		s.Undo()
		s.done(-1, "")
	}).Quiet()
	amounts := widgets.Row(8, widgets.Wide(80, widgets.Labelled(h.T("shop.count"), s.count)), widgets.Wide(90, widgets.Labelled(h.T("shop.price"), s.price)))
	head := widgets.Column(8, s.customers, container.NewBorder(nil, nil, s.sides, nil, s.search))
	foot := widgets.Column(6,
		container.NewBorder(nil, nil, amounts, widgets.Labelled(" ", widgets.Wide(110, s.deal)), widgets.Labelled(" ", widgets.Pad(7, 8, s.terms))),
		container.NewBorder(nil, nil, nil, s.undo, s.status))
	s.dialog.Content = container.NewBorder(head, foot, nil, nil, s.list)
	s.dialog.Show(h.Window, h.Printer)
	s.show("")
	return s
}

func (s *shop) fillWare(i int, name, cost *widgets.Text) {
	t := s.rows[i]
	price := t.Price
	if s.selling {
		price = s.armoury.Price(t, true)
	}
	name.Text, cost.Text = t.String(), s.T("shop.no_price")
	if price > 0 {
		cost.Text = s.T("shop.costs", price)
	}
}

func chip(label string, on bool, press func()) fyne.CanvasObject {
	if on {
		return widgets.NewButton(label, nil, press).Primary()
	}
	return widgets.NewButton(label, nil, press)
}

// show lists what can be bought or sold, and selects the thing of this name, or with no name the first.
// Once the last of something is sold nothing is selected, lest a second Enter sell the next.
func (s *shop) show(name string) {
	r := s.Campaign.Roster()
	s.customers.Objects, s.sides.Objects = nil, nil
	for _, id := range owners(s.Host, s.owner) {
		label := s.T("shop.customer", widgets.Abridge(ownerName(s.Host, id), 20), r.Balance(id, campaign.Money).Left())
		s.customers.Add(chip(label, id == s.owner, func() { s.turn(id, s.selling) }))
	}
	s.sides.Add(chip(s.T("shop.buy"), !s.selling, func() { s.turn(s.owner, false) }))
	s.sides.Add(chip(s.T("shop.sell"), s.selling, func() { s.turn(s.owner, true) }))
	s.rows = s.found()
	s.undo.Hidden = s.deals == 0
	s.list.Refresh()
	selected := slices.IndexFunc(s.rows, func(t sheet.Thing) bool { return name == "" || t.Name == name })
	s.list.Mark(selected)
	s.choose(selected)
	s.dialog.Content.Refresh()
}

// found lists what the search finds. A name that the armoury lacks can be bought all the same.
func (s *shop) found() []sheet.Thing {
	all, sought := s.armoury.Wares(), strings.TrimSpace(s.search.Text)
	if s.selling {
		all = s.Campaign.Roster().Bag(s.owner)
	}
	if !s.selling && sought == "" { // Gear with no price, such as a beast's fangs, must be asked for.
		all = slices.DeleteFunc(all, func(t sheet.Thing) bool { return t.Price == 0 && !t.IsItem() })
	}
	folded, stem := typed.Fold(sought), sheet.Stem(sought)
	all = slices.DeleteFunc(all, func(t sheet.Thing) bool {
		return !strings.Contains(typed.Fold(t.Name), folded) && !strings.Contains(sheet.Stem(t.Name), stem)
	})
	if t, err := sheet.ReadThing(sought); len(all) == 0 && err == nil && !s.selling {
		all = s.Identify(t)
		for i := range all {
			all[i].Price = s.armoury.Price(all[i], false)
		}
	}
	return all
}

func (s *shop) turn(owner string, selling bool) {
	t, _ := s.chosen()
	s.owner, s.selling = owner, selling
	s.show(t.Name)
	s.Window.Canvas().Focus(s.search)
}

func (s *shop) choose(i int) {
	count := 1
	if i >= 0 && (!s.selling || s.armoury.Price(s.rows[i].Times(1), true) == 0) { // One arrow fetches nothing.
		count = s.rows[i].Count
	}
	s.count.Text = strconv.Itoa(count)
	s.count.Refresh()
	s.quote()
}

// chosen returns the selected thing, as many as are typed.
func (s *shop) chosen() (t sheet.Thing, err error) {
	i := s.list.Selected()
	if i < 0 || i >= len(s.rows) {
		return t, widgets.ErrStay
	}
	count, err := readAmount(cmp.Or(s.count.Text, "1"), 1)
	return s.rows[i].Times(count), err
}

func (s *shop) quote() {
	t, _ := s.chosen() // What is wrong is said at the deal.
	s.price.Text = strconv.Itoa(s.armoury.Price(t, s.selling))
	s.price.Refresh()
	s.explain()
}

func (s *shop) verb() string {
	if s.selling {
		return "shop.sell"
	}
	return "shop.buy"
}

// explain says where the money would come from, if not from the buyer alone.
func (s *shop) explain() {
	price, _ := readAmount(s.price.Text, 0) // What is wrong is said at the deal.
	_, party, err := s.Campaign.Roster().Purses(s.owner, price)
	s.terms.Text, s.terms.Color = "", theme.Muted
	switch {
	case s.selling:
	case err != nil:
		s.terms.Text, s.terms.Color = s.T("shop.short"), theme.Warning
	case party > 0:
		s.terms.Text = s.T("shop.party_pays", party)
	}
	s.terms.Refresh()
	s.deal.SetText(s.T(s.verb()))
	widgets.SetEnabled(s.deal, s.list.Selected() >= 0)
	s.dialog.SetError("")
}

// strike makes the deal. It always returns an error, so that the dialog stays.
func (s *shop) strike() error {
	t, err := s.chosen()
	price, errPrice := readAmount(s.price.Text, 0)
	if err := cmp.Or(err, errPrice); err != nil {
		return err
	}
	deal := campaign.Deal{Owner: s.owner, Thing: t, Price: price, At: now(), Reason: s.T(s.verb()+".reason", t.String())}
	do := func(r *campaign.Roster) error {
		if s.selling {
			return r.Sell(deal)
		}
		return r.Buy(deal)
	}
	before := s.Campaign.Roster()
	if err := s.ChangeInDialog(do); err != nil {
		return err
	}
	s.done(1, s.T(s.verb()+".done", ownerName(s.Host, s.owner), t.String(), price)+overflow(s.Host, before, s.Campaign.Roster(), s.owner, t))
	return widgets.ErrStay
}

func (s *shop) done(deals int, said string) {
	t, _ := s.chosen()
	s.deals += deals
	s.status.SetText(said)
	s.show(t.Name)
	s.Window.Canvas().Focus(s.search)
	s.search.SelectAll()
}
