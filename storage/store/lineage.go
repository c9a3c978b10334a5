package store

import (
	"bytes"
	"maps"
	"slices"

	"github.com/goccy/go-json"
	"github.com/tidwall/gjson"

	"riposte/storage/disk"
)

// lineage tells which saves a campaign.json or a roster.json has grown from, so
// that one which is put back, or written from an older one, is noticed. It holds
// the number of the last save of each sitting, under that sitting's random mark.
// It is replaced, never changed.
type lineage map[string]int

const (
	lineageKey = "saves"
	// mostSittings are remembered, and fit within lineageRoom bytes.
	mostSittings = 100
	lineageRoom  = 4096
)

func isTracked(name string) bool { return name == headFile || name == rosterFile }

func (l lineage) numbers() []int { return slices.Sorted(maps.Values(l)) }

func (l lineage) latest() int { return slices.Max(append(l.numbers(), 0)) }

// covers reports whether l has grown from all of other, as far as it remembers.
func (l lineage) covers(other lineage) bool {
	forgotten := 0
	if len(l) >= mostSittings {
		forgotten = l.numbers()[0]
	}
	for mark, number := range other {
		if number > max(l[mark], forgotten) {
			return false
		}
	}
	return true
}

// follows is covers for two that differ, and that are both known.
func (l lineage) follows(other lineage) bool {
	return len(other) > 0 && l.covers(other) && !other.covers(l)
}

func (l lineage) with(other lineage) lineage {
	both := lineage{}
	maps.Copy(both, l)
	for mark, number := range other {
		both[mark] = max(both[mark], number)
	}
	for len(both) > mostSittings {
		delete(both, slices.MinFunc(slices.Collect(maps.Keys(both)), func(a, b string) int { return both[a] - both[b] }))
	}
	return both
}

func (l lineage) next(mark string) lineage { return l.with(lineage{mark: l.latest() + 1}) }

// into puts it first in a document's data, where it can be read without the rest.
func (l lineage) into(data []byte) []byte {
	text, _ := json.Marshal(l) // Text and numbers cannot fail.
	return slices.Concat([]byte(`{"`+lineageKey+`":`), text, []byte(","), data[1:])
}

// withoutLineage is the reverse of into, wherever an edit has moved the key.
func withoutLineage(data []byte) []byte {
	value := gjson.GetBytes(data, lineageKey)
	key := bytes.LastIndex(data[:value.Index], []byte(`"`+lineageKey+`"`))
	if key < 0 {
		return data
	}
	before, after := data[:key], data[value.Index+len(value.Raw):]
	if after, more := bytes.CutPrefix(after, []byte(",")); more {
		return slices.Concat(before, after)
	}
	return slices.Concat(bytes.TrimSuffix(before, []byte(",")), after)
}

func lineageIn(sealed []byte) lineage {
	l, _ := decode[lineage]([]byte(gjson.GetBytes(sealed[:min(len(sealed), lineageRoom)], "data."+lineageKey).Raw))
	return l // One that cannot be read is not known.
}

func (f folder) lineageOf(name string) lineage {
	return lineageIn(disk.ReadStart(f.path(name), lineageRoom))
}
