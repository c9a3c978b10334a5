package table

import (
	"github.com/goccy/go-json"

	"riposte/engine/fight"
)

type draft[T any] struct {
	At     moment `json:"at"`
	Dialog *T     `json:"dialog"`
}

// SaveDraft stores a dialog that has shown a roll, so that a restart keeps it.
// It reports whether that worked; if not, the roll must not be shown.
func SaveDraft[T any](t *Table, dialog *T) bool {
	data, err := json.Marshal(draft[T]{t.moment(), dialog})
	if err == nil {
		err = t.Fight.SaveDraft(data)
	}
	return t.saved(err)
}

// LoadDraft fills a dialog from the stored one, if that was saved for what the
// fight is now waiting for. It returns who was next when it was saved, or Nobody.
func LoadDraft[T any](t *Table, dialog *T) (who int) {
	var saved draft[T]
	if json.Unmarshal(t.Fight.Draft(), &saved) != nil || !t.isNow(saved.At) || saved.Dialog == nil {
		return fight.Nobody
	}
	*dialog = *saved.Dialog
	return saved.At.Who
}
