package campaign

import (
	"maps"
	"slices"

	"riposte/engine/problem"
	"riposte/engine/sheet"
)

// Carried returns a character as the carries would leave them, or what is
// wrong with the values. Other characters' carries are ignored.
func (r *Roster) Carried(c Character, carries []Carry) (Character, []sheet.FieldError) {
	c, _, errs := r.carried(c, carries)
	return c, errs
}

// carried also returns the new sheet's rows, under the ids that the carries know.
func (r *Roster) carried(c Character, carries []Carry) (_ Character, l layout, errs []sheet.FieldError) {
	schema := r.rules.Schema()
	c.Sheet.Lasting = carryConditions(c, carries)
	carries = slices.DeleteFunc(slices.Clone(carries), func(k Carry) bool { return k.Character != c.ID || k.isCondition() })
	l = layOut(schema, c.Sheet)
	renamed := map[string]string{}
	for _, carry := range carries {
		if _, found := l.value(carry.Slot); !found {
			continue
		}
		i := l.index(carry.Slot)
		l[carry.Part][i].values[carry.Key] = carry.To
		if f, path := fieldAt(schema, carry.Slot, i); f.Carried && carry.To == "" {
			errs = append(errs, sheet.FieldError{Path: path, Err: problem.New("required")})
		}
		if carry.Part == sheet.ResourcesPart && carry.Key == nameKey {
			renamed[carry.Row] = carry.To
		}
	}
	l.moveItems(carries)
	l.followResources(schema, renamed)
	for _, part := range schema.Parts {
		if len(l[part.Column]) > part.Most {
			return c, l, append(errs, sheet.FieldError{Path: part.Path(0, nameKey), Err: problem.New("too_many_rows", part.Most)})
		}
	}
	form := l.form(schema)
	sheet, more := schema.Build(form, choicesIn(schema, form))
	sheet.Portrait = c.Sheet.Portrait
	schema.KeepFormer(&sheet, c.Sheet)
	c.Sheet = sheet
	return c, l, append(errs, more...)
}

// choicesIn lets a sheet keep its choices even if the campaign's tables have lost them.
func choicesIn(schema *sheet.Schema, form sheet.Form) (rows []sheet.TableRow) {
	for path, text := range form {
		if f, _ := schema.Field(path); f.TableGroup != "" {
			rows = append(rows, sheet.TableRow{Group: f.TableGroup, Name: text})
		}
	}
	return rows
}

// moveItems takes rows away, and then adds others, whose ids get a mark.
func (l layout) moveItems(carries []Carry) {
	for _, carry := range carries {
		if i := l.index(carry.Slot); carry.loses() && i >= 0 {
			l[carry.Part] = slices.Delete(l[carry.Part], i, i+1)
		}
	}
	for _, carry := range carries {
		if carry.gains() {
			rows := l[carry.Part]
			l[carry.Part] = slices.Insert(rows, min(max(carry.Whole.At, 0), len(rows)), row{gainedMark + carry.Row, maps.Clone(carry.Whole.Values)})
		}
	}
}

// gainedMark tells a new row from one that had its name. No name holds it.
const gainedMark = "\n"

// write applies one character's carries, and returns what that changed. Each
// row is recorded under the name that it ends with.
func (r *Roster) write(old Character, carries []Carry) (written []Carry, _ error) {
	schema := r.rules.Schema()
	c, rows, errs := r.carried(old, carries)
	if len(errs) > 0 {
		// The GM sees labels here, not a script's keys.
		column := schema.Mention(errs[0].Path).String()
		return nil, problem.At(problem.At(errs[0].Err, "at_column", column), "campaign.at_character", old.Sheet.Name)
	}
	before, after := layOut(schema, old.Sheet), layOut(schema, c.Sheet)
	for _, carry := range carries {
		if carry.isCondition() || carry.Key == KeptKey && carry.To == carry.Roster {
			continue
		}
		w := Carry{Slot: carry.Slot, Roster: carry.Roster, To: carry.To}
		was, found := before.value(carry.Slot)
		if found && was != carry.Roster {
			return nil, problem.New("campaign.stale_carry", old.Sheet.Name)
		}
		if carry.gains() {
			w.Row = gainedMark + w.Row
		}
		from, to := before.index(carry.Slot), rows.index(w.Slot)
		switch ended := after[w.Part]; {
		case carry.loses() && from >= 0:
			w.Whole = &WholeRow{from, before[w.Part][from].values}
		case to < 0 || to >= len(ended):
			continue
		case carry.gains():
			w.Row, w.Whole = ended[to].id, &WholeRow{to, ended[to].values}
		default:
			w.Row, w.To = ended[to].id, ended[to].values[w.Key]
		}
		if w.To != w.Roster {
			written = append(written, w)
		}
	}
	_, err := r.Put(c)
	return append(written, writtenConditions(old, c, carries)...), err
}

// reverse returns the carries that take back what was written, wherever the
// sheet still holds it, and whether that is everywhere.
func (r *Roster) reverse(c Character, written []Carry) (back []Carry, whole bool) {
	now := layOut(r.rules.Schema(), c.Sheet)
	for _, w := range written {
		undo := Carry{Slot: w.Slot, Roster: w.To, To: w.Roster, Condition: w.Replaced, Whole: w.Whole}
		i, holds := now.index(w.Slot), false
		switch {
		case w.isCondition():
			holds = conditionUnchanged(c, w)
		case w.gains():
			holds = i >= 0 && sameCells(now[w.Part][i].values, w.Whole.Values)
		case w.loses():
			holds = i < 0 || slices.ContainsFunc(written, func(o Carry) bool { return o.takesNameOf(w) })
		default:
			if i < 0 {
				undo.Row = now.renamedSince(w, written)
			}
			text, found := now.value(undo.Slot)
			holds = found && text == w.To
		}
		if holds {
			back = append(back, undo)
		}
	}
	return back, len(back) == len(written)
}

// sameCells takes a key that is absent for an empty one, since a row may have been written before its part had that field.
func sameCells(a, b map[string]string) bool {
	for _, key := range slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b)) {
		if a[key] != b[key] {
			return false
		}
	}
	return true
}

// takesNameOf reports whether a written row was given the name of a lost one.
func (c Carry) takesNameOf(lost Carry) bool {
	return c.Part == lost.Part && c.Row == lost.Row && (c.gains() || c.Key == nameKey)
}

// renamedSince finds a written row that has lost its name: the only one that
// holds all else that was written to it. Without one, the old name stands.
func (l layout) renamedSince(w Carry, written []Carry) string {
	var fitting []string
	for _, r := range l[w.Part] {
		misfit := func(o Carry) bool {
			differs := o.Row == w.Row && o.Key != nameKey && r.values[o.Key] != o.To
			return o.Part == w.Part && (o.Row == r.id || differs)
		}
		if !slices.ContainsFunc(written, misfit) {
			fitting = append(fitting, r.id)
		}
	}
	if len(fitting) != 1 {
		return w.Row
	}
	return fitting[0]
}
