package table

import (
	"github.com/goccy/go-json"

	"riposte/engine"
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
		return engine.Nobody
	}
	*dialog = *saved.Dialog
	return saved.At.Who
}

// Calls is a grid of rolls that are called in any order, such as initiative. It is its own draft.
type Calls struct {
	// Typed holds each combatant's field, and Row is the one being typed in.
	Typed map[int]string `json:"called"`
	Row   int            `json:"row"`
}

// ResumeCalls returns the grid as a restart left it, or else an empty one.
func ResumeCalls(t *Table) Calls {
	var calls Calls
	if LoadDraft(t, &calls); calls.Typed == nil || calls.Row < 0 {
		return Calls{Typed: map[int]string{}}
	}
	return calls
}
