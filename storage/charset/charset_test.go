package charset

import (
	"strings"
	"testing"
	"unicode/utf8"

	"riposte/engine/problem"
)

func encode(t *testing.T, text string, in Encoding) []byte {
	t.Helper()
	data, err := decoders[in].NewEncoder().Bytes([]byte(text))
	if err != nil {
		t.Fatal(text, err)
	}
	return data
}

// One short name under ASCII headings is the hardest case: little to go by.
func TestALoneNameIsReadInItsEncoding(t *testing.T) {
	for in, names := range map[Encoding]string{
		ShiftJIS:    "髙橋 綾|ソウマ|鬼|敵|大斧|野盗A|ゴブリン2|ｺﾞﾌﾞﾘﾝ|①号|剣|侍|忍者|山田太郎|竜王|表|能|魑魅魍魎|ＰＣ|Aya剣|狼|弓兵|槍",
		Windows1252: "Éponine|Gaël|Légionnaire|Cœur|d’estoc|Épée|René|Zoë|François|Maître|« Loup »|ÉPÉE|Élise|Björn|à|Chloé|“Red” Jo|Œil|Anaïs|Éa|Loïc|Jérôme",
		MacRoman:    "Légionnaire|Gaël à l’épée|Jérôme|Éponine Cœur",
		EUCJP:       "野盗の頭|ゴブリン",
		UTF16LE:     "綾|Aya",
		UTF16BE:     "綾|Aya",
	} {
		for name := range strings.SplitSeq(names, "|") {
			want := "name,hp\r\n" + name + ",20\r\n"
			if got, used, err := Decode(encode(t, want, in), Detect); string(got) != want {
				t.Errorf("%s in %s is read in %s as %q: %v", name, in, used, got, err)
			}
		}
	}
}

func TestMarksAreHeededAndRemoved(t *testing.T) {
	for _, in := range []Encoding{UTF16LE, UTF16BE, utf32LE, utf32BE} {
		if got, used, err := Decode(encode(t, bom+"綾𠮷", in), Detect); string(got) != "綾𠮷" || used != in {
			t.Errorf("%s: %q, %s, %v", in, got, used, err)
		}
	}
	if got, _, err := Decode([]byte(bom+bom+"綾\x1a"), Detect); string(got) != "綾" {
		t.Errorf("%q, %v", got, err)
	}
}

func TestDoubtAndDamageAreReported(t *testing.T) {
	for data, want := range map[string]string{
		"名前,体力\n綾,\xff\n":                     "charset.damaged(2, utf-8)",
		"name,hp\nA\x00ya,3\n":                "charset.not_text(2)",
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR": "charset.not_text",
	} {
		if _, _, err := Decode([]byte(data), Detect); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %s", data, err, want)
		}
	}
}

func TestAnUnclearEncodingCanBeChosen(t *testing.T) {
	data := []byte("name\n\x97\x7e\n")
	if _, _, err := Decode(data, Detect); !problem.Has(err, "charset.unclear") {
		t.Error(err)
	}
	for in, want := range map[Encoding]string{ShiftJIS: "name\n欲\n", Windows1252: "name\n—~\n"} {
		if got, _, err := Decode(data, in); string(got) != want {
			t.Errorf("%s: %q, %v", in, got, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{"\xff\xfea\x00", "\x96\xbc\x91\x4f", "Ga\xebl", "名前"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if text, _, err := Decode(data, Detect); err == nil && !utf8.Valid(text) {
			t.Errorf("%q is not UTF-8", text)
		}
	})
}
