package exchange

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/japanese"

	"riposte/engine/campaign"
	"riposte/engine/fight"
)

func TestJSONInItsUsualShapes(t *testing.T) {
	for _, data := range []string{
		"[" + aya + "," + oni + "]",
		aya + "\r\n" + oni,
		`{"ruleset":"dcrs","combatants":[` + aya + "," + oni + `],"steps":[]}`,
		"```json\n[" + aya + "," + oni + "]\n```",
		`[{"名前":"Aya","Camp":"PJ","HP":"２０","skill":3.000,"origin":"x"},{"name":"Oni","hp":3e1,"skill":2,"shield":null,"weapons":[]}]`,
	} {
		wantSheets(t, inDCRS, data, aya, oni)
	}
	for data, want := range map[string]string{
		"[" + aya + ",\n3]":                   "character 2: a JSON object is expected",
		aya + "\n\n{\"hp\":1,\"hp\":2}":       `line 3, column 13: the key "hp" is given twice`,
		aya + "\n}":                           "line 2, column 1",
		"// mine\n[" + aya + "]":              `"/" is not valid JSON`,
		`[{"name":"Aya","hp":"many"}]`:        `character 1 (Aya), "hp": "many" is not a number`,
		`{"kind":"room","data":{"name":"A"}}`: `"room" is not one of: character`,
		"[]":                                  "no character",
	} {
		wantText(t, refusal(t, inDCRS, data), want)
	}
}

func TestCCFOLIAAsGeneratorsSendIt(t *testing.T) {
	wantSheets(t, inDCRS, "\r\n  "+`{"kind":"character","data":{"name":"綾","memo":"a\r\nb","initiative":3.5,"secret":false,"iconUrl":null,"faces":[],
		"status":[{"label":"ＨＰ","value":"12","max":20},{"label":"MP","value":3,"max":5},{"label":"装甲","value":2,"max":0},{"label":"SAN"}],
		"params":[{"label":"正確さ","value":"+0"},{"label":"体力","value":4},{"label":"DB","value":"1D6+2"}],"commands":"2d6\n1d6"}}`,
		`{"name":"綾","hp":12,"max_hp":20,"armour":2,"body":4,"notes":"a\nb","resources":[{"name":"MP","value":3,"max":5}],"extras":[{"name":"DB","value":"1D6+2"},
		{"name":"initiative","value":"3.5"},{"name":"commands","value":"2d6\n1d6"}]}`)
	for _, status := range []string{`{"label":"HP","max":9}`, `{"label":"HP","value":9,"max":0}`} {
		wantSheets(t, inDCRS, `{"kind":"character","data":{"name":"A","status":[`+status+`]}}`, `{"name":"A","hp":9}`)
	}
}

func piece(location, name, image, detail string) string {
	return `<character location.name="` + location + `" new="1"><data name="character"><data name="image"><data type="image" name="imageIdentifier">` + image +
		`</data></data><data name="common"><data name="name">` + name + `</data><data name="size">1</data></data><data name="detail">` + detail +
		`</data></data><chat-palette dicebot=""></chat-palette></character>`
}

const gauge = `<data name="リソース"><data type="numberResource" currentValue="12" name="HP">20</data></data>`

func TestUdonariumPieces(t *testing.T) {
	nested := gauge + `<data name="装備"><data name="武器1"><data name="名前">刀</data><data name="LN修正">斬撃</data></data></data>
		<data name="他"><data type="numberResource" currentValue="3" name="MP">null</data><data name="HP">99</data><data type="note" name="メモ"><![CDATA[a<b]]></data></data>`
	xml := piece("table", "野盗 &amp; 犬", "", nested)
	const want = `{"name":"野盗 & 犬","hp":12,"max_hp":20,"notes":"a<b","weapons":[{"name":"刀","table":"slash"}],"resources":[{"name":"MP","value":3}],"extras":[{"name":"HP","value":"99"}]}`
	wantSheets(t, inDCRS, xml, want)
	wantSheets(t, inDCRS, must(japanese.ShiftJIS.NewEncoder().String(`<?xml version="1.0" encoding="Shift_JIS"?>`+xml))(t), want)
	wantText(t, refusal(t, inDCRS, xml[:len(xml)-20]), "cut short")
	wantText(t, refusal(t, inDCRS, "<character><data>\n</character>"), "line 2")
	wantText(t, refusal(t, inDCRS, piece("table", "犬", "", "")), "character 1 (犬): HP is needed")
}

