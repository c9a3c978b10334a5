// Package cmd_test holds the tests that concern the whole tree.
package cmd_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// A layer may import itself and those before it.
var layers = []string{"engine", "assets", "storage", "ui", "cmd"}

func layerOf(dir string) int {
	top, _, _ := strings.Cut(dir, "/")
	return slices.Index(layers, top)
}

func forbidden(dir, imported string) bool {
	if inner, ours := strings.CutPrefix(imported, "riposte/"); ours {
		return layerOf(inner) > layerOf(dir) || strings.HasPrefix(dir, "cmd/internal/cli") && layerOf(inner) == layerOf("ui")
	}
	switch {
	case strings.HasPrefix(imported, "fyne.io/"):
		return layerOf(dir) < layerOf("ui") || strings.HasPrefix(dir, "cmd/internal/cli")
	case imported == "os" || imported == "os/exec":
		return layerOf(dir) == layerOf("engine")
	}
	return imported == "net" || imported == "net/http"
}

func TestImportsRunOneWay(t *testing.T) {
	checked := 0
	for _, layer := range layers {
		err := fs.WalkDir(os.DirFS(".."), layer, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), filepath.Join("..", name), nil, parser.ImportsOnly)
			if err != nil {
				return err
			}
			for _, spec := range file.Imports {
				if checked++; forbidden(path.Dir(name), strings.Trim(spec.Path.Value, `"`)) {
					t.Errorf("%s imports %s", name, spec.Path.Value)
				}
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if checked == 0 {
		t.Error("no imports were found")
	}
}
