package theme

import (
	"image/color"
	"math"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	base "fyne.io/fyne/v2/theme"
	"golang.org/x/image/font/sfnt"

	"riposte/assets"
)

func luminance(c color.Color) float64 {
	linear := func(v uint32) float64 {
		if x := float64(v) / 0xffff; x > 0.04045 {
			return math.Pow((x+0.055)/1.055, 2.4)
		}
		return float64(v) / 0xffff / 12.92
	}
	r, g, b, _ := c.RGBA()
	return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
}

func TestTextMeetsTheWCAGContrast(t *testing.T) {
	type names = []fyne.ThemeColorName
	for _, set := range []struct{ texts, grounds names }{
		{names{Text, Muted, Accent, Warning, Danger, PC, NPC, HPGood, HPLow}, names{Background, Panel, Inset}},
		{names{OnAccent}, names{Accent, Danger, Warning, HPGood}},
		{names{OnBar, OnBarMuted, Brass}, names{Bar}},
		{names{Text, base.ColorNamePlaceHolder}, names{base.ColorNameInputBackground}},
		{names{Text}, names{base.ColorNameButton}},
	} {
		for _, mode := range []Mode{Light, Dark} {
			for _, text := range set.texts {
				for _, ground := range set.grounds {
					a, b := luminance(New(mode, 100).Color(text, 0)), luminance(New(mode, 100).Color(ground, 0))
					if ratio := (max(a, b) + 0.05) / (min(a, b) + 0.05); ratio < 4.5 {
						t.Errorf("%s: %s on %s is %.2f", mode, text, ground, ratio)
					}
				}
			}
		}
	}
}

func TestTheFontsHaveEveryCharacterOfTheCatalogues(t *testing.T) {
	used := map[rune]string{'\u00a0': "French"}
	files, _ := filepath.Glob("../../../assets/locale/catalogue/*.json")
	systems, _ := filepath.Glob("../../../assets/systems/*/*.json")
	for _, file := range append(files, systems...) {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, r := range string(text) {
			used[r] = filepath.Base(file)
		}
	}
	if len(used) < 500 {
		t.Fatal("the catalogues were not found")
	}
	for _, data := range [][]byte{assets.FontRegular, assets.FontBold, assets.ScreenRegular, assets.ScreenBold} {
		font, err := sfnt.Parse(data)
		if err != nil {
			t.Fatal(err)
		}
		for r, file := range used {
			if glyph, _ := font.GlyphIndex(nil, r); glyph == 0 && r >= ' ' {
				t.Errorf("no glyph for %q of %s", r, file)
			}
		}
	}
}
