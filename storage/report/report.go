// Package report writes logs, sheets and tables for printing and export.
package report

import (
	"bufio"
	"context"
	"io"
	"slices"
	"strings"

	"riposte/assets/locale"
	"riposte/engine"
	"riposte/engine/problem"
	"riposte/engine/typed"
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
	return f, engine.OneOf(f, formats)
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
	// Players leaves out all that the players' window would not show, and the notes of sheets.
	Players bool
	// Progress, if set, is told how much is done, from 0 to 1.
	Progress func(done float64)
}

// Subject is something to write: a Log, Sheets, a Roster or a Screen.
type Subject interface {
	// Formats lists those that it can be written in.
	Formats() []Format
	// Title names it, for a window or a file.
	Title(*locale.Printer) string
	write(*job) error
}

// Check fails if the subject cannot be written with these options.
func (o Options) Check(s Subject) error {
	_, hasPlayersCopy := s.(secretive)
	switch {
	case !slices.Contains(s.Formats(), o.Format):
		return problem.New("report.format", o.Format, strings.Join(engine.Strings(s.Formats()), ", "))
	case o.Players && o.Format == Script:
		return problem.New("report.script_is_secret")
	case o.Players && !hasPlayersCopy:
		return problem.New("report.players_logs_only")
	}
	return nil
}

// Write writes a subject. It stops early, with the context's error, if that ends.
func Write(ctx context.Context, w io.Writer, s Subject, o Options) error {
	if err := o.Check(s); err != nil {
		return err
	}
	j := &job{Options: o, Printer: locale.New(o.Language), ctx: ctx, out: bufio.NewWriterSize(w, 1<<16)}
	if err := s.write(j); err != nil {
		return err
	}
	if err := j.reach(1); err != nil {
		return err
	}
	return j.out.Flush()
}

// job is one call of Write.
type job struct {
	Options
	*locale.Printer
	ctx context.Context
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
