package engine

import (
	"regexp"
	"slices"

	"github.com/goccy/go-json"

	"riposte/engine/typed"
)

var (
	damageMember = regexp.MustCompile(`("(?:weapon\d+_)?damage"\s*:\s*)("(?:[^"\\]|\\.)*")`)
	bareD66      = regexp.MustCompile(`((?:^|[^\w ]) *)d *66\b`)
	countedD66   = regexp.MustCompile(`\b1d66\b`)
)

// Replayable returns the entry's step, spelled so that it means today what it
// meant when it was taken. A step keeps a sheet as a script spelled it, and the
// first release read a weapon's "d66" as one die of 66 sides. The entry's
// changes tell which was understood.
func (e Entry) Replayable() json.RawMessage {
	return damageMember.ReplaceAllFunc(e.Step, func(member []byte) []byte {
		parts := damageMember.FindSubmatch(member)
		text, _ := valueText(parts[2])
		text = typed.Narrow(text)
		if !bareD66.MatchString(text) || !e.readD66AsOneDie() {
			return member
		}
		quoted, _ := json.Marshal(bareD66.ReplaceAllString(text, "${1}1d66")) // Any text can be written.
		return slices.Concat(parts[1], quoted)
	})
}

func (e Entry) readD66AsOneDie() (oneDie bool) {
	changes, _ := json.Marshal(e.Changes) // They were read from JSON, or are about to be stored as it.
	for _, parts := range damageMember.FindAllSubmatch(changes, -1) {
		if bareD66.Match(parts[2]) {
			return false
		}
		oneDie = oneDie || countedD66.Match(parts[2])
	}
	return oneDie
}
