package report

import (
	"cmp"
	"slices"

	"riposte/assets/locale"
	"riposte/engine"
)

// secretive is a Subject that has a players' copy.
type secretive interface {
	// holdsSecrets is false if that copy would be the same as the GM's.
	holdsSecrets() bool
}

// HoldsSecrets reports whether the GM's copy of a subject could tell the
// players something that their own copy would not.
func HoldsSecrets(s Subject) bool {
	secret, ok := s.(secretive)
	return ok && secret.holdsSecrets()
}

func (Log) holdsSecrets() bool { return true }

func (s Sheets) holdsSecrets() bool {
	return slices.ContainsFunc(s.Characters, func(c engine.Sheet) bool {
		return c.Side == engine.NPC || c.Notes != "" || c.Alias != "" || len(c.Tags) > 0
	})
}

func (r Roster) holdsSecrets() bool {
	return slices.ContainsFunc(r.Characters, func(c engine.Sheet) bool { return c.Side == engine.NPC || c.Alias != "" })
}

// forPlayers returns the sheets under the names that players know, without what the GM wrote about them.
func forPlayers(sheets []engine.Sheet) []engine.Sheet {
	sheets = slices.Clone(sheets)
	for i := range sheets {
		c := &sheets[i]
		c.Name = cmp.Or(c.Alias, c.Name)
		c.Alias, c.Notes, c.Tags = "", "", nil
	}
	return sheets
}

// TitleOf names the copy of a subject that these options give.
func TitleOf(s Subject, o Options) string {
	p := locale.New(o.Language)
	if !o.Players {
		return s.Title(p)
	}
	if sheets, ok := s.(Sheets); ok {
		sheets.Characters = forPlayers(sheets.Characters)
		s = sheets
	}
	return p.T("report.players_copy") + " " + s.Title(p)
}
