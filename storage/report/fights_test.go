package report

import (
	"bytes"
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"github.com/goccy/go-json"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/script"
	"riposte/engine/sheet"
	"riposte/engine/story"
	"riposte/engine/systems/ctb"
	"riposte/engine/systems/dcrs"
)

var systemKeys = []string{"dcrs", "ctb"}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sampleScript(system string) *script.Script {
	return must(script.Parse(must(os.ReadFile("testdata/" + system + ".json"))))
}

// logOf numbers the fights from 1. The first has the title, for both readers.
func logOf(title string, fights ...*fight.Fight) Subject {
	source := story.Source{Name: "The Northern Road", Read: func(number int) (fight.Snapshot, error) { return fights[number-1].Share(), nil }}
	for i := range fights {
		source.Fights = append(source.Fights, story.StoredFight{Number: i + 1, Title: title, PlayersTitle: title, Started: time.Date(2026, 3, 1, 20, 0, 0, 0, time.Local)})
		title = ""
	}
	return Subject{kind: logKind, source: source}
}

func firstFight(log Subject) fight.Snapshot { return must(log.source.Read(1)) }

func sheetsOf(k *kind, state *fight.State, sheets ...sheet.Sheet) Subject {
	return Subject{k, story.Source{Name: "North", Sheets: sheets}, game{ruleset: state.Ruleset, rulings: state.Rulings}}
}

// as returns another printout of the same things.
func (s Subject) as(k *kind) Subject {
	s.kind = k
	return s
}

func sampleLog(system string) Subject {
	s := sampleScript(system)
	return logOf(s.Title, must(s.Run(fight.NoDice)))
}

// sampleFight starts a sample's fight, with its first two combatants changed.
func sampleFight(system string, change func(who int, s *sheet.Sheet)) *fight.Fight {
	s := sampleScript(system)
	for who := range 2 {
		sheet := must(s.Ruleset.Schema().Read(s.Setup.Combatants[who], s.Setup.Rows(s.Ruleset)))
		change(who, &sheet)
		s.Setup.Combatants[who] = must(sheet.MarshalJSON())
	}
	return must(fight.Start(s.Ruleset, s.Setup, nil))
}

// do plays steps that are written as in a script.
func do(t testing.TB, f *fight.Fight, steps ...string) {
	t.Helper()
	for _, text := range steps {
		s := must(script.Parse([]byte(`{"ruleset": "` + f.State().Ruleset.Key() + `", "steps": [` + text + `]}`)))
		if err := s.Play(f, dice.NewRandom(1, uint64(len(f.Log()))), nil); err != nil {
			t.Fatal(text, err)
		}
	}
}

func quote(text string) string { return string(must(json.Marshal(text))) }

// brawl has everyone attack the next in line until the log has this many steps.
func brawl(t testing.TB, f *fight.Fight, steps int) {
	t.Helper()
	source := dice.NewRandom(7, 0)
	for len(f.Log()) <= steps {
		if err := f.Do(nextBlow(f.State()), source); err != nil {
			t.Fatal(err)
		}
	}
}

func nextBlow(s *fight.State) fight.Step {
	for _, c := range s.Combatants {
		if c.HP <= 0 {
			return fight.Heal{Actors: []string{c.Name}, Amount: 40}
		}
	}
	cue := s.Next()
	if cue.Who == fight.Nobody {
		return dcrs.Initiative{}
	}
	actor, target := s.Combatants[cue.Who].Name, s.Combatants[(cue.Who+1)%len(s.Combatants)].Name
	text := `{"actor":` + quote(actor) + `,"target":` + quote(target) + `,"kind":"AR","defence":"guard"}`
	step := s.Ruleset.NewStep("attack")
	if cue.Phase == "land" {
		return ctb.Land{Actor: actor, Defence: ctb.FC}
	}
	if err := json.Unmarshal([]byte(text), step); err != nil {
		panic(err)
	}
	return step
}

func longLog(t testing.TB, system string, steps int) Subject {
	f := sampleFight(system, func(int, *sheet.Sheet) {})
	brawl(t, f, steps)
	return logOf(strconv.Itoa(steps)+" steps", f)
}

func written(t testing.TB, s Subject, o Options) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := Write(t.Context(), &out, s, o); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// readBack returns what a reader can find in a file; in a PDF, each page ends in a form feed.
func readBack(t testing.TB, s Subject, o Options, flags ...string) string {
	t.Helper()
	data := written(t, s, o)
	if o.Format != PDF {
		return string(data)
	}
	if _, err := exec.LookPath("pdftotext"); err != nil {
		t.Skip("pdftotext, from poppler, is not installed")
	}
	var complaints bytes.Buffer
	cmd := exec.Command("pdftotext", append(flags, "-raw", "-enc", "UTF-8", "-eol", "unix", "-", "-")...)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(data), &complaints
	text, err := cmd.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatal(err, &complaints)
	}
	return string(text)
}
