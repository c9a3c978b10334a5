package host

import (
	"bytes"
	"hash/crc32"
	"maps"
	"reflect"

	"fyne.io/fyne/v2"
	"github.com/goccy/go-json"

	"riposte/storage/store"
	"riposte/ui/internal/widgets"
)

// Memory keeps a form that is typed in but not yet confirmed, through a quit or a kill.
type Memory[T any] struct {
	host     *Host
	campaign *store.Campaign
	key      string
	// first is the form as it opens. What was typed over another is not brought back.
	first []byte
}

type memorized struct {
	Over  uint32          `json:"over"`
	Typed json.RawMessage `json:"typed"`
}

// typing is the campaign's unconfirmed forms, as they are shown and as they are on disk.
type typing struct {
	of           *store.Campaign
	shown, saved store.Typing
}

func (h *Host) typed() *typing {
	if h.typing == nil || h.typing.of != h.Campaign {
		saved := h.Campaign.Typing()
		h.typing = &typing{h.Campaign, maps.Clone(saved), saved}
	}
	return h.typing
}

// Remembers reports whether anything is kept under a key.
func (h *Host) Remembers(key string) bool { return h.typed().shown[key] != nil }

// Remember returns the memory of the form that opens as first, and the form as it was left.
func Remember[T any](h *Host, key string, first T) (_ *Memory[T], left T) {
	m := &Memory[T]{host: h, campaign: h.Campaign, key: key}
	m.first, _ = json.Marshal(first) // A form is text, numbers and flags.
	var kept memorized
	if json.Unmarshal(h.typed().shown[key], &kept) != nil || kept.Over != crc32.ChecksumIEEE(m.first) || json.Unmarshal(kept.Typed, &left) != nil {
		return m, first
	}
	return m, left
}

// Keep saves the form as it is now, at the next pause in the typing.
func (m *Memory[T]) Keep(now T) {
	var data []byte
	if typed, _ := json.Marshal(now); !bytes.Equal(typed, m.first) {
		data, _ = json.Marshal(memorized{crc32.ChecksumIEEE(m.first), typed})
	}
	m.set(data)
}

// Forget is for a form that has been confirmed or given up.
func (m *Memory[T]) Forget() {
	m.set(nil)
	m.host.Flush()
}

func (m *Memory[T]) set(data []byte) {
	h := m.host
	if h.Campaign != m.campaign || bytes.Equal(h.typed().shown[m.key], data) {
		return
	}
	t := h.typed()
	if t.shown[m.key] = data; data == nil {
		delete(t.shown, m.key)
	}
	// What is typed and confirmed within one pause costs no write.
	if reflect.DeepEqual(t.shown, t.saved) {
		h.dropSave("typing")
		return
	}
	h.SaveSoon("typing", func() {
		if t.of == h.Campaign && h.Saved(t.of.SaveTyping(t.shown)) {
			t.saved = maps.Clone(t.shown)
		}
	})
}

// KeepFields gives the text fields, tick boxes and lists among some objects a
// Memory, once they are wired up. It suits a form whose fields are always the same.
func (h *Host) KeepFields(key string, objects ...fyne.CanvasObject) *Memory[[]string] {
	fields := widgets.FieldsIn(objects...)
	read := func() (texts []string) {
		for _, f := range fields {
			texts = append(texts, f.Read())
		}
		return texts
	}
	m, left := Remember(h, key, read())
	for i, f := range fields[:min(len(fields), len(left))] {
		if f.Read() != left[i] {
			f.Write(left[i])
		}
	}
	for _, f := range fields {
		f.Watch(func() { m.Keep(read()) })
	}
	return m
}

// KeepDialog is KeepFields for a dialog that is shown, until it closes.
func (h *Host) KeepDialog(key string, dialog *widgets.Dialog) *widgets.Dialog {
	dialog.WhenClosed(h.KeepFields(key, dialog.Content).Forget)
	return dialog
}
