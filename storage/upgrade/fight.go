package upgrade

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-json"
	"github.com/tidwall/gjson"

	"riposte/engine/typed"
	"riposte/storage/disk"
)

// record is a line of a fight as the older formats have it.
type record struct {
	Op      string          `json:"op"`
	Drop    int             `json:"drop,omitempty"`
	Entries []entry         `json:"entries,omitempty"`
	Draft   json.RawMessage `json:"draft,omitempty"`
}

type entry struct {
	Step    json.RawMessage `json:"step"`
	Turn    json.RawMessage `json:"turn,omitempty"`
	Time    json.RawMessage `json:"time,omitempty"`
	Events  json.RawMessage `json:"events,omitempty"`
	Details json.RawMessage `json:"details,omitempty"`
	HP      json.RawMessage `json:"hp,omitempty"`
	Changes []change        `json:"changes,omitempty"`
}

type change struct {
	At string          `json:"at"`
	To json.RawMessage `json:"to,omitempty"`
}

const (
	rulingsAt = "fight/rulings"
	leftAt    = ".standing/left"
	earlyMark = `,"early":true`
)

// Line upgrades a line of a fight of this system.
func Line(system string, c disk.Content) []byte {
	if Needed(c.Version) && system == "dcrs" {
		c.Data = sharedOrder(c.Data)
	}
	has := func(text string) bool { return bytes.Contains(c.Data, []byte(text)) }
	var r record
	concerned := Needed(c.Version) && (has(`"op":"start"`) || has(`"rulings"`) || has("1d66") || has(leftAt) || has(earlyMark))
	if !concerned || json.Unmarshal(c.Data, &r) != nil || len(r.Entries) == 0 {
		return c.Data
	}
	for i := range r.Entries {
		r.Entries[i].spellD66()
		r.Entries[i].endEarly()
		r.Entries[i].markYield()
		if defaults[system] != nil {
			r.Entries[i].pin(system, r.Op == "start")
		}
	}
	data, _ := json.Marshal(r) // It was read from JSON.
	return Formulas(data)
}

// sharedOrder gives DCRS's places and goes the keys that every turn order has.
func sharedOrder(line []byte) []byte {
	if bytes.Contains(line, []byte(`"achievement":`)) {
		line = dcrsPlace.ReplaceAll(line, []byte(`{"who":$1,"total":$2,"tiebreak":$3,"tie":`))
	}
	parts := bytes.Split(line, []byte(`{"at":"`))
	for i, part := range parts[1:] {
		key := bytes.TrimLeft(part, "0123456789")
		for old, now := range goKeys {
			if rest, found := bytes.CutPrefix(key, []byte(old)); found {
				parts[i+1] = slices.Concat(part[:len(part)-len(key)], []byte(now), rest)
			}
		}
	}
	return bytes.Join(parts, []byte(`{"at":"`))
}

// Neither a place nor a change can be taken for a text, whose quotes are escaped.
var (
	dcrsPlace = regexp.MustCompile(`\{"who":(\d+),"achievement":(-?\d+),"ln":(\d+),"group":`)
	goKeys    = map[string]string{`.status/waiting"`: `.status/placed"`, `.status/acted_in"`: `.status/went_in"`}
)

// pin states every switch in the step, which a correction plays again, and in the state.
func (e *entry) pin(system string, start bool) {
	if start || gjson.GetBytes(e.Step, "do").Str == "rulings" {
		e.Step = pinnedIn(system, e.Step)
	}
	at := slices.IndexFunc(e.Changes, func(c change) bool { return c.At == rulingsAt })
	switch {
	case at >= 0:
		e.Changes[at].To = pinned(system, e.Changes[at].To)
	case start:
		e.Changes = append(e.Changes, change{rulingsAt, pinned(system, nil)})
	}
}

// markYield has the state say who has yielded, which only the step did.
func (e *entry) markYield() {
	for _, c := range e.Changes {
		if who, left := strings.CutSuffix(c.At, leftAt); left && (c.To == nil || gjson.GetBytes(e.Step, "how").Str == "yield") {
			e.Changes = append(e.Changes, change{who + ".standing/yielded", c.To})
		}
	}
}

// endEarly reads a condition that was marked to work a turn before its count says.
func (e *entry) endEarly() {
	for i, c := range e.Changes {
		if !strings.HasSuffix(c.At, ".standing/conditions") || !bytes.Contains(c.To, []byte(earlyMark)) {
			continue
		}
		var conditions []json.RawMessage
		_ = json.Unmarshal(c.To, &conditions) // What is no list has no conditions.
		for j, condition := range conditions {
			if before, after, early := bytes.Cut(condition, []byte(earlyMark)); early {
				conditions[j] = with(slices.Concat(before, after), "at", strconv.AppendInt(nil, gjson.GetBytes(condition, "at").Int()-1, 10))
			}
		}
		e.Changes[i].To, _ = json.Marshal(conditions)
	}
}

var (
	damageMember = regexp.MustCompile(`("(?:weapon\d+_)?damage"\s*:\s*)("(?:[^"\\]|\\.)*")`)
	bareD66      = regexp.MustCompile(`((?:^|[^\w ]) *)d *66\b`)
	countedD66   = regexp.MustCompile(`\b1d66\b`)
)

// spellD66 spells the step so that it means today what it meant when it was taken.
// A step keeps a sheet as a script spelled it, and the
// first release read a weapon's "d66" as one die of 66 sides. The entry's
// changes tell which was understood.
func (e *entry) spellD66() {
	e.Step = damageMember.ReplaceAllFunc(e.Step, func(member []byte) []byte {
		parts := damageMember.FindSubmatch(member)
		text := typed.Narrow(gjson.ParseBytes(parts[2]).Str)
		if !bareD66.MatchString(text) || !e.readD66AsOneDie() {
			return member
		}
		quoted, _ := json.Marshal(bareD66.ReplaceAllString(text, "${1}1d66")) // Any text can be written.
		return slices.Concat(parts[1], quoted)
	})
}

func (e *entry) readD66AsOneDie() (oneDie bool) {
	changes, _ := json.Marshal(e.Changes) // They were read from JSON.
	for _, parts := range damageMember.FindAllSubmatch(changes, -1) {
		if bareD66.Match(parts[2]) {
			return false
		}
		oneDie = oneDie || countedD66.Match(parts[2])
	}
	return oneDie
}
