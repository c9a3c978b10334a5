package table_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/goccy/go-json"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/engine/script"
	"riposte/ui/internal/screen/byhand"
	"riposte/ui/internal/systems"
	"riposte/ui/internal/table"
)

// gm sits at a table with no window. The fight is saved as text, so that it can be opened again.
type gm struct {
	*testing.T
	*table.Table
	rules    fight.Ruleset
	language locale.Language
	records  [][]byte
	seed     uint64
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// Append implements fight.Journal.
func (g *gm) Append(r fight.Record) error {
	g.records = append(g.records, must(json.Marshal(r)))
	return nil
}

func newGM(t *testing.T, rs fight.Ruleset, setup fight.Setup, language locale.Language) *gm {
	g := &gm{T: t, rules: rs, language: language}
	g.sit(must(fight.Start(rs, setup, g)))
	return g
}

// sitDown starts a fight from a script's text, and plays its steps.
func sitDown(t *testing.T, text string) *gm {
	t.Helper()
	s := must(script.ParseIn([]byte(text), locale.New(locale.English).T))
	g := newGM(t, s.Ruleset, s.Setup, locale.English)
	if err := s.Play(g.Fight, fight.NoDice, nil); err != nil {
		t.Fatal(err)
	}
	return g
}

func (g *gm) sit(fight *fight.Fight) {
	g.Table = &table.Table{
		Fight: fight, Tr: locale.New(g.language).For(fight.State().Ruleset), System: systems.For(g.rules), ShowOdds: true,
		Seed: func() uint64 { g.seed++; return g.seed }, Saved: func(err error) bool { return err == nil }, End: func() {}, Add: func() {},
	}
	if fight.State().Interlude {
		party := &byhand.Party{GM: g.byHand(), Shop: func(int) {}, Show: func() (string, func()) { return "", func() {} }}
		// Enter would start a fight, and here presses one of the party's buttons.
		party.Offer = func(page *table.Page, _ string) {
			page.Accept.Press = func() { g.seed++; page.Bar[g.seed%uint64(len(page.Bar))].Press() }
		}
		g.Between = party
	}
}

// restart forgets all that was not saved.
func (g *gm) restart() {
	g.sit(must(fight.Reopen(g.rules, func(yield func(fight.Record, error) bool) {
		for _, data := range g.records {
			var r fight.Record
			if err := json.Unmarshal(data, &r); !yield(r, err) {
				return
			}
		}
	}, g)))
}

// press sends each character as one key press.
func (g *gm) press(keys string) {
	for _, r := range keys {
		named := map[rune]func(){
			'⏎': g.Enter, '⎋': g.Escape, '⌫': g.Backspace, '③': func() { g.Press("F3") },
			'←': func() { g.Arrow(-1, 0) }, '→': func() { g.Arrow(1, 0) }, '↑': func() { g.Arrow(0, -1) }, '↓': func() { g.Arrow(0, 1) },
		}[r]
		if named != nil {
			named()
		} else {
			g.Type(r)
		}
	}
}

// words gathers all the texts of the page.
func (g *gm) words(page table.Page) string {
	texts := []string{page.Title, page.Accept.Text, page.Accept.Refusal, page.Keys, page.Choices.Label}
	if q := page.Question; q != nil {
		texts = append(texts, q.Text, q.Hint, q.Reading, q.Remark.Text)
	}
	for _, c := range page.Controls() {
		texts = append(texts, c.Label, c.Text, c.Refusal)
	}
	for _, p := range page.Participants {
		texts = append(texts, p.Caption, p.Verdict)
	}
	if page.Result != nil {
		texts = append(texts, page.Result.Text)
	}
	return strings.ReplaceAll(strings.Join(texts, "\n"), "\u00a0", " ")
}

func (g *gm) sees(texts ...string) {
	g.Helper()
	for _, text := range texts {
		if shown := g.words(g.Page()); !strings.Contains(shown, text) {
			g.Fatalf("want %q on the page, got:\n%s", text, shown)
		}
	}
}

func (g *gm) hasHP(name string, hp int) {
	g.Helper()
	if got := g.State().Combatants[g.State().Index(name)].HP; got != hp {
		g.Fatalf("%s has %d HP, want %d:\n%s", name, got, hp, g.words(g.Page()))
	}
}

// commits presses keys, and fails unless they add so many entries to the log.
func (g *gm) commits(entries int, keys string) {
	g.Helper()
	before := len(g.Fight.Log())
	g.press(keys)
	if got := len(g.Fight.Log()) - before; got != entries {
		g.Fatalf("%q made %d entries, want %d:\n%s", keys, got, entries, g.words(g.Page()))
	}
}

// rolled checks a combatant's rolls in the latest result: the faces of each, or else its value or outcome.
func (g *gm) rolled(name, want string) {
	g.Helper()
	var got []any
	for _, roll := range g.Fight.Log()[g.LatestIndex()].Rolls() {
		switch {
		case roll.Who != g.State().Index(name):
		case roll.Faces != nil:
			got = append(got, roll.Faces)
		case roll.Value != 0:
			got = append(got, roll.Value)
		default:
			got = append(got, roll.Success)
		}
	}
	if fmt.Sprint(got) != want {
		g.Fatalf("%s rolled %v, want %s", name, got, want)
	}
}

func (g *gm) chosen() string {
	for _, card := range g.Page().Choices.Cards {
		if card.On {
			return card.ID
		}
	}
	return ""
}
