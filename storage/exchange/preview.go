package exchange

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-json"
	"golang.org/x/text/unicode/norm"

	"riposte/engine/campaign"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/typed"
	"riposte/engine/valid"
	"riposte/storage/store"
)

// Preview is what an import would do. Nothing has changed yet.
type Preview struct {
	// Entries has one item for each of the file's characters.
	Entries []Entry
	// Notes says what is left out or assumed. They do not hold the import back.
	Notes []error
	// HPColumns are those to choose from for the first character whose HP are given by part.
	HPColumns []int
	// Game is the campaign's with the new fields, or nil if there are none.
	// It goes to Campaign.ExtendGame before the import is made.
	Game json.RawMessage
	// Schema describes the entries' sheets.
	Schema *sheet.Schema
	// fault is why the game cannot have the new fields.
	fault error
	put   func(*campaign.Roster, []Entry) error
}

// Entry is what becomes of one character.
type Entry struct {
	Character
	// Gear is set, and of the Character only the name, if the file holds gear.
	Gear   sheet.Thing
	Action Action
	// Template is set if a character who is added is one. An update leaves that as it is.
	Template bool
	// Experience is what beating a creature is worth.
	Experience int
	// Match is the ID of the roster's character of the same name, if any, and
	// Changes is what updating them would change. Same is set if nothing would.
	Match   string
	Changes []sheet.Difference
	Same    bool
	// Problems, each with its place, hold the import back unless it is skipped.
	Problems []error
}

// Progress is told how many of some things are done.
type Progress func(done, total int)

// Preview works out the import. It fails only if ctx ends.
func (im *Import) Preview(ctx context.Context, progress Progress) (*Preview, error) {
	preview := &Preview{Notes: slices.Clone(im.File.notes)}
	im = im.withNewFields(preview)
	preview.Schema = im.sheets()
	j := &judge{formMaker: newFormMaker(im), preview: preview,
		unmatched: map[string][]campaign.Character{}, taken: map[string]int{}, seen: map[string]bool{}}
	entry := j.entry
	if preview.put = putAll; im.File.HoldsGear() {
		entry = newGearJudge(j).entry
		preview.put = func(r *campaign.Roster, entries []Entry) error { return putGear(r, im.armoury, entries) }
	} else {
		j.meetRoster()
	}
	for i := range im.File.records {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		j.preview.Entries = append(j.preview.Entries, entry(i))
		progress(i+1, im.File.Len())
	}
	j.numberCopies()
	return j.preview, nil
}

type judge struct {
	*formMaker
	preview *Preview
	// unmatched holds the roster by name, less those that the file has already met.
	unmatched map[string][]campaign.Character
	// taken holds the last number given to each name in use; seen, the file's names.
	taken map[string]int
	seen  map[string]bool
	// wares has the armoury's items by the stems of their names, once one is sought.
	wares map[string]sheet.Thing
}

// meetRoster learns the names that are taken, and notes what holds for the whole file.
func (j *judge) meetRoster() {
	for _, c := range j.roster.Characters() {
		key := sameName(c.Sheet.Name)
		j.unmatched[key], j.taken[key] = append(j.unmatched[key], c), 1
	}
	if side := (sheet.Path{Key: "side"}); !fieldsIn(j.Targets)[side] && j.Fill[side] == "" {
		j.note(problem.New("exchange.note.no_side"))
	}
	if slices.ContainsFunc(j.Targets, func(t Target) bool { return t.inBlock }) {
		j.note(j.statBlockNote())
	}
	if j.File.isBestiary() {
		j.note(j.usualNotes()...)
	}
}

// sameName is equal for names that differ only in case, width or spacing.
func sameName(name string) string {
	return strings.ToLower(typed.OneLine(norm.NFKC.String(name)))
}

func (j *judge) note(notes ...error) { j.preview.Notes = append(j.preview.Notes, notes...) }

func (j *judge) entry(index int) Entry {
	r := &j.File.records[index]
	d := j.draftOf(r)
	name := d.form[sheet.Path{Key: nameKey}]
	e := Entry{Action: Add}
	if matches := j.unmatched[sameName(name)]; len(matches) > 0 {
		j.unmatched[sameName(name)] = matches[1:]
		e = j.matched(d, &matches[0], cmp.Or(j.Choices[index], j.OnClash))
	} else {
		if j.seen[name] && name != "" {
			j.note(j.File.atRecord(r, problem.New("exchange.note.name_again", name)))
		}
		e.Sheet, e.Problems = j.build(d, nil)
	}
	e.Template = campaign.IsCreature(&e.Sheet) && !r.someone
	if r.block != nil && len(j.stats) > 0 && e.Side == sheet.NPC { // Another game's experience is on another scale.
		e.Experience = r.block.Worth()
	}
	if j.Templates != nil {
		e.Template = *j.Templates && e.Side == sheet.NPC
	}
	if j.Choices[index] == Skip {
		e.Action = Skip
	}
	j.seen[name], j.taken[sameName(name)] = true, 1
	for _, note := range r.notes {
		j.note(j.File.atRecord(r, note))
	}
	j.note(d.notes...)
	j.portray(&e, r)
	return e
}

func (j *judge) matched(d *draft, old *campaign.Character, action Action) Entry {
	e := Entry{Action: action, Match: old.ID}
	base := &old.Sheet
	if action == KeepBoth || j.File.Format == JSON { // A JSON sheet is whole: what it leaves out is empty.
		base = nil
	}
	if e.Sheet, e.Problems = j.build(d, base); len(e.Problems) > 0 || action == KeepBoth {
		return e
	}
	e.Sheet = j.inPlay(d, e.Sheet, old, action)
	if base != nil {
		keepOrder(e.Extras, base.Extras)
	}
	e.Portrait, e.Changes = old.Sheet.Portrait, j.schema.Diff(old.Sheet, e.Sheet)
	if e.Same = len(e.Changes) == 0 && (d.image == nil || e.Portrait != ""); e.Same && action == Undecided {
		e.Action = Skip
	}
	return e
}

func (j *judge) build(d *draft, old *sheet.Sheet) (sheet.Sheet, []error) {
	sheet, errs := j.schema.Build(j.complete(d, old), j.rows)
	if old != nil {
		j.schema.KeepFormer(&sheet, *old)
	}
	for _, e := range errs {
		if j.preview.HPColumns == nil && d.fault == nil {
			j.preview.HPColumns = j.hpByPart(d, e)
		}
	}
	return sheet, j.problemsOf(d, errs)
}

func (j *judge) portray(e *Entry, r *record) {
	if r.image == nil {
		return
	}
	switch err := store.CheckPortrait(r.image); {
	case err == nil:
		e.Image = r.image
	case problem.Has(err, "storage.not_image"):
		j.note(j.File.atRecord(r, problem.At(err, "exchange.note.bad_image")))
	default:
		e.Problems = append(e.Problems, j.File.atRecord(r, err))
	}
}

// numberCopies renames those who are kept beside a namesake, once all names are known.
func (j *judge) numberCopies() {
	for i := range j.preview.Entries {
		e := &j.preview.Entries[i]
		if e.Action != KeepBoth {
			continue
		}
		name, stem := sameName(e.Name), valid.WithRoomForNumber(e.Name)
		for j.taken[sameName(e.Name)] > 0 {
			j.taken[name]++
			e.Name = typed.JoinNumber(stem, strconv.Itoa(j.taken[name]))
		}
		j.taken[sameName(e.Name)] = 1
	}
}
