package report

import (
	"math"
	"slices"
	"strconv"

	"riposte/engine/sheet"
)

// cardPages has two columns, in which cards follow one another.
var cardPages = geometry{columns: 2, margin: 36, scale: 0.9}

// cardMargin is between a card's frame and its text.
const cardMargin = 6

// layCards sets NPCs several to a page, each in a frame to cut along.
func (p *pages) cards(campaign string, npcs []sheet.Sheet) error {
	if len(p.all) > 0 {
		p.room(0)
	}
	p.geometry, p.head = cardPages, p.line(p.T("report.cards"), p.mark, campaign)
	p.newPage()
	p.all[len(p.all)-1].bookmark = p.T("report.cards")
	for i, c := range npcs {
		p.keep(p.heightOf(func(trial *pages) { trial.card(c) }) + cardMargin)
		page, column, top := len(p.all), p.column, p.y
		p.card(c)
		if page == len(p.all) && column == p.column { // One that is longer than a column has no frame.
			frame := corners(p.left()-cardMargin, top, p.width()+2*cardMargin, p.y-top+cardMargin)
			p.draw(func(pen *pen) { pen.shape(frame, 0, "D") })
		}
		p.y += 2 * cardMargin
		if err := p.reach(laidOut * float64(i) / float64(len(npcs))); err != nil {
			return err
		}
	}
	return nil
}

// heightOf lays something out on endless paper, to learn how much room it takes.
func (p *pages) heightOf(lay func(*pages)) float64 {
	trial := *p
	trial.all, trial.paper.y = nil, math.Inf(1)
	trial.newPage()
	lay(&trial)
	return trial.y - trial.top()
}

func (p *pages) card(c sheet.Sheet) {
	text := newSheetText(p.Printer, p.ruleset, c)
	plain, soft := p.plainType(9, 0), p.plainType(8, softInk)
	p.y += cardMargin / 2
	p.block(p.boldType(13, 0), oneLine(c.Name))
	if len(c.Tags) > 0 {
		p.block(soft, oneLine(p.JoinList(c.Tags)))
	}
	scores := text.values(sheet.Path{}, func(f sheet.Field) bool { return isStat(f) && f.Key != "hp" && f.Key != "max_hp" })
	p.block(p.boldType(10, 0), p.T("join.label", p.T("field.hp"), outOf(c.HP, c.MaxHP)))
	p.block(plain, p.JoinList(append(scores, text.traits()...)))
	var derived []string
	for _, d := range text.schema.Derived(c) {
		derived = append(derived, p.Derived(d)+"\u00a0"+strconv.Itoa(d.Value))
	}
	if derived != nil {
		p.block(p.boldType(9, 0), p.JoinList(derived))
	}
	text.ticks = true
	for _, item := range text.gear(true) {
		p.y += 2
		p.block(plain, clean(item))
	}
	for _, aid := range p.aids(c) {
		p.y += 2
		p.aid(aid, 1)
	}
	notes := []string{clean(c.Notes)}
	for _, part := range text.schema.Parts {
		for i := 0; i < part.Len(&c) && part.Column == sheet.ExtrasPart; i++ {
			notes = append(notes, p.T("join.label", text.value(part.Path(i, ""), part.Fields[0]), text.value(part.Path(i, ""), part.Fields[1])))
		}
	}
	for _, note := range slices.DeleteFunc(notes, func(n string) bool { return n == "" }) {
		p.block(soft, note)
	}
}
