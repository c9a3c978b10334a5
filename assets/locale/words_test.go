package locale

import (
	"testing"

	"riposte/engine/game"
)

func TestAGamesWordsReplaceOursButNotTheUsers(t *testing.T) {
	words := game.Words{Turn: "ラウンド", Go: "turn", Better: "edge"}
	for _, c := range []struct {
		language       Language
		key, arg, want string
	}{
		{English, "event.turn", "turn", "Round turn"},
		{English, "journal.turns", "2", "2 rounds"},
		{English, "play.custom.end", "", "End the turn"},
		{English, "play.custom.out_of_turn", "", "Attack out of turn…"},
		{English, "play.custom.keep.better", "", "Edge"},
		{English, "play.custom.keep.worse", "", "Worse of two"},
		{French, "journal.turns", "2", "2\u00a0rounds"},
		{Japanese, "event.turn", "2", "第2ラウンド"},
	} {
		if got := New(c.language).Speaking(words).T(c.key, c.arg); got != c.want {
			t.Errorf("%s in %s is %q, want %q", c.key, c.language, got, c.want)
		}
	}
}
