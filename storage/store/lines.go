package store

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/goccy/go-json"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/valid"
	"riposte/storage/disk"
	"riposte/storage/upgrade"
)

// opening is a journal's first line.
type opening struct {
	Title string `json:"title"`
	// PlayersTitle is the one that it began with; the journal may replace it.
	PlayersTitle string    `json:"players_title,omitempty"`
	Started      time.Time `json:"started"`
	// Encounter is the ID of the one that it was started from.
	Encounter string `json:"encounter,omitempty"`
	// Scripted is set if a script gave its sheets, which then stand for nobody on the roster.
	Scripted  bool `json:"scripted,omitempty"`
	Interlude bool `json:"interlude,omitempty"`
}

func (o opening) identity() string { return campaign.Identity(o.Started) }

// openingOf reads a journal's first line alone. It is empty if that is not sound.
func (f folder) openingOf(name string) opening {
	file, err := os.Open(f.path(name))
	if err != nil {
		return opening{}
	}
	defer file.Close()
	scanner := bufio.NewScanner(file)
	scanner.Buffer(nil, 8*valid.MaxText)
	scanner.Scan()
	l, _ := splitLines("", scanner.Bytes())
	return l.opening()
}

// lines is the sound start of a journal.
type lines struct {
	text []byte
	// data holds what each line seals, and sum is the last one's checksum.
	data [][]byte
	sum  uint32
	// old is set if any is of an older format; its data has been upgraded.
	old bool
}

// splitLines reads a journal as far as it is sound. A last line that a crash
// cut short, or left with unwritten blocks, is no error.
func splitLines(system string, text []byte) (l lines, _ error) {
	for line := range bytes.Lines(text) {
		content, err := disk.Unseal(line, l.sum)
		end := len(l.text) + len(line)
		if err == nil {
			l.text, l.data, l.sum = text[:end], append(l.data, upgrade.Line(system, content)), content.Sum
			l.old = l.old || upgrade.Needed(content.Version)
			continue
		}
		if !l.torn(line, end == len(text)) || isNewer(err) {
			return l, problem.At(err, "storage.at_line", len(l.data)+1)
		}
	}
	return l, nil
}

// current returns the text in the present format.
func (l lines) current() (text []byte) {
	if !l.old {
		return l.text
	}
	var sum uint32
	for _, data := range l.data {
		var line []byte
		line, sum = disk.Seal(data, sum)
		text = append(text, line...)
	}
	return text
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
	text, _, _ := disk.ReadFile(f.path(name), disk.Largest)
	l, _ := splitLines(f.system, text)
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
func (l lines) whole(system string, text, spareText []byte, known card) (lines, error) {
	least := 0
	if known.Started.Equal(l.opening().Started) {
		least = known.Lines
	}
	if !bytes.HasPrefix(text, spareText) {
		kept, _ := splitLines(system, spareText) // Its sound start is what counts.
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

// linesJudged is how many of a fight's last lines are searched for unknown keys, with its start.
// A later program that has played on has written those, and lines are never written again.
const linesJudged = 200

// replay rebuilds a fight from a journal's lines.
func replay(rs fight.Ruleset, data [][]byte, j fight.Journal) (first opening, f *fight.Fight, err error) {
	if len(data) < 2 {
		return opening{}, nil, errCutShort
	}
	// No stored fight may stop the program, whichever goroutine reads it.
	defer func() {
		if cause := recover(); cause != nil {
			f, err = nil, problem.At(fmt.Errorf("%v", cause), "bad_state")
		}
	}()
	first, err = decodeKnown[opening](data[0])
	if err != nil {
		return first, nil, err
	}
	f, err = fight.Reopen(rs, func(yield func(fight.Record, error) bool) {
		for i, line := range data[1:] {
			read := decode[fight.Record]
			if i == 0 || len(data)-i <= linesJudged {
				read = decodeRecord
			}
			if !yield(read(line)) {
				return
			}
		}
	}, j)
	if problem.Has(err, "unknown_ruling") || problem.Has(err, "at_ruling") || problem.Has(err, "takes_no_definition") {
		err = notUnderstood(err)
	}
	return first, f, err
}

// decodeRecord is decodeKnown, which it leaves to name the key, at less cost.
func decodeRecord(line []byte) (r fight.Record, _ error) {
	decoder := json.NewDecoder(bytes.NewReader(line))
	if decoder.DisallowUnknownFields(); decoder.Decode(&r) != nil {
		return decodeKnown[fight.Record](line)
	}
	return r, nil
}
