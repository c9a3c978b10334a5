package assets

import (
	"embed"
	"io/fs"
	"maps"
	"slices"
)

//go:embed systems
var systemFiles embed.FS

// folders holds each system's folder by its key. Every JSON file at the top of
// one is a catalogue, and the rest is under data.
var folders = embeddedFolders()

func embeddedFolders() map[string]fs.FS {
	all := map[string]fs.FS{}
	entries, _ := systemFiles.ReadDir("systems") // It is embedded.
	for _, entry := range entries {
		all[entry.Name()], _ = fs.Sub(systemFiles, "systems/"+entry.Name())
	}
	return all
}

// RegisterSystem adds the folder of a system that is not built in. It must be
// called as the program starts, before any text is read.
func RegisterSystem(system string, folder fs.FS) { folders[system] = folder }

// SystemFolders returns every system's folder, in the order of their keys.
func SystemFolders() []fs.FS {
	var all []fs.FS
	for _, system := range slices.Sorted(maps.Keys(folders)) {
		all = append(all, folders[system])
	}
	return all
}

// SystemData returns a file of a system's data folder, such as "synonyms.json".
func SystemData(system, name string) ([]byte, error) {
	folder, known := folders[system]
	if !known {
		return nil, &fs.PathError{Op: "open", Path: "systems/" + system, Err: fs.ErrNotExist}
	}
	return fs.ReadFile(folder, "data/"+name)
}

// Sample returns a system's sample campaign, as package storage/sample reads it.
func Sample(system string) ([]byte, error) { return SystemData(system, "sample.json") }
