package report

import (
	"slices"
	"strconv"
	"strings"

	"riposte/assets/locale"
	"riposte/engine"
	"riposte/storage/store"
)

// Sheets is character sheets, each on its own page, except that several NPCs
// are cards. With no Characters it is a blank one, to fill in with a pencil.
type Sheets struct {
	Campaign   string
	Ruleset    engine.Ruleset
	Rulings    engine.Rulings
	Characters []engine.Sheet
	// Portrait, if set, returns the image that a sheet names.
	Portrait func(name string) ([]byte, error)
}

// SheetsOf returns these sheets of a campaign.
func SheetsOf(c *store.Campaign, characters ...engine.Sheet) Sheets {
	return Sheets{Campaign: c.Name(), Ruleset: c.Ruleset(), Rulings: c.Rulings(), Characters: characters, Portrait: c.Portrait}
}

// Formats implements Subject.
func (Sheets) Formats() []Format { return []Format{PDF} }

// Title implements Subject.
func (s Sheets) Title(p *locale.Printer) string {
	switch len(s.Characters) {
	case 0:
		return p.T("report.blank_sheet")
	case 1:
		return s.Characters[0].Name
	}
	return p.T("report.sheets")
}

func (s Sheets) write(j *job) error {
	if j.Players {
		s.Characters = forPlayers(s.Characters)
	}
	p, err := newPages(j, j.line(s.Title(j.Printer), s.Campaign), portrait)
	if err != nil {
		return err
	}
	system := j.T("system." + s.Ruleset.Key())
	if len(s.Characters) == 0 {
		schema := s.Ruleset.Schema()
		p.title(j.T("report.sheet"), j.line(s.Campaign, system))
		sheetPage{p, sheetText{Printer: j.Printer, schema: schema, sheet: engine.Sheet{Stats: schema.NewStats()}}, s.Rulings.Rows(s.Ruleset), nil}.lay()
	}
	cards := slices.DeleteFunc(slices.Clone(s.Characters), func(c engine.Sheet) bool { return c.Side != engine.NPC })
	if len(cards) < 2 || j.Players {
		cards = nil
	}
	laid := 0
	for _, c := range s.Characters {
		if cards != nil && c.Side == engine.NPC {
			continue
		}
		picture, size := s.picture(c.Portrait)
		p.titleWithPicture(c.Name, j.line(j.T("side."+string(c.Side)), strings.Join(c.Tags, j.T("join.list")), s.Campaign, system), picture, size)
		if !j.Players || c.Side == engine.PC {
			sheetPage{pages: p, text: newSheetText(j.Printer, s.Ruleset, c), aids: s.aids(j.Printer, c)}.lay()
		}
		if err := j.reach(laidOut * float64(laid) / float64(len(s.Characters))); err != nil {
			return err
		}
		laid++
	}
	if cards != nil {
		if err := s.layCards(p, cards); err != nil {
			return err
		}
	}
	return p.end()
}

// sheetPage lays one sheet out. A blank one has no form.
type sheetPage struct {
	*pages
	text sheetText
	rows []engine.TableRow
	aids []engine.Aid
}

func (s sheetPage) blank() bool { return s.text.form == nil }

// lay shrinks the type a little if that keeps the sheet to its page, and rules what is left for notes.
func (s sheetPage) lay() {
	const smallest, ruled = 0.75, 21
	defer func(scale float64) { s.scale = scale }(s.scale)
	body := func(trial *pages) { sheetPage{trial, s.text, s.rows, s.aids}.body() }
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
		case engine.ResourcesPart:
			s.resources()
		case engine.AbilitiesPart:
			s.abilities()
		default:
			s.part(part)
		}
	}
	for _, aid := range s.aids {
		s.heading(aid.Title)
		s.aid(aid, 3)
	}
	s.heading(s.T("group.notes"))
	if notes := clean(s.text.sheet.Notes); notes != "" {
		s.paragraph(notes)
	}
}

func (s sheetPage) group(name string) {
	fields := slices.DeleteFunc(slices.Clone(s.text.schema.Fields), func(f engine.Field) bool {
		return f.Group != name || f.Rare && s.text.value(engine.Path{}, f) == ""
	})
	var boxes []box
	for _, f := range fields {
		boxes = append(boxes, box{s.text.label(engine.Path{}, f), s.text.value(engine.Path{}, f)})
	}
	s.heading(s.T("group." + name))
	s.boxes(boxes)
	s.choices(engine.Path{}, fields)
}

func (s sheetPage) derived() {
	var boxes []box
	for _, d := range s.text.sheet.Derived() {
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
func (s sheetPage) part(part engine.Part) {
	held, rows := part.Len(&s.text.sheet), 4
	if !s.blank() {
		rows = held + 1
	}
	if part.Column == engine.ExtrasPart || part.Column == engine.ConditionsPart {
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
}

// choices tells whoever fills in a blank sheet what its fields may hold.
func (s sheetPage) choices(row engine.Path, fields []engine.Field) {
	for _, f := range fields {
		var labels []string
		for _, choice := range f.Choices(s.rows) {
			labels = append(labels, oneLine(s.Value(f, choice)))
		}
		if s.blank() && labels != nil {
			s.block(s.plainType(7, softInk), s.T("join.label", s.text.label(row, f), strings.Join(labels, s.T("join.list"))))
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
