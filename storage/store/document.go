package store

import (
	"cmp"
	"errors"
	"os"

	"github.com/goccy/go-json"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/storage/disk"
)

// document is a sealed JSON file that is replaced whole.
type document struct {
	name  string
	stamp stamp
	// version is that of the file, or of the copy that was read in its place.
	version int
	// damage is why it could not be read. It is then never written.
	damage error
	// saves is the file's lineage, and mark this sitting's in it, once it has saved.
	saves lineage
	mark  string
}

type parser[T any] func(disk.Content) (T, error)

func decode[T any](data []byte) (v T, _ error) {
	if json.Unmarshal(data, &v) != nil {
		return v, disk.ErrGarbled
	}
	return v, nil
}

// decodeKnown also refuses a key that T lacks, which saving would lose.
func decodeKnown[T any](data []byte) (T, error) {
	v, err := decode[T](data)
	if err != nil {
		return v, err
	}
	written, err := json.Marshal(v)
	return v, cmp.Or(err, notUnderstood(fight.UnknownKey(data, written)))
}

func parseSealed[T any](sealed []byte, parse parser[T]) (v T, _ disk.Content, _ error) {
	content, err := disk.Unseal(sealed, 0)
	if err == nil {
		v, err = parse(content)
	}
	return v, content, err
}

// readSealed reads a document, and leaves its name to the caller.
func readSealed[T any](path string, parse parser[T]) (v T, _ document, _ error) {
	sealed, info, err := disk.ReadFile(path, maxDocument)
	if err != nil {
		return v, document{}, err
	}
	v, content, err := parseSealed(sealed, parse)
	return v, document{stamp: stampOf(sealed, info), version: content.Version, saves: lineageIn(sealed)}, err
}

// load reads a document. If it is damaged, the value is that of its last good
// copy, or else of a valid edit; found is false if there is neither.
func load[T any](f folder, name string, parse parser[T]) (v T, doc document, found bool) {
	v, doc, err := readSealed(f.path(name), parse)
	doc.name, doc.damage = name, err
	if err == nil {
		return v, doc, true
	}
	var edited T
	if errors.Is(err, disk.ErrGarbled) && !isCard(name) {
		edited, doc.version, err = readEdited(f.path(name), parse)
		doc.damage = cmp.Or(err, errEdited)
	}
	for _, other := range f.copies(name) {
		if v, kept, err := readSealed(f.path(other), parse); err == nil {
			doc.version = max(doc.version, kept.version)
			return v, doc, true
		}
	}
	if err == nil {
		return edited, doc, true
	}
	return *new(T), doc, false
}

// copies lists where a file's copies may be, the latest first.
func (f folder) copies(name string) []string {
	names := []string{spare(name)}
	if isCard(name) {
		return names
	}
	for _, b := range f.shelf().List() {
		names = append(names, b.File(name))
	}
	return names
}

// sealed returns the document as it would next be, and the bytes of its file.
func (doc document) sealed(data []byte) (document, []byte) {
	if doc.version = disk.Format; isTracked(doc.name) {
		doc.mark = cmp.Or(doc.mark, disk.RandomName())
		doc.saves = doc.saves.next(doc.mark)
		data = doc.saves.into(data)
	}
	sealed, _ := disk.Seal(data, 0)
	return doc, sealed
}

type encoder interface{ Encode() ([]byte, error) }

func (f folder) saveEncoded(doc *document, v encoder) error {
	data, err := v.Encode()
	if err != nil {
		return err
	}
	return f.save(doc, data)
}

func (f folder) save(doc *document, data []byte) error {
	path := f.path(doc.name)
	if doc.damage != nil {
		return f.unusable(doc.name, doc.damage)
	}
	err := doc.stamp.verify(path)
	next, sealed := doc.sealed(data)
	if len(sealed) > maxDocument {
		err = problem.New("file_too_large", maxDocument>>20)
	}
	if err == nil {
		err = f.disk.Put(path, sealed)
	}
	if err != nil {
		return problem.At(err, "storage.not_saved", path)
	}
	info, _ := os.Stat(path) // Without it, the next save reports a change from outside.
	next.stamp = stampOf(sealed, info)
	f.keepSpare(doc.name, sealed)
	if isTracked(doc.name) {
		f.keepSittingCopy(next, sealed, doc.mark == "")
	}
	*doc = next
	return nil
}
