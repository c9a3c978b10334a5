package exchange

import (
	"maps"
	"slices"
	"strings"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
)

// Action is what is done with a character of the file.
type Action string

// The actions. The last three settle a name that the roster already has.
const (
	// Undecided is such a name with no choice made, which holds the import back.
	Undecided Action = ""
	Add       Action = "add"
	Update    Action = "update"
	KeepBoth  Action = "keep"
	Skip      Action = "skip"
)

// ClashActions lists what can be done about a name that the roster already has.
func ClashActions() []Action { return []Action{Update, KeepBoth, Skip} }

// Import says how to take a file into a campaign.
type Import struct {
	File *File
	// Targets has one item for each of the file's columns.
	Targets []Target
	// Fill holds values for those characters who have none.
	Fill sheet.Form
	// OnClash is for every name that the roster has, unless Choices, which is
	// by a character's index in the file, says otherwise.
	OnClash Action
	Choices map[int]Action
	// Templates says whether new NPCs are templates. If it is nil, creatures are.
	Templates *bool
	// Veterans has the IDs of those who have been in play. An update keeps their wounds.
	Veterans map[string]bool

	// armoury is what a file of gear goes into.
	armoury campaign.Armoury
	roster  *campaign.Roster
	rulings fight.Rulings
	rows    []sheet.TableRow
}

// NewImport returns an import with the columns read as their headings say.
func NewImport(f *File, roster *campaign.Roster, rulings fight.Rulings) *Import {
	rs := roster.Ruleset()
	im := &Import{File: f, Fill: sheet.Form{}, Choices: map[int]Action{}, roster: roster, rulings: rulings, rows: rulings.Rows(rs)}
	im.Targets = f.targets(rs)
	im.dropPoorGuesses()
	if f.labelled != nil {
		im.dropOutranked()
		im.dropChanceMatch()
	}
	for i, column := range f.Columns {
		if column.role.gauge && im.Targets[i].Use == AsExtra {
			im.Targets[i].Use = AsResource
		}
	}
	if f.isBestiary() {
		im.fillUsual()
	}
	return im
}

// Clone returns a copy for another goroutine, to be judged against this roster.
func (im *Import) Clone(roster *campaign.Roster) *Import {
	c := *im
	c.Targets, c.Fill, c.Choices, c.roster = slices.Clone(im.Targets), maps.Clone(im.Fill), maps.Clone(im.Choices), roster
	return &c
}

func (f *File) targets(rs fight.Ruleset) (all []Target) {
	g := glossaryOf(rs)
	for start := 0; start < len(f.Columns); start = len(all) {
		var headings []string
		for _, c := range f.Columns[start:] {
			if c.section != f.Columns[start].section {
				break
			}
			if c.role.extra || c.role.stat != "" {
				c.Heading = ""
			}
			headings = append(headings, c.Heading)
		}
		all = append(all, g.targetsOf(headings)...)
	}
	for i, c := range f.Columns {
		if c.role.stat != "" {
			all[i] = g.statTarget(c.role.stat)
		}
		// In a JSON sheet the game's values stand apart, so a key beside them is the sheet's own.
		if path := all[i].Path; f.Format == JSON && path.Part != "" && all[i].Use == AsField && strings.Count(c.Heading, " ") == 2 {
			if own := g.schema.PathOf(path.Part, path.Row-1, path.Key); own.Key != "" && own.Row == path.Row {
				all[i].Path = own
			}
		}
	}
	return all
}

func (im *Import) sheets() *sheet.Schema { return im.roster.Ruleset().Schema() }

// Lacking lists the fields that every character needs and that no column gives.
func (im *Import) Lacking() (paths []sheet.Path) {
	if im.File.HoldsGear() {
		return nil
	}
	given := fieldsIn(im.Targets)
	for _, f := range im.sheets().Fields {
		path := sheet.Path{Key: f.Key}
		if most, ok := maximumOf(im.sheets(), path); f.Required && !given[path] && (!ok || !given[most]) {
			paths = append(paths, path)
		}
	}
	return paths
}

// Remap reads the column with this heading, or this letter, in another way.
func (im *Import) Remap(column string, to Target) error {
	for _, matches := range []func(Column) bool{
		func(c Column) bool { return squash(c.Heading) == squash(column) },
		func(c Column) bool { return squash(c.Place) == squash(column) },
	} {
		for i, c := range im.File.Columns {
			if matches(c) {
				im.Targets[i] = to
			}
		}
		if slices.ContainsFunc(im.File.Columns, matches) {
			return nil
		}
	}
	return problem.New("exchange.no_such_column", column)
}

// FieldNamed returns the field that a key or a label stands for.
func FieldNamed(rs fight.Ruleset, name string) (sheet.Path, error) {
	if t := glossaryOf(rs).targetsOf([]string{name})[0]; t.Use == AsField {
		return t.Path, nil
	}
	return sheet.Path{}, problem.New("exchange.no_such_field", name)
}
