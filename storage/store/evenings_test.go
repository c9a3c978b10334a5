package store

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"riposte/engine/campaign"
)

func writeEvening(notes string) func(*Campaign) error {
	return func(c *Campaign) error {
		return c.Change(func(r *campaign.Roster) error {
			return r.PutEvening(campaign.Evening{Day: "2026-03-01", Notes: notes, Secret: "The miller lies"})
		})
	}
}

func TestFightsFallIntoEveningsAndOnlyWritingRaisesTheFormat(t *testing.T) {
	s, c := created(t)
	ok(t, c.Change(addCast))
	at := func(moment string, step func(*Campaign) error) {
		s.now = func() time.Time { return must(time.Parse(time.RFC3339, "2026-03-"+moment+":00+09:00")) }
		ok(t, step(c))
	}
	at("04T21:00", start)
	at("05T00:30", end)
	at("05T01:00", start)
	at("11T20:00", end)
	listed := func() (list []string) {
		for _, e := range must(must(s.Read(c.ID())).Evenings()) {
			line := string(e.Day) + e.Notes
			for _, f := range e.Fights {
				line += fmt.Sprint(" ", f.Number)
			}
			list = append(list, line)
		}
		return list
	}
	want := []string{"2026-03-04 1 2", "2026-03-11 2"}
	if got := listed(); !slices.Equal(got, want) {
		t.Errorf("it lists %q, want the written one and %q", got, want)
	}
	ok(t, writeEvening(" rain")(c))
	if got := listed(); !slices.Equal(got, append([]string{"2026-03-01 rain"}, want...)) {
		t.Errorf("it lists %q, want the written one and %q", got, want)
	}
	ok(t, c.Close())
	wantSound(t, s, c.ID())
	other := storeAt(tempDir(t))
	must(other.ImportArchive(exported(t, s, c.ID())))
	if got := must(other.Read(must(other.Campaigns())[0].ID)).Roster().Evenings(); !reflect.DeepEqual(got, c.Roster().Evenings()) {
		t.Errorf("the archive has %+v", got)
	}
}

func TestACrashWhileWritingAnEveningKeepsWhatWasShown(t *testing.T) {
	t.Parallel()
	drafts := []string{"", "first", "second", "second"}
	atEveryPoint(t, true, func(f *failing) {
		s, c := created(t)
		c.disk.Around = f.around
		shown := 0
		for shown < 2 && writeEvening(drafts[shown+1])(c) == nil {
			shown++
		}
		ok(t, c.Close())
		wantSound(t, s, c.ID())
		if got := must(s.Read(c.ID())).Roster().Evening("2026-03-01").Notes; got != drafts[shown] && got != drafts[shown+1] {
			t.Errorf("%q was shown, and it reopens with %q", drafts[shown], got)
		}
	})
}
