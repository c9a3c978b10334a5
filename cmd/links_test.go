package cmd_test

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

func TestTheManualsLinksAndImagesExist(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^)#:]+)[)#]`)
	pages, err := filepath.Glob("../docs/*.md")
	if err != nil || len(pages) == 0 {
		t.Fatal("no pages were found", err)
	}
	for _, page := range append(pages, "../README.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range link.FindAllStringSubmatch(string(text), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), m[1])); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}
