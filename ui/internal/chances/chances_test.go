package chances

import (
	"math"
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"

	"riposte/assets/locale"
	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/odds"
	"riposte/engine/script"
	"riposte/engine/systems/dcrs"
	"riposte/ui/internal/theme"
)

var english = locale.New(locale.English)

func duel(t *testing.T) (*fight.State, dcrs.Attack) {
	t.Helper()
	s, err := script.Parse([]byte(`{"ruleset":"dcrs","combatants":[{"name":"A","side":"pc","hp":9},{"name":"B","hp":4}],"steps":[{"do":"initiative","dice":[6,1]}]}`))
	if err != nil {
		t.Fatal(err)
	}
	f, err := s.Run(dice.NewRandom(1, 0))
	if err != nil {
		t.Fatal(err)
	}
	return f.State(), dcrs.Attack{Strike: dcrs.Strike{Actor: "A"}, Defender: dcrs.Defender{Target: "B"}}
}

func TestTheChartMarksTheLossesThatFell(t *testing.T) {
	state, attack := duel(t)
	// One die and bare hands: 3, 3, 3, 4, 4 or 6 HP.
	r, err := odds.Of(t.Context(), state, attack, nil)
	bars := Histogram(english, r.TargetLoss, 32, FellsFrom(r))
	if err != nil || len(bars) != 4 || bars[0].Color == theme.Danger || bars[1].Color != theme.Danger {
		t.Errorf("%+v, %v", bars, err)
	}
}

func TestAskerAnswers(t *testing.T) {
	test.NewTempApp(t)
	state, attack := duel(t)
	answers := make(chan string, 1)
	new(Asker).Ask(state, &attack, nil, func(r odds.Result, _ error) { answers <- strings.Join(english.Odds(r, 0), " · ") })
	if got := <-answers; got != "Hits 100% · 3.8 HP on average · fells 50%" {
		t.Error(got)
	}
}

func TestHistogramKeepsTheWholeChanceInFewBars(t *testing.T) {
	for size := 1; size < 200; size++ {
		d, total := make(odds.Distribution, size), 0.0
		for i := size / 3 % 2; i < size; i++ {
			d[i] = math.Pow(0.9, float64(i)) / 10
			total += d[i]
		}
		bars := Histogram(english, d, 12, 0)
		for _, b := range bars {
			total -= b.Value
		}
		if len(bars) > 12 || math.Abs(total) > 1e-12 || size > 100 && !strings.HasSuffix(bars[len(bars)-1].Label, "+") {
			t.Fatalf("%d amounts: %+v", size, bars)
		}
	}
}
