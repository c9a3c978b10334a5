package report

import (
	"slices"
	"strconv"
	"strings"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/story"
)

func sheetsTitle(p *locale.Printer, c story.Campaign) string {
	if len(c.Sheets) == 1 {
		return c.Sheets[0].Name
	}
	return p.T("report.sheets")
}

func writeBlankSheet(j *job, _ story.Campaign) error {
	p, err := newPages(j, j.T("report.blank_sheet"), upright)
	if err != nil {
		return err
	}
	schema := j.ruleset.Schema()
	p.title(j.T("report.sheet"), j.T("system."+j.ruleset.Key()))
	sheetPage{p, sheetText{Wording: j.Wording(j.ruleset.Game()), schema: schema, sheet: schema.New()}, j.rulings.Rows(j.ruleset), nil, campaign.Reward{}}.lay()
	return p.end()
}

func writeSheets(j *job, c story.Campaign) error {
	p, err := newPages(j, j.line(sheetsTitle(j.Printer, c), c.Name, j.mark), upright)
	if err != nil {
		return err
	}
	isCard := func(s sheet.Sheet) bool { return s.Side == sheet.NPC && s.Stats != nil }
	whole, cards := c.Sheets, slices.DeleteFunc(slices.Clone(c.Sheets), func(s sheet.Sheet) bool { return !isCard(s) })
	if len(cards) > 1 {
		whole = slices.DeleteFunc(slices.Clone(whole), isCard)
	}
	for i, s := range whole {
		picture, size := j.picture(s.Portrait)
		head := j.line(j.mark, j.T("side."+string(s.Side)), j.JoinList(s.Tags), c.Name, j.T("system."+j.ruleset.Key()))
		p.titleWithPicture(s.Name, head, picture, size)
		if s.Stats != nil {
			sheetPage{pages: p, text: newSheetText(j.Printer, j.ruleset, s), aids: j.aids(s), purse: c.Purses[s.Origin]}.lay()
		}
		if err := j.reach(laidOut * float64(i) / float64(len(c.Sheets))); err != nil {
			return err
		}
	}
	if len(cards) > 1 {
		if err := p.cards(c.Name, cards); err != nil {
			return err
		}
	}
	return p.end()
}

// sheetPage lays one sheet out. A blank one has no form.
type sheetPage struct {
	*pages
	text  sheetText
	rows  []sheet.TableRow
	aids  []fight.Aid
	purse campaign.Reward
}

func (s sheetPage) blank() bool { return s.text.form == nil }

// lay shrinks the type a little if that keeps the sheet to its page, and rules what is left for notes.
func (s sheetPage) lay() {
	const smallest, ruled = 0.75, 21
	defer func(scale float64) { s.scale = scale }(s.scale)
	body := func(trial *pages) { sheetPage{trial, s.text, s.rows, s.aids, s.purse}.body() }
	for s.scale > smallest && !s.fits(s.heightOf(body)) {
		s.scale -= 0.05
	}
	s.body()
	for n := 0; n < 12 && s.fits(ruled); n++ {
		s.room(ruled)
		s.y += ruled
		s.across(s.y, 0.4, hairline)
	}
	s.waiting = nil // An empty heading is not worth another page.
}

func (s sheetPage) body() {
	var groups []string
	for _, f := range s.text.schema.Fields {
		if (isStat(f) || s.blank() && f.Group == "identity") && !slices.Contains(groups, f.Group) {
			groups = append(groups, f.Group)
		}
	}
	for _, group := range groups {
		s.group(group)
	}
	s.derived()
	for _, part := range s.text.schema.Parts {
		switch part.Column {
		case sheet.ResourcesPart:
			s.gauges()
		case sheet.AbilitiesPart:
			s.abilities()
		case sheet.ResistsPart:
			s.resists()
		case sheet.TriggersPart:
			s.triggers()
		case sheet.EntriesPart: // The notes have their text.
		default:
			s.part(part)
		}
	}
	s.belongings()
	for _, aid := range s.aids {
		s.heading(aid.Title)
		s.aid(aid, 3)
	}
	s.heading(s.T("group.notes"))
	if traits := s.text.traits(); traits != nil {
		s.paragraph(s.JoinList(traits))
	}
	if notes := clean(s.text.sheet.Notes); notes != "" {
		s.paragraph(notes)
	}
}

