package author

import (
	"slices"

	"riposte/engine/campaign"
	"riposte/engine/game"
	"riposte/engine/sheet"
	"riposte/ui/internal/widgets"
)

// everyone counts the bin, since what is in it can come back.
func everyone(r *campaign.Roster) []campaign.Character {
	return append(r.Characters(), r.Search(campaign.Query{Kind: campaign.Bin})...)
}

// Held lists the sheets that have a value other than its default in a field.
// Part is a part's column, or empty.
func Held(r *campaign.Roster, part, key string) (holders []Holder) {
	schema := r.Ruleset().Schema()
	for _, c := range everyone(r) {
		holder := Holder{Name: c.Sheet.Name}
		for path, text := range schema.Form(c.Sheet) {
			if path.Part == part && path.Key == key && isSet(schema, path, text) {
				holder.Values = append(holder.Values, text)
			}
		}
		if holder.Values != nil {
			holders = append(holders, holder)
		}
	}
	return holders
}

// Holder is a sheet that has values in a field.
type Holder struct {
	Name   string
	Values []string
}

func isSet(schema *sheet.Schema, path sheet.Path, text string) bool {
	f, _ := schema.Field(path)
	return text != f.Default && (f.Default != "" || text != "0")
}

// Broken names the sheets whose effects work now, and would not under other rules.
func Broken(r *campaign.Roster, other *game.Rules) (names []string) {
	for _, c := range everyone(r) {
		if !other.Runs(c.Sheet) && r.Ruleset().Game().Runs(c.Sheet) {
			names = append(names, c.Sheet.Name)
		}
	}
	return names
}

// held lists the sheets that have a value in a list's item.
func (e *Editor) held(list, key string) []Holder {
	at, schema := sheet.Path{}, e.Campaign.Ruleset().Schema()
	if list == game.InWeaponFields {
		at = sheet.Path{Part: sheet.WeaponsPart, Row: 1}
	} else if list != game.InFields {
		return nil
	}
	return Held(e.Campaign.Roster(), at.Part, schema.GamePath(at, key).Key)
}

func (e *Editor) holders(list, key string) (names []string) {
	for _, h := range e.held(list, key) {
		names = append(names, h.Name)
	}
	return names
}

// canBecome reports whether the game can do without something, and if not, says what uses it.
func (e *Editor) canBecome(less game.Game, what string) bool {
	var users []string
	for _, f := range e.rules.System.Check(less) {
		old := func(o game.Fault) bool { return o.List == f.List && o.Name == f.Name && o.Key == f.Key }
		if !slices.ContainsFunc(e.faults, old) {
			users = append(users, e.where(f))
		}
	}
	if rules, err := e.rules.System.Bind(less.JSON()); err == nil {
		users = Broken(e.Campaign.Roster(), rules)
	}
	if len(users) > 0 {
		e.Notify(e.T("author.in_use", what, e.some(slices.Compact(users))), nil)
	}
	return len(users) == 0
}

func (e *Editor) some(names []string) string {
	return widgets.Abridge(e.JoinList(names), 160)
}
