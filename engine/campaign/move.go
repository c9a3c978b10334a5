package campaign

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/typed"
	"riposte/engine/valid"
)

// Belonging is an item and where it is.
type Belonging struct {
	Item
	Owner string
	// OnSheet is set for a row of the owner's sheet, whose index is Row.
	OnSheet bool
	Row     int
}

// Belongings lists all that a character or TheParty can give: their items, and
// then their sheet's gear and those resources that never refill.
func (r *Roster) Belongings(owner string) (list []Belonging) {
	for _, it := range r.Items(owner) {
		list = append(list, Belonging{Item: it, Owner: owner})
	}
	c, ok := r.Get(owner)
	if !ok {
		return list
	}
	schema := r.rules.Schema()
	mended := c.Sheet.Clone(r.rules.Schema())
	mended.Stats.Repair()
	form, whole := schema.Form(c.Sheet), schema.Form(mended)
	for _, part := range GearParts(schema) {
		for row := range part.Len(&c.Sheet) {
			values := map[string]string{}
			for _, f := range part.Fields {
				// Wear goes with a weapon, but not the hand that held it.
				path := part.Path(row, f.Key)
				if form[path] != "" && (!isWhereabouts(f) || form[path] != whole[path]) {
					values[f.Key] = form[path]
				}
			}
			list = append(list, Belonging{Item{cmp.Or(values[nameKey], part.Column), 1, part.Column, values}, owner, true, row})
		}
	}
	for row, resource := range c.Sheet.Resources {
		if isCounted(resource) && resource.Value > 0 {
			list = append(list, Belonging{Item{resource.Name, resource.Value, sheet.ResourcesPart, nil}, owner, true, row})
		}
	}
	return list
}

func isCounted(r sheet.Resource) bool { return cmp.Or(r.Refills, sheet.Never) == sheet.Never }

// Move gives count of a belonging to a character or TheParty. Gear and resources
// go on a character's sheet, or among their items if it has no room. Rows are
// Rulings.Rows. After an error the roster is to be thrown away.
func (r *Roster) Move(b Belonging, count int, to string, rows []sheet.TableRow) error {
	if err := cmp.Or(r.checkOwner(to), r.Discard(b, count)); err != nil {
		return err
	}
	b.Count = count
	c, isCharacter := r.Get(to)
	switch {
	case !isCharacter:
		return r.AddItem(to, b.Item)
	case b.Part == "" || b.Part == sheet.ResourcesPart:
		return r.stock(c, b.Item)
	}
	return r.equip(c, b.Item, rows)
}

// Discard takes count of a belonging from its owner.
func (r *Roster) Discard(b Belonging, count int) error {
	if err := checkAmount(count, 1); err != nil {
		return err
	}
	b.Count = count
	if !b.OnSheet {
		return r.removeItem(b.Owner, b.Item)
	}
	there := func(now Belonging) bool {
		return now.OnSheet && now.Row == b.Row && now.stacksWith(b.Item) && now.Count >= count
	}
	if !slices.ContainsFunc(r.Belongings(b.Owner), there) {
		return problem.New("rewards.too_few", b.Name, count)
	}
	c, _ := r.Get(b.Owner)
	part, form := r.rules.Schema().Part(b.Part), r.rules.Schema().Form(c.Sheet)
	if b.Part == sheet.ResourcesPart { // The row stays, since gear may use it.
		form[part.Path(b.Row, "value")] = strconv.Itoa(c.Sheet.Resources[b.Row].Value - count)
	} else {
		maps.DeleteFunc(form, func(path sheet.Path, _ string) bool { return path == part.Path(b.Row, path.Key) })
	}
	return r.putForm(c, form)
}

func (r *Roster) putForm(c Character, form sheet.Form) error {
	sheet, errs := r.rules.Schema().Build(form, r.rules.Schema().RowsUsed(c.Sheet))
	return r.putBuilt(c, sheet, errs)
}

func (r *Roster) putBuilt(c Character, sheet sheet.Sheet, errs []sheet.FieldError) error {
	if len(errs) > 0 {
		column := r.rules.Schema().Mention(errs[0].Path).String()
		return problem.At(problem.At(errs[0].Err, "at_column", column), "campaign.at_character", c.Sheet.Name)
	}
	sheet.Portrait = c.Sheet.Portrait
	r.rules.Schema().KeepFormer(&sheet, c.Sheet)
	c.Sheet = sheet
	_, err := r.Put(c)
	return err
}

// stock adds an item to the counted resource of its name, up to the maximum. The rest is carried.
func (r *Roster) stock(c Character, it Item) error {
	part, form := r.rules.Schema().Part(sheet.ResourcesPart), r.rules.Schema().Form(c.Sheet)
	row := slices.IndexFunc(c.Sheet.Resources, func(res sheet.Resource) bool { return typed.Fold(res.Name) == typed.Fold(it.Name) })
	have, most := 0, valid.MaxHP
	switch {
	case row >= 0 && isCounted(c.Sheet.Resources[row]):
		have, most = c.Sheet.Resources[row].Value, *cmp.Or(c.Sheet.Resources[row].Max, &most)
	case row < 0 && it.Part != "" && len(c.Sheet.Resources) < part.Most:
		row = len(c.Sheet.Resources)
		form[part.Path(row, nameKey)] = it.Name
	default:
		return r.AddItem(c.ID, it)
	}
	fits := max(min(it.Count, most-have), 0)
	form[part.Path(row, "value")] = strconv.Itoa(have + fits)
	it.Count -= fits
	if err := r.putForm(c, form); err != nil || it.Count == 0 {
		return err
	}
	return r.AddItem(c.ID, it)
}

// equip puts one of an item on a sheet. The rest are carried.
func (r *Roster) equip(c Character, it Item, rows []sheet.TableRow) error {
	schema := r.rules.Schema()
	part := schema.Part(it.Part)
	if part == nil || part.Len(&c.Sheet) >= part.Most {
		return r.AddItem(c.ID, it)
	}
	form, row := schema.Form(c.Sheet), part.Len(&c.Sheet)
	for key, text := range it.Values {
		form[part.Path(row, key)] = text
	}
	// A bow comes without its arrows, which are moved by themselves.
	gear := Gear{Part: it.Part, Values: it.Values, Resource: map[string]string{"value": "0"}}
	_, sheet, errs := gear.Equip(schema, slices.Concat(rows, schema.RowsUsed(c.Sheet)), form, row)
	it.Count--
	if err := r.putBuilt(c, sheet, errs); err != nil || it.Count == 0 {
		return err
	}
	return r.AddItem(c.ID, it)
}
