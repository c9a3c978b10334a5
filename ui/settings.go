package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"riposte/assets/locale"
	"riposte/storage/store"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// showSettings opens the settings, each of which applies at once.
func (s *shell) showSettings() {
	modes := []theme.Mode{theme.System, theme.Light, theme.Dark}
	look := widgets.NewSelect([]string{s.T("settings.system"), s.T("settings.light"), s.T("settings.dark")},
		max(0, slices.Index(modes, theme.Mode(s.Settings.Theme))), func(i int) {
			s.ChangeSettings(func(to *store.Settings) { to.Theme = string(modes[i]) })
		})
	odds := widgets.NewCheck(s.T("settings.odds"), s.Settings.ShowOdds, func(on bool) {
		s.ChangeSettings(func(to *store.Settings) { to.ShowOdds = on })
	})
	label := func(text string) fyne.CanvasObject {
		return container.New(layout.NewCustomPaddedLayout(0, 0, 0, 12), widgets.NewText(text))
	}
	// A new language or text size builds the window again, and so this dialog too.
	form := container.New(layout.NewFormLayout(),
		label(s.T("settings.language")), s.languageChoice(s.showSettings),
		label(s.T("settings.look")), look,
		label(s.T("settings.text_size")), s.textSizeChoice(s.showSettings))
	(&widgets.Dialog{
		Title:   s.T("settings.title"),
		Content: widgets.Column(10, form, odds, widgets.Labelled(s.T("settings.data"), widgets.NewWrapped(s.Store.Dir()))),
	}).Show(s.Window, s.Printer)
}

func (s *shell) explainTermsAgain() {
	s.ChangeSettings(func(to *store.Settings) { to.Learned, to.HideTerms = nil, false })
}

func (s *shell) languageChoice(then func()) fyne.CanvasObject {
	values, labels := []string{""}, []string{s.T("settings.system_language")}
	for _, language := range locale.Languages() {
		values, labels = append(values, string(language)), append(labels, locale.New(language).T("language.name"))
	}
	chosen := max(0, slices.Index(values, s.ChosenLanguage()))
	return widgets.NewSelect(labels, chosen, func(i int) {
		if i != chosen {
			s.SetLanguage(locale.Language(values[i]))
			call(then)
		}
	})
}

func (s *shell) textSizeChoice(then func()) fyne.CanvasObject {
	sizes := []int{85, 100, 115, 130, 150}
	label := func(size int) string { return s.T("settings.percent", size) }
	return widgets.SelectOf(sizes, slices.Index(sizes, s.TextPercent()), label, func(size int) {
		if size != s.TextPercent() {
			s.ChangeSettings(func(to *store.Settings) { to.TextSize = float32(size) / 100 })
			then()
		}
	})
}
