package fight

import (
	"slices"
	"testing"
)

func TestRecastsFollowTheLogAndSnapshotsKeepTheirs(t *testing.T) {
	plain, joined, edited := Entry{}, Entry{Events: []Event{{Kind: JoinedEvent.Key}}}, Entry{Events: []Event{{Kind: EditedEvent.Key}}}
	var f Fight
	var taken []Snapshot
	wanted := [][]int{{0, 2}, {0, 2, 3}, {0, 2, 4}, {0}, {0, 1}}
	for _, next := range []tail{{0, []Entry{plain, plain, joined}}, {3, []Entry{edited}}, {3, []Entry{plain, edited}}, {2, nil}, {1, []Entry{joined}}} {
		f.swapLog(next)
		taken = append(taken, f.Share())
	}
	for i, s := range taken {
		if kept, sought := s.Recasts(), (Snapshot{Log: s.Log}).Recasts(); !slices.Equal(kept, wanted[i]) || !slices.Equal(sought, wanted[i]) {
			t.Errorf("change %d: wanted %v, got %v from the fight and %v from its log", i, wanted[i], kept, sought)
		}
	}
}
