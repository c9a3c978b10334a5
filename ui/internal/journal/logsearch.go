package journal

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"riposte/assets/locale"
	"riposte/engine/story"
	"riposte/engine/typed"
	"riposte/storage/report"
	"riposte/storage/store"
	"riposte/ui/internal/host"
)

// logTexts keeps the folded logs that have been searched. Any goroutine may use it.
type logTexts struct {
	campaign *store.Campaign
	printer  *locale.Printer
	lock     sync.Mutex
	texts    map[int]logText
}

type logText struct {
	text string
	// ended tells this course of the fight from one whose ending was undone.
	ended time.Time
}

func (l *logTexts) of(info store.FightInfo) string {
	l.lock.Lock()
	kept, known := l.texts[info.Number]
	l.lock.Unlock()
	if known && kept.ended.Equal(info.Ended) {
		return kept.text
	}
	fight, err := l.campaign.ReadShared(info.Number)
	if err != nil {
		return "" // Its own pane says why.
	}
	text := typed.Fold(report.LogText(l.printer, fight, story.GM))
	l.lock.Lock()
	defer l.lock.Unlock()
	l.texts[info.Number] = logText{text, info.Ended}
	return text
}

// forgetUnfinished drops the logs that may have gone on.
func (l *logTexts) forgetUnfinished() {
	l.lock.Lock()
	defer l.lock.Unlock()
	maps.DeleteFunc(l.texts, func(_ int, t logText) bool { return t.ended.IsZero() })
}

// logSearch looks for a phrase in the logs, and can be asked what it has found so far.
type logSearch struct {
	lock  sync.Mutex
	found map[int]bool
}

// run reads the latest fights first.
func (s *logSearch) run(ctx context.Context, logs *logTexts, evenings []store.Evening, phrase string, progress host.Progress) error {
	phrase = typed.Fold(phrase)
	for i, e := range slices.Backward(evenings) {
		for _, f := range slices.Concat(e.Fights, e.Interludes) {
			if err := ctx.Err(); err != nil {
				return err
			}
			if strings.Contains(logs.of(f), phrase) {
				s.add(f.Number)
			}
		}
		progress(len(evenings)-i, len(evenings))
	}
	return nil
}

func (s *logSearch) add(fight int) {
	s.lock.Lock()
	defer s.lock.Unlock()
	s.found[fight] = true
}

func (s *logSearch) soFar() map[int]bool {
	s.lock.Lock()
	defer s.lock.Unlock()
	return maps.Clone(s.found)
}

// searchLogs fills the list in as the logs are read.
func (p *page) searchLogs() {
	p.stopSearch()
	phrase, evenings := strings.TrimSpace(p.search.Text), p.book.evenings
	if phrase == "" {
		p.showProgress("")
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	p.stopSearch = stop
	s := &logSearch{found: map[int]bool{}}
	p.RunOwn(ctx, func(done, total int) {
		p.showProgress(p.T("journal.searching", 100*done/total))
		if found := s.soFar(); len(found) > len(p.inLog) {
			p.inLog = found
			p.filter(true)
		}
	}, func(ctx context.Context, progress host.Progress) error {
		return s.run(ctx, p.logs, evenings, phrase, progress)
	}, func(error) {
		p.showProgress("")
		p.inLog = s.soFar()
		p.filter(true)
	})
}

func (p *page) showProgress(text string) {
	p.searching.SetText(text)
	if p.searching.Hidden != (text == "") {
		p.searching.Hidden = text == ""
		p.side.Refresh()
	}
}
