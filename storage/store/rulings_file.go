package store

import (
	"bytes"
	"io"

	"github.com/goccy/go-json"
	"github.com/tidwall/gjson"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/strict"
	"riposte/engine/systems"
	"riposte/engine/typed"
	"riposte/storage/charset"
	"riposte/storage/disk"
	"riposte/storage/upgrade"
)

const (
	rulingsFormat  = "riposte-rulings"
	rulingsVersion = 2
	maxRulingsFile = 1 << 20
)

// rulingsFile is how one table gives another its rulings, tables and definitions.
type rulingsFile struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Ruleset string `json:"ruleset"`
	fight.Rulings
}

// ExportRulings writes rulings to a file that ImportRulings reads.
func ExportRulings(path string, rs fight.Ruleset, rulings fight.Rulings) error {
	data, err := json.MarshalIndentWithOption(rulingsFile{rulingsFormat, rulingsVersion, rs.Key(), rulings.Stated(rs)}, "", "  ", json.DisableHTMLEscape())
	if err != nil {
		return err
	}
	return disk.WriteFile(path, func(w io.Writer) error {
		_, err := w.Write(append(data, '\n'))
		return err
	})
}

// ImportRulings reads such a file, or one that holds only a game, and checks it against the system that it
// names, which it returns unbound. It changes no campaign.
func ImportRulings(path string) (fight.Ruleset, fight.Rulings, error) {
	f, err := readRulingsFile(path)
	if err != nil {
		return nil, fight.Rulings{}, err
	}
	rs, err := systems.Find(f.Ruleset)
	if err != nil {
		return nil, fight.Rulings{}, err
	}
	return rs, f.Rulings, f.Check(rs)
}

func readRulingsFile(path string) (f rulingsFile, err error) {
	data, _, err := disk.ReadFile(path, maxRulingsFile)
	if err != nil {
		return f, err
	}
	data, err = charset.Decode(data, "")
	if err != nil {
		return f, err
	}
	if err := typed.CheckJSON(data); err != nil {
		return f, err
	}
	var mark struct {
		Format  string `json:"format"`
		Version int    `json:"version"`
	}
	_ = json.Unmarshal(data, &mark) // What it cannot read, the strict reading names.
	switch {
	case mark.Format == "" && isGame(data):
		return rulingsFile{Ruleset: takerOfGames(), Rulings: fight.Rulings{Game: bytes.TrimSpace(data)}}, nil
	case mark.Format != rulingsFormat:
		return f, problem.New("rulings_file.other_kind")
	case mark.Version > rulingsVersion:
		return f, problem.New("rulings_file.newer")
	}
	if mark.Version < rulingsVersion {
		data = upgrade.Formulas(data)
	}
	err = strict.Unmarshal(bytes.TrimSpace(data), &f)
	if f.Version < rulingsVersion {
		f.Switched = upgrade.Switches(f.Ruleset, f.Switched)
	}
	return f, err
}

// isGame tells a game's definition from a sheet or a script.
func isGame(data []byte) bool {
	o := gjson.ParseBytes(data)
	if o.Get("hp").Exists() || o.Get("ruleset").Exists() {
		return false
	}
	return o.Get("fields").IsArray() || o.Get("weapon_fields").Exists() || o.Get("attack").IsObject() ||
		o.Get("initiative").Type == gjson.String || o.Get("turns").Type == gjson.String
}

// takerOfGames returns the key of the first system that takes a whole game.
func takerOfGames() string {
	for _, rs := range systems.All() {
		if rs.Game().System.Whole {
			return rs.Key()
		}
	}
	return ""
}
