package exchange

import (
	"slices"

	"riposte/assets/gear"
	"riposte/engine/campaign"
	"riposte/engine/problem"
	"riposte/engine/sheet"
)

// inPlay fits the file's sheet to the character that it updates.
func (j *judge) inPlay(d *draft, filed sheet.Sheet, old *campaign.Character, action Action) sheet.Sheet {
	// A whole sheet may be older than the latest fight. A list of HP alone is meant to set them.
	if had := j.roster.Had(old.ID); (j.Veterans[old.ID] || len(had) > 0) && !old.Template && (j.File.Format == JSON || j.given[d.section][maxHPPath]) {
		kept := j.schema.KeepState(filed, old.Sheet, had)
		if action != Skip {
			j.noteKept(filed, kept)
		}
		filed = kept
	}
	return j.pack(filed, old.Sheet)
}

// noteKept says where a character stays as play has left them, and not as the file has them.
func (j *judge) noteKept(filed, kept sheet.Sheet) {
	for _, c := range j.schema.Changes(filed, kept) {
		switch {
		case c.Part == sheet.ResourcesPart:
			j.note(problem.New("exchange.note.kept_count", kept.Name, c.Row, c.To, c.From))
		case c.Field.Key != sheet.KeptKey:
			j.note(problem.New("exchange.note.kept_value", kept.Name, j.schema.Mention(c.Path).String(), c.To, c.From))
		case c.To == "true":
			j.note(problem.New("exchange.note.kept_row", kept.Name, c.Row))
		default:
			j.note(problem.New("exchange.note.gone_row", kept.Name, c.Row))
		}
	}
}

// pack makes a bare count that is new to a character the item that it is named like, if any.
func (j *judge) pack(s, old sheet.Sheet) sheet.Sheet {
	for _, r := range s.Resources {
		if r.Max != nil || r.Value == 0 || old.Resource(r.Name) != nil || slices.ContainsFunc(s.Abilities, func(a sheet.Ability) bool { return a.Uses == r.Name }) {
			continue
		}
		if ware, known := j.ware(r.Name); known {
			without := s
			without.Resources = slices.DeleteFunc(slices.Clone(s.Resources), func(o sheet.Resource) bool { return o.Name == r.Name })
			if packed, left, err := j.schema.Put(without, ware.Times(r.Value)); err == nil && left == 0 {
				s = packed
			}
		}
	}
	return s
}

func (j *judge) ware(name string) (t sheet.Thing, known bool) {
	if j.wares == nil {
		j.wares = map[string]sheet.Thing{}
		for _, t := range slices.Backward(gear.Known(j.roster, j.rulings)) {
			for _, name := range t.Names() {
				if t.IsItem() {
					j.wares[sheet.Stem(name)] = t
				}
			}
		}
	}
	t, known = j.wares[sheet.Stem(name)]
	return t, known
}
