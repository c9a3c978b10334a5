package report

// title starts a page, whose followers have it as their running head.
func (p *pages) title(text, head string) { p.titleWithin(text, head, p.width()) }

func (p *pages) titleWithin(text, head string, width float64) {
	if len(p.all) > 0 {
		p.room(0)
	}
	p.head, p.turn = "", ""
	p.newPage()
	p.head, p.all[len(p.all)-1].bookmark = p.line(text, head), text
	large, small := p.boldType(19, 0), p.plainType(9.5, softInk)
	p.flow(large, 0, large.wrap(text, width))
	if head != "" {
		p.flow(small, 0, small.wrap(head, width))
	}
	p.y += 5 * p.scale
}

func (p *pages) heading(text string) {
	s, above := p.boldType(11.5, 0), 12*p.scale
	p.turn = ""
	p.waiting = append(p.waiting, piece{above + s.leading() + 4*p.scale, func() {
		p.write(s, p.left(), p.y+above, s.clip(text, p.width()))
		p.across(p.y+above+s.leading(), 1, 0)
	}})
}

func (p *pages) paragraph(text string) { p.block(p.plainType(9.5, 0), text) }

func (p *pages) block(s style, text string) {
	lines := s.wrap(text, p.width())
	p.keep(float64(len(lines)) * s.leading())
	p.flow(s, 0, lines)
}

func (p *pages) turnHeading(text string) {
	const above, padding = 6, 1.5
	s := p.boldType(9.5, 0)
	// A turn in which nothing is told has nothing to wait for.
	if len(p.waiting) > 1 {
		p.room(0)
	}
	p.turn = ""
	p.waiting = append(p.waiting, piece{above + s.leading() + 2*padding + 3, func() {
		p.shade(p.left(), p.y+above, p.width(), s.leading()+2*padding, band)
		p.write(s, p.left()+cellPadding, p.y+above+padding, s.clip(text, p.width()-2*cellPadding))
		p.turn = s.clip(text, p.width()/3)
	}})
}

// passage keeps an exchange and its workings on one page.
func (p *pages) passage(e passage) {
	if e.turn {
		p.turnHeading(e.text)
		return
	}
	const detailIndent = 12
	timeWidth, gap := 42.0, 3.0
	if p.geometry == compact {
		timeWidth, gap = 22, 1.5
	}
	text, small, indent := p.plainType(9.5, 0), p.plainType(7.5, softInk), float64(cellPadding)
	if e.time != "" {
		indent += max(timeWidth, small.width(e.time)+cellPadding)
	}
	lines := text.wrap(e.text, p.width()-indent)
	var details []string
	for _, d := range e.details {
		details = append(details, small.wrap(d, p.width()-indent-detailIndent)...)
	}
	p.keep(float64(len(lines))*text.leading() + float64(len(details))*small.leading())
	p.room(text.leading())
	p.write(small, p.left()+cellPadding, p.y+1.08*(text.size-small.size), e.time)
	p.flow(text, indent, lines)
	p.flow(small, indent+detailIndent, details)
	p.y += gap
}

func (p *pages) chart(c chart) {
	nameWidth, spanWidth, height, gap := 120.0, 72.0, 22.0, 6.0
	if p.geometry == compact {
		nameWidth, spanWidth, height, gap = 70, 44, 9, 2
	}
	name, small := p.plainType(9, 0), p.plainType(7.5, softInk)
	x, w := p.left()+nameWidth+spanWidth, p.width()-nameWidth-spanWidth
	if p.geometry == compact && p.onlyPageIsFull(small.leading()+2+float64(len(c.strips))*(height+gap)) {
		p.waiting = nil // The tables have its figures, so it is not worth a second page.
		return
	}
	p.keep(small.leading() + float64(min(len(c.strips), 12))*(height+gap))
	for i, s := range c.strips {
		if moved := p.keep(small.leading() + height); moved || i == 0 {
			p.room(small.leading())
			p.write(small, x-cellPadding-small.width(c.axis), p.y, c.axis)
			for _, t := range c.ticks {
				p.write(small, x+w*t.at, p.y, t.label)
			}
			p.y += small.leading() + 2
		}
		y := p.y
		p.write(name, p.left()+cellPadding, y+(height-name.leading())/2+0.5, name.clip(s.name, nameWidth-cellPadding))
		p.write(small, x-cellPadding-small.width(s.span), y+(height-small.leading())/2+1, s.span)
		p.draw(func(pen *pen) { pen.shape(s.outline(x, y, w, height), area, "DF") })
		for _, t := range c.ticks {
			p.rule(point{x + w*t.at, y}, point{x + w*t.at, y + height}, 0.3, 0.55)
		}
		p.y += height + gap
	}
}
