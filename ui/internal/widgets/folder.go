package widgets

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"riposte/engine/problem"
	"riposte/engine/typed"
	"riposte/engine/valid"
)

// folder is what a file chooser shows. It only ever reads.
type folder struct {
	path string
	// extensions, such as ".csv", narrow the files; none shows them all.
	extensions []string
	items      []folderItem
}

type folderItem struct {
	name     string
	isFolder bool
}

// enter lists a folder, or fails and stays where it was.
func (f *folder) enter(path string) error {
	entries, err := os.ReadDir(path)
	if err != nil {
		return problem.At(err, "chooser.at", path)
	}
	var folders, files []folderItem
	for _, e := range entries {
		switch name := e.Name(); {
		case strings.HasPrefix(name, ".") || markedHidden(e):
		case e.IsDir() || !e.Type().IsRegular() && isFolder(filepath.Join(path, name)):
			folders = append(folders, folderItem{name, true})
		case f.wants(name):
			files = append(files, folderItem{name, false})
		}
	}
	byName := func(a, b folderItem) int { return cmp.Compare(typed.Fold(a.name), typed.Fold(b.name)) }
	slices.SortFunc(folders, byName)
	slices.SortFunc(files, byName)
	f.path, f.items = path, slices.Concat(folders, files)
	return nil
}

func (f *folder) wants(name string) bool {
	return len(f.extensions) == 0 || slices.Contains(f.extensions, strings.ToLower(filepath.Ext(name)))
}

// resolve turns a typed name or a pasted path, perhaps in quotes, into a full path.
func (f *folder) resolve(text string) string {
	text = strings.Trim(strings.TrimSpace(text), `"`)
	if home, err := os.UserHomeDir(); err == nil && (text == "~" || strings.HasPrefix(text, "~/")) {
		text = home + text[1:]
	}
	if text != "" && text == filepath.VolumeName(text) {
		text += string(filepath.Separator) // A drive's letter means its root.
	}
	if filepath.IsAbs(text) {
		return filepath.Clean(text)
	}
	return filepath.Join(f.path, text)
}

// target returns the file that a name means, and whether it exists. A name to
// save under gets the first extension if it has none of them.
func (f *folder) target(text string, saving bool) (path string, exists bool, err error) {
	if strings.TrimSpace(text) == "" {
		return "", false, problem.New("chooser.no_name")
	}
	if path = f.resolve(text); saving && !f.wants(path) {
		path += f.extensions[0]
	}
	info, err := os.Stat(path)
	switch {
	case err == nil && info.IsDir():
		err = problem.New("system.folder")
	case saving && os.IsNotExist(err) && isFolder(filepath.Dir(path)):
		return path, false, nil
	}
	return path, err == nil, problem.At(err, "chooser.at", path)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// FileName makes a name that every system accepts. The prefix keeps it from
// being one that Windows reserves, such as CON, or from starting with a dot.
func FileName(title, extension string) string {
	const longest = 50
	words := strings.FieldsFunc(title, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) })
	return valid.Cut(strings.Join(append([]string{"riposte"}, words...), "-"), longest) + extension
}
