package report

import (
	"reflect"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/story"
	"riposte/storage/store"
)

// Subject is something of a campaign to write.
type Subject struct {
	kind *kind
	// source goes to story.TellCampaign alone: a kind gets only what its reader may know.
	source story.Source
	game
}

// game is what sheets and the GM screen need beside the campaign's contents.
type game struct {
	ruleset fight.Ruleset
	rulings fight.Rulings
	// image, if set, returns the portrait that a sheet names.
	image func(name string) ([]byte, error)
}

// kind is one sort of printout.
type kind struct {
	formats []Format
	title   func(*locale.Printer, story.Campaign) string
	write   func(*job, story.Campaign) error
	// oneCopy is set if it is the same for every reader, and so is not marked as anyone's.
	oneCopy bool
}

var (
	logKind       = &kind{formats: []Format{PDF, HTML, Markdown, Plain, CSV, Script}, title: logTitle, write: writeLog}
	chronicleKind = &kind{formats: []Format{PDF, HTML, Markdown, Plain}, title: chronicleTitle, write: writeChronicle}
	sheetsKind    = &kind{formats: []Format{PDF}, title: sheetsTitle, write: writeSheets}
	rosterKind    = &kind{formats: []Format{PDF}, title: titled("report.roster"), write: writeRoster}
	blankKind     = &kind{formats: []Format{PDF}, title: titled("report.blank_sheet"), write: writeBlankSheet, oneCopy: true}
	screenKind    = &kind{formats: []Format{PDF}, title: titled("report.screen"), write: writeScreen, oneCopy: true}
)

func titled(key string) func(*locale.Printer, story.Campaign) string {
	return func(p *locale.Printer, _ story.Campaign) string { return p.T(key) }
}

func subjectOf(k *kind, c *store.Campaign, source story.Source) Subject {
	source.Name, source.Roster, source.Read = c.Name(), c.Roster(), c.ReadShared
	return Subject{k, source, game{c.Ruleset(), c.Rulings(), c.Portrait}}
}

// Log is the record of some fights, which are read only when it is written.
func Log(c *store.Campaign, fights ...store.FightInfo) Subject {
	return subjectOf(logKind, c, story.Source{Fights: stored(fights)})
}

// Chronicle is evenings of the journal. Options.Full adds the logs of their fights, in brief.
func Chronicle(c *store.Campaign, evenings ...store.Evening) Subject {
	var source story.Source
	for _, e := range evenings {
		source.Evenings = append(source.Evenings, Stored(e))
	}
	return subjectOf(chronicleKind, c, source)
}

// Stored returns an evening as it is to be told.
func Stored(e store.Evening) story.StoredEvening {
	return story.StoredEvening{Evening: e.Evening, Fights: stored(e.Fights), Interludes: stored(e.Interludes), Awards: e.Awards, Scores: e.Scores}
}

func stored(fights []store.FightInfo) (all []story.StoredFight) {
	for _, f := range fights {
		all = append(all, story.StoredFight{Number: f.Number, Title: f.Title, PlayersTitle: f.PlayersTitle, Started: f.Started, Ended: f.Ended})
	}
	return all
}

// Sheets is character sheets, each on its own page, except that several NPCs are cards.
func Sheets(c *store.Campaign, sheets ...sheet.Sheet) Subject {
	return subjectOf(sheetsKind, c, story.Source{Sheets: sheets})
}

// Roster is characters in one table, a row for each.
func Roster(c *store.Campaign, sheets ...sheet.Sheet) Subject {
	return subjectOf(rosterKind, c, story.Source{Sheets: sheets})
}

// BlankSheet is a sheet to fill in with a pencil. It is for handing out, so it does not name the campaign.
func BlankSheet(c *store.Campaign) Subject {
	return Subject{kind: blankKind, game: game{ruleset: c.Ruleset(), rulings: c.Rulings()}}
}

// Screen is the GM's screen: the system's tables, under the campaign's rulings, on one page.
func Screen(c *store.Campaign) Subject { return subjectOf(screenKind, c, story.Source{}) }

// Formats lists those that it can be written in. A script holds one fight only.
func (s Subject) Formats() []Format {
	if len(s.source.Fights) > 1 {
		return s.kind.formats[:len(s.kind.formats)-1]
	}
	return s.kind.formats
}

// IsChronicle reports whether Options.Full adds logs, and not dice.
func (s Subject) IsChronicle() bool { return s.kind == chronicleKind }

// HasPlayersCopy is false of the GM screen alone.
func (s Subject) HasPlayersCopy() bool { return s.kind != screenKind }

// HoldsSecrets reports whether the players' copy may lack more than the campaign's name.
func (s Subject) HoldsSecrets() bool {
	for _, sheet := range s.source.Sheets {
		if known, _ := story.PlayersSheet(sheet); !reflect.DeepEqual(known, sheet) {
			return true
		}
	}
	return len(s.source.Fights)+len(s.source.Evenings) > 0
}

// outline tells the subject without reading any fight.
func (s Subject) outline(reader story.Reader) story.Campaign {
	s.source.Read = nil
	return story.TellCampaign(s.source, reader)
}

// Title is what the GM calls it.
func (s Subject) Title(p *locale.Printer) string { return s.kind.title(p, s.outline(story.GM)) }

// CopyTitle names the copy that these options give, for its file.
func (s Subject) CopyTitle(o Options) string {
	p := locale.New(o.Language)
	return oneLine(s.mark(p, o) + " " + s.kind.title(p, s.outline(o.reader())))
}

// mark says whose copy it is.
func (s Subject) mark(p *locale.Printer, o Options) string {
	switch {
	case s.kind.oneCopy:
		return ""
	case o.Players:
		return p.T("report.players_copy")
	}
	return p.T("export.gm_copy")
}
