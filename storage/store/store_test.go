package store

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/valid"
	"riposte/storage/disk"
)

func TestAnyNameIsSafe(t *testing.T) {
	s := storeAt(tempDir(t))
	names := []string{"CON", "con", "a/b", `a\b`, "..", ".", "nul.txt", "鉄の峠", "Épée", "a:b*?", "trailing.", strings.Repeat("長", valid.MaxName)}
	portable := regexp.MustCompile(`^[a-z0-9][a-z0-9-]*-[a-z0-9]{8}$`)
	for _, name := range names {
		ok(t, must(s.Create(name, rules)).Close())
	}
	for _, name := range names {
		if info := must(s.Find(name)); !portable.MatchString(info.ID) || must(s.Read(info.ID)).Name() != name {
			t.Errorf("%q is %+v", name, info)
		}
	}
	for name, code := range map[string]string{" CON ": "name_taken", "E\u0301pe\u0301e": "name_taken", " \n": "storage.name_needed", "\xff": "not_unicode"} {
		if _, err := s.Create(name, rules); !problem.Has(err, code) {
			t.Errorf("%q gives %v", name, err)
		}
	}
	for _, id := range []string{"", ".", "..", "../campaigns", "nobody"} {
		if _, err := s.Open(id); !problem.Has(err, "storage.no_campaign") {
			t.Errorf("the id %q gives %v", id, err)
		}
	}
}

func TestAnOpenCampaignCanBeReadButNotChangedByOthers(t *testing.T) {
	s, c := created(t)
	ok(t, errors.Join(c.Change(addCast), start(c), wound(c), c.SetArchived(true)))
	if _, err := s.Open(c.ID()); !problem.Has(err, "storage.locked") {
		t.Errorf("it opens twice with %v", err)
	}
	reader := must(s.Read(c.ID()))
	if viewOf(reader) != viewOf(c) || !must(s.Find("Pass")).Archived {
		t.Error("a reader sees something else")
	}
	for i, change := range []func(*Campaign) error{scenario[1], start, wound, (*Campaign).Pause, (*Campaign).BackUp} {
		if err := change(reader); !problem.Has(err, "storage.read_only") {
			t.Errorf("change %d gives %v", i, err)
		}
	}
}

func TestAFightThatIsPutAwayRefusesSteps(t *testing.T) {
	_, c := created(t)
	ok(t, c.Change(addCast))
	for _, leave := range []func(*Campaign) error{(*Campaign).Pause, start, end, (*Campaign).Close} {
		ok(t, start(c))
		f := must(c.Resume(c.Current()))
		ok(t, leave(c))
		if err := f.Do(fight.Note{Text: "late"}, nil); !problem.Has(err, "storage.fight_closed") {
			t.Errorf("a late step gives %v", err)
		}
	}
}

func TestAFightEndsOnceAndCanGoOnWithItsWounds(t *testing.T) {
	_, c := created(t)
	hp := func() int { aya, _ := c.Roster().Get("aya"); return aya.Sheet.HP }
	ok(t, errors.Join(c.Change(addCast), start(c), wound(c), end(c)))
	if err := c.EndFight(1, campaign.Payout{}); !problem.Has(err, "campaign.fight_ended") || hp() != 17 || c.Current() != 0 {
		t.Errorf("a second end gives %v, at %d HP", err, hp())
	}
	ok(t, c.Undo())
	if hp() != 17 || c.Current() != 1 {
		t.Errorf("undone, HP is %d and the current fight %d", hp(), c.Current())
	}
	if ok(t, wound(c)); c.CanRedo() {
		t.Error("an ending can be redone after the fight has gone on")
	}
	ok(t, end(c))
	if list := must(c.FightsOf("aya")); hp() != 14 || len(list) != 1 || list[0].Ended.IsZero() || len(must(c.FightsOf("bandit"))) != 0 {
		t.Errorf("HP is %d, fights %v", hp(), list)
	}
}

