// Package upgrade turns what formats 1 and 2 stored into format 3. It does no
// I/O, and gives the same bytes each time, so old and upgraded copies compare.
// What is in format 3 already comes back as it is.
package upgrade

import (
	"bytes"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"riposte/storage/disk"
)

// Needed reports whether a file or line of this version is of an older format.
func Needed(version int) bool { return version < disk.Format }

// Head upgrades campaign.json.
func Head(c disk.Content) []byte {
	if !Needed(c.Version) {
		return c.Data
	}
	system := gjson.GetBytes(c.Data, "ruleset").Str
	return only(disk.Content{Data: Formulas(pinnedIn(system, c.Data))}, "name", "ruleset", "archived", "rulings", "tables", "mechanics", "game", "current", "formulas")
}

// Settings upgrades settings.json.
func Settings(c disk.Content) []byte {
	return only(c, "language", "theme", "text_size", "width", "height", "splits", "last_campaign", "last_page", "last_folder", "show_odds", "paper")
}

// only drops the keys that an older format carried along with no meaning.
func only(c disk.Content, keys ...string) []byte {
	if !Needed(c.Version) || !gjson.ValidBytes(c.Data) {
		return c.Data
	}
	return []byte(gjson.GetBytes(c.Data, "{"+strings.Join(keys, ",")+"}").Raw)
}

// with returns a compact JSON object that has this value under a key.
func with(object []byte, key string, value []byte) []byte {
	if old := gjson.GetBytes(object, key); old.Exists() {
		return slices.Concat(object[:old.Index], value, object[old.Index+len(old.Raw):])
	}
	end := bytes.LastIndexByte(object, '}')
	if end <= len("{") {
		return object // No object that is upgraded is empty, and reading it says so.
	}
	return slices.Concat(object[:end], []byte(`,"`+key+`":`), value, object[end:])
}
