// Package unknown carries the keys that this program does not understand from
// a stored JSON document into each later version of it.
package unknown

import (
	"bytes"
	"strings"

	"github.com/tidwall/gjson"
)

// Keys is what was not understood in one object or list, and below it. It is
// nil if all was.
type Keys struct {
	own []member
	// below goes by an object's keys, or by the identities of a list's items.
	below map[identity]*Keys
	// places lists the identities of a list's items, in order.
	places []identity
}

type member struct{ key, value gjson.Result }

// identity tells an item from the others in its list wherever it moves.
type identity struct {
	key, value string
	// nth counts the earlier items that have the same key and value.
	nth int
}

// Find returns the keys of stored that known lacks. Known is what the program
// writes when it has read stored.
func Find(stored, known []byte) *Keys {
	if bytes.Equal(stored, known) {
		return nil
	}
	return find(gjson.ParseBytes(stored), gjson.ParseBytes(known))
}

func find(stored, known gjson.Result) *Keys {
	if stored.Raw == known.Raw || stored.Type != gjson.JSON || known.Type != gjson.JSON || stored.IsArray() != known.IsArray() {
		return nil
	}
	k := &Keys{below: map[identity]*Keys{}}
	understood := map[identity]gjson.Result{}
	walk(known, func(id identity, m member) { understood[id] = m.value })
	walk(stored, func(id identity, m member) {
		value, isKnown := understood[id]
		if stored.IsArray() {
			k.places = append(k.places, id)
		} else if !isKnown {
			k.own = append(k.own, m)
		}
		if below := find(m.value, value); below != nil {
			k.below[id] = below
		}
	})
	if len(k.own)+len(k.below) == 0 {
		return nil
	}
	return k
}

// walk visits the members of an object or the items of a list.
func walk(v gjson.Result, visit func(identity, member)) {
	seen := map[identity]int{}
	v.ForEach(func(key, value gjson.Result) bool {
		id := keyed(key)
		if v.IsArray() {
			id = identify(value)
			seen[id]++
			id.nth = seen[id] - 1
		}
		visit(id, member{key, value})
		return true
	})
}

// keyed ignores case, as the decoder does.
func keyed(key gjson.Result) identity { return identity{key: strings.ToLower(key.Str)} }

func identify(item gjson.Result) identity {
	for _, key := range []string{"id", "began", "fight", "name"} {
		if value := item.Get(key); value.Exists() {
			return identity{key: key, value: value.String()}
		}
	}
	return identity{}
}

// Into returns a document with the keys put back. Those of an item that it no
// longer has go with the item.
func (k *Keys) Into(document []byte) []byte {
	if k == nil {
		return document
	}
	return k.appendTo(make([]byte, 0, len(document)), gjson.ParseBytes(document))
}

func (k *Keys) appendTo(out []byte, v gjson.Result) []byte {
	if k == nil || v.Type != gjson.JSON {
		return append(out, v.Raw...)
	}
	present := map[identity]bool{}
	walk(v, func(id identity, _ member) { present[id] = true })
	out = append(out, v.Raw[0])
	start, place := len(out), 0
	add := func(m member, below *Keys) {
		if len(out) > start {
			out = append(out, ',')
		}
		if v.IsObject() {
			out = append(append(out, m.key.Raw...), ':')
		}
		out = below.appendTo(out, m.value)
	}
	walk(v, func(id identity, m member) {
		add(m, k.below[k.formerly(id, place, present)])
		place++
	})
	if v.IsArray() {
		return append(out, ']')
	}
	for _, m := range k.own {
		if !present[keyed(m.key)] {
			add(m, nil)
		}
	}
	return append(out, '}')
}

// formerly takes a new name that stands where a name has gone for a renaming.
func (k *Keys) formerly(id identity, place int, present map[identity]bool) identity {
	if id.key != "name" || place >= len(k.places) || present[k.places[place]] {
		return id
	}
	for _, old := range k.places {
		if old == id {
			return id
		}
	}
	return k.places[place]
}