func TestUdonariumRoomWithPortraits(t *testing.T) {
	room := `<?xml version="1.0"?><room><game-table name="t"/><card><data name="name">not one</data></card>` +
		piece("table", "A", "abc", gauge) + piece("graveyard", "B", "gone", gauge) + piece("common", "C", "junk", gauge) + `</room>`
	data := zipOf(t, "save/data.xml", room, "chat.xml", "<chat-tab-list/>", "__MACOSX/._data.xml", "\x00\x05", "save/abc.png", string(picture(t)), "junk.png", "no")
	preview := previewOf(t, importOf(t, inDCRS, data))
	if e := preview.Entries; preview.Ready() != nil || len(e) != 3 || !bytes.Equal(e[0].Image, picture(t)) || e[1].Image != nil || e[2].Image != nil {
		t.Fatalf("%+v", preview)
	}
	for _, part := range []string{"(B): the portrait is not in the file", "(B): this character is in Udonarium's graveyard", "(C): the portrait is left out"} {
		wantText(t, worded(preview.Notes), part)
	}
}

func workbookOf(t *testing.T, fill func(*excelize.File) []error) string {
	t.Helper()
	book := excelize.NewFile()
	for _, err := range fill(book) {
		must(0, err)(t)
	}
	return must(book.WriteToBuffer())(t).String()
}

func TestWorkbooksAsPeopleKeepThem(t *testing.T) {
	data := workbookOf(t, func(b *excelize.File) []error {
		for _, name := range []string{"PC", "NPC", "Old"} {
			must(b.NewSheet(name))(t)
		}
		rounded := must(b.NewStyle(&excelize.Style{NumFmt: 1}))(t)
		return []error{
			b.SetCellValue("Sheet1", "A1", "Read me"),
			b.SetSheetRow("PC", "B3", &[]any{"Camp", "Nom", "PV", "Base", "Caché", "Né le"}),
			b.SetSheetRow("PC", "B4", &[]any{"PJ", "", 20, 2.2999999999999998, true, time.Date(2020, 1, 2, 0, 0, 0, 0, time.UTC)}),
			b.SetCellRichText("PC", "C4", []excelize.RichTextRun{{Text: "Ga"}, {Text: "ël", Font: &excelize.Font{Bold: true}}}),
			b.SetCellStyle("PC", "E4", "E4", rounded),
			b.SetSheetRow("PC", "C5", &[]any{"Zoé", "9", 3}),
			b.MergeCell("PC", "B4", "B5"),
			b.SetSheetRow("NPC", "A1", &[]any{"base", "name", "hp"}),
			b.SetSheetRow("NPC", "A2", &[]any{4, "Loup", 7}),
			b.SetSheetRow("Old", "A1", &[]any{"base", "name", "hp"}),
			b.SetSheetRow("Old", "A2", &[]any{4, "Rat", "x"}),
			b.SetSheetVisible("Old", false),
		}
	})
	wantSheets(t, inCTB, data, `{"name":"Gaël","side":"pc","hp":20,"base":2.3,"hidden":true,"extras":[{"name":"Né le","value":"2020-01-02"}]}`,
		`{"name":"Zoé","side":"pc","hp":9,"base":3}`, `{"name":"Loup","hp":7,"base":4}`)
	notes := worded(previewOf(t, importOf(t, inCTB, data)).Notes)
	wantText(t, notes, `"Sheet1" has no table`)
	wantText(t, notes, `"Old" is hidden`)
	old := NewImport(must(Read([]byte(data), Options{Worksheet: "Old"}))(t), campaign.NewRoster(inCTB), fight.Rulings{})
	wantText(t, worded(previewOf(t, old).Problems()), "Old: row 2, column C (hp)")
}

