package rules

import (
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/goccy/go-json"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/storage/report/reference"
	"riposte/storage/store"
	"riposte/ui/internal/rules/author"
	"riposte/ui/internal/widgets"
)

func (p *page) saveGame(game json.RawMessage) bool {
	return p.change(func(e editor) fight.Rulings {
		e.rulings.Game = game
		return e.rulings
	})
}

// worded returns a text, or the one that speaks of a game if the GM defines it.
func (p *page) worded(key string, args ...any) string {
	if p.whole() && p.Has(key+".of_game") {
		key += ".of_game"
	}
	return p.T(key, args...)
}

// Presets lists a system's ready games, the barest first. Most systems have none.
func Presets(p *locale.Printer, rs fight.Ruleset) []fight.GamePreset {
	if presetter, has := rs.(fight.SupportsPresets); has {
		return presetter.Presets(p.T)
	}
	return nil
}

// readyGames puts one in the place of the campaign's, after the same preview as a file.
func (p *page) readyGames() fyne.CanvasObject {
	column := widgets.Column(8)
	for _, preset := range Presets(p.Printer, p.Campaign.Ruleset()) {
		use := widgets.NewButton(p.T("rules.import.confirm.of_game")+"…", nil, func() {
			p.Flush()
			next := p.Campaign.Rulings()
			next.Game = preset.Game
			p.preview(p.T("rules.game.replace"), preset.Name, next)
		})
		words := widgets.Column(2, widgets.NewText(preset.Name).Strong(), widgets.NewMuted(preset.About).Wrapped())
		column.Objects = append(column.Objects, container.NewBorder(nil, nil, nil, container.NewCenter(use), words), widget.NewSeparator())
	}
	return container.NewVScroll(widgets.Pad(10, 12, column))
}

// offer is the line that brings a game made from an earlier preset up to today's, or nil.
func (p *page) offer() fyne.CanvasObject {
	rs := p.Campaign.Ruleset()
	presetter, has := rs.(fight.SupportsPresets)
	if !has {
		return nil
	}
	key := presetter.NewerPreset(rs.Game().Game)
	if key == "" {
		return nil
	}
	presets := presetter.Presets(p.T)
	preset := presets[slices.IndexFunc(presets, func(preset fight.GamePreset) bool { return preset.Key == key })]
	take := widgets.NewButton(p.T("rules.game.newer.take"), nil, func() {
		newer, _ := game.Parse(preset.Game) // A preset is valid.
		p.changeAndSay(p.T("rules.game.newer.taken", preset.Name), func(e editor) fight.Rulings {
			e.rulings.Game = e.rules.Game().System.Renewed(e.rules.Game().Game, newer).JSON()
			return e.rulings
		})
	})
	line := container.NewBorder(nil, nil, nil, container.NewCenter(take), widgets.Pad(5, 0, widgets.NewWrapped(p.T("rules.game.newer", preset.Name))))
	return widgets.NewInset(widgets.Pad(6, 10, line))
}

// losses words the fields that hold values and that other rulings lack.
func (e editor) losses(p *locale.Printer, other fight.Rulings) (lines []string) {
	rs, err := other.Bind(e.rules)
	if err != nil {
		return nil
	}
	schema := e.rules.Schema()
	for _, part := range append([]sheet.Part{{Most: 1, Fields: schema.Fields}}, schema.Parts...) {
		for _, f := range part.Fields {
			path := part.Path(0, f.Key)
			if _, kept := rs.Schema().Field(path); kept {
				continue
			}
			if holders := author.Held(e.roster, path.Part, f.Key); len(holders) > 0 {
				lines = append(lines, p.T("rules.game.loses", p.Field(schema, path), len(holders)))
			}
		}
	}
	if broken := author.Broken(e.roster, rs.Game()); broken != nil {
		lines = append(lines, p.T("rules.game.breaks", widgets.Abridge(p.JoinList(broken), 160)))
	}
	return lines
}

// gameChoice asks which game a new campaign starts from: a preset, or a file.
func (s *Start) gameChoice(window fyne.Window, presets []fight.GamePreset) fyne.CanvasObject {
	var names []string
	for _, preset := range presets {
		names = append(names, preset.Name)
	}
	about := widgets.NewWrapped("")
	radio := widget.NewRadioGroup(names, func(name string) {
		for _, preset := range presets {
			if preset.Name == name {
				s.editor.rulings = fight.Rulings{Game: preset.Game}
				about.SetText(preset.About)
			}
		}
	})
	radio.Required = true
	radio.SetSelected(names[0])
	read := func(path string) {
		rulings, err := s.editor.readFile(s.Printer, path)
		if err != nil {
			about.SetText(s.Error(err))
		} else {
			radio.SetSelected("")
			s.editor.rulings = rulings
			lines := reference.Definition(s.Printer, s.editor.rules, rulings, fight.GameKey)
			about.SetText(s.T("join.label", filepath.Base(path), widgets.Abridge(s.sentences(lines), 400)))
		}
		s.resized()
	}
	file := widgets.NewButton(s.T("rules.game.from_file")+"…", icons.FolderOpenIcon(), func() {
		widgets.ChooseOpen(window, s.Printer, s.T("rules.game.from_file"), []string{rulingsExtension}, read)
	})
	choices := widgets.Column(4, radio, widgets.Row(0, file))
	words := widgets.Pad(8, 16, widgets.Column(8, about, widgets.NewMuted(s.T("rules.game.later")).Wrapped()))
	return widgets.Column(4, widgets.NewText(s.T("rules.game.start_from")).Strong(), container.NewBorder(nil, nil, choices, nil, words))
}

func (s *Start) sentences(lines []string) string { return strings.Join(lines, s.T("join.sentence")) }

// readFile returns the rulings in a file, which must be for this system.
func (e editor) readFile(p *locale.Printer, path string) (fight.Rulings, error) {
	rs, rulings, err := store.ImportRulings(path)
	if err == nil && rs.Key() != e.rules.Key() {
		err = problem.New("rules.other_system", p.T("system."+rs.Key()), p.T("system."+e.rules.Key()))
	}
	return rulings, problem.At(err, "sheet.at", filepath.Base(path))
}
