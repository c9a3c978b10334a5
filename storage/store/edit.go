package store

import (
	"bytes"
	"cmp"
	"errors"
	"os"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"riposte/engine/campaign"
	"riposte/engine/problem"
	"riposte/storage/disk"
	"riposte/storage/internal/version1"
)

var errEdited = problem.New("storage.edited")

// readEdited reads a document whatever its layout and checksum, as a text
// editor leaves it. The error is errGarbled if it is no longer JSON.
func readEdited[T any](path string, parse func([]byte) (T, error)) (v T, version int, _ error) {
	text, _, err := disk.ReadFile(path, maxDocument)
	text = bytes.TrimPrefix(text, byteOrderMark)
	if err != nil || !utf8.Valid(text) || !gjson.ValidBytes(text) {
		return v, 0, errGarbled
	}
	version, data := int(gjson.GetBytes(text, "version").Int()), gjson.GetBytes(text, "data|@ugly")
	if version > latestVersion {
		return v, 0, problem.New("storage.newer", version, latestVersion)
	}
	if version < firstVersion || !data.IsObject() {
		return v, 0, errGarbled
	}
	v, err = parse([]byte(data.Raw))
	if isNewer(err) {
		err = errors.Unwrap(err) // Here it is a slip of the hand.
	}
	return v, version, err
}

// whyGarbled tells an edit of campaign.json or roster.json from other damage.
func (c *Campaign) whyGarbled(name string) error {
	if name == headFile {
		_, _, err := readEdited(c.path(name), parseHead)
		return cmp.Or(err, errEdited)
	}
	_, _, err := readEdited(c.path(name), c.parseRoster)
	return cmp.Or(err, errEdited)
}

// judgeEdit offers to keep an edit that is valid. A failing disk can change a
// digit too, but never a file's length: that alone is taken for the GM's hand.
func (c *Campaign) judgeEdit(d Damage, lastGood []byte) Damage {
	if _, _, err := c.edited(d.File); err != nil {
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

// edited returns the content of an edited file as it would be saved, and
// whether the first version holds it.
func (c *Campaign) edited(name string) (data []byte, fitsFirst bool, _ error) {
	if name == headFile {
		h, version, err := readEdited(c.path(name), parseHead)
		if err != nil {
			return nil, false, err
		}
		if h.Ruleset != c.head.Ruleset {
			return nil, false, problem.New("storage.system_changed")
		}
		if h.Name = tidy(h.Name); h.Name == "" {
			return nil, false, problem.New("storage.name_needed")
		}
		data, err := h.encode()
		return data, version == firstVersion && version1.Head(data), err
	}
	r, _, err := readEdited(c.path(name), c.parseRoster)
	if err != nil {
		return nil, false, err
	}
	data, err = r.Encode()
	return r.form.unknown.Into(data), r.form.fitsFirst, cmp.Or(err, c.judgeSheets(r.Roster))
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
	data, fitsFirst, err := c.edited(name)
	if err != nil {
		return c.unusable(name, err)
	}
	version := c.headDoc.version
	if name == rosterFile {
		version, err = c.versionFor(func() bool { return fitsFirst })
	} else if version == firstVersion && !fitsFirst {
		version, err = latestVersion, c.backUp(true)
	}
	if err != nil {
		return err
	}
	now := c.store.now()
	if err := c.keepDamaged(spare(name), now); err != nil {
		return problem.At(err, "storage.not_saved", c.path(damagedDir))
	}
	sealed, _ := seal(version, data, 0)
	return c.supplant(name, sealed, now)
}
