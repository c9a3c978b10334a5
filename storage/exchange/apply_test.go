package exchange

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/systems"
	"riposte/storage/store"
)

func newCampaign(t testing.TB, rs fight.Ruleset) *store.Campaign {
	t.Helper()
	c := must(store.New(t.TempDir()).Create("test", rs))(t)
	t.Cleanup(func() { _ = c.Close() })
	return c
}

func importInto(t tester, c *store.Campaign, data string, onClash Action) error {
	t.Helper()
	im := NewImport(must(Read([]byte(data), Options{}))(t), c.Roster(), c.Rulings())
	im.OnClash = onClash
	edit, err := previewOf(t, im).Stage(context.Background(), c, noProgress)
	if err != nil {
		return err
	}
	return c.Change(edit)
}

func wantRoster(t *testing.T, c *store.Campaign, sheets ...string) {
	t.Helper()
	var got []string
	for _, character := range c.Roster().Characters() {
		got = append(got, string(must(character.Sheet.MarshalJSON())(t)))
	}
	if want := written(t, c.Ruleset(), sheets...); strings.Join(got, "\n") != want {
		t.Errorf("the roster is\n%s\nwant\n%s", strings.Join(got, "\n"), want)
	}
}

func TestNamesThatTheRosterHas(t *testing.T) {
	const clash = "name,hp,skill\nＡｙａ,7,4\nAya 2,1,0\nOni,30,2\n"
	const other = `{"name":"Aya 2","hp":1}`
	for action, want := range map[Action][]string{
		Update:   {`{"name":"Ａｙａ","side":"pc","hp":7,"max_hp":20,"skill":4}`, oni, other},
		Skip:     {aya, oni, other},
		KeepBoth: {aya, oni, `{"name":"Ａｙａ 3","hp":7,"skill":4}`, other, `{"name":"Oni 2","hp":30,"skill":2}`},
	} {
		c := newCampaign(t, inDCRS)
		must(0, importInto(t, c, aya+oni, Undecided))(t)
		wantText(t, english.Error(importInto(t, c, clash, Undecided)), `already has 1 of these names with other values`)
		must(0, importInto(t, c, clash, action))(t)
		wantRoster(t, c, want...)
		must(0, c.Undo())(t)
		wantRoster(t, c, aya, oni)
	}
}

func TestAnUpdateKeepsWhatTheFileHasNoColumnFor(t *testing.T) {
	c := newCampaign(t, inDCRS)
	must(0, importInto(t, c, `{"name":"Aya","hp":20,"skill":3,"notes":"n","weapons":[{"name":"Bow","table":"ranged"},{"name":"Katana","damage":5,"table":"slash"}],
		"extras":[{"name":"Age","value":"19"},{"name":"Home","value":"Edo"},{"name":"Debt","value":"3"}]}`, Undecided))(t)
	must(0, importInto(t, c, "name,notes,weapon1_name,weapon1_damage,Pet,Home,Debt\nAya,,Katana,6,Cat,Kiso,\n", Update))(t)
	wantRoster(t, c, `{"name":"Aya","hp":20,"skill":3,"weapons":[{"name":"Katana","damage":6,"table":"slash"}],"extras":[{"name":"Age","value":"19"},{"name":"Home","value":"Kiso"},{"name":"Pet","value":"Cat"}]}`)
	must(0, importInto(t, c, aya, Update))(t)
	wantRoster(t, c, aya)
}

