package report

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/story"
	"riposte/engine/systems"
	"riposte/storage/report/reference"
)

// squeezed drops the spaces and line breaks, which a PDF does not keep exactly.
func squeezed(text string) string { return strings.Join(strings.Fields(text), "") }

func pagesOf(text string) []string { return strings.Split(strings.TrimSuffix(text, "\f"), "\f") }

func TestEveryEntryStandsWholeOnOnePage(t *testing.T) {
	for _, system := range systemKeys {
		log := longLog(t, system, 80)
		for i, language := range locale.Languages() {
			p := locale.New(language)
			pages := pagesOf(readBack(t, log, Options{Format: PDF, Language: language, Full: true, Paper: Papers()[i%2]}))
			if len(pages) < 3 {
				t.Fatalf("only %d pages", len(pages))
			}
			for n := range pages {
				pages[n] = squeezed(pages[n])
				if !strings.HasPrefix(pages[n], "80steps") || !strings.HasSuffix(pages[n], squeezed(p.T("report.page", n+1, len(pages)))) {
					t.Errorf("%s, %s: page %d lacks its head or its number", system, language, n+1)
				}
			}
			for i := range firstFight(log).Log {
				for _, passage := range newNarrator(p, story.TellRun(firstFight(log), story.GM, i, i+1), true).course() {
					want := squeezed(passage.time + passage.text + strings.Join(passage.details, ""))
					for found := false; !found; {
						if len(pages) == 0 {
							t.Fatalf("%s, %s: no page holds %q", system, language, want)
						}
						var rest string
						if _, rest, found = strings.Cut(pages[0], want); found {
							pages[0] = rest
						} else {
							pages = pages[1:]
						}
					}
				}
			}
		}
	}
}

func TestPaperAndFont(t *testing.T) {
	for paper, box := range map[Paper]string{"": "595.28 841.89", A4: "595.28 841.89", Letter: "612.00 792.00"} {
		data := written(t, sampleLog("dcrs"), Options{Format: PDF, Paper: paper})
		if !bytes.Contains(data, []byte(box)) || !bytes.Contains(data, []byte("/FontFile2")) {
			t.Errorf("%q lacks its size, or the embedded font", paper)
		}
	}
}

func TestAMissingGlyphDropsNothingElse(t *testing.T) {
	log := awkwardLog(t, "a👨‍👩‍👧b한c\u202ede\u0301か\u3099\u202f葛\U000E0100\U0010FFFDz")
	if text := squeezed(readBack(t, log, Options{Format: PDF, Full: true})); !strings.Contains(text, "a□b□cdéが葛□zattacks") {
		t.Errorf("got %.300s", text)
	}
}

func TestAwkwardTextStaysWholeAndOnThePage(t *testing.T) {
	edge := regexp.MustCompile(`<word [^>]*xMax="([\d.]+)"`)
	for _, text := range []string{awkward[0], strings.Repeat("W", 200), strings.Repeat("鬱", 200)} {
		log := awkwardLog(t, text)
		if !strings.Contains(squeezed(readBack(t, log, Options{Format: PDF})), "Note:first"+text) {
			t.Errorf("%.20s is not whole", text)
		}
		cast := sheetsOf(sheetsKind, firstFight(log).State, firstFight(log).State.Combatants[0].Sheet)
		cast.source.Name = text
		for subject, right := range map[*Subject]float64{&log: 544, &cast: 544, new(cast.as(rosterKind)): 799} {
			for _, m := range edge.FindAllStringSubmatch(readBack(t, *subject, Options{Format: PDF, Full: true}, "-bbox"), -1) {
				if must(strconv.ParseFloat(m[1], 64)) > right {
					t.Fatalf("%.20s runs to %s, want at most %v", text, m[1], right)
				}
			}
		}
	}
}

func TestLinesBreakByTheRulesOfEachLanguage(t *testing.T) {
	regular, _, _ := newFaces()
	s := style{face: regular, size: 10}
	words := []string{"攻撃した。", "「牽制」", "（十文字槍）", "ショートソード、", "coup\u00a0: ", "«\u00a0épée\u00a0» ", "word "}
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		text, width := "", 120+280*random.Float64()
		for range 40 {
			text += words[random.IntN(len(words))]
		}
		lines := s.wrap(text, width)
		if squeezed(strings.Join(lines, "")) != squeezed(text) {
			t.Fatalf("text is lost: %q", lines)
		}
		for _, line := range lines {
			runes := []rune(line)
			if s.width(line) > width+0.01 || strings.ContainsRune("。、」）ョー:»\u00a0", runes[0]) || strings.ContainsRune("「（«", runes[len(runes)-1]) {
				t.Fatalf("bad line %q", line)
			}
		}
	}
}