// rawWorkbook holds one worksheet's rows, as programs other than excelize write them.
func rawWorkbook(t tester, texts, rows string) string {
	return zipOf(t, workbookFile, `<workbook xmlns:r="r"><sheets><sheet name="S" r:id="a"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels", `<Relationships><Relationship Id="a" Target="/xl/s.xml"/><Relationship Id="b" Type="x/sharedStrings" Target="t.xml"/></Relationships>`,
		"xl/t.xml", "<sst>"+texts+"</sst>", "xl/s.xml", "<x:worksheet><x:sheetData>"+rows+"</x:sheetData></x:worksheet>")
}

func TestWorkbookCells(t *testing.T) {
	const texts = `<si><t>名前</t><rPh><t>ナマエ</t></rPh></si><si><t>HP</t></si><si><t>skill</t></si>`
	const head = `<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c><c t="s"><v>2</v></c></row><row><c t="inlineStr"><is><t>A_x000D_B</t></is></c><c><f>1+2</f><v>3</v></c>`
	wantSheets(t, inDCRS, rawWorkbook(t, texts, head+`<c t="str"><f>""</f><v></v></c></row>`), `{"name":"A B","hp":3}`)
	wantText(t, refusal(t, inDCRS, rawWorkbook(t, texts, head+`<c><f>B2</f><v/></c></row>`)), "row 2, column C (skill): the formula has no saved result")
	wantText(t, refusal(t, inDCRS, rawWorkbook(t, texts, head+`<c t="e"><v>#REF!</v></c></row>`)), "the error #REF!")
	wantText(t, refusal(t, inDCRS, workbookOf(t, func(b *excelize.File) []error {
		return []error{b.SetSheetRow("Sheet1", "A1", &[]any{"name", "hp"}), b.SetSheetRow("Sheet1", "A2", &[]any{"A", time.Date(2024, 12, 20, 0, 0, 0, 0, time.UTC)})}
	})), `"2024-12-20" is not a number`)
	wantText(t, refusal(t, inDCRS, zipOf(t, "mimetype", "ods", "content.xml", "<a/>")), "save it as xlsx")
}

func TestLimits(t *testing.T) {
	huge := picture(t)
	copy(huge, "GIF89a\xff\xff\xff\xff\x00\x00\x00")
	bomb := []byte(zipOf(t, "a.xml", "<a/>"))
	copy(bomb[bytes.Index(bomb, []byte("PK\x01\x02"))+24:], "\xf0\xff\xff\x7f") // The size that it states.
	for want, data := range map[string]string{
		"larger than 64 MB":                            strings.Repeat("a", MaxFileSize+1),
		"unpacks to more than 256 MB":                  string(bomb),
		"line 1, column 65: it is nested more than 64": strings.Repeat("[", 100_000),
		"nested more than 64 levels":                   strings.Repeat("<a>", 100_000),
		"more than 50000 characters":                   "name,hp\n" + strings.Repeat("A,1\n", maxCharacters+1),
		"more than 16384 columns":                      "name,hp" + strings.Repeat(",", maxColumns),
		"longer than 4194304":                          `<a b="` + strings.Repeat("c", 2*maxToken) + `"/>`,
		"column B: the text is longer than 100000":     "name,hp\nA," + strings.Repeat("1", maxCellSize+1),
		"the text is longer than 200":                  `{"` + strings.Repeat("k", maxWord+1) + `":{"a":1}}`,
		"xl/s.xml: it unpacks to more":                 rawWorkbook(t, "<si><t>"+strings.Repeat("a", maxCellSize)+"</t></si>", strings.Repeat(`<row><c t="s"><v>0</v></c></row>`, 1000)),
		"million pixels":                               zipOf(t, "a.xml", piece("table", "A", "big", gauge), "big.gif", string(huge)),
	} {
		wantText(t, refusal(t, inDCRS, data), want)
	}
}
