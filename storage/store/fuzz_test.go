package store

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"time"

	"riposte/engine/campaign"
	"riposte/engine/systems"
	"riposte/storage/disk"
	"riposte/storage/upgrade"
)

// FuzzLoad gives the loaders any bytes: as they are, and sealed line by line so
// that they get past the checksums. What loads must be usable.
func FuzzLoad(f *testing.F) {
	for _, path := range must(filepath.Glob("../../testdata/campaigns/v1/campaigns/*/*.json")) {
		f.Add(must(disk.Unseal(must(os.ReadFile(path)), 0)).Data)
	}
	for _, path := range must(filepath.Glob("../../testdata/campaigns/v1/campaigns/*/fights/*.jsonl")) {
		l := must(splitLines("dcrs", must(os.ReadFile(path))))
		f.Add(bytes.Join(l.data[:min(len(l.data), 6)], []byte("\n")))
	}
	f.Add([]byte(`{"version":1,"crc":"a3a6bf43","data":{}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		_, _ = splitLines("dcrs", data)
		old := disk.Content{Version: 1, Data: data}
		_, _ = parseHead(old)
		upgrade.Line("dcrs", old)
		_, _ = decode[card](data)
		_, _ = parseSettings(old)
		orientation(append([]byte("Exif\x00\x00"), data...))
		for _, rs := range systems.All() {
			if roster, err := upgrade.Roster(rs, data, upgrade.Beside{Starts: func(int) []time.Time { return []time.Time{noon} }}); err == nil {
				roster.Search(campaign.Query{Text: "a"})
				again, err := campaign.Decode(rs, must(roster.Encode()))
				if err != nil || !roster.PatchTo(again).Empty() {
					t.Errorf("a roster does not survive saving: %v", err)
				}
			}
			if _, fight, err := replay(rs, bytes.Split(data, []byte("\n")), nil); err == nil {
				state := fight.State()
				state.Next()
				_, _ = state.Board.Report(state)
				_ = campaign.NewRoster(rs).Settle(1, fight.Snapshot())
				for fight.CanUndo() && fight.Undo() == nil {
					fight.State().Next()
				}
			}
		}
	})
}
