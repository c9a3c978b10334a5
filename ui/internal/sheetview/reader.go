package sheetview

import (
	"slices"
	"strings"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/ui/internal/host"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/rewards"
	"riposte/ui/internal/theme"
)

// Reader is a sheet to read, wherever one is shown.
type Reader struct {
	Canvas *paint.Canvas
	// Head draws what stands above the figures, and returns its height.
	Head func(p *paint.Painter, r paint.Rect) float32
	// Use returns what a click on an action does, or nil. It may itself be nil.
	Use func(Action) func()
	// Brief puts the actions first and cuts them short, for one whose go it is.
	Brief bool

	host      *host.Host
	card      card
	portraits paint.Portraits
	// token and about are a roster character's.
	token paint.Token
	about string
	// unfolded holds the titles of the sections that show all their lines.
	unfolded map[string]bool
	// seeksLeft has the next drawing scroll to what is left to the GM.
	seeksLeft bool
	broken    map[brokenText][]string
}

// NewReader returns an empty one, with the head of a roster's character.
func NewReader(h *host.Host) *Reader {
	r := &Reader{host: h, portraits: paint.Portraits{Read: h.Campaign.Portrait}, unfolded: map[string]bool{}, broken: map[brokenText][]string{}}
	r.Canvas, r.Head = paint.New(r.draw), r.drawName
	return r
}

// Show takes a sheet with its derived values, for the next drawing.
func (r *Reader) Show(rs fight.Ruleset, s *sheet.Sheet, derived []sheet.Derived) {
	r.set(newCard(r.host.Printer, rs, s, derived))
}

// ShowText takes a text in place of a sheet. The name is for the dice that are rolled from it.
func (r *Reader) ShowText(name, text string) {
	r.set(card{name: name, rest: []section{{lines: []line{{text: text}}}}})
}

func (r *Reader) set(c card) {
	if c.name != r.card.name {
		r.Canvas.ToTop()
		clear(r.unfolded)
		clear(r.broken)
	}
	r.card = c
}

// ShowCharacter is Show for one of a roster.
func (r *Reader) ShowCharacter(roster *campaign.Roster, c campaign.Character) {
	h, s := r.host, &c.Sheet
	r.Show(roster.Ruleset(), s, roster.Ruleset().Schema().Derived(*s))
	r.token = paint.Token{Side: s.Side, Portrait: r.portraits.Of(s.Portrait)}
	if name := []rune(s.Name); r.token.Portrait == nil && len(name) > 0 {
		r.token.Letter = strings.ToUpper(string(name[0]))
	}
	about := append([]string{h.KindOf(s, c.Template), h.Challenge(s)}, s.Tags...)
	if worth := roster.Reward(c.ID); !worth.Empty() {
		about = append(about, h.T("rewards.worth", rewards.Label(h.Printer, worth)))
	}
	if owned := (campaign.Reward{Experience: roster.Balance(c.ID, campaign.Experience).Left(), Money: roster.Balance(c.ID, campaign.Money).Left()}); !owned.Empty() {
		about = append(about, rewards.Label(h.Printer, owned))
	}
	r.about = strings.Join(slices.DeleteFunc(about, func(text string) bool { return text == "" }), " · ")
}

func (r *Reader) drawName(p *paint.Painter, at paint.Rect) float32 {
	return r.drawNameBeside(p, at, 0)
}

// drawNameBeside leaves some room free at the right of the name.
func (r *Reader) drawNameBeside(p *paint.Painter, at paint.Rect, room float32) float32 {
	size := min(68, at.W/8)
	p.Token(at.X+1, at.Y+1, size, r.token)
	at = at.From(at.X + size + 16)
	p.Text(paint.At(at.X, at.Y, at.W-room, size/2+2), paint.Style{Size: max(18, size*0.4), Color: theme.SideColor(r.token.Side), Bold: true}.Of(r.card.name))
	return max(size, size/2+6+p.Paragraph(paint.At(at.X, at.Y+size/2+6, at.W, 0), paint.Small.Sized(14).Of(r.about), 2)) + 14
}