func TestAnImportIsAllOrNothing(t *testing.T) {
	c := newCampaign(t, inDCRS)
	const data = "name,side,hp,skill\nAya,pc,20,3\nBad,pc,x,1\n"
	wantText(t, english.Error(importInto(t, c, data, Update)), "row 3, column C")
	wantRoster(t, c)
	im := importOf(t, inDCRS, data)
	im.Choices[1] = Skip
	must(0, c.Change(must(previewOf(t, im).Stage(t.Context(), c, noProgress))(t)))(t)
	wantRoster(t, c, aya)
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := im.Preview(ctx, func(int, int) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestPortraitsAreStoredAndKept(t *testing.T) {
	c := newCampaign(t, inDCRS)
	must(0, importInto(t, c, zipOf(t, "a.xml", piece("table", "A", "p", gauge), "p.png", string(picture(t))), Undecided))(t)
	must(0, importInto(t, c, "name,hp\nA,3\n", Update))(t)
	if got := must(Gather(c, c.Roster().Characters(), Udonarium, true))(t); got[0].HP != 3 || store.CheckPortrait(got[0].Image) != nil {
		t.Errorf("%+v", got)
	}
}

// judgeAny checks that whatever is read can be previewed, and that what would
// be imported is a sheet that the engine accepts.
func judgeAny(t *testing.T, data []byte) {
	file, err := Read(data, Options{})
	if err != nil {
		return
	}
	file.System()
	for _, rs := range systems.All() {
		for _, e := range previewOf(t, NewImport(file, campaign.NewRoster(rs), fight.Rulings{})).Entries {
			if len(e.Problems) == 0 {
				must(rs.Schema().Read(must(e.MarshalJSON())(t), rs.Tables()))(t)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	paths, _ := filepath.Glob(filepath.Join("..", "..", "testdata", "inputs", "*"))
	for _, path := range paths {
		f.Add(must(os.ReadFile(path))(f))
	}
	f.Add([]byte("名前,HP,武器1,\n,,名前,LN\n\"A\"\"\",1/2,刀,斬\n"))
	f.Add([]byte(`{"kind":"character","data":{"name":"A","status":[{"label":"HP","value":1,"max":2}],"params":[{"label":"ベース","value":"2"}]}}`))
	f.Add([]byte(piece("table", "A", "p", gauge)))
	f.Add([]byte(zipOf(f, "a.xml", piece("table", "A", "p", gauge), "p.png", string(picture(f)))))
	f.Fuzz(judgeAny)
}

// The zip's checksums would stop a fuzzer before it reached the worksheet.
func FuzzWorksheet(f *testing.F) {
	f.Add(`<si><t>name</t></si><si><t>hp</t></si>`,
		`<row r="2"><c r="A2" t="s"><v>0</v></c><c t="s"><v>1</v></c></row><row><c t="b"><v>1</v></c><c s="0"><f>1</f><v>2.0</v></c></row><mergeCell ref="A2:B3"/>`)
	f.Fuzz(func(t *testing.T, texts, rows string) { judgeAny(t, []byte(rawWorkbook(t, texts, rows))) })
}

// BenchmarkImport10000 times all of an import, from the bytes to the saved roster.
func BenchmarkImport10000(b *testing.B) {
	e := Export{Ruleset: inCTB, Printer: english}
	for i := range 10_000 {
		sheet := fmt.Sprintf(`{"name":"Légionnaire %d","hp":30,"wind":10,"base":2.5,"weight":78,"reflex":10,"notes":"On guard.","extras":[{"name":"Cohort","value":"III"}],
			"weapons":[{"name":"Glaive","damage":"1d6+2","an":13},{"name":"Pilum","damage":"2d6"}],"shield":{"name":"Scutum","bn":6,"sp":4.5,"sd":9}}`, i)
		e.Characters = append(e.Characters, Character{Sheet: must(inCTB.Schema().Read([]byte(sheet), nil))(b)})
	}
	for _, format := range []Format{CSV, XLSX, JSON, CCFOLIA, Udonarium} {
		b.Run(string(format), func(b *testing.B) {
			data := exported(b, e, format)
			for b.Loop() {
				c := newCampaign(b, inCTB)
				must(0, importInto(b, c, data, Undecided))(b)
				if n := len(c.Roster().Characters()); n != len(e.Characters) {
					b.Fatal(n)
				}
			}
		})
	}
}
