package story_test

import (
	"fmt"
	"strings"
	"testing"

	"riposte/engine/story"
)

func TestTokensDiffer(t *testing.T) {
	var mint story.Mint
	var tokens []string
	for _, name := range []string{"Corwin", "Captain Voss", "Bandit 2", "Bat 2", "Bandit 12", "Bandit 2", "山賊1", "山犬1", "7", "The Foreman", "L'Ogre"} {
		tokens = append(tokens, mint.Token(name))
	}
	if got, want := strings.Join(tokens, " "), "C CV B2 Ba2 B12 B2' 山1 山犬1 # F O"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	taken := map[string]bool{}
	for n := range 2000 {
		token := mint.Token(fmt.Sprintf("Bo-%d", n))
		if taken[token] || len(token) > 4 {
			t.Fatalf("token %d is %q, want a short new one", n, token)
		}
		taken[token] = true
	}
}