// roomy is the width from which an action is one line, with its name in a column.
const roomy = 560

func (r *Reader) draw(p *paint.Painter) float32 {
	at, c := paint.At(0, 0, p.W-8, 0), &r.card
	at.Y += r.Head(p, at)
	if r.Brief {
		at.Y += r.drawReminder(p, at)
		at.Y += r.drawSection(p, at, section{lines: c.actions.lines}, theme.Accent)
		at.Y += r.drawLeft(p, at)
		at.Y += r.drawFigures(p, at)
	} else {
		at.Y += r.drawFigures(p, at)
		at.Y += r.drawSection(p, at, c.actions, theme.Accent)
		at.Y += r.drawLeft(p, at)
	}
	for _, s := range c.rest {
		at.Y += r.drawSection(p, at, s, theme.Accent)
	}
	return at.Y
}

// drawReminder names what is left to the GM, and leads there.
func (r *Reader) drawReminder(p *paint.Painter, at paint.Rect) float32 {
	var names []string
	for _, l := range r.card.left.lines {
		names = append(names, l.name)
	}
	if names == nil {
		return 0
	}
	text := r.host.T("join.label", r.card.left.title, r.host.JoinList(names))
	at.H = p.Paragraph(at, paint.Small.In(theme.Warning).Of(text), 2)
	p.Spot(at, paint.Action{ID: "left", Radius: 4, Tap: func() { r.seeksLeft = true; r.Canvas.Redraw() }})
	return at.H + 4
}

func (r *Reader) drawLeft(p *paint.Painter, at paint.Rect) float32 {
	left := r.card.left
	if len(left.lines) > 0 && at.W >= roomy {
		p.Text(paint.At(at.X, at.Y, at.W, titleRoom).From(p.Width(titleStyle.Of(left.title))+16), paint.Small.Of(r.host.T("read.left.about")))
	}
	if r.seeksLeft {
		r.seeksLeft = false
		p.Reveal(at.Y, p.H)
	}
	return r.drawSection(p, at, left, theme.Warning)
}

// drawFigures draws the tiles in rows of equal length, then the lesser values and the pills.
func (r *Reader) drawFigures(p *paint.Painter, at paint.Rect) (height float32) {
	const gap = 6
	figures, tall, large, least := r.card.figures, float32(58), paint.Strong.Sized(22), float32(84)
	if at.W < roomy {
		tall, large, least = 40, paint.Strong.Sized(15), 62
	}
	if len(figures) == 0 {
		return 0
	}
	for _, f := range figures {
		least = max(least, min(130, p.Width(p.Shrunk(at.W/3-gap, paint.Small.Of(f.label))...)))
	}
	rows := (len(figures)-1)/max(1, int((at.W+gap)/(least+gap))) + 1
	across := (len(figures)-1)/rows + 1
	width := min(140, (at.W+gap)/float32(across)-gap)
	for i, f := range figures {
		tile := paint.At(at.X+float32(i%across)*(width+gap), at.Y+float32(i/across)*(tall+gap), width, tall)
		p.Box(tile, paint.Look{Fill: theme.Inset, Radius: 7})
		p.TextCentred(paint.At(tile.X-1, tile.Y+2, width+2, tall*0.45), p.Shrunk(width+2, paint.Small.Of(f.label))...)
		p.TextCentred(paint.At(tile.X+2, tile.Y+tall*0.42, width-4, tall*0.5), large.Of(f.value), paint.Small.Sized(large.Size*0.7).Of(strings.TrimRight(" "+f.aside, " ")))
		height = tile.Bottom() + gap - at.Y
	}
	for _, text := range r.card.lesser {
		height += r.prose(p, paint.At(at.X, at.Y+height, at.W, 0), paint.Small.Sized(13), line{text: text})
	}
	x := at.Right()
	for _, one := range r.card.pills {
		if x+p.PillWidth(one.text) > at.Right() {
			x, height = at.X, height+paint.PillHeight+gap
		}
		x = p.Pill(paint.At(x, at.Y+height-paint.PillHeight, at.W, 0), one.text, one.color) + gap
	}
	return height + 10
}

