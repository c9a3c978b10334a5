package conformance

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-json"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/story"
	"riposte/engine/systems"
	"riposte/storage/exchange"
	"riposte/storage/report"
)

var twinSeeds = flag.Int("twins", 4, "how many pairs of campaigns each system plays")

// outputs holds all that a reader gets, by what it is.
type outputs map[string]string

// atTheTable is what players can get after any step.
func atTheTable(p *locale.Printer, f fight.Snapshot) outputs {
	var pending story.Pending
	if next := f.State.Next().Who; next != fight.Nobody {
		pending.Actors, pending.Targets = []int{next}, []int{f.State.Index("Bandit 1")}
	}
	all := stageOf(f, pending)
	all["the latest turn, copied"] = report.LatestTurnText(p, f, story.Players)
	return all
}

// stageOf spells out all of a stage, with names for the indexes, which no window shows.
func stageOf(fight fight.Snapshot, pending story.Pending) outputs {
	stage := story.NewStage(fight, pending)
	names := locale.Names(stage.Names)
	stage.Names, stage.Recent = nil, stage.Recent[max(0, len(stage.Recent)-2):] // The others were compared in their time.
	var named func(key string, value any) any
	named = func(key string, value any) any {
		switch v := value.(type) {
		case object:
			for key := range v {
				// A roll's target is a number, and an event of no kind is none.
				if v["kind"] != "" && (key != "target" || v["why"] == nil) {
					v[key] = named(strings.ToLower(key), v[key])
				}
			}
		case []any:
			for i := range v {
				v[i] = named(key, v[i])
			}
		case float64:
			if key == "for" {
				return names.Of(int(v) - 1)
			} else if slices.Contains([]string{"who", "by", "actor", "actors", "target", "targets", "next", "order", "fights"}, key) {
				return names.Of(int(v))
			}
		}
		return value
	}
	return outputs{"the stage": string(must(json.MarshalIndent(named("", objectOf(must(json.Marshal(stage)))), "", " ")))}
}

func (w *twin) exports(t *testing.T, all outputs) {
	for _, format := range []exchange.Format{exchange.CCFOLIA, exchange.Udonarium} {
		var out strings.Builder
		characters := must(exchange.Gather(w.Campaign, w.Roster().Characters(), format, false))
		check(t, exchange.Export{Ruleset: w.Ruleset(), Rulings: w.Rulings(), Characters: characters}.Write(&out, format))
		all["the export to "+string(format)] = out.String()
	}
}

// afterwards is every file, with its name. To add an output, add it here or to atTheTable.
func (w *twin) afterwards(t *testing.T, p *locale.Printer, pdf bool) outputs {
	fight := w.fight.Share()
	all := outputs{"the log, copied": report.LogText(p, fight, story.Players)}
	for turn := range fight.State.Turn + 1 {
		all[fmt.Sprint("turn ", turn, ", copied")] = report.TurnText(p, fight, story.Players, turn)
	}
	w.exports(t, all)
	all["the stage between fights"] = w.stageBetween()
	var sheets, party []sheet.Sheet
	for _, c := range w.Roster().Search(campaign.Query{}) {
		if sheets = append(sheets, c.Own()); c.IsPC() {
			party = append(party, c.Own())
		}
	}
	info, evenings := must(w.Fight(1)), must(w.Evenings())
	for name, subject := range map[string]report.Subject{
		"log": report.Log(w.Campaign, info), "logs": report.Log(w.Campaign, info, info),
		"chronicle": report.Chronicle(w.Campaign, evenings...), "evening": report.Chronicle(w.Campaign, evenings[len(evenings)-1]),
		"sheets": report.Sheets(w.Campaign, sheets...), "party": report.Sheets(w.Campaign, party...), "roster": report.Roster(w.Campaign, sheets...),
	} {
		for _, format := range subject.Formats() {
			for _, full := range []bool{false, true} {
				o := report.Options{Format: format, Language: p.Language(), Full: full, Players: true}
				if format != report.Script && (format != report.PDF || pdf && full) {
					all[fmt.Sprintf("%s.%s, full: %v", name, format, full)] = subject.CopyTitle(o) + "\n" + write(t, subject, o)
				}
			}
		}
	}
	return all
}

func wantSame(t *testing.T, first, second outputs) {
	t.Helper()
	for _, name := range slices.Sorted(maps.Keys(first)) {
		a, b := strings.Split(first[name]+"\n.", "\n"), strings.Split(second[name]+"\n.", "\n")
		for i := range min(len(a), len(b)) {
			if a[i] != b[i] {
				t.Fatalf("%s tells a secret at line %d: after\n%.900s\nthe first twin has\n%.900s\nand the second\n%.900s", name, i+1, strings.Join(a[max(i-6, 0):i], "\n"), a[i], b[i])
			}
		}
	}
}

func TestCampaignsThatDifferInSecretsGivePlayersTheSameBytes(t *testing.T) {
	const tries = 100
	for _, rs := range systems.All() {
		steps, unseen := 0, 0
		for seed := range uint64(*twinSeeds) {
			t.Run(fmt.Sprint(rs.Key(), "/", seed), func(t *testing.T) {
				w, p := newTwins(t, rs, seed), locale.New(locale.Languages()[seed%3])
				defer func() { steps, unseen = steps+w.steps, unseen+w.unseen }()
				a, b := w.both[0], w.both[1]
				for n := range uint64(tries) {
					if w.play(n) {
						wantSame(t, atTheTable(p, a.fight.Share()), atTheTable(p, b.fight.Share()))
					}
					if w.lurking.State != nil {
						wantSame(t, stageOf(a.fight.Share(), story.Pending{}), stageOf(w.lurking, story.Pending{Actors: []int{w.lurking.State.Next().Who}}))
					}
				}
				a.finish(t)
				b.finish(t)
				withPDF := seed == 1 // They take most of the time, and are laid out from the same blocks.
				wantSame(t, a.afterwards(t, p, withPDF), b.afterwards(t, p, withPDF))
				own := write(t, report.Chronicle(b.Campaign, must(b.Evenings())...), report.Options{Format: report.Plain})
				if !strings.Contains(own, secondWord) {
					t.Errorf("the GM's chronicle should have the secrets, but is\n%s", own)
				}
			})
		}
		if least := 20 * *twinSeeds; steps < least || unseen == 0 {
			t.Errorf("%s played %d steps and %d unseen, want at least %d and some", rs.Key(), steps, unseen, least)
		}
	}
}
