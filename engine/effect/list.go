package effect

import (
	"strings"
	"sync"

	"github.com/goccy/go-json"

	"riposte/engine/problem"
	"riposte/engine/strict"
	"riposte/engine/valid"
)

// Limits of the effects that one step runs.
const (
	MaxRun   = 10_000
	MaxDepth = 32
)

// List is effects as their canonical JSON, or empty for none. As text it can be
// compared, kept in a form or a spreadsheet, and be the key to what is compiled from it.
type List string

// NewList returns the list of these effects.
func NewList(effects ...Effect) List {
	if len(effects) == 0 {
		return ""
	}
	data, _ := json.MarshalWithOption(effects, json.DisableHTMLEscape()) // It holds only text and flags.
	return List(data)
}

// ParseList reads effects as a person may have written them. Their formulas and keys are for a game to judge.
func ParseList(text string) (List, error) {
	if text = strings.TrimSpace(text); text == "" {
		return "", nil
	}
	read, err := parse(text)
	return read.list, err
}

// Effects returns them, for reading only.
func (l List) Effects() []Effect {
	read, _ := parse(string(l)) // A List is made only of what parses.
	return read.effects
}

// Copy returns them, to be changed.
func (l List) Copy() (effects []Effect) {
	if l != "" {
		_ = strict.Unmarshal([]byte(l), &effects) // As for Effects.
	}
	return effects
}

// Hurts reports whether any of them damages or attacks the target.
func (l List) Hurts() bool {
	read, _ := parse(string(l))
	return read.hurts
}

// MarshalJSON writes a JSON list.
func (l List) MarshalJSON() ([]byte, error) {
	if l == "" {
		return []byte("[]"), nil
	}
	return []byte(l), nil
}

// UnmarshalJSON is ParseList.
func (l *List) UnmarshalJSON(data []byte) (err error) {
	*l, err = ParseList(string(data))
	return err
}

type parsed struct {
	list    List
	effects []Effect
	hurts   bool
}

var lists Memo[string, parsed]

func parse(text string) (parsed, error) {
	if text == "" {
		return parsed{}, nil
	}
	return lists.Get(text, func() (read parsed, _ error) {
		if err := valid.Text(text, valid.MaxText); err != nil {
			return read, err
		}
		// An effect, its "then" and a branch are three brackets.
		if nesting(text) > 3*MaxDepth {
			return read, problem.New("effects.too_deep", MaxDepth)
		}
		if err := strict.Unmarshal([]byte(text), &read.effects); err != nil {
			return parsed{}, err
		}
		read.list, read.hurts = NewList(read.effects...), Any(read.effects, (*Effect).hurts)
		return read, nil
	})
}

func nesting(text string) (deepest int) {
	depth, quoted := 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '[' || c == '{':
			depth++
			deepest = max(deepest, depth)
		case c == ']' || c == '}':
			depth--
		}
	}
	return deepest
}

// Memo keeps what has been made from lists, for any goroutine. Its zero value is ready.
type Memo[K comparable, V any] struct {
	lock sync.RWMutex
	made map[K]V
}

// mostKept is several lists for each creature of a large bestiary. Past it, a Memo starts again.
const mostKept = 50_000

// Get returns what build has made for a key. A failure is not kept.
func (m *Memo[K, V]) Get(key K, build func() (V, error)) (V, error) {
	m.lock.RLock()
	value, known := m.made[key]
	m.lock.RUnlock()
	if known {
		return value, nil
	}
	value, err := build()
	if err == nil {
		m.lock.Lock()
		defer m.lock.Unlock()
		if m.made == nil || len(m.made) == mostKept {
			m.made = map[K]V{}
		}
		m.made[key] = value
	}
	return value, err
}