const titleRoom = 28

var titleStyle = paint.Strong.Sized(16)

func (r *Reader) drawSection(p *paint.Painter, at paint.Rect, s section, color paint.Color) float32 {
	if len(s.lines) == 0 {
		return 0
	}
	top, column := at.Y, float32(0)
	if s.title != "" {
		head := paint.At(at.X, at.Y, at.W, titleRoom)
		if head = head.From(p.Text(head, titleStyle.In(color).Of(s.title)) + 16); s.folded > 0 {
			r.drawFolder(p, head, s.title)
		}
		at.Y += titleRoom
	}
	if !r.unfolded[s.title] {
		s.lines = s.lines[:len(s.lines)-s.folded]
	}
	for _, l := range s.lines {
		if l.action.Name != "" {
			column = max(column, 110, min(at.W/4, p.Width(paint.Strong.Of(l.name))+20))
		}
	}
	for _, l := range s.lines {
		if l.action.Name != "" {
			at.Y += r.drawAction(p, at, l, column) + 4
			continue
		}
		end := p.TextRight(paint.At(at.X, at.Y, at.W, paint.Body.Leading()), paint.Small.Of(l.end))
		at.Y += r.prose(p, at.To(end-4), paint.Body, l) + 5
	}
	return at.Y - top + 8
}

func (r *Reader) drawFolder(p *paint.Painter, at paint.Rect, title string) {
	label := "sheet.more"
	if r.unfolded[title] {
		label = "sheet.less"
	}
	at = at.To(p.Text(at, paint.Small.Sized(13).Of(r.host.T(label))))
	p.Spot(at.Inset(-6, 2), paint.Action{ID: "fold." + title, Radius: 5, Tabbed: !r.Brief, Tap: func() {
		r.unfolded[title] = !r.unfolded[title]
		r.Canvas.Redraw()
	}})
}

// Beyond so many actions, a brief sheet gives each weapon one line.
const fewActions = 4

// drawAction puts the text beside the name's column or, where room is short, under the name.
func (r *Reader) drawAction(p *paint.Painter, at paint.Rect, l line, column float32) float32 {
	back, style, end, name := p.Behind(), paint.Body, paint.Small.Sized(13), paint.Strong
	room := at.Inset(14, 10)
	if at.W < roomy {
		room, style = at.Inset(8, 3), paint.Small
	}
	var use func()
	if l.spent {
		end.Color, name.Color = theme.Warning, theme.Muted
	} else if r.Use != nil {
		if use = r.Use(l.action); use != nil {
			name.Color = theme.Accent
		}
	}
	room.H = name.Leading()
	right := p.TextRight(room.From(room.X+min(room.W/2, p.Width(name.Of(l.name))+8)), end.Of(l.end)) - 6
	text, height := paint.At(room.X, room.Bottom(), room.W, 0), room.H
	switch {
	case at.W >= roomy:
		text, height = room.To(right).From(room.X+column), p.Paragraph(room.To(room.X+column-8), name.Of(l.name), 3)
	case r.Brief && l.action.Part == sheet.WeaponsPart && l.end == "" && len(r.card.actions.lines) > fewActions:
		p.Text(room, name.Of(l.name), style.Of("  "+l.text))
		l.text = ""
	default:
		p.Text(room.To(right), name.Of(l.name))
	}
	lines := r.lines(p, style.Of(l.text), text.W)
	if r.Brief && len(lines) > 2 {
		lines = []string{lines[0], lines[1] + "…"}
	}
	for _, one := range lines {
		p.Text(paint.At(text.X, text.Y, text.W+4, style.Leading()), style.Of(one))
		text.Y += style.Leading()
	}
	at.H = max(room.Y+height, text.Y) - at.Y + room.Y - at.Y
	if back(at, paint.Look{Fill: theme.Inset, Radius: 7}); use != nil {
		p.Spot(at, paint.Action{ID: l.action.Part + "." + l.name, Radius: 7, Tap: use})
	}
	return at.H
}
