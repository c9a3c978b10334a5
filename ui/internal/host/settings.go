package host

import (
	"cmp"
	"maps"
	"math"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/lang"
	"github.com/goccy/go-json"

	"riposte/assets/locale"
	"riposte/engine/game"
	"riposte/storage/store"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// ChangeSettings edits, saves and applies the settings; for the language, see SetLanguage.
func (h *Host) ChangeSettings(edit func(*store.Settings)) {
	before := h.Settings
	edit(&h.Settings)
	h.Fail(h.saveSettings())
	now := h.Settings
	if now.Theme != before.Theme || now.TextSize != before.TextSize {
		h.applyLook()
	}
	if now.TextSize != before.TextSize {
		h.Rebuild()
	} else {
		h.Changed()
	}
}

// ChosenLanguage returns the user's choice, or "" if it is left to the system.
func (h *Host) ChosenLanguage() string { return cmp.Or(string(h.asked), h.Settings.Language) }

// SetLanguage saves a language, or "" for the system's, and words the window in it.
func (h *Host) SetLanguage(language locale.Language) {
	h.asked, h.Settings.Language = "", string(language)
	h.applyLanguage()
	h.Fail(h.saveSettings())
	h.Rebuild()
}

// TextPercent returns the text size, 100 being the usual one.
func (h *Host) TextPercent() int {
	return max(75, min(200, int(math.Round(float64(cmp.Or(h.Settings.TextSize, 1))*100))))
}

func (h *Host) applyLook() {
	h.App.Settings().SetTheme(theme.New(theme.Mode(h.Settings.Theme), h.TextPercent()))
}

// fyneTexts are those of Fyne's own menus and dialogs; ours are "fyne." + the
// text in lower case, with underscores.
var fyneTexts = []string{"Cancel", "Confirm", "Copy", "Cut", "Error", "File", "No", "OK", "Paste", "Quit", "Redo", "Select all", "Undo", "Yes"}

func (h *Host) applyLanguage() {
	language, _ := locale.Match(cmp.Or(h.ChosenLanguage(), locale.SystemTag()))
	h.Printer = locale.New(language)
	h.AdoptWords()
}

// AdoptWords has the window use those of the campaign's game. It follows any change of either.
func (h *Host) AdoptWords() {
	var words game.Words
	if h.Campaign != nil {
		words = h.Campaign.Ruleset().Game().Game.Says()
	}
	h.Printer = h.Speaking(words)
}

// translateFyne replaces Fyne's own texts in the system's language, since it cannot be told another.
func (h *Host) translateFyne() {
	texts := map[string]string{}
	for _, text := range fyneTexts {
		texts[text] = h.T("fyne." + strings.ReplaceAll(strings.ToLower(text), " ", "_"))
	}
	data, _ := json.Marshal(texts) // Strings always encode.
	if len(locale.SystemTag()) < 2 || lang.AddTranslationsForLocale(data, lang.SystemLocale()) != nil {
		_ = lang.AddTranslationsForLocale(data, "en") // Fyne falls back to it.
	}
}

// NewSplit sets two objects side by side, with a divider that stays where the
// user left it. At first it is at offset, between 0 and 1.
func (h *Host) NewSplit(name string, offset float64, leading, trailing fyne.CanvasObject) *container.Split {
	split := container.NewHSplit(leading, trailing)
	if old := h.splits[name]; old != nil {
		offset = old.Offset
	} else if saved := h.Settings.Splits[name]; saved > 0 && saved < 1 {
		offset = saved
	}
	split.Offset, h.splits[name] = offset, split
	widgets.QuietDivider(split)
	return split
}

func (h *Host) saveSettings() error {
	offsets := map[string]float64{}
	maps.Copy(offsets, h.Settings.Splits)
	for name, split := range h.splits {
		offsets[name] = split.Offset
	}
	h.Settings.Splits = offsets
	return h.Store.SaveSettings(h.Settings)
}
