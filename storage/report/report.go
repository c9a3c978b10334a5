// Package report writes logs, sheets and tables for printing and export.
package report

import (
	"bufio"
	"context"
	"io"
	"slices"
	"strings"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/script"
	"riposte/engine/story"
	"riposte/engine/typed"
	"riposte/engine/valid"
)

// Format is a file format, named by its extension.
type Format string

// The formats. Script is a fight script, which holds the dice and every secret.
const (
	PDF      Format = "pdf"
	HTML     Format = "html"
	Markdown Format = "md"
	Plain    Format = "txt"
	CSV      Format = "csv"
	Script   Format = "json"
)

var formats = []Format{PDF, HTML, Markdown, Plain, CSV, Script}

// ParseFormat reads a format's name or a file's extension, in any case or width.
func ParseFormat(name string) (Format, error) {
	f := Format(strings.TrimPrefix(typed.Fold(name), "."))
	if long, ok := map[Format]Format{"markdown": Markdown, "text": Plain, "htm": HTML}[f]; ok {
		return long, nil
	}
	return f, valid.OneOf(f, formats)
}

// Paper is a size of page. Its label is "report.paper." + it.
type Paper string

// The sizes; the first is the default.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)

// Papers lists the sizes.
func Papers() []Paper { return []Paper{A4, Letter} }

// Options says how to write a subject.
type Options struct {
	Format   Format
	Language locale.Language
	Paper    Paper
	// Full adds every die, sum and change of HP to a log.
	Full bool
	// Players asks for the players' copy.
	Players bool
	// Progress, if set, is told how much is done, from 0 to 1.
	Progress func(done float64)
}

func (o Options) reader() story.Reader {
	if o.Players {
		return story.Players
	}
	return story.GM
}

// Check fails if the subject cannot be written with these options.
func (o Options) Check(s Subject) error {
	switch {
	case !slices.Contains(s.Formats(), o.Format):
		return problem.New("report.format", o.Format, strings.Join(valid.Strings(s.Formats()), ", "))
	case s.kind == logKind && len(s.source.Fights) == 0:
		return problem.New("report.no_fights")
	case s.kind == chronicleKind && len(s.source.Evenings) == 0:
		return problem.New("journal.empty")
	case !o.Players:
		return nil
	case o.Format == Script:
		return problem.New("report.script_is_secret")
	case !s.HasPlayersCopy():
		return problem.New("report.players_logs_only")
	}
	if c := s.outline(story.Players); !s.kind.oneCopy && len(c.Sheets)+len(c.Fights)+len(c.Evenings) == 0 {
		return problem.New("report.all_secret")
	}
	return nil
}

// Write writes a subject. It stops early, with the context's error, if that ends.
func Write(ctx context.Context, w io.Writer, s Subject, o Options) error {
	if err := o.Check(s); err != nil {
		return err
	}
	j := &job{Options: o, Printer: locale.New(o.Language), game: s.game, ctx: ctx, out: bufio.NewWriterSize(w, 1<<16)}
	if s.ruleset != nil {
		j.Printer = j.Speaking(s.ruleset.Game().Game.Says())
	}
	j.mark = s.mark(j.Printer, o)
	if err := j.write(s); err != nil {
		return err
	}
	if err := j.reach(1); err != nil {
		return err
	}
	return j.out.Flush()
}

func (j *job) write(s Subject) error {
	source := s.source
	source.Read = func(number int) (fight.Snapshot, error) {
		if err := j.ctx.Err(); err != nil {
			return fight.Snapshot{}, err
		}
		return s.source.Read(number)
	}
	if j.Format == Script {
		stored := source.Fights[0]
		fight, err := source.Read(stored.Number)
		if err != nil {
			return err
		}
		return script.Write(j.out, script.Titles{Title: stored.Title, PlayersTitle: stored.PlayersTitle}, fight)
	}
	return s.kind.write(j, story.TellCampaign(source, j.reader()))
}

// job is one call of Write.
type job struct {
	Options
	*locale.Printer
	game
	// mark says whose copy it is, if that matters.
	mark string
	ctx  context.Context
	// out keeps its first error for Flush, so that nothing else need check.
	// That matters with gopdf, which drops the errors of its writer.
	out      *bufio.Writer
	reported float64
}

func (j *job) put(texts ...string) {
	for _, text := range texts {
		_, _ = j.out.WriteString(text)
	}
}

// reach reports progress, a hundredth at a time, and fails once cancelled.
func (j *job) reach(done float64) error {
	if j.Progress != nil && (done >= j.reported+0.01 || done == 1) {
		j.reported = done
		j.Progress(done)
	}
	return j.ctx.Err()
}

// line joins the parts that are not empty, on one line.
func (j *job) line(parts ...string) string {
	return oneLine(strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), j.T("report.join.facts")))
}

func oneLine(text string) string {
	return strings.TrimSpace(strings.ReplaceAll(clean(text), "\n", " "))
}
