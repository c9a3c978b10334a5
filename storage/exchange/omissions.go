package exchange

import (
	"maps"
	"slices"
	"strings"

	"riposte/engine/problem"
)

// omissions holds the names of what a file has and no sheet takes, by the code
// of the one note that reports them.
type omissions map[string][]string

// mostListed is how many names a message gives.
const mostListed = 20

func (o omissions) add(code, name string) {
	name = shorten(name)
	if len(o[code]) <= mostListed && !slices.Contains(o[code], name) {
		o[code] = append(o[code], name)
	}
}

func (o omissions) notes() (notes []error) {
	for _, code := range slices.Sorted(maps.Keys(o)) {
		notes = append(notes, problem.New(code, listed(o[code])))
	}
	return notes
}

func listed(names []string) string {
	if len(names) > mostListed {
		return strings.Join(names[:mostListed], ", ") + ", …"
	}
	return strings.Join(names, ", ")
}
