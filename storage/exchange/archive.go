package exchange

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"path"
	"strings"

	"riposte/engine/problem"
)

// archive is a zip in memory. Nothing in it is ever written to disk, so its
// names need no care.
type archive struct {
	files  []*zip.File
	byName map[string]*zip.File
	// budget is how many more bytes may be unpacked, however often a file is read.
	budget int64
}

func openArchive(data []byte) (*archive, error) {
	if bytes.Count(data, []byte("PK\x01\x02")) > maxEntries { // Counted first, since listing them takes memory.
		return nil, problem.New("exchange.too_many_files", maxEntries)
	}
	z, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, problem.New("exchange.bad_zip")
	}
	a, unpacked := &archive{byName: map[string]*zip.File{}, budget: maxUnpacked}, uint64(0)
	for _, file := range z.File {
		if unpacked += min(file.UncompressedSize64, maxUnpacked+1); unpacked > maxUnpacked {
			return nil, problem.New("exchange.unpacks_too_large", maxUnpacked>>20)
		}
		file.Name = strings.ReplaceAll(strings.ToValidUTF8(file.Name, "?"), `\`, "/")
		// macOS adds a "._" twin of each file.
		if !file.FileInfo().IsDir() && !strings.HasPrefix(path.Base(file.Name), "._") {
			a.files, a.byName[strings.ToLower(file.Name)] = append(a.files, file), file
		}
	}
	return a, nil
}

// open fails on reading if the file holds more than its stated size.
func (a *archive) open(file *zip.File) (io.ReadCloser, error) {
	if a.budget -= int64(file.UncompressedSize64); a.budget < 0 {
		return nil, problem.New("exchange.unpacks_too_large", maxUnpacked>>20)
	}
	in, err := file.Open()
	if err != nil {
		return nil, problem.New("exchange.bad_zip")
	}
	return in, nil
}

func (a *archive) read(file *zip.File) ([]byte, error) {
	if file.UncompressedSize64 > MaxFileSize {
		return nil, problem.New("file_too_large", MaxFileSize>>20)
	}
	in, err := a.open(file)
	if err != nil {
		return nil, err
	}
	defer in.Close()
	data := bytes.NewBuffer(make([]byte, 0, file.UncompressedSize64+bytes.MinRead))
	if _, err := data.ReadFrom(in); err != nil {
		return nil, problem.New("exchange.bad_zip")
	}
	return data.Bytes(), nil
}

func (f *File) readZip(data []byte, options Options) error {
	a, err := openArchive(data)
	switch {
	case err != nil:
		return err
	case a.byName[workbookFile] != nil:
		f.Format = XLSX
		return f.readWorkbook(a, options)
	case a.byName["content.xml"] != nil && a.byName["mimetype"] != nil, a.byName["xl/workbook.bin"] != nil:
		return problem.New("exchange.old_workbook")
	}
	f.Format = Udonarium
	return f.readUdonariumZip(a, options)
}