func TestTenThousandCharactersAreOneChange(t *testing.T) {
	s, c := created(t)
	fill := func(r *campaign.Roster) error {
		sheet := sheetOf("Bandit", "npc")
		for i := range 10_000 {
			sheet.Name = fmt.Sprint("Bandit ", i)
			must(r.Put(campaign.Character{Sheet: sheet}))
		}
		return nil
	}
	count := func() int { return len(must(s.Read(c.ID())).Roster().Characters()) }
	if err := c.Change(func(r *campaign.Roster) error { return errors.Join(addCast(r), io.EOF) }); err == nil || count() != 0 || !c.Roster().Empty() {
		t.Error("a change that failed has left something")
	}
	if ok(t, c.Change(fill)); count() != 10_000 {
		t.Errorf("%d are stored", count())
	}
	if ok(t, c.Undo()); count() != 0 {
		t.Errorf("%d are left after undo", count())
	}
}

func TestARunOfEditsIsUndoneTogether(t *testing.T) {
	_, c := created(t)
	ok(t, c.Change(addCast))
	before := viewOf(c)
	for _, name := range []string{"A", "Ak", "Aki"} {
		ok(t, c.ChangeRun("name", func(r *campaign.Roster) error {
			_, err := r.Put(campaign.Character{ID: "aya", Sheet: sheetOf(name, "pc")})
			return err
		}))
	}
	after := viewOf(c)
	if ok(t, c.Undo()); viewOf(c) != before {
		t.Error("one undo does not take back the run")
	}
	if ok(t, c.Redo()); viewOf(c) != after {
		t.Error("redo does not restore it")
	}
}

func TestOpeningAndListingReadNoLog(t *testing.T) {
	s, id := played(t)
	f := must(s.folderOf(id))
	for n := 1; n <= 2; n++ {
		write(t, f.path(journalFile(n)), harms["zeroed"](files(f.dir)[journalFile(n)]))
	}
	c := must(s.Open(id))
	defer c.Close()
	if list := must(c.Fights()); len(list) != 2 || list[0].Title != "峠" || list[0].Steps != 5 || len(list[1].Cast) != 3 {
		t.Errorf("fights %+v", list)
	}
}

func TestWriteFileIsAllOrNothing(t *testing.T) {
	dir := tempDir(t)
	path := filepath.Join(dir, "log.txt")
	text := func(text string, err error) func(io.Writer) error {
		return func(w io.Writer) error { must(io.WriteString(w, text)); return err }
	}
	ok(t, disk.WriteFile(path, text("old", nil)))
	if err := disk.WriteFile(path, text("new", io.EOF)); !errors.Is(err, io.EOF) || fmt.Sprint(files(dir)) != "map[log.txt:old]" {
		t.Errorf("error %v, files %v", err, files(dir))
	}
	if ok(t, disk.WriteFile(path, text("new", nil))); string(must(os.ReadFile(path))) != "new" {
		t.Error("it is not replaced")
	}
	if err := disk.WriteFile(dir, text("", nil)); !problem.Has(err, "system.folder") {
		t.Errorf("a folder gives %v", err)
	}
}

func TestPortraitsAreScaledAndTurnedUpright(t *testing.T) {
	_, c := created(t)
	kept := func(data []byte) image.Image {
		img, _, err := image.Decode(bytes.NewReader(must(c.Portrait(must(c.AddPortrait(bytes.NewReader(data)))))))
		ok(t, err)
		return img
	}
	if size := kept(picture(1024, 256)).Bounds().Size(); size != image.Pt(512, 128) {
		t.Errorf("size %v", size)
	}
	photo := image.NewGray(image.Rect(0, 0, 32, 16))
	for i := range 64 {
		photo.SetGray(i%8, i/8, color.Gray{255}) // The top left corner.
	}
	var plain bytes.Buffer
	ok(t, jpeg.Encode(&plain, photo, nil))
	for turn, corner := range map[byte]image.Point{1: {2, 2}, 3: {29, 13}, 6: {13, 2}, 8: {2, 29}} {
		exif := "\xff\xe1\x00\x1eExif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(turn) + "\x00\x00"
		if r, _, _, _ := kept(slices.Insert(slices.Clone(plain.Bytes()), 2, []byte(exif)...)).At(corner.X, corner.Y).RGBA(); r < 0xc000 {
			t.Errorf("orientation %d does not put the corner at %v", turn, corner)
		}
	}
	if _, err := c.AddPortrait(strings.NewReader("text")); !problem.Has(err, "storage.not_image") {
		t.Errorf("text gives %v", err)
	}
	if _, err := c.Portrait("../campaign.json"); err == nil {
		t.Error("a name leads out of the folder")
	}
}
