package store

import (
	"bytes"
	"cmp"
	"errors"
	"hash/crc32"
	"os"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/storage/disk"
)

// readJournal reads a fight's file, and readies it for more lines.
func (f folder) readJournal(number int) (*journal, lines, error) {
	// The card and the spare are read first: while another program plays, the journal can only be ahead of them.
	known, _, _ := load(f, cardFile(number), parseCard)
	name := journalFile(number)
	spareText, _, _ := disk.ReadFile(f.path(spare(name)), disk.Largest)
	text, info, err := disk.ReadFile(f.path(name), disk.Largest)
	if err != nil {
		return nil, lines{}, err
	}
	l, err := splitLines(f.system, text)
	if err == nil {
		l, err = l.whole(f.system, text, spareText, known)
	}
	if err != nil {
		return nil, l, err
	}
	sound := min(len(l.text), len(text))
	j := &journal{
		folder: f, name: name, path: f.path(name), stamp: stampOf(text, info),
		size: int64(sound), whole: crc32.ChecksumIEEE(text[:sound]), sum: l.sum, count: len(l.data),
		written: [][]byte{text[:sound]}, unwritten: bytes.Clone(l.text[sound:]),
	}
	if !bytes.HasSuffix(l.text, []byte("\n")) {
		j.unwritten = append(j.unwritten, '\n')
	}
	return j, l, nil
}

// journal appends a fight's records to its file. It opens the file for each
// one, so that it holds nothing that a full disk or a synced folder could spoil.
type journal struct {
	folder
	name, path string
	// saving is false if the fight is only read.
	saving bool
	stamp  stamp
	// size and whole are the length and checksum of the sound part of the file,
	// and sum is the checksum on its last line. Count counts its lines.
	size       int64
	whole, sum uint32
	count      int
	// unwritten is what must be written before the next line: the first line of a
	// new journal, or the lost end of the last one.
	unwritten []byte
	closed    bool
	// written is the sound part, kept in case another program replaces the file.
	written [][]byte
	// spareSize is the length of the spare while that keeps up, and else 0.
	spareSize   int64
	spareSynced bool
}

// text returns all of its lines.
func (j *journal) text() []byte { return append(bytes.Join(j.written, nil), j.unwritten...) }

// Append implements fight.Journal.
func (j *journal) Append(record fight.Record) error {
	if j.closed {
		return problem.New("storage.fight_closed")
	}
	data, err := record.MarshalJSON()
	if err != nil {
		return err
	}
	line, sum := disk.Seal(data, j.sum)
	own := line
	if len(j.unwritten) > 0 {
		line = append(bytes.Clone(j.unwritten), line...)
	}
	switch {
	case j.size+int64(len(line)) > disk.Largest:
		err = problem.New("file_too_large", disk.Largest>>20)
	case j.size == 0:
		err = j.begin(line)
	default:
		err = j.extend(line)
	}
	if errors.Is(err, errChangedOutside) {
		_ = j.keepShown() // Closing the campaign tries again, and reports a failure.
	}
	if err != nil {
		return problem.At(disk.Plainly(err), "storage.not_saved", j.path)
	}
	j.size, j.whole = j.size+int64(len(line)), crc32.Update(j.whole, crc32.IEEETable, line)
	j.sum, j.unwritten = sum, nil
	j.count++
	j.written = append(j.written, line)
	j.mirror(own)
	info, _ := os.Stat(j.path) // Without it, the next record reports a change from outside.
	j.stamp = stamp{info, j.whole}
	return nil
}

func (j *journal) begin(text []byte) error {
	if err := j.stamp.verify(j.path); err != nil {
		return err
	}
	return j.disk.Put(j.path, text)
}

func (j *journal) extend(line []byte) error {
	if err := j.stamp.verify(j.path); err != nil {
		return err
	}
	var f *os.File
	err := disk.Patiently(func() (err error) {
		f, err = os.OpenFile(j.path, os.O_WRONLY, 0)
		return err
	})
	if err != nil {
		return err
	}
	cut := func() error { return j.disk.Do("truncate", j.path, func() error { return f.Truncate(j.size) }) }
	if j.stamp.info.Size() != j.size {
		err = cut()
	}
	if err == nil {
		err = j.disk.WriteAt(f, line, j.size)
	}
	if err == nil {
		err = j.disk.Do("sync", j.path, f.Sync)
	}
	if err == nil {
		_ = f.Close() // The line is on the disk.
		return nil
	}
	// The refused record must not come back at the next start. If it cannot be
	// cut off now, the next record does that.
	err = cmp.Or(err, cut(), f.Close())
	if text, info, err := disk.ReadFile(j.path, disk.Largest); err == nil {
		j.stamp = stampOf(text, info)
	}
	return err
}
