package locale

import "testing"

func TestOnlyCertaintiesAreWrittenAsSuch(t *testing.T) {
	for chance, want := range map[float64]string{0: "0%", 1e-30: "<1%", 0.005: "<1%", 0.314: "31%", 0.9999: ">99%", 1 - 1e-15: "100%"} {
		if got := New(English).Percent(chance, 0); got != want {
			t.Errorf("%v is %q, want %q", chance, got, want)
		}
	}
	if p := New(French); p.Percent(0.125, 1) != "12,5\u00a0%" || p.Thousands(1_000_000) != "1\u00a0000\u00a0000" {
		t.Error(p.Percent(0.125, 1), p.Thousands(1_000_000))
	}
}
