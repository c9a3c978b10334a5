package store

import (
	"github.com/goccy/go-json"

	"riposte/engine/problem"
	"riposte/storage/disk"
)

// typingFile holds what was typed in forms that were never confirmed. It is no
// part of the campaign: it has no copies, and one that is damaged is passed over.
const typingFile = "typing.json"

// Typing is each such form as JSON, under a key of the window's.
type Typing map[string]json.RawMessage

// Typing returns what SaveTyping last saved.
func (c *Campaign) Typing() Typing {
	saved, _, _ := readSealed(c.path(typingFile), func(content disk.Content) (Typing, error) { return decode[Typing](content.Data) })
	if saved == nil {
		return Typing{}
	}
	return saved
}

// SaveTyping replaces it.
func (c *Campaign) SaveTyping(typing Typing) error {
	if c.lock == nil {
		return errReadOnly
	}
	path := c.path(typingFile)
	if len(typing) == 0 {
		return problem.At(c.disk.Remove(path), "storage.not_saved", path)
	}
	data, err := json.Marshal(typing)
	if err == nil {
		sealed, _ := disk.Seal(data, 0)
		err = c.disk.Put(path, sealed)
	}
	return problem.At(err, "storage.not_saved", path)
}
