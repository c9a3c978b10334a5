package store

import (
	"cmp"
	"errors"
	"os"

	"riposte/engine/campaign"
	"riposte/engine/problem"
	"riposte/storage/disk"
)

var errEdited = problem.New("storage.edited")

// readEdited reads a document as a text editor leaves it.
func readEdited[T any](path string, parse parser[T]) (v T, version int, _ error) {
	text, _, _ := disk.ReadFile(path, maxDocument) // One that is gone is no JSON either.
	content, err := disk.UnsealEdited(text)
	if err != nil {
		return v, 0, err
	}
	if v, err = parse(content); isNewer(err) {
		err = errors.Unwrap(err) // Here it is a slip of the hand.
	}
	return v, content.Version, err
}

// whyGarbled tells an edit of campaign.json or roster.json from other damage.
func (c *Campaign) whyGarbled(name string) error {
	if name == headFile {
		_, err := c.editedHead()
		return cmp.Or(err, errEdited)
	}
	_, _, err := readEdited(c.path(name), c.parseRoster)
	return cmp.Or(err, errEdited)
}

// judgeEdit offers to keep an edit that is valid. A failing disk can change a
// digit too, but never a file's length: that alone is taken for the GM's hand.
func (c *Campaign) judgeEdit(d Damage, lastGood []byte) Damage {
	if _, err := c.edited(d.File); err != nil {
		d.Cause = err
		return d
	}
	info, err := os.Stat(d.Path)
	switch {
	case lastGood == nil:
		d.Remedy = KeepEdit
	case err == nil && info.Size() == int64(len(lastGood)):
		d.Other = KeepEdit
	default:
		d.Remedy, d.Other = KeepEdit, RestoreCopy
	}
	return d
}

// edited returns an edited file as it would be saved. It is taken to follow its last good copy.
func (c *Campaign) edited(name string) ([]byte, error) {
	data, err := encoded(c.editedHead())
	if name == rosterFile {
		data, err = encoded(c.editedRoster())
	}
	if err != nil {
		return nil, err
	}
	_, sealed := document{name: name, saves: c.lineageOf(spare(name))}.sealed(data)
	return sealed, nil
}

func (c *Campaign) editedHead() (head, error) {
	h, _, err := readEdited(c.path(headFile), parseHead)
	switch h.Name = tidy(h.Name); {
	case h.Ruleset != "" && h.Ruleset != c.head.Ruleset:
		err = problem.New("storage.system_changed")
	case err != nil:
	case h.Name == "":
		err = problem.New("storage.name_needed")
	}
	return h, err
}

func (c *Campaign) editedRoster() (*campaign.Roster, error) {
	r, _, err := readEdited(c.path(rosterFile), c.parseRoster)
	if err != nil {
		return nil, err
	}
	if err := c.judgeSheets(r); err != nil {
		return nil, err
	}
	// The file may have been behind the open scene.
	if saved, _, found := load(c.folder, rosterFile, c.parseRoster); found {
		r.Apply(saved.PatchTo(c.Roster()))
	}
	_, err = c.owed(r)
	return r, err
}

// judgeSheets refuses what the sheet editor would. Sheets that are as they
// were saved pass, whatever has become of the rulings since.
func (c *Campaign) judgeSheets(edited *campaign.Roster) error {
	schema, rows := c.Ruleset().Schema(), c.Rulings().Rows(c.Ruleset())
	for _, character := range append(edited.Characters(), edited.Search(campaign.Query{Kind: campaign.Bin})...) {
		saved, known := c.roster.Get(character.ID)
		if known && len(schema.Diff(saved.Sheet, character.Sheet)) == 0 {
			continue
		}
		if _, errs := schema.Build(schema.Form(character.Sheet), rows); len(errs) > 0 {
			return problem.At(errs[0].Located(), "campaign.at_character", cmp.Or(character.Sheet.Name, character.ID))
		}
	}
	return nil
}

// keepEdit seals an edited file. The last good copy is kept too, as the way back.
func (c *Campaign) keepEdit(name string) error {
	sealed, err := c.edited(name)
	if err != nil {
		return c.unusable(name, err)
	}
	if c.outdated() {
		// The edit is about to be written in the present format, and the rest must follow.
		if err := c.backUp(true); err != nil {
			return err
		}
	}
	now := c.store.now()
	if err := c.keepDamaged(spare(name), now); err != nil {
		return problem.At(err, "storage.not_saved", c.path(damagedDir))
	}
	return c.supplant(name, sealed, now)
}
