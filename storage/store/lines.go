package store

import (
	"bufio"
	"bytes"
	"os"
	"slices"
	"time"

	"riposte/engine"
	"riposte/engine/problem"
	"riposte/storage/disk"
)

// opening is a journal's first line.
type opening struct {
	Title string `json:"title"`
	// PlayersTitle is the one that it began with; the journal may replace it.
	PlayersTitle string    `json:"players_title,omitempty"`
	Started      time.Time `json:"started"`
	// Encounter is the ID of the one that it was started from. Version 1 holds
	// it, since the first release passes over it and never rewrites this line.
	Encounter string `json:"encounter,omitempty"`
}

// identity tells a fight from another of the same number: two computers do not
// start theirs in the same instant. Journals of every version have it.
func (o opening) identity() string {
	if o.Started.IsZero() {
		return ""
	}
	return o.Started.UTC().Format(time.RFC3339Nano)
}

// openingOf reads a journal's first line alone. It is empty if that is not sound.
func (f folder) openingOf(name string) opening {
	file, err := os.Open(f.path(name))
	if err != nil {
		return opening{}
	}
	defer file.Close()
	scanner := bufio.NewScanner(file)
	scanner.Buffer(nil, 8*engine.MaxText)
	scanner.Scan()
	l, _ := splitLines(scanner.Bytes())
	return l.opening()
}

// lines is the sound start of a journal.
type lines struct {
	text []byte
	// data holds what each line seals, and sum is the last one's checksum.
	data [][]byte
	sum  uint32
	// version is the highest among them.
	version int
}

// splitLines reads a journal as far as it is sound. A last line that a crash
// cut short, or left with unwritten blocks, is no error.
func splitLines(text []byte) (l lines, _ error) {
	for line := range bytes.Lines(text) {
		data, sum, err := unseal(line, l.sum)
		end := len(l.text) + len(line)
		if err == nil {
			l.text, l.data, l.sum = text[:end], append(l.data, data), sum
			l.version = max(l.version, versionOf(line))
			continue
		}
		if !l.torn(line, end == len(text)) || isNewer(err) {
			return l, problem.At(err, "storage.at_line", len(l.data)+1)
		}
	}
	return l, nil
}

// torn reports whether one unfinished write can explain a line that is not
// sound. Zeros longer than a disk's block and than any step so far hide more.
func (l lines) torn(line []byte, last bool) bool {
	const block = 4096
	if !bytes.Contains(line, make([]byte, 8)) {
		return line[len(line)-1] != '\n'
	}
	longest := block
	for _, step := range l.data[min(len(l.data), 2):] {
		longest = max(longest, len(step))
	}
	return last && len(line) <= longest
}

// soundLines reads as much of a journal as is there and sound.
func (f folder) soundLines(name string) lines {
	text, _, _ := disk.ReadFile(f.path(name), maxJournal)
	l, _ := splitLines(text)
	return l
}

func (l lines) opening() opening {
	if len(l.data) == 0 {
		return opening{}
	}
	first, _ := decode[opening](l.data[0]) // Replaying reports it.
	return first
}

// continues reports whether l has all of other's lines, and perhaps more.
func (l lines) continues(other lines) bool {
	return len(l.data) >= len(other.data) && slices.EqualFunc(l.data[:len(other.data)], other.data, bytes.Equal)
}

// agrees reports whether both are one course of one fight.
func (l lines) agrees(other lines) bool { return l.continues(other) || other.continues(l) }

// whole fails if a journal has lost lines that its spare or its card knows of.
// If only the end of the last line was lost, it is taken from the spare.
func (l lines) whole(text, spareText []byte, known card) (lines, error) {
	least := 0
	if known.Started.Equal(l.opening().Started) {
		least = known.Lines
	}
	if !bytes.HasPrefix(text, spareText) {
		kept, _ := splitLines(spareText) // Its sound start is what counts.
		switch {
		case !kept.agrees(l):
			least = 0 // The card counts the lines of the spare's course.
		case len(kept.data) == len(l.data)+1 && len(l.text) < len(text) && bytes.HasPrefix(kept.text, text):
			l = kept
		default:
			least = max(least, len(kept.data))
		}
	}
	if len(l.data) < max(least, 2) {
		return l, errCutShort
	}
	return l, nil
}

var errCutShort = problem.New("storage.cut_short")

// replay rebuilds a fight from a journal's lines.
func replay(rs engine.Ruleset, data [][]byte, j engine.Journal) (opening, *engine.Fight, error) {
	if len(data) < 2 {
		return opening{}, nil, errCutShort
	}
	first, err := decode[opening](data[0])
	if err != nil {
		return first, nil, err
	}
	fight, err := engine.Reopen(rs, func(yield func(engine.Record, error) bool) {
		for _, line := range data[1:] {
			if !yield(decode[engine.Record](line)) {
				return
			}
		}
	}, j)
	if problem.Has(err, "unknown_ruling") || problem.Has(err, "at_ruling") || problem.Has(err, "takes_no_definition") {
		err = notUnderstood(err)
	}
	return first, fight, err
}