func TestAKanaKeepsItsVoicingSign(t *testing.T) {
	regular, _, _ := newFaces()
	s := style{face: regular, size: 10}
	if got := strings.Join(s.wrap("ｶﾞｷﾞe\u0301", s.width("ｶ")), "|"); got != "ｶﾞ|ｷﾞ|é" {
		t.Errorf("the lines are %q", got)
	}
	if got := s.clip("ｶﾞｷﾞｸﾞｹﾞ", s.width("ｶﾞｷ…")); got != "ｶﾞ…" {
		t.Errorf("it is clipped to %q", got)
	}
}

func sampleSheets(system string) Subject {
	state := firstFight(sampleLog(system)).State
	s := sheetsOf(sheetsKind, state)
	for _, c := range state.Combatants {
		s.source.Sheets = append(s.source.Sheets, c.Sheet)
	}
	return s
}

func TestSheetsHoldEveryValue(t *testing.T) {
	for i, system := range systemKeys {
		s, p := sampleSheets(system), locale.New(locale.Languages()[i+1])
		o, schema := Options{Format: PDF, Language: p.Language(), Paper: Letter}, s.ruleset.Schema()
		roster := squeezed(readBack(t, s.as(rosterKind), o))
		var pages []string
		for _, c := range s.source.Sheets {
			one := s
			one.source.Sheets = []sheet.Sheet{c}
			pages = append(pages, pagesOf(readBack(t, one, o))...)
		}
		blank := pagesOf(readBack(t, s.as(blankKind), o))
		if len(pages) != len(s.source.Sheets) || len(blank) != 1 {
			t.Fatalf("%s: %d pages for %d sheets, and %d for a blank one", system, len(pages), len(s.source.Sheets), len(blank))
		}
		for n, sh := range s.source.Sheets {
			for path, text := range schema.Form(sh) {
				f, _ := schema.Field(path)
				if f.Group == "table" || f.Kind == sheet.FlagField || text == "" {
					continue
				}
				want, label := squeezed(p.Value(f, text)), squeezed(p.Field(schema, path))
				if path.Part == "" && isStat(f) {
					want = label + want
				}
				if !strings.Contains(squeezed(pages[n]), want) {
					t.Errorf("%s lacks %s", sh.Name, want)
				}
				if isStat(f) && path.Part != sheet.ExtrasPart && !strings.Contains(squeezed(blank[0]), label) {
					t.Errorf("the blank sheet lacks %s", label)
				}
				if f.Key == "name" && path.Part != sheet.ExtrasPart && !strings.Contains(roster, want) {
					t.Errorf("the roster lacks %s", want)
				}
			}
		}
	}
}

func TestALongRosterRepeatsItsTitles(t *testing.T) {
	s := sampleSheets("dcrs")
	for n := range 100 {
		sheet := s.source.Sheets[2]
		sheet.Name = fmt.Sprintf("Oni%03d", n)
		s.source.Sheets = append(s.source.Sheets, sheet)
	}
	text := readBack(t, s.as(rosterKind), Options{Format: PDF})
	for n, page := range pagesOf(text) {
		if !strings.Contains(page, "Agility") {
			t.Errorf("page %d has no titles", n+1)
		}
	}
	if got := len(regexp.MustCompile(`Oni\d{3}`).FindAllString(text, -1)); got != 100 {
		t.Errorf("%d rows", got)
	}
}

func TestTheScreenIsOnePageUnderTheRulings(t *testing.T) {
	for _, rs := range systems.All() {
		var rulings fight.Rulings
		for _, s := range rs.Switches() {
			rulings = rulings.With(s, s.Values[1])
		}
		for _, language := range locale.Languages() {
			for _, paper := range Papers() {
				pages := pagesOf(readBack(t, sheetsOf(screenKind, &fight.State{Ruleset: rs, Rulings: rulings}), Options{Format: PDF, Language: language, Paper: paper}))
				if len(pages) != 1 || strings.Contains(pages[0], missingGlyph) {
					t.Errorf("%s, %s, %s: %d pages, or a missing glyph", rs.Key(), language, paper, len(pages))
				}
				for _, s := range rs.Switches() {
					if want := reference.Setting(locale.New(language), rs, rulings, s); !strings.Contains(squeezed(pages[0]), squeezed(want)) {
						t.Errorf("%s lacks %q", rs.Key(), want)
					}
				}
			}
		}
	}
}

func TestAPortraitIsPrintedIfItCanBeRead(t *testing.T) {
	var good bytes.Buffer
	if err := png.Encode(&good, image.NewNRGBA64(image.Rect(0, 0, 30, 40))); err != nil {
		t.Fatal(err)
	}
	s := sampleSheets("dcrs")
	s.source.Sheets[0].Portrait, s.source.Sheets[1].Portrait = "good", "damaged"
	s.image = func(name string) ([]byte, error) { return map[string][]byte{"good": good.Bytes()}[name], nil }
	if n := bytes.Count(written(t, s, Options{Format: PDF}), []byte("/Subtype /Image")); n != 1 {
		t.Errorf("%d images", n)
	}
}
