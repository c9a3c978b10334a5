package campaign

import (
	"bytes"
	"reflect"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"riposte/engine/valid"
)

func TestAnEveningRunsPastMidnight(t *testing.T) {
	for moment, want := range map[string]Day{
		"2026-12-31T20:00:00+09:00": "2026-12-31",
		"2027-01-01T00:30:00+09:00": "2026-12-31",
		"2027-01-01T05:59:59-08:00": "2026-12-31",
		"2027-01-01T06:00:00+01:00": "2027-01-01",
		"2028-03-01T02:00:00Z":      "2028-02-29",
	} {
		if got := DayOf(must(time.Parse(time.RFC3339, moment))); got != want {
			t.Errorf("%s falls on %s, want %s", moment, got, want)
		}
	}
}

func TestADateIsReadAsPeopleTypeIt(t *testing.T) {
	for text, want := range map[string]Day{
		"2026-03-04": "2026-03-04", "2026/3/4": "2026-03-04", "２０２６年３月４日": "2026-03-04",
		"04/03/2026": "", "2026-02-30": "", "": "",
	} {
		if got, err := ParseDay(" " + text + " "); got != want || (err == nil) != (want != "") {
			t.Errorf("%q gives %q, %v", text, got, err)
		}
	}
}

func TestAnEveningThatCannotBeKeptIsRefused(t *testing.T) {
	for _, e := range []Evening{{Day: "soon", Notes: "x"}, {Day: "2026-03-04", Secret: strings.Repeat("x", valid.MaxText+1)}} {
		if NewRoster(rules).PutEvening(e) == nil {
			t.Errorf("the evening of %s is kept", e.Day)
		}
	}
	twice := `{"characters":[],"evenings":[{"date":"2026-03-04","notes":"a"},{"date":"2026-03-04","notes":"b"}]}`
	if _, err := Decode(rules, []byte(twice)); err == nil {
		t.Error("one of two evenings of a day is dropped")
	}
}

func TestEveningsAreStoredAndUndone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := NewRoster(rules)
		text := rapid.OneOf(rapid.Just(""), rapid.String())
		for range 6 {
			before := r.Clone()
			day := rapid.SampledFrom([]Day{"2026-03-04", "2026-03-11"}).Draw(t, "day")
			e := Evening{Day: day, Notes: text.Draw(t, "notes"), Secret: text.Draw(t, "secret")}
			if err := r.PutEvening(e); err != nil {
				t.Fatal(err)
			}
			data := must(r.Encode())
			if got := must(Decode(rules, data)).Evening(day); !sameEvening(&got, &e) {
				t.Fatalf("%+v is read as %+v", e, got)
			}
			if bytes.Contains(data, []byte(`"date":`)) == r.Empty() {
				t.Fatalf("the roster is stored as %s", data)
			}
			undone, takenBack := r.Clone(), r.Clone()
			undone.Apply(r.PatchTo(before))
			must(takenBack.TakeBack(before, r))
			if !reflect.DeepEqual(undone.Evenings(), before.Evenings()) || !reflect.DeepEqual(takenBack.Evenings(), before.Evenings()) {
				t.Fatal("it is not undone")
			}
		}
	})
}
