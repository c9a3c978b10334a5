package author

import (
	"slices"
	"strings"

	"riposte/engine/game"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/systems/custom"
	"riposte/engine/typed"
	"riposte/engine/valid"
	"riposte/ui/internal/rules/games"
	"riposte/ui/internal/widgets"
)

var mostItems = map[string]int{
	game.InFields: game.MaxFields, game.InDerived: game.MaxDerived, game.InWeaponFields: game.MaxWeaponFields,
}

// rivals lists the items whose keys must differ from those of a list.
func (e *editor) rivals(list string) []name {
	if list == game.InWeaponFields {
		return e.items(list)
	}
	life := []name{{"hp", e.T("author.name.hp")}, {"max_hp", e.T("author.name.max_hp")}}
	return slices.Concat(life, e.items(game.InFields), e.items(game.InDerived))
}

func (e *editor) add(list, label string) error {
	label = strings.Join(strings.Fields(label), " ")
	rivals, count := e.rivals(list), len(e.items(list))
	switch {
	case label == "":
		return problem.New("author.label_needed")
	case count >= mostItems[list]:
		return problem.New("too_many_rows", mostItems[list])
	case slices.ContainsFunc(rivals, func(n name) bool { return typed.Fold(n.label) == typed.Fold(label) }):
		return problem.New("author.label_taken", label)
	}
	if err := valid.Text(label, valid.MaxName); err != nil {
		return err
	}
	key, next := freeKey(label, rivals), game.Place{List: list, Item: -1}
	e.pagers[list].TurnTo(count)
	e.reshape(func() {
		if list == game.InDerived {
			e.game.Derived = append(e.game.Derived, game.Derived{Key: key, Label: label, Formula: "0"})
			next = game.Place{List: list, Item: count, Key: "formula"}
		} else {
			*e.fields(list) = append(*e.fields(list), sheet.GameField{Key: key, Label: label})
		}
	})
	e.focus(next)
	return nil
}

func (e *editor) swap(list string, i, j int) {
	e.reshape(func() {
		if fields := *e.fields(list); list != game.InDerived {
			fields[i], fields[j] = fields[j], fields[i]
		} else {
			e.game.Derived[i], e.game.Derived[j] = e.game.Derived[j], e.game.Derived[i]
		}
	})
}

// holders lists the sheets that have a value in a field.
func (e *editor) holders(list string, i int) []games.Holder {
	schema := e.Campaign.Ruleset().Schema()
	switch list {
	case game.InFields:
		return games.Held(e.Campaign.Roster(), "", schema.GamePath(sheet.Path{}, e.game.Fields[i].Key).Key)
	case game.InWeaponFields:
		return games.Held(e.Campaign.Roster(), "weapon", schema.GamePath(sheet.Path{Part: sheet.WeaponsPart, Row: 1}, e.game.WeaponFields[i].Key).Key)
	}
	return nil
}

func fits(kind sheet.Kind, text string) bool {
	return custom.System.Check(game.Game{Fields: []sheet.GameField{{Key: "v", Kind: kind, Default: game.Text(text)}}}) == nil
}

// setKind says how many sheets have a value that the new kind cannot hold.
func (e *editor) setKind(list string, i int, kind sheet.Kind) {
	f := &(*e.fields(list))[i]
	unfit := slices.DeleteFunc(e.holders(list, i), func(h games.Holder) bool {
		return !slices.ContainsFunc(h.Values, func(text string) bool { return !fits(kind, text) })
	})
	e.reshape(func() { f.Kind = kind })
	e.focus(game.Place{List: list, Item: i, Key: "default"})
	if len(unfit) > 0 && len(e.faults) == 0 {
		e.Notify(e.T("author.unfit", f.Title(), len(unfit)), nil)
	}
}

// without returns the game less an item.
func (e *editor) without(list string, i int) game.Game {
	less := &editor{game: e.game.Clone()}
	if list == game.InDerived {
		less.game.Derived = slices.Delete(less.game.Derived, i, i+1)
	} else {
		*less.fields(list) = slices.Delete(*less.fields(list), i, i+1)
	}
	return less.game
}

// users names the formulas that would break without an item.
func (e *editor) users(list string, i int) (titles []string) {
	for _, f := range custom.System.Check(e.without(list, i)) {
		if f.List == list && f.Item >= i {
			f.Item++
		}
		if !slices.ContainsFunc(e.faults, func(old game.Fault) bool { return old.Place == f.Place }) {
			titles = append(titles, e.title(f.Place))
		}
	}
	return titles
}

// askToRemove refuses while a formula needs the item, and asks first if sheets have values in it.
func (e *editor) askToRemove(list string, i int) {
	e.Flush()
	users, holders := e.users(list, i), e.holders(list, i)
	dialog := &widgets.Dialog{Title: e.T("author.remove.title", e.items(list)[i].label)}
	switch {
	case len(users) > 0:
		dialog.Content = widgets.NewWrapped(e.T("author.remove.used", e.some(users)))
	case len(holders) > 0:
		var names []string
		for _, h := range holders {
			names = append(names, h.Name)
		}
		dialog.Content, dialog.Confirm = widgets.NewWrapped(e.T("author.remove.held", len(holders), e.some(names))), e.T("author.remove")
		dialog.OnConfirm = func() error {
			e.remove(list, i)
			return nil
		}
	default:
		e.remove(list, i)
		return
	}
	dialog.Show(e.Window, e.Printer)
}

func (e *editor) some(names []string) string {
	return widgets.Abridge(strings.Join(names, e.T("join.list")), 160)
}

// remove offers to put the item back, whatever else has changed by then.
func (e *editor) remove(list string, i int) {
	before, gone := &editor{game: e.game.Clone()}, e.items(list)[i]
	e.reshape(func() { e.game = e.without(list, i) })
	e.Notify(e.T("author.removed", gone.label), func() {
		if slices.ContainsFunc(e.rivals(list), func(n name) bool { return n.key == gone.key }) {
			return
		}
		at := min(i, len(e.items(list)))
		e.reshape(func() {
			if list == game.InDerived {
				e.game.Derived = slices.Insert(e.game.Derived, at, before.game.Derived[i])
			} else {
				*e.fields(list) = slices.Insert(*e.fields(list), at, (*before.fields(list))[i])
			}
		})
	})
}
