package fight

import (
	"bytes"
	"slices"

	"github.com/goccy/go-json"

	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/strict"
)

// UnknownKey names a key of some stored JSON that was passed over in reading
// it, given what is written of the value that was read.
func UnknownKey(stored, written []byte) error {
	if bytes.Equal(stored, written) {
		return nil
	}
	var items, itemsWritten []json.RawMessage
	if json.Unmarshal(stored, &items) == nil && json.Unmarshal(written, &itemsWritten) == nil {
		for i := range min(len(items), len(itemsWritten)) {
			if err := UnknownKey(items[i], itemsWritten[i]); err != nil {
				return problem.AtItem(err, i)
			}
		}
	}
	was, _ := strict.ReadObject(stored)
	is, err := strict.ReadObject(written)
	if err != nil || was[sheet.FormerKey] != nil || is[sheet.FormerKey] != nil {
		return nil //nolint:nilerr // It has no keys, or moves them to and from its former values.
	}
	for _, key := range was.Keys() {
		// An empty value is left out whether or not its key is known.
		if is[key] == nil && !slices.Contains([]string{`""`, "0", "false", "null", "[]", "{}"}, string(was[key])) {
			return problem.New("unknown_key", key)
		}
		if err := UnknownKey(was[key], is[key]); err != nil {
			return problem.AtKey(err, key)
		}
	}
	return nil
}