func (s sheetPage) group(name string) {
	fields := slices.DeleteFunc(slices.Clone(s.text.schema.Fields), func(f sheet.Field) bool {
		return f.Group != name || f.Rare && s.text.value(sheet.Path{}, f) == ""
	})
	var boxes []box
	for _, f := range fields {
		boxes = append(boxes, box{s.text.label(sheet.Path{}, f), s.text.value(sheet.Path{}, f)})
	}
	s.heading(s.T("group." + name))
	s.boxes(boxes)
	s.choices(sheet.Path{}, fields)
}

func (s sheetPage) derived() {
	var boxes []box
	for _, d := range s.text.schema.Derived(s.text.sheet) {
		b := box{label: s.Derived(d)}
		if !s.blank() {
			b.value = strconv.Itoa(d.Value)
		}
		boxes = append(boxes, b)
	}
	if boxes != nil {
		s.heading(s.T("report.derived"))
		s.boxes(boxes)
	}
}

// part leaves empty rows for what is picked up in play.
func (s sheetPage) part(part sheet.Part) {
	held, rows := part.Len(&s.text.sheet), 4
	if !s.blank() {
		rows = held + 1
	}
	if part.Column == sheet.ExtrasPart || part.Column == sheet.ConditionsPart {
		rows = held
	}
	part.Fields = s.text.fieldsInUse(part)
	g := grid{padding: 4, boxed: true}
	for _, f := range part.Fields {
		g.columns = append(g.columns, column{title: s.text.label(part.Path(0, ""), f)})
	}
	for i := range min(rows, part.Most) {
		var cells []string
		for _, f := range part.Fields {
			cells = append(cells, s.text.value(part.Path(i, ""), f))
		}
		if i >= held {
			// Spaces that cannot break keep room for a name.
			cells[0] = strings.Repeat("\u00a0", 26)
		}
		g.add(cells...)
	}
	if g.rows != nil {
		s.heading(s.T("part." + part.Column))
		s.grid(g)
		s.choices(part.Path(0, ""), part.Fields)
	}
	for i := range held {
		if onHit := s.text.onHit(part, i); onHit != "" {
			s.y += 2
			s.block(s.plainType(9, 0), s.T("join.cause", s.text.value(part.Path(i, ""), part.Fields[0]), onHit))
		}
	}
}

// choices tells whoever fills in a blank sheet what its fields may hold.
func (s sheetPage) choices(row sheet.Path, fields []sheet.Field) {
	for _, f := range fields {
		var labels []string
		for _, choice := range f.Choices(s.rows) {
			labels = append(labels, oneLine(s.Value(f, choice)))
		}
		if s.blank() && labels != nil {
			s.block(s.plainType(7, softInk), s.T("join.label", s.text.label(row, f), s.JoinList(labels)))
		}
	}
}

type box struct{ label, value string }

// boxes sets labelled values side by side.
func (p *pages) boxes(all []box) {
	const gap, perRow = 6, 6
	height := 34 * p.scale
	label := p.plainType(7, softInk)
	for row := range slices.Chunk(all, perRow) {
		p.room(height)
		w := (p.width()+gap)/float64(len(row)) - gap
		for i, b := range row {
			x, y, value := p.left()+float64(i)*(w+gap), p.y, p.boldType(13, 0)
			p.draw(func(pen *pen) { pen.shape(corners(x, y, w, height), 0, "D") })
			p.write(label, x+cellPadding, y+1, label.clip(b.label, w-2*cellPadding))
			p.write(value, x+cellPadding+2, y+12*p.scale, value.clip(b.value, w-3*cellPadding))
		}
		p.y += height + gap
	}
	p.y -= gap / 2
}
