package ground_test

import (
	"strings"
	"testing"

	"github.com/goccy/go-json"

	"riposte/assets/locale"
	"riposte/engine/ground"
	"riposte/engine/problem"
)

func TestALineIsReadAsItIsTyped(t *testing.T) {
	bridge := func(a, b, c, d string) string {
		return `[{"name":"` + a + `","at":0,"height":2.5},{"name":"` + b + `","at":0},{"name":"` + c + `","at":12,"room":2},{"name":"` + d + `","at":30}]`
	}
	english, french, japanese := bridge("Wall", "Gate", "Bridge", "Far bank"), bridge("Mur", "Porte", "Pont", "L'autre rive"), bridge("城壁", "門", "橋", "対岸（北）")
	for text, want := range map[string]string{
		"wall 0m 2.5m up, gate 0m, bridge 12m room 2, far bank 30m":                            english,
		"Wall 2.5 m high; gate at 0\nbridge: 12 M (room for 2),, far bank 100 ft,":             english,
		"mur 0 m 2,5 m de haut, porte 0 m, pont à 12\u00a0m 2 places, l'autre rive 30 mètres.": french,
		"mur 0m hauteur 2,5m ; porte 0 ; pont 12m pour 2 ; l'autre rive 30m":                   french,
		"城壁０ｍ高さ２．５ｍ、門０ｍ、橋１２ｍ定員２、対岸（北）３０ｍ":                                                      japanese,
		"城壁　0m　2.5m上，門　0，橋　12メートル　2人まで，対岸（北）　30m地点":                                            japanese,
		"ours, fray, tower 4m up, pit -5m 2m down":                                             `[{"name":"Ours","at":0},{"name":"Fray","at":10},{"name":"Tower","at":10,"height":4},{"name":"Pit","at":-5,"height":-2}]`,
		`room 1, room 2, guard room 25m, tower 2 40m room 0, "a, ""b"" 3m" 7m`:                 `[{"name":"Room 1","at":0},{"name":"Room 2","at":10},{"name":"Guard room","at":25},{"name":"Tower 2","at":40,"room":0},{"name":"a, \"b\" 3m","at":7}]`,
		" ": "null",
	} {
		line, err := ground.Parse(text)
		if got, _ := json.Marshal(line); err != nil || string(got) != want {
			t.Errorf("%q gives %s, %v; want %s", text, got, err, want)
		}
	}
}

func TestABadLineNamesItsPlaceAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"gate 0m, GATE 5m": "name_taken", "gate 2.5m": "not_whole", "gate, 12m": "text_needed",
		"gate 0m room -1": "out_of_range", "gate 200000m": "out_of_range", "gate 0m 99999999999m up": "number_too_large",
	} {
		if _, err := ground.Parse(text); !problem.Has(err, want) || !problem.Has(err, "ground.at_place") {
			t.Errorf("%q gives %v, want %s at its place", text, err, want)
		}
	}
	var many strings.Builder
	for i := range ground.MaxPlaces + 1 {
		many.WriteString(strings.Repeat("x", i+1) + ",")
	}
	if _, err := ground.Parse(many.String()); !problem.Has(err, "too_many_rows") {
		t.Errorf("one place too many gives %v", err)
	}
}

func TestLayoutsAreAlikeInEveryLanguage(t *testing.T) {
	want := ground.Layouts(locale.New(locale.English).T)
	for _, language := range locale.Languages() {
		for i, layout := range ground.Layouts(locale.New(language).T) {
			for j := range min(len(layout.Places), len(want[i].Places)) {
				layout.Places[j].Name = want[i].Places[j].Name
			}
			if len(layout.Places) < 3 || !layout.Places.Equal(want[i].Places) {
				t.Errorf("%s is %v, want %v", layout.Name, layout.Places, want[i].Places)
			}
		}
	}
}

func FuzzALineReadsBack(f *testing.F) {
	for _, text := range []string{"wall 0m 3m up, gate 0m, bridge 12m room 2", "城壁０ｍ高さ３ｍ、穴 深さ1.25m", `"guard room 2" 4m, "a,""b", "A,""B"`, "fosse -3 m 1,5 m plus bas"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		line, err := ground.Parse(text)
		if err != nil {
			return
		}
		for _, language := range locale.Languages() {
			written := line.Typed(locale.New(language).T)
			if back, err := ground.Parse(written); err != nil || !back.Equal(line) {
				t.Errorf("%q is written %q, which gives %v, %v; want %v", text, written, back, err, line)
			}
		}
	})
}
