package players

import (
	"image"
	"strings"

	"riposte/engine/campaign"
	"riposte/engine/story"
	"riposte/storage/report"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/theme"
)

// between is what the board has more between fights.
type between struct {
	// shared words the party's counters, money and stash.
	shared  string
	rewards []string
	// text and picture are what the GM shows.
	text    string
	picture image.Image
}

func (b *board) rest(party story.Party, scene Scene) {
	b.moment, b.clock = b.tr.T("journal.party"), ""
	b.between = &between{text: party.Shown.Text, picture: scene.Portraits.Whole(party.Shown.Picture)}
	var shared []string
	for _, m := range party.Counters {
		text := b.tr.T("fight.stock", m.Name, m.Value)
		if m.Max > 0 {
			text = b.tr.T("fight.stock.of", m.Name, m.Value, m.Max)
		}
		shared = append(shared, text)
	}
	b.between.shared = strings.Join(append(shared, report.Owned(b.tr, party.Shared)...), " · ")
	for _, f := range b.party {
		pc := party.PCs[f.Who]
		f.doing = strings.Join(report.Owned(b.tr, pc.Purse), " · ")
		f.stock = strings.Trim(b.stock(pc.Gauges)+" · "+strings.Join(report.Owned(b.tr, campaign.Reward{Items: pc.Bag}), " · "), " ·")
	}
	for _, m := range party.Rewards {
		b.between.rewards = append(b.between.rewards, report.MomentText(b.tr, scene.Roster.Ruleset(), m)...)
	}
}

// drawBetween puts the party beside what is asked of it, and under that what the GM shows, or else the news.
func (b *board) drawBetween(p *paint.Painter, body paint.Rect) {
	party := body.To(body.X + body.W*0.2 + sideWidth(len(b.party), body)/2)
	b.drawSide(p, party, b.party, 0)
	centre := body.From(party.Right() + margin)
	if len(b.asks) > 0 {
		centre = below(centre, b.drawAction(p, centre))
	}
	if b.between.text != "" || b.between.picture != nil {
		b.between.drawShown(p, centre)
		return
	}
	centre = below(centre, b.drawResult(p, centre))
	centre = below(centre, b.drawRewards(p, centre))
	b.drawLog(p, centre.Inset(10, 0))
}

// drawRewards draws as many as fit, and returns its height.
func (b *board) drawRewards(p *paint.Painter, r paint.Rect) float32 {
	const title, mostRows = 40, 2
	style := plain(24)
	room := r.Inset(18, 10)
	if len(b.between.rewards) == 0 || room.H < title+mostRows*style.Leading() {
		return 0
	}
	ground := p.Behind()
	p.Text(paint.At(room.X, room.Y, room.W, title), bold(26).In(theme.HPGood).Of(b.tr.T("rewards.title")))
	y := room.Y + title
	for _, line := range b.between.rewards {
		if y+mostRows*style.Leading() <= room.Bottom() {
			y += p.Paragraph(paint.At(room.X, y, room.W, 0), style.Of(line), mostRows)
		}
	}
	r.H = y + 10 - r.Y
	ground(r, panel)
	return r.H
}

// drawShown gives a text the largest type in which it fits: in all of the room, or in a third of it under a picture.
func (s *between) drawShown(p *paint.Painter, r paint.Rect) {
	p.Box(r, panel)
	r = r.Inset(20, 16)
	room := r.H
	if s.picture != nil {
		room /= 3
	}
	var style paint.Style
	var lines []string
	for _, size := range []float32{44, 36, 30, 25, 21, 18, 15, 12} {
		style, lines = plain(size), p.Lines(plain(size).Of(s.text), r.W, 0)
		if float32(len(lines))*style.Leading() <= room && (s.picture == nil || size <= 30) {
			break
		}
	}
	height := min(r.H, float32(len(lines))*style.Leading())
	y := r.Y + (r.H-height)/2
	if s.picture != nil {
		y = r.Bottom() - height
		p.Picture(paint.At(r.X, r.Y, r.W, r.H-height), s.picture)
	}
	width := float32(0)
	for _, line := range lines {
		width = max(width, p.Width(style.Of(line)))
	}
	p.Paragraph(paint.At(r.X+(r.W-width)/2, y, r.W, 0), style.Of(s.text), max(1, int(height/style.Leading()+0.5)))
}
