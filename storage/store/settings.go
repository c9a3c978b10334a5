package store

import (
	"errors"

	"github.com/goccy/go-json"

	"riposte/storage/disk"
	"riposte/storage/upgrade"
)

const settingsFile = "settings.json"

// Settings are the app's own, for all campaigns. An empty or zero value stands
// for the system's choice or the app's default.
type Settings struct {
	Language string `json:"language,omitempty"`
	// Theme is "light" or "dark".
	Theme string `json:"theme,omitempty"`
	// TextSize scales all text; 1 is the usual size.
	TextSize float32 `json:"text_size,omitempty"`
	Width    float32 `json:"width,omitempty"`
	Height   float32 `json:"height,omitempty"`
	// Splits holds the offset of each named divider, from 0 to 1.
	Splits map[string]float64 `json:"splits,omitempty"`
	// LastCampaign is an Info.ID.
	LastCampaign string `json:"last_campaign,omitempty"`
	// LastPage is the page that was in front when the window closed.
	LastPage string `json:"last_page,omitempty"`
	// PlayersWindow is set while the players' window is open, so that a start opens it again.
	PlayersWindow bool `json:"players_window,omitempty"`
	// LastFolder is where a file was last opened or saved.
	LastFolder string `json:"last_folder,omitempty"`
	ShowOdds   bool   `json:"show_odds"`
	// Learned are the games' terms that need no more explaining, and HideTerms stops it for the rest.
	Learned   []string `json:"learned,omitempty"`
	HideTerms bool     `json:"hide_terms,omitempty"`
	// Encoding is the one last chosen for a file that does not say its own.
	Encoding string `json:"encoding,omitempty"`
	// Paper is "a4" or "letter".
	Paper string `json:"paper,omitempty"`
}

// Settings reads the settings. They can be used even if there is an error:
// they are then those of the last good copy, or the defaults.
func (s *Store) Settings() (Settings, error) {
	settings, doc := s.loadSettings()
	return settings, s.unusable(settingsFile, doc.damage)
}

// SettingsDamage lists the settings' file if it is damaged. Saving what
// Settings returns repairs it.
func (s *Store) SettingsDamage() []Damage {
	_, doc := s.loadSettings()
	if doc.damage == nil {
		return nil
	}
	d := Damage{File: settingsFile, Path: s.path(settingsFile), Cause: doc.damage, Remedy: SetAside}
	if _, kept, err := readSealed(s.path(spare(settingsFile)), parseSettings); err == nil {
		d.Remedy, d.Saved = RestoreCopy, kept.stamp.info.ModTime()
	}
	if isNewer(d.Cause) {
		d.Remedy = Update
	}
	return []Damage{d}
}

func parseSettings(content disk.Content) (Settings, error) {
	return decodeKnown[Settings](upgrade.Settings(content))
}

func (s *Store) loadSettings() (Settings, document) {
	settings, doc, found := load(s.folder, settingsFile, parseSettings)
	if !found {
		settings.ShowOdds = true
	}
	// A valid edit is simply used: no work is at stake, and each setting can be changed back.
	if errors.Is(doc.damage, errEdited) {
		settings, _, doc.damage = readEdited(s.path(settingsFile), parseSettings)
		text, info, _ := disk.ReadFile(s.path(settingsFile), maxDocument) // Without it, saving reports a change from outside.
		doc.stamp = stampOf(text, info)
	}
	doc.damage = disk.UnlessMissing(doc.damage)
	return settings, doc
}

// SaveSettings writes the settings. A damaged file is first set aside, since
// Settings has reported it; one from a newer version is left alone.
func (s *Store) SaveSettings(settings Settings) error {
	s.settingsLock.Lock()
	defer s.settingsLock.Unlock()
	_, doc := s.loadSettings()
	data, err := json.Marshal(settings)
	if err != nil {
		return err
	}
	if doc.damage != nil && !isNewer(doc.damage) {
		sealed, _ := disk.Seal(data, 0)
		return s.supplant(settingsFile, sealed, s.now())
	}
	return s.save(&doc, data)
}
