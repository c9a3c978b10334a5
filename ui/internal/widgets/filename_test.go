package widgets

import (
	"strings"
	"testing"
)

func TestFileNamesAreSafeEverywhere(t *testing.T) {
	for title, want := range map[string]string{
		"CON": "riposte-CON.pdf", "": "riposte.pdf", `a/b\c:*?"<>|.`: "riposte-a-b-c.pdf", "Le gué": "riposte-Le-gué.pdf",
		strings.Repeat("鬼", 200): "riposte-" + strings.Repeat("鬼", 42) + ".pdf",
	} {
		if got := FileName(title, ".pdf"); got != want {
			t.Errorf("%q gives %q", title, got)
		}
	}
}
