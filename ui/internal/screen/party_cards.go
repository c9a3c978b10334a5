package screen

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/rewards"
	"riposte/ui/internal/screen/drawing"
	"riposte/ui/internal/table"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

const (
	// cardHead is the height of a card with only a name and HP.
	cardHead = 60
	// A card has room for so many things; the rest are in a menu.
	mostThings          = 4
	leastCard, mostCard = 176, 300
	thingRoom           = 20
)

// drawHead draws the title, what the party owns and its counters, and returns their height.
func (b *between) drawHead(p *paint.Painter, r paint.Rect) (height float32) {
	links := []table.Control{b.button("counter", "", "between.counter.new", func() { b.byHand.Count("") })}
	if b.folded {
		links = append(links, b.button("anything", b.keys(paletteKey), "fight.gm", b.anything), b.logButton())
	}
	end := p.Text(r, paint.Style{Size: 21, Bold: true}.Of(b.T("between.party")))
	stash, owned := b.Campaign.Roster().Bag(campaign.TheParty), b.balances(campaign.TheParty)
	for _, t := range stash[:min(len(stash), mostInMenu)] {
		owned = append(owned, t.String())
	}
	line := r.From(end + 16).To(b.drawer.Links(p, r.From(end).Inset(0, 4), links) - 8)
	if line = line.To(p.Text(line, paint.Small.Sized(13).Of(strings.Join(owned, " · ")))); len(stash) > 0 {
		p.Spot(line.Inset(-4, 4), paint.Action{ID: "stash", Radius: 5, Menu: func() []*fyne.MenuItem { return b.thingsMenu(fight.Nobody, stash) }})
	}
	height = r.H + 4
	at := paint.At(r.X, r.Y+height, 0, 26)
	for _, m := range b.table.State().Counters {
		text := b.counterText(m)
		if at.W = min(r.W, p.Width(text...)+2*at.H+16); at.Right() > r.Right() {
			at.X, at.Y = r.X, at.Bottom()+4
		}
		b.drawCounter(p, at, m, text)
		at.X, height = at.Right()+gutter, at.Bottom()+gutter-r.Y
	}
	return height
}

func (b *between) counterText(m fight.Meter) []paint.Span {
	text := []paint.Span{paint.Body.Of(m.Name + "  "), paint.Strong.Of(strconv.Itoa(m.Value))}
	if m.Max > 0 {
		text = append(text, paint.Small.Of(" / "+strconv.Itoa(m.Max)))
	}
	if m.Secret {
		text = append(text, paint.Small.Of("  "+b.T("fight.hidden")))
	}
	return text
}

func (b *between) drawCounter(p *paint.Painter, r paint.Rect, m fight.Meter, text []paint.Span) {
	count := func(step fight.Count) func() { return b.then(func() { b.table.Do(step) }) }
	p.Box(r, paint.Look{Fill: theme.Inset, Radius: drawing.Radius})
	p.TextCentred(r.Inset(r.H, 0), text...)
	p.Spot(r, paint.Action{ID: "count." + m.Name, Radius: drawing.Radius, Menu: func() []*fyne.MenuItem {
		return []*fyne.MenuItem{
			fyne.NewMenuItem(b.T("between.counter.by")+"…", b.then(func() { b.byHand.Count(m.Name) })),
			fyne.NewMenuItem(b.T("action.remove"), count(fight.Count{Name: m.Name, Remove: true})),
		}
	}})
	step := func(at paint.Rect, sign string, by int) {
		p.TextCentred(at, paint.Strong.In(theme.Accent).Of(sign))
		p.Spot(at, paint.Action{ID: "count." + m.Name + sign, Radius: drawing.Radius, Tap: count(fight.Count{Name: m.Name, By: by})})
	}
	step(r.To(r.X+r.H), "−", -1)
	step(r.From(r.Right()-r.H), "+", 1)
}

// balances words the experience and the money of a character or of the party, where there is any.
func (b *between) balances(owner string) (parts []string) {
	for _, ledger := range []campaign.Ledger{campaign.Experience, campaign.Money} {
		if left := b.Campaign.Roster().Balance(owner, ledger).Left(); left != 0 {
			parts = append(parts, b.T("rewards.amount."+string(ledger), left))
		}
	}
	return parts
}

// grid says how many cards stand in a row, and in how many rows.
func (b *between) grid(width float32) (across, down int) {
	all := len(b.table.State().Combatants)
	across = min(all, max(1, int((width+gutter)/(leastCard+gutter))))
	down = (all + across - 1) / across
	return (all + down - 1) / down, down
}

func (b *between) cardsHeight(width float32) float32 {
	_, down := b.grid(width - 5)
	lines := 0
	for _, c := range b.table.State().Combatants {
		lines = max(lines, min(len(c.Resources), mostThings))
	}
	return float32(down*(cardHead+(lines+2)*thingRoom+2*gutter)) - gutter
}

