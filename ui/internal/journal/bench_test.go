package journal

import (
	"errors"
	"strconv"
	"strings"
	"testing"
	"time"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems/dcrs"
	"riposte/ui/internal/host"
	"riposte/ui/internal/host/hosttest"
)

// longCampaign has 10,000 characters, 1,000 fights, and 500 evenings with notes and awards.
func longCampaign(b *testing.B) *host.Host {
	h := hosttest.New(b, dcrs.Ruleset{})
	sh := sheetOf(b, h, "Aya")
	var cast []sheet.Sheet
	err := h.Campaign.Change(func(r *campaign.Roster) (err error) {
		for i := range 10_000 {
			sh.Name = "Aldric " + strconv.Itoa(i)
			id, putErr := r.Put(campaign.Character{Sheet: sh})
			at := time.Now().AddDate(0, 0, -7*(i%500))
			if i < 4000 {
				putErr = errors.Join(putErr, r.Record(campaign.Line{Owner: id, Ledger: campaign.Experience, Amount: 5, At: at, Reason: "Le gué"}))
			}
			if i < 500 {
				notes := strings.Repeat("Ils passèrent le gué à l'aube. 夜明けに川を渡った。\n", 30)
				putErr = errors.Join(putErr, r.PutEvening(campaign.Evening{Day: campaign.DayOf(at), Notes: notes}))
			}
			if i < 10 {
				cast = append(cast, sh)
			}
			err = errors.Join(err, putErr)
		}
		return err
	})
	setup, setupErr := fight.NewSetup(h.Campaign.Rulings(), cast)
	for range 1000 {
		_, startErr := h.Campaign.StartFight(campaign.Encounter{Name: "Ford"}, setup)
		err = errors.Join(err, startErr)
	}
	if err := errors.Join(err, setupErr); err != nil {
		b.Fatal(err)
	}
	h.Settle()
	return h
}

func BenchmarkLongJournal(b *testing.B) {
	h := longCampaign(b)
	p := shownPage(h)
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			p = newPage(h, "", place{})
			h.Window.SetContent(p.page().Content)
			p.refresh()
		}
	})
	search := func(i int) {
		p.search.Text = "ald"[:1+i%3]
		p.filter(false)
	}
	b.Run("search, unprepared", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			p.book.folded = newFoldings()
			search(i)
		}
	})
	b.Run("search", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			search(i)
		}
	})
	b.Run("all logs", func(b *testing.B) {
		for b.Loop() {
			p.logs.forgetUnfinished()
			searchFor(p, "nowhere")
		}
	})
	p.open(place{day: h.Campaign.Today()})
	p.evening.setWriting(true)
	b.Run("key and save", func(b *testing.B) {
		for b.Loop() {
			p.evening.fields[0].entry.TypedRune('a')
			h.Flush()
			b.StopTimer()
			h.Settle()
			b.StartTimer()
		}
	})
	b.Run("step", func(b *testing.B) {
		f, _ := h.Campaign.Resume(h.Campaign.Current())
		for b.Loop() {
			if err := f.Do(fight.Note{Text: "Rain"}, nil); err != nil {
				b.Fatal(err)
			}
		}
	})
}

// BenchmarkLongEvening has 10,000 steps between fights on the evening that is being written in.
func BenchmarkLongEvening(b *testing.B) {
	h := hosttest.New(b, dcrs.Ruleset{})
	aya := sheetOf(b, h, "Aya")
	aya.Side = sheet.PC
	h.Change(func(r *campaign.Roster) error {
		_, err := r.Put(campaign.Character{Sheet: aya})
		return err
	})
	play, err := h.Campaign.InPlay()
	run := play.NewRun()
	for range 10_000 {
		err = errors.Join(err, run.Do(fight.Count{Name: "Rations", By: 1}, nil))
	}
	if err := errors.Join(err, play.CommitRun(run)); err != nil {
		b.Fatal(err)
	}
	p := shownPage(h)
	p.evening.setWriting(true)
	for b.Loop() {
		p.evening.fields[0].entry.TypedRune('a')
		h.Flush()
	}
}
