package exchange

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/statblock"
	"riposte/engine/systems"
)

// readBlocks reads stat blocks in plain text or Markdown, and reports whether that is what it is. A table may have some in its cells.
func (f *File) readBlocks(text string) (found bool, _ error) {
	if f.HoldsGear() || startsTable(text[:min(len(text), maxWord*8)]) {
		return false, nil
	}
	blocks, before := statblock.Split(text)
	if startsTable(before) || !slices.ContainsFunc(blocks, func(b statblock.Block) bool { return b.Kind != "" || b.Scores[0] != "" || b.Entries != nil }) {
		return false, nil
	}
	f.Format = StatBlocks
	for i := range blocks {
		l := f.newLabeller("", i+1)
		l.fault = l.putCreature(&creature{Block: blocks[i]})
		if err := f.add(l.record); err != nil {
			return true, err
		}
	}
	return true, nil
}

// startsTable looks for a heading of names among other cells.
func startsTable(text string) bool {
	for line := range strings.Lines(text) {
		cells := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(",;\t|\"", r) })
		if len(cells) > 1 && slices.ContainsFunc(cells, func(cell string) bool { return glossaryOf(systems.All()[0]).fields[squash(cell)].key == nameKey }) {
			return true
		}
	}
	return false
}

const foreignBestiary = "exchange.foreign_bestiary"

// foreignFiles knows the bestiaries that are not read, by their programs' names.
var foreignFiles = []struct {
	program string
	sign    *regexp.Regexp
}{
	{"5etools", regexp.MustCompile(`^\{[\s\S]*"monster"\s*:\s*\[|\{@(?:atk|atkr|hit|damage) `)},
	{"Foundry VTT", regexp.MustCompile(`^[\[{][\s\S]*"(?:system|data)"\s*:\s*\{\s*"(?:abilities|attributes)"|"(?:prototypeToken|exportSource)"\s*:`)},
	{"Obsidian", regexp.MustCompile("(?m)^(?:```+|~~~+) ?statblock|^statblock: |^stats:\\s*(?:\\[|\\n\\s*- )")},
}

// refuseForeign looks at the start of a file.
func refuseForeign(data []byte) error {
	const enough = 16 << 10
	for _, kind := range foreignFiles {
		if kind.sign.Match(data[:min(len(data), enough)]) {
			return problem.New(foreignBestiary, kind.program)
		}
	}
	return nil
}

// Creatures turns a pasted bestiary of any format into new characters for a roster, which it leaves as it is. Any other text gives none.
func Creatures(text string, roster *campaign.Roster, rulings fight.Rulings, language locale.Language) ([]Entry, error) {
	f, err := Read([]byte(text), Options{Language: language})
	if problem.Has(err, foreignBestiary) {
		return nil, err
	} else if err != nil || !f.isBestiary() {
		return nil, nil //nolint:nilerr // What cannot be read is just another text.
	}
	im := NewImport(f, roster, rulings)
	im.OnClash = KeepBoth
	preview, err := im.Preview(context.Background(), func(int, int) {})
	if err != nil {
		return nil, err
	}
	return preview.Entries, preview.Ready()
}
