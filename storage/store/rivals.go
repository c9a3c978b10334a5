package store

import (
	"bytes"
	"cmp"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"riposte/storage/backup"
	"riposte/storage/disk"
	"riposte/storage/upgrade"
)

// keepSittingCopy writes a document under a name of this sitting's own, which
// no sync service has an older file for. The file and its spare are on the disk,
// so it does not wait for that. Copies that it has grown from are removed.
func (f folder) keepSittingCopy(doc document, sealed []byte, first bool) {
	own := spare(doc.mark + "." + doc.name)
	err := f.disk.Do("copy", f.path(own), func() error { return os.WriteFile(f.path(own), sealed, 0o666) })
	if err != nil || !first {
		return
	}
	for _, other := range f.sittingCopies(doc.name) {
		if other != own && doc.saves.covers(f.lineageOf(other)) {
			_ = f.disk.Remove(f.path(other)) // It does no harm where it is.
		}
	}
}

func (f folder) sittingCopies(name string) []string {
	names, _ := fs.Glob(os.DirFS(f.dir), spare("*."+name)) // The pattern is sound.
	return names
}

// rival is a copy of campaign.json, roster.json or a fight that the file has not grown from.
type rival struct {
	original, from string
	sealed         []byte
	saves          lineage
	// differs is false if it holds just what the file does.
	differs bool
}

// rivals lists those that are not conflicted copies yet, the latest first.
func (c *Campaign) rivals(name string) (found []rival) {
	dated, _ := fs.Glob(os.DirFS(c.dir), path.Join(backup.Dir, "[0-9]*", name)) // The pattern is sound.
	var all []rival
	for _, other := range slices.Concat([]string{spare(name)}, c.sittingCopies(name), dated) {
		all = append(all, rival{original: name, from: other, saves: c.lineageOf(other)})
	}
	slices.SortStableFunc(all, func(a, b rival) int { return b.saves.latest() - a.saves.latest() })
	// The file is read last: while another program saves, it can only be ahead of its copies.
	ours := c.lineageOf(name)
	kept := []lineage{ours}
	for _, other := range c.conflicts() {
		if conflictOf(other) == name {
			kept = append(kept, c.lineageOf(other))
		}
	}
	for _, r := range all {
		// If neither has a lineage, any difference from the spare may be a loss.
		unknown := len(ours)+len(r.saves) == 0 && r.from == spare(name)
		if !unknown && slices.ContainsFunc(kept, func(l lineage) bool { return l.covers(r.saves) }) {
			continue
		}
		var err error
		if r.sealed, _, err = disk.ReadFile(c.path(r.from), maxDocument); err == nil {
			r.differs, err = c.differs(name, r.sealed)
		}
		if err == nil && !disk.Exists(c.path(keptName(name, r.sealed))) {
			found, kept = append(found, r), append(kept, r.saves)
		}
	}
	return found
}

// fightRivals lists the fights that the latest backups have more of, as after a
// sync service has put back a fight together with its spare. Unless
// thorough, it looks only at the current fight and the latest, which is quick.
func (c *Campaign) fightRivals(thorough bool) (found []rival) {
	const backupsSearched, latestFights = 3, 20
	all, alike := c.shelf().List(), map[string]int64{}
	for _, b := range all[:min(len(all), backupsSearched)] {
		opened := c.shelf().Open(b)
		if opened.ForGood && !c.outdated() {
			break // It and those before it were searched before the upgrade.
		}
		names := slices.DeleteFunc(opened.Names(), func(name string) bool { return !strings.HasPrefix(name, fightsDir) })
		if !thorough && len(names) > latestFights {
			names = append(names[len(names)-latestFights:], journalFile(c.head.Current))
		}
		for _, name := range names {
			if alike[name] == opened.Size(name) {
				continue
			}
			alike[name] = opened.Size(name)
			if text := c.missedIn(opened, name); text != nil && !slices.ContainsFunc(found, func(r rival) bool { return bytes.HasPrefix(r.sealed, text) }) {
				found = append(found, rival{original: name, from: b.File(name), sealed: text, differs: true})
			}
		}
	}
	slices.SortStableFunc(found, func(a, b rival) int { return strings.Compare(a.original, b.original) })
	// One that is among the damaged files has been decided about.
	return slices.DeleteFunc(found, func(r rival) bool {
		decided, _ := fs.Glob(os.DirFS(c.dir), damagedDir+"/*-"+path.Base(keptName(r.original, r.sealed))) // The pattern is sound.
		return decided != nil
	})
}

