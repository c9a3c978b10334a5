package rewards

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"riposte/engine/campaign"
	"riposte/engine/sheet"
	"riposte/engine/typed"
	"riposte/ui/internal/host"
	"riposte/ui/internal/widgets"
)

// A roster may have PCs by the hundred; the others take from the stash on their own page.
const ownersShown = 24

// owners lists the PCs, any other character who is in question, and the party.
func owners(h *host.Host, also string) []string {
	ids := h.Campaign.Roster().Party()
	ids = ids[:min(len(ids), ownersShown)]
	if also != "" && also != campaign.TheParty && !slices.Contains(ids, also) {
		ids = append(ids, also)
	}
	return append(ids, campaign.TheParty)
}

// ThingMenu lists what an owner can do with a thing of theirs, using it aside.
func ThingMenu(h *host.Host, owner string, t sheet.Thing) []*fyne.MenuItem {
	return thingMenu(h, owner, "", t)
}

func thingMenu(h *host.Host, owner, other string, t sheet.Thing) (menu []*fyne.MenuItem) {
	offer := func(label string, do func(sheet.Thing)) {
		menu = append(menu, fyne.NewMenuItem(label, func() { askCount(h, label, t, do) }))
	}
	if known := h.Identify(t)[0]; known.Part != t.Part { // It was had before its use was known.
		menu = append(menu, fyne.NewMenuItem(h.T("rewards.identify", known.Name), func() {
			h.Change(func(r *campaign.Roster) error { return cmp.Or(r.Take(owner, t), r.Give(owner, known)) })
		}))
	}
	for _, to := range owners(h, other) {
		label := h.T("rewards.give_to", ownerName(h, to))
		if to == campaign.TheParty {
			label = h.T("rewards.to_stash")
		}
		if to != owner {
			offer(label, func(t sheet.Thing) { move(h, owner, to, t) })
		}
	}
	menu = append(menu, fyne.NewMenuItemSeparator(), fyne.NewMenuItem(h.T("shop.sell")+"…", func() { openShop(h, owner, true).show(t.Name) }))
	offer(h.T("rewards.discard"), func(t sheet.Thing) {
		h.ChangeAndSay(h.T("rewards.removed", t.String()), func(r *campaign.Roster) error {
			return cmp.Or(r.Take(owner, t), r.Note(owner, now(), campaign.NewDeed(campaign.Dropped, t)))
		})
	})
	return menu
}

// askCount asks how many, if there are several.
func askCount(h *host.Host, title string, t sheet.Thing, do func(sheet.Thing)) {
	h.Flush()
	if t.Count == 1 {
		do(t)
		return
	}
	count := widgets.NewEntry("")
	count.Text = "1"
	dialog := &widgets.Dialog{Title: title, Content: widgets.Labelled(h.T("rewards.how_many", t.Name, t.Count), count), Confirm: h.T("action.apply"), Focus: count}
	dialog.OnConfirm = func() error {
		n, err := readBetween(count.Text, 1, t.Count)
		if err == nil {
			do(t.Times(n))
		}
		return err
	}
	count.OnSubmitted = func(string) { dialog.Submit() }
	dialog.Show(h.Window, h.Printer)
	count.SelectAll()
}

func move(h *host.Host, from, to string, t sheet.Thing) {
	do := func(r *campaign.Roster) error {
		gift := campaign.NewDeed(campaign.Gave, t)
		gift.To = to
		return cmp.Or(r.Move(from, to, t), r.Note(from, now(), gift))
	}
	before := h.Campaign.Roster()
	after := before.Clone()
	_ = do(after) // The change itself reports it.
	h.ChangeAndSay(h.T("rewards.given", t.String(), ownerName(h, to))+overflow(h, before, after, to, t), do)
}

// overflow says that a thing went to the stash for want of room on its taker's sheet, if it did.
func overflow(h *host.Host, before, after *campaign.Roster, taker string, t sheet.Thing) string {
	count := func(r *campaign.Roster) (n int) {
		for _, had := range r.Bag(campaign.TheParty) {
			if had.Stacks(t) {
				n += had.Count
			}
		}
		return n
	}
	if taker == campaign.TheParty || count(after) <= count(before) {
		return ""
	}
	return h.T("join.aside", h.T("rewards.no_room"))
}

var (
	lootBreak = regexp.MustCompile(`[;；、，。\n]|,?\s(?:and|with|guarding|carrying|et|avec|gardant|portant|&)\s|,\s`)
	coins     = regexp.MustCompile(`^(?:([\d,d+-]+) ?(?:coins?|gold(?: pieces?| coins?)?|gp|g|po|pieces?(?: d'or)?|円|ゴールド)|(?:金貨|所持金|コイン) ?[×x]?([\d,d+-]+)枚?)$`)
)

// lootIn reads words such as "2 potions, a rope and 3d6 coins", and rolls what is dice. It passes over those that name foes.
func lootIn(h *host.Host, text string, areFoes func(words string) bool) (w campaign.Reward) {
	for _, words := range lootBreak.Split(strings.TrimRight(text, ".。"), -1) {
		m := coins.FindStringSubmatch(typed.Narrow(strings.ReplaceAll(strings.ToLower(strings.TrimSpace(words)), "è", "e")))
		if m != nil {
			words = "¤ ×" + strings.ReplaceAll(m[1]+m[2], ",", "")
		}
		t, err := sheet.ReadThing(words)
		if err != nil || areFoes(words) {
			continue
		}
		for _, found := range h.Identify(t) {
			if m != nil {
				w.Money += found.Count
			} else {
				w.Items = sheet.Stack(w.Items, found)
			}
		}
	}
	return w
}

// TakeLoot offers what some words name, such as a table's row, to a character or the party.
func TakeLoot(h *host.Host, text string, areFoes func(words string) bool) {
	h.Flush()
	f, takers := NewForm(h.Printer, TextsOf(lootIn(h, text, areFoes)), func() {}), owners(h, "")
	taker := widgets.SelectOf(takers, len(takers)-1, func(id string) string { return ownerName(h, id) }, func(string) {})
	content := widgets.Column(8, widgets.Labelled(h.T("rewards.loot"), f.Loot.WithError()),
		widgets.Labelled(h.T("rewards.money"), f.Money.WithError()), widgets.Labelled(h.T("rewards.taker"), taker))
	dialog := &widgets.Dialog{Title: h.T("rewards.take_loot"), Content: content, Confirm: h.T("rewards.take")}
	dialog.OnConfirm = func() error {
		w, err := f.Read() // The field itself says what is wrong.
		if err != nil {
			return widgets.ErrStay
		}
		w.Items = h.Identify(w.Items...)
		owner := takers[taker.SelectedIndex()]
		if !w.Empty() && !h.ChangeAndSay(h.T("rewards.given", Describe(h.Printer, w), ownerName(h, owner)), func(r *campaign.Roster) error {
			return r.Find(campaign.Share{Owner: owner, Reward: w}, now())
		}) {
			return widgets.ErrStay
		}
		return nil
	}
	dialog.Show(h.Window, h.Printer)
}
