package cli

import (
	"strings"
	"testing"
)

func TestRollPrintsTheRollOrItsOdds(t *testing.T) {
	for line, want := range map[string]string{
		"2d6 --faces 3,4 --json":                 `{"total":7,"faces":[3,4]}`,
		"3 --faces= --json":                      `{"total":3,"faces":[]}`,
		"--faces -1,0,1,1 --json 4dF":            `{"total":1,"faces":[-1,0,1,1]}`,
		"--set 体力=-2 --set DEX=3 --json @体力*dex": `{"total":-6,"faces":[]}`,
		"--odds --json -- -d2*2":                 `{"odds":{"-4":0.5,"-2":0.5}}`,
		"3d6!kh2 --faces 1,6,2,4":                "[(1) 6! 2 4] → 3d6!kh2 = 12 (exploded: 6; kept: 6 2 4; dropped: 1)",
		"3b6>=4 --faces 4,1,5":                   "[4 1 5] → 3d6cs>=4 gives 2 (counted: 4 5)",
		"2d6>=7 --faces 3,4":                     "[3 4] → 2d6 >= 7 gives 1 (the total is compared; cs would count dice)",
		"2d20kl --faces 3,14 --lang ja":          "[3 (14)] → 2d20kl1 = 3（採用：3、除外：14）",
	} {
		if got := succeeds(t, append([]string{"roll"}, strings.Fields(line)...)...); got != want+"\n" {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

func TestRollSaysWhatIsWrong(t *testing.T) {
	for line, want := range map[string]string{
		"2d6 --faces 3":        "too few dice",
		"2d6 --faces 3,4,5":    "too many dice",
		"2d6 --faces 3,7":      "a d6 cannot show 7",
		"dF --faces 2":         "a dF cannot show 2",
		"4d6k3":                "write 4d6kh3\n  4d6k3\n     ^^",
		"1 --set d6=2":         "reads as dice",
		"(n)d6 --set n=101":    "at most 100 dice",
		"100d1000kh50 --odds":  "million steps",
		"skil+1 --set skill=2": "did you mean skill?",
	} {
		riposte(t, append([]string{"roll"}, strings.Fields(line)...)...).wantFailure(t, statusFailed, want)
	}
	riposte(t, "roll", "d6", "--odds", "--faces", "1").wantFailure(t, statusUsage, "--faces")
}