// missedIn returns a backup's copy of a fight, if that has lines that are nowhere else.
func (c *Campaign) missedIn(b backup.Opened, name string) []byte {
	if c.size(name) == b.Size(name) || !isJournal(name) {
		return nil
	}
	if own, _, _ := disk.ReadFile(c.path(name), disk.Largest); b.Begins(name, own) {
		return nil
	}
	// A damaged fight's repair looks in the backups itself.
	if _, _, err := c.readJournal(fightNumber(name)); err != nil && c.hasFight(fightNumber(name)) {
		return nil
	}
	theirs := c.soundLines(b.File(name))
	has := func(other string) bool { return disputedFile(other) == name && c.soundLines(other).continues(theirs) }
	if len(theirs.data) < 2 || slices.ContainsFunc(append(c.conflicts(), name, spare(name)), has) {
		return nil
	}
	return theirs.text
}

// differs reports whether another version of a document holds anything else than
// its file does, the current fight aside. It fails unless both can be used.
func (c *Campaign) differs(name string, sealed []byte) (bool, error) {
	own, err := c.readChecked(name, name)
	if err != nil || bytes.Equal(own, sealed) {
		return false, err
	}
	older := false
	substance := func(content disk.Content) ([]byte, error) {
		if name == rosterFile {
			return encoded(c.parseRoster(content))
		}
		h, err := parseHead(content)
		h.Current, older = 0, older || upgrade.Needed(content.Version)
		if older && err == nil { // Its conditions were in its roster.
			rs, _ := h.bound() // It was parsed.
			g := rs.Game().Game
			g.Conditions = nil
			h.Game = g.JSON()
		}
		return encoded(h, err)
	}
	theirs, _, err2 := parseSealed(sealed, substance)
	ours, _, err1 := parseSealed(own, substance)
	return !bytes.Equal(ours, theirs), cmp.Or(err1, err2)
}

func encoded(v encoder, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	return v.Encode()
}

// keepRivals makes each a conflicted copy, before any save can outdate it.
func (c *Campaign) keepRivals(thorough bool) error {
	for _, doc := range []*document{&c.headDoc, &c.rosterDoc} {
		for _, r := range c.rivals(doc.name) {
			if !r.differs {
				doc.saves = doc.saves.with(r.saves)
			} else if err := c.keepVersion(doc.name, r.sealed); err != nil {
				return err
			}
		}
	}
	for _, r := range c.fightRivals(thorough) {
		if err := c.keepVersion(r.original, r.sealed); err != nil {
			return err
		}
	}
	return nil
}

// rivalDamage tells of each rival under the name that keepRivals gives it.
func (c *Campaign) rivalDamage() (found []Damage) {
	if c.ready {
		return nil
	}
	for _, r := range slices.Concat(c.fightRivals(true), c.rivals(headFile), c.rivals(rosterFile)) {
		if r.differs {
			found = append(found, c.judgeConflict(Damage{File: keptName(r.original, r.sealed), Path: c.path(r.from), Cause: conflicted(r.original)}))
		}
	}
	return found
}

// outgrow records in a file that the GM has decided about another version of
// it, whose copies are then no rivals.
func (c *Campaign) outgrow(name string, theirs lineage) error {
	content, doc, err := readSealed(c.path(name), func(content disk.Content) (disk.Content, error) { return content, nil })
	if err != nil || upgrade.Needed(content.Version) || doc.saves.covers(theirs) {
		return nil //nolint:nilerr // If it is still a rival once the file is repaired, the GM is asked again.
	}
	doc.name, doc.saves = name, doc.saves.with(theirs)
	return c.save(&doc, withoutLineage(content.Data))
}
