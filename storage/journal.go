package storage

import (
	"bytes"
	"cmp"
	"hash/crc32"
	"os"
	"time"

	"github.com/goccy/go-json"

	"riposte/engine"
	"riposte/engine/problem"
)

// opening is a journal's first line.
type opening struct {
	Title   string    `json:"title"`
	Started time.Time `json:"started"`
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
		torn := line[len(line)-1] != '\n' || end == len(text) && bytes.Contains(line, make([]byte, 8))
		if !torn || isNewer(err) {
			return l, problem.At(err, "storage.at_line", len(l.data)+1)
		}
	}
	return l, nil
}

// readJournal reads a fight's file, and readies it for more lines.
func (f folder) readJournal(number int) (*journal, lines, error) {
	// The card is read first: while another program plays, the journal can only be ahead of it.
	known, _, _ := load(f, cardFile(number), decode[card])
	name := journalFile(number)
	text, info, err := readFile(f.path(name), maxJournal)
	if err != nil {
		return nil, lines{}, err
	}
	l, err := splitLines(text)
	if err == nil && len(l.data) == known.Lines-1 && len(l.text) < len(text) {
		// The end of the last line was lost after it had been saved; the spare has it.
		if whole, _ := os.ReadFile(f.path(spare(name))); bytes.HasPrefix(whole, text) {
			l, err = splitLines(whole)
		}
	}
	if err == nil && len(l.data) < max(known.Lines, 2) {
		err = errCutShort
	}
	if err != nil {
		return nil, l, err
	}
	sound := min(len(l.text), len(text))
	j := &journal{
		disk: f.disk, path: f.path(name), stamp: stampOf(text, info),
		size: int64(sound), whole: crc32.ChecksumIEEE(text[:sound]), sum: l.sum, count: len(l.data),
		owed: bytes.Clone(l.text[sound:]),
	}
	if !bytes.HasSuffix(l.text, []byte("\n")) {
		j.owed = append(j.owed, '\n')
	}
	return j, l, nil
}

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

var errCutShort = problem.New("storage.cut_short")

// journal appends a fight's records to its file. It opens the file for each
// one, so that it holds nothing that a full disk or a synced folder could spoil.
type journal struct {
	disk
	path string
	// seal makes a record into a line, in the version that it needs.
	seal  func(record []byte, prev uint32) ([]byte, uint32, error)
	stamp stamp
	// size and whole are the length and checksum of the sound part of the file,
	// and sum is the checksum on its last line. Count counts its lines.
	size       int64
	whole, sum uint32
	count      int
	// owed is what must be written before the next line: the first line of a
	// new journal, or the lost end of the last one.
	owed   []byte
	closed bool
}

// Append implements engine.Journal.
func (j *journal) Append(record engine.Record) error {
	if j.closed {
		return problem.New("storage.fight_closed")
	}
	data, err := json.Marshal(record)
	if err != nil {
		return err
	}
	line, sum, err := j.seal(data, j.sum)
	if err != nil {
		return err
	}
	if len(j.owed) > 0 {
		line = append(bytes.Clone(j.owed), line...)
	}
	switch {
	case j.size+int64(len(line)) > maxJournal:
		err = problem.New("file_too_large", maxJournal>>20)
	case j.size == 0:
		err = j.begin(line)
	default:
		err = j.extend(line)
	}
	if err != nil {
		return problem.At(plainly(err), "storage.not_saved", j.path)
	}
	j.size, j.whole = j.size+int64(len(line)), crc32.Update(j.whole, crc32.IEEETable, line)
	j.sum, j.owed = sum, nil
	j.count++
	info, _ := os.Stat(j.path) // Without it, the next record reports a change from outside.
	j.stamp = stamp{info, j.whole}
	return nil
}

func (j *journal) begin(text []byte) error {
	if err := j.stamp.verify(j.path); err != nil {
		return err
	}
	return j.put(j.path, text)
}

func (j *journal) extend(line []byte) error {
	if err := j.stamp.verify(j.path); err != nil {
		return err
	}
	var f *os.File
	err := patiently(func() (err error) {
		f, err = os.OpenFile(j.path, os.O_WRONLY, 0)
		return err
	})
	if err != nil {
		return err
	}
	cut := func() error { return j.do("truncate", j.path, func() error { return f.Truncate(j.size) }) }
	if j.stamp.info.Size() != j.size {
		err = cut()
	}
	if err == nil {
		err = j.do("write", j.path, func() error {
			_, err := f.WriteAt(line, j.size)
			return err
		})
	}
	if err == nil {
		err = j.do("sync", j.path, f.Sync)
	}
	if err == nil {
		_ = f.Close() // The line is on the disk.
		return nil
	}
	// The refused record must not come back at the next start. If it cannot be
	// cut off now, the next record does that.
	err = cmp.Or(err, cut(), f.Close())
	if text, info, err := readFile(j.path, maxJournal); err == nil {
		j.stamp = stampOf(text, info)
	}
	return err
}
