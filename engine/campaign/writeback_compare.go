package campaign

import (
	"maps"
	"slices"
	"strconv"

	"riposte/engine/sheet"
)

// comparison is two sheets that each grew from the same one. Its carries would
// take to the target what changed in the source.
type comparison struct {
	schema                *sheet.Schema
	character             string
	began, source, target layout
}

func (r *Roster) compare(began, source sheet.Sheet, target Character) []Carry {
	schema := r.rules.Schema()
	c := comparison{schema, target.ID, layOut(schema, began), layOut(schema, source), layOut(schema, target.Sheet)}
	c.alignResources()
	var carries []Carry
	for _, part := range partsOf(schema) {
		if part.Column != sheet.ConditionsPart {
			carries = append(carries, c.part(part)...)
		}
	}
	return append(carries, proposeConditions(target, began.Lasting, source.Lasting)...)
}

// pairs finds each first row in the source and in the target.
func (c comparison) pairs(part sheet.Part) (inSource, inTarget []int) {
	began, target := c.began[part.Column], c.target[part.Column]
	// To call a row lost and found would drop what the target did to it.
	inSource = pair(part, began, c.source[part.Column], !sameValues(began, target))
	return inSource, pair(part, began, target, true)
}

// alignResources has all three sheets use a resource under the target's name for it.
func (c comparison) alignResources() {
	const column = sheet.ResourcesPart
	inSource, inTarget := c.pairs(*c.schema.Part(column))
	first, later := map[string]string{}, map[string]string{}
	for i, r := range c.began[column] {
		if inTarget[i] < 0 {
			continue
		}
		first[r.id] = c.target[column][inTarget[i]].id
		if inSource[i] >= 0 {
			later[c.source[column][inSource[i]].id] = first[r.id]
		}
	}
	c.began.followResources(c.schema, first)
	c.source.followResources(c.schema, later)
}

func (c comparison) part(part sheet.Part) (carries []Carry) {
	source, target := c.source[part.Column], c.target[part.Column]
	inSource, inTarget := c.pairs(part)
	for i, began := range c.began[part.Column] {
		s, t := inSource[i], inTarget[i]
		switch {
		case s >= 0 && t >= 0:
			carries = append(carries, c.values(part, began, source[s], t)...)
		case t >= 0:
			carries = append(carries, c.presence(part, target[t], t, true, false, true))
		case s >= 0 && !maps.Equal(began.values, source[s].values):
			carries = append(carries, c.presence(part, source[s], s, true, true, false))
		}
	}
	for s, gained := range source {
		if slices.Contains(inSource, s) {
			continue
		}
		t := c.target.index(Slot{Part: part.Column, Row: gained.id})
		if part.Most == 1 && len(target) == 1 && len(inTarget) == 0 {
			t = 0 // Both gained one, and there is room for no more.
		}
		if t >= 0 && !slices.Contains(inTarget, t) {
			carries = append(carries, c.values(part, target[t], gained, t)...)
		} else {
			carries = append(carries, c.presence(part, gained, s, false, true, false))
		}
	}
	return carries
}

// values compares one row. The sheet's own carried values are always listed,
// for the GM to adjust, and those of its gear whenever they differ.
func (c comparison) values(part sheet.Part, began, source row, index int) (carries []Carry) {
	target := c.target[part.Column][index]
	for _, f := range part.Fields {
		carry := Carry{
			Slot: Slot{c.character, part.Column, target.id, f.Key}, Path: part.Path(index, f.Key),
			Began: began.values[f.Key], Fight: source.values[f.Key], Roster: target.values[f.Key],
		}
		changed, differs := carry.Fight != carry.Began, carry.Fight != carry.Roster
		carry.To = carry.Roster
		if changed {
			carry.To = carry.Fight
		}
		if changed && differs || f.Carried && (differs || part.Column == "") {
			carries = append(carries, carry)
		}
	}
	return carries
}

// presence says which of the three sheets have a row.
func (c comparison) presence(part sheet.Part, r row, index int, began, source, target bool) Carry {
	carry := Carry{
		Slot:  Slot{c.character, part.Column, r.id, KeptKey},
		Began: strconv.FormatBool(began), Fight: strconv.FormatBool(source), Roster: strconv.FormatBool(target),
		Whole: &WholeRow{index, r.values},
	}
	carry.To = carry.Roster
	if source != began {
		carry.To = carry.Fight
	}
	return carry
}
