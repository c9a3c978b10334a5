// Package exchange brings characters in from other programs, and takes them
// out again. It knows a system only through its sheet.Schema.
//
// Read reduces a file of any format to columns and records. An Import says how
// to take them, and its Preview is what would become of the roster. Write is
// the way out.
package exchange

import (
	"path/filepath"
	"strings"
	"unicode/utf8"

	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/valid"
)

// Limits of what is read.
const (
	// MaxFileSize is in bytes.
	MaxFileSize   = 64 << 20
	maxUnpacked   = 256 << 20
	maxEntries    = 100_000
	maxCharacters = 50_000
	maxColumns    = 16_384
	maxCells      = 10_000_000
	// maxCellSize is the bytes of the longest text that a sheet can hold.
	maxCellSize = utf8.UTFMax * valid.MaxText
	// maxWord is the bytes of the longest heading, number or choice.
	maxWord = utf8.UTFMax * valid.MaxName
)

// Format is a kind of file.
type Format string

// The formats.
const (
	CSV       Format = "csv"
	TSV       Format = "tsv"
	XLSX      Format = "xlsx"
	JSON      Format = "json"
	CCFOLIA   Format = "ccfolia"
	Udonarium Format = "udonarium"
	// UdonariumXML is one character's bare XML file, which has no portrait.
	UdonariumXML Format = "xml"
	// The bestiaries are only read. StatBlocks is plain text or Markdown.
	ImprovedInitiative Format = "improved_initiative"
	Open5e             Format = "open5e"
	FightClub          Format = "fight_club"
	StatBlocks         Format = "stat_blocks"
)

// Formats lists the formats that can be written.
func Formats() []Format { return []Format{XLSX, CSV, TSV, JSON, CCFOLIA, Udonarium, UdonariumXML} }

// Extension is the end of the format's file names, with its dot.
func (f Format) Extension() string {
	switch f {
	case CCFOLIA:
		return ".ccfolia.json"
	case Udonarium:
		return ".zip"
	}
	return "." + string(f)
}

// IsTable reports whether the format has a heading row, and so a blank form.
func (f Format) IsTable() bool { return f == CSV || f == TSV || f == XLSX }

// IsShared reports whether the format is that of an online table, where players can read every piece.
func (f Format) IsShared() bool { return f == CCFOLIA || f == Udonarium || f == UdonariumXML }

// Holds fails if a file of this format cannot have so many characters.
func (f Format) Holds(characters int) error {
	switch {
	case characters == 0 && !f.IsTable() && f != JSON:
		return problem.New("exchange.nobody_to_export")
	case characters > 1 && f == UdonariumXML:
		return problem.New("exchange.one_only", characters)
	}
	return nil
}

// FormatOf returns the format that a file's name suggests, or "".
func FormatOf(name string) (format Format) {
	for _, f := range Formats() { // The longer ".ccfolia.json" comes after ".json".
		if strings.HasSuffix(strings.ToLower(filepath.Base(name)), f.Extension()) {
			format = f
		}
	}
	return format
}

// Character is a sheet with the image file of its portrait, if it has one.
type Character struct {
	sheet.Sheet
	Image []byte
}
