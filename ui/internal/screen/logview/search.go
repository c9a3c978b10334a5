package logview

import (
	"context"
	"slices"
	"sort"
	"strings"

	"riposte/engine/fight"
	"riposte/engine/story"
	"riposte/engine/typed"
)

// search is a question put to the log at one moment, and then its answer.
type search struct {
	teller
	log []fight.Entry
	// text is folded, and who may be Nobody.
	text  string
	who   int
	found []int
}

// known returns how many of the log's first entries an earlier answer holds
// for, and which of those can still match.
func (s *search) known(earlier *search) (entries int, candidates []int) {
	if earlier == nil || earlier.who != s.who || !strings.Contains(s.text, earlier.text) || !slices.Equal(earlier.names, s.names) {
		return 0, nil
	}
	// A fight only ever replaces the tail of its log, and a step's text is its entry's own.
	entries = sort.Search(min(len(s.log), len(earlier.log)), func(i int) bool {
		now, then := s.log[i].Step, earlier.log[i].Step
		return len(now) == 0 || len(then) == 0 || &now[0] != &then[0]
	})
	kept, _ := slices.BinarySearch(earlier.found, entries)
	return entries, slices.Clone(earlier.found[:kept])
}

// run fills found. It reads again only what an earlier answer, if any, leaves open.
func (s *search) run(ctx context.Context, earlier *search, progress func(done, total int)) error {
	from, candidates := s.known(earlier)
	s.found = []int{}
	if from > 0 && earlier.text == s.text {
		s.found, candidates = append(s.found, candidates...), nil
	}
	for index := from; index < len(s.log); index++ {
		candidates = append(candidates, index)
	}
	for i, index := range candidates {
		if err := ctx.Err(); err != nil {
			return err
		}
		progress(i, len(candidates))
		if s.matches(&s.log[index]) {
			s.found = append(s.found, index)
		}
	}
	return nil
}

// matches looks in an entry's sentences, and in the words of its rows.
func (s *search) matches(e *fight.Entry) bool {
	involved := func(event fight.Event) bool { return event.Actor == s.who || event.Target == s.who }
	if s.who != fight.Nobody && !slices.ContainsFunc(e.Events, involved) {
		return false
	}
	if s.text == "" {
		return true
	}
	told := story.TellEntry(*e)
	for _, line := range s.tr.Lines(told, s.names) {
		if s.in(line.Text) {
			return true
		}
	}
	return slices.ContainsFunc(s.rows(told), func(r row) bool {
		return s.in(r.detail.String() + "\n" + r.result.Text + "\n" + r.left.Text)
	})
}

func (s *search) in(text string) bool { return strings.Contains(typed.Fold(text), s.text) }
