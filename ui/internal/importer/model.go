package importer

import (
	"context"
	"io"
	"os"
	"slices"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/storage/charset"
	"riposte/storage/exchange"
)

// loader reads a file, or enough of it for exchange.Read to refuse it.
func loader(path string) func() ([]byte, error) {
	return func() ([]byte, error) {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		return io.ReadAll(io.LimitReader(file, exchange.MaxFileSize+1))
	}
}

// model is the preview without its widgets.
type model struct {
	source  func() ([]byte, error)
	options exchange.Options
	// usual is the encoding that the GM last chose. Readings are those to choose from, for a file that does not say its own.
	usual    charset.Encoding
	readings []exchange.Reading
	// armoury is what gear goes into.
	armoury campaign.Armoury
	// veterans is for the plan.
	veterans map[string]bool
	// plan is nil until the file is read with these options.
	plan *exchange.Import
	// preview is nil if the file cannot be read; err then says why.
	preview *exchange.Preview
	err     error
	// warning is set for a file that seems made for another system.
	warning error
}

// detached returns a copy for another goroutine to work on.
func (m model) detached(roster *campaign.Roster) model {
	if m.plan != nil {
		m.plan = m.plan.Clone(roster)
	}
	return m
}

// work brings the preview up to date.
func (m *model) work(ctx context.Context, roster *campaign.Roster, rulings fight.Rulings, progress exchange.Progress) {
	m.preview, m.err = nil, nil
	if m.plan == nil {
		m.err = m.read(ctx, roster, rulings)
	}
	if m.err == nil {
		m.preview, m.err = m.plan.Preview(ctx, progress)
	}
}

func (m *model) read(ctx context.Context, roster *campaign.Roster, rulings fight.Rulings) error {
	data, err := m.source()
	if err != nil {
		return err
	}
	file, err := exchange.Read(data, m.options)
	if charset.Unclear(err) {
		m.readings = exchange.Readings(ctx, data, m.options)
		if m.options.Encoding == "" && slices.ContainsFunc(m.readings, func(r exchange.Reading) bool { return r.Encoding == m.usual }) {
			m.options.Encoding = m.usual
			file, err = exchange.Read(data, m.options)
		}
	}
	switch {
	case err != nil:
		return err
	case file.HoldsGear():
		m.plan = exchange.NewGearImport(file, m.armoury, roster, rulings)
		return nil
	}
	m.plan, m.warning = exchange.NewImport(file, roster, rulings), nil
	m.plan.Veterans = m.veterans
	if rs := file.SystemFor(roster.Ruleset()); rs != nil && rs.Key() != roster.Ruleset().Key() {
		m.warning = problem.New("exchange.other_system", rs.Key(), roster.Ruleset().Key())
	}
	return nil
}

// reread sets how to read the file, which starts the choices afresh.
func (m *model) reread(change func(*exchange.Options)) {
	change(&m.options)
	m.plan = nil
}

// quick reports whether work is too short to be worth a progress bar.
func (m *model) quick() bool {
	const fewCells = 4000
	return m.plan != nil && m.plan.File.Len()*max(20, len(m.plan.Targets)) <= fewCells
}

func (m *model) entries() []exchange.Entry {
	if m.preview == nil {
		return nil
	}
	return m.preview.Entries
}

// actionsFor lists what can be done with a character.
func actionsFor(e *exchange.Entry) []exchange.Action {
	if e.Match != "" {
		return exchange.ClashActions()
	}
	return []exchange.Action{exchange.Add, exchange.Skip}
}

// settleAll gives one action to every name that the roster has.
func (m *model) settleAll(action exchange.Action) {
	m.plan.OnClash = action
	for i := range m.entries() {
		if m.preview.Entries[i].Match != "" {
			delete(m.plan.Choices, i)
		}
	}
}

func (m *model) skipProblems() {
	for i := range m.entries() {
		if len(m.preview.Entries[i].Problems) > 0 {
			m.plan.Choices[i] = exchange.Skip
		}
	}
}

func (m *model) hasMatches() bool {
	return slices.ContainsFunc(m.entries(), func(e exchange.Entry) bool { return e.Match != "" })
}

// ready reports whether the import can go ahead, and would do something.
func (m *model) ready() bool {
	return m.preview != nil && m.preview.Ready() == nil && m.preview.Count(exchange.Skip) < len(m.preview.Entries)
}

// fillable lists the fields that no column gives and that one value can stand
// in for: the side, and the required ones but the name.
func (m *model) fillable() []sheet.Path {
	paths := slices.DeleteFunc(m.plan.Lacking(), func(p sheet.Path) bool { return p.Key == "name" })
	side := sheet.Path{Key: "side"}
	if !m.plan.File.HoldsGear() && !slices.ContainsFunc(m.plan.Targets, func(t exchange.Target) bool { return t.Path == side }) {
		paths = append(paths, side)
	}
	return paths
}

// rowsOffered is how many rows of a part a column can be sent to: those in use, and one more.
func (m *model) rowsOffered(part *sheet.Part) int {
	if m.plan.File.HoldsGear() && part.Column == sheet.ConditionsPart {
		return 0
	} else if m.plan.File.HoldsGear() {
		return 1
	}
	used := 0
	for _, t := range m.plan.Targets {
		if t.Path.Part == part.Column {
			used = max(used, t.Path.Row)
		}
	}
	return min(used+1, part.Most)
}

// doneAhead makes a long edit now, off the UI goroutine. What it returns takes
// the result, or edits again if the roster has changed meanwhile.
func doneAhead(roster *campaign.Roster, edit func(*campaign.Roster) error) (func(*campaign.Roster) error, error) {
	edited := roster.Clone()
	err := edit(edited)
	return func(r *campaign.Roster) error {
		if !roster.PatchTo(r).Empty() {
			return edit(r)
		}
		*r = *edited
		return nil
	}, err
}