func (b *between) drawCards(p *paint.Painter) (height float32) {
	across, down := b.grid(p.W - 5)
	width, tall := min(mostCard, (p.W-5+gutter)/float32(across)-gutter), max(cardHead, (p.H+gutter)/float32(down)-gutter)
	for who := range b.table.State().Combatants {
		card := paint.At(float32(who%across)*(width+gutter), float32(who/across)*(tall+gutter), width, tall)
		if height = card.Bottom(); p.Sees(card.Y, card.H) {
			b.drawCard(p, card, who)
		}
	}
	return height - 1
}

func (b *between) drawCard(p *paint.Painter, r paint.Rect, who int) {
	k, c, look := b.drawer, &b.table.State().Combatants[who], paint.Look{Fill: theme.Inset, Radius: 8}
	if slices.Contains(b.shown.Targets, who) {
		look = drawing.Chosen
	}
	p.Box(r.Inset(0.5, 0.5), look)
	k.Combatant(p, r, "row", who, func() {
		if b.shown.Aim == nil {
			b.read(who)
		} else {
			b.shown.Aim(who)
		}
	})
	k.Token(p, r.X+10, r.Y+9, 42, who)
	line := paint.At(r.X+60, r.Y+9, r.W-70, 22)
	name := line.To(k.AimKey(p, line, &b.shown, who))
	p.Text(name, p.Shrunk(name.W, k.Named(paint.Strong.Sized(16), who))...)
	line.Y += 22
	p.Bar(line.To(p.TextRight(line, k.HP(13, who, 0)...)-8).Inset(0, 7), c.HP, c.MaxHP, 0)
	if rest := paint.At(r.X+10, r.Y+cardHead, r.W-20, r.H-cardHead-4); rest.H >= thingRoom {
		b.drawBag(p, rest, who)
	}
}

// drawBag draws a character's marks, then their things, and their balances if there is room.
func (b *between) drawBag(p *paint.Painter, r paint.Rect, who int) {
	c, marks := &b.table.State().Combatants[who], b.drawer.Marks(who, true)
	var things []sheet.Thing
	for _, held := range b.table.State().Ruleset.Schema().Counted(&c.Sheet) {
		marks = slices.DeleteFunc(marks, func(m drawing.Mark) bool { return m.Resource == c.Resources[held.Counted].Name })
		if held.Count > 0 {
			things = append(things, held.Thing)
		}
	}
	for len(marks) > 1 && drawing.PillsHeight(p, r.W, marks) > r.H+1 { // Resources are last, and the sheet has them too.
		marks = marks[:len(marks)-1]
	}
	line := paint.At(r.X, r.Y+b.drawer.Pills(p, r, who, marks), r.W, thingRoom)
	foot := paint.At(r.X, r.Bottom()-thingRoom, r.W, thingRoom)
	if line.Y > foot.Y {
		return
	}
	right := p.TextRight(foot, paint.Small.Of(strings.Join(b.balances(c.Origin), " · "))) - 8
	for i, t := range things {
		id := "thing." + c.Name + "." + t.Name
		if line.Bottom() > foot.Y+4 {
			line = line.To(right)
		}
		if more := things[i:]; len(more) > 1 && line.Bottom()+thingRoom > r.Bottom() {
			p.Text(line, paint.Body.Sized(13).In(theme.Muted).Of(b.T("fight.rows.more", len(more))))
			p.Spot(line.Inset(-4, 0), paint.Action{ID: id, Radius: 5, Menu: func() []*fyne.MenuItem { return b.thingsMenu(who, more) }})
			return
		}
		style, use := paint.Body.Sized(13), b.use(who, t)
		if use != nil {
			style.Color = theme.Accent
		}
		p.Spot(line.To(p.Text(line, style.Of(t.String()))).Inset(-4, 0), paint.Action{ID: id, Radius: 5, Tap: use, Menu: func() []*fyne.MenuItem { return b.thingMenu(who, t) }})
		line.Y += thingRoom
	}
}

// use returns what opens the dialog of a thing's use, or nil if it has none or is the party's.
func (b *between) use(who int, t sheet.Thing) func() {
	if who == fight.Nobody || t.Use() == "" {
		return nil
	}
	return b.then(func() {
		if a := b.table.State().Combatants[who].Ability(t.Use()); a != nil {
			b.table.Use(who, a)
		}
	})
}

// thingMenu is for a thing of a combatant's or, for Nobody, of the stash.
func (b *between) thingMenu(who int, t sheet.Thing) []*fyne.MenuItem {
	if who == fight.Nobody {
		return rewards.ThingMenu(b.Host, campaign.TheParty, t)
	}
	menu := rewards.ThingMenu(b.Host, b.table.State().Combatants[who].Origin, t)
	if use := b.use(who, t); use != nil {
		menu = slices.Insert(menu, 0, fyne.NewMenuItem(b.T("hand.use", t.Name), use))
	}
	return menu
}

// The roster lists the things beyond these.
const mostInMenu = 30

func (b *between) thingsMenu(who int, things []sheet.Thing) (items []*fyne.MenuItem) {
	for _, t := range things[:min(len(things), mostInMenu)] {
		items = append(items, &fyne.MenuItem{Label: widgets.Abridge(t.String(), 40), ChildMenu: fyne.NewMenu("", b.thingMenu(who, t)...)})
	}
	return items
}
