// Package cmd_test holds the tests that concern the whole tree.
package cmd_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"riposte/engine/systems"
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

// eachFile parses every Go file of the layers but the tests.
func eachFile(t *testing.T, visit func(name string, file *ast.File)) {
	visited := 0
	for _, layer := range layers {
		err := fs.WalkDir(os.DirFS(".."), layer, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), filepath.Join("..", name), nil, parser.SkipObjectResolution)
			if err == nil {
				visited++
				visit(name, file)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if visited == 0 {
		t.Error("no files were found")
	}
}

func TestImportsRunOneWay(t *testing.T) {
	eachFile(t, func(name string, file *ast.File) {
		for _, spec := range file.Imports {
			if forbidden(path.Dir(name), strings.Trim(spec.Path.Value, `"`)) {
				t.Errorf("%s imports %s", name, spec.Path.Value)
			}
		}
	})
}

// What each dialog offers and each key does can be tested, quickly, with no window.
func TestTheDialogsNeedNoFyneEvenIndirectly(t *testing.T) {
	imports := map[string][]string{}
	eachFile(t, func(name string, file *ast.File) {
		for _, spec := range file.Imports {
			imports[path.Dir(name)] = append(imports[path.Dir(name)], strings.Trim(spec.Path.Value, `"`))
		}
	})
	seen := map[string]bool{}
	var follow func(dir, way string)
	follow = func(dir, way string) {
		seen[dir] = true
		if imports[dir] == nil && !strings.Contains(way, "→") {
			t.Errorf("%s is not found", dir)
		}
		for _, imported := range imports[dir] {
			if inner, ours := strings.CutPrefix(imported, "riposte/"); ours && !seen[inner] {
				follow(inner, way+" → "+inner)
			} else if strings.HasPrefix(imported, "fyne.io/") {
				t.Errorf("%s imports %s", way, imported)
			}
		}
	}
	for _, dir := range []string{"ui/internal/table", "ui/internal/systems", "ui/internal/screen/byhand"} {
		follow(dir, dir)
	}
}

// mayNameAny holds the folders that may name systems, none of which but the lists grows with a new one.
var mayNameAny = []string{
	"engine/systems",
	"ui/internal/systems",
	"ui/internal/systems/trials",
	"storage/upgrade",              // It describes released formats, which never change.
	"ui/internal/screen/longfight", // It is a fixture of tests and benchmarks.
}

func mayName(dir, system string) bool {
	if slices.Contains(mayNameAny, dir) {
		return true
	}
	return strings.HasPrefix(dir+"/", "engine/systems/"+system+"/") || strings.HasPrefix(dir+"/", "ui/internal/systems/"+system+"/")
}

// Imports, identifiers and strings count; comments may give a system as an example.
func TestOnlyItsOwnFoldersAndTheListsNameASystem(t *testing.T) {
	for _, rs := range systems.All() {
		key := rs.Key()
		word := regexp.MustCompile(`(^|[^A-Za-z])` + key + `($|[^a-z])|` + strings.ToUpper(key))
		eachFile(t, func(name string, file *ast.File) {
			if mayName(path.Dir(name), key) {
				return
			}
			for node := range ast.Preorder(file) {
				if text := textOf(node); word.MatchString(text) {
					t.Errorf("%s names %s: %s", name, key, text)
				}
			}
		})
	}
}

func textOf(node ast.Node) string {
	switch n := node.(type) {
	case *ast.Ident:
		return n.Name
	case *ast.BasicLit:
		return n.Value
	}
	return ""
}
