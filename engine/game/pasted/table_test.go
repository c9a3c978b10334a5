package pasted

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"riposte/engine/game"
	"riposte/engine/problem"
)

// tables gives each text as "title/roll/rows/remarks".
var tables = map[string]string{
	"1-3 Nothing\n4: {1d3} wolves\n5–6. A pedlar":                                 "/d6/3 Nothing;4 {1d3} wolves;6 A pedlar/",
	"遭遇表\r\n１〜３　何もなし\r\n４～５：狼\r\n６行商人":                                            "遭遇表/d6/3 何もなし;5 狼;6 行商人/",
	"d%\tFind\n01-05\tA ring\n06-95\tDust\n96-00\tA crown":                        "/d100/5 A ring;95 Dust;100 A crown/",
	"01-99 Dust\n00 A crown":                                                      "/d100/99 Dust;100 A crown/",
	"00 A crown\n01-99 Dust":                                                      "/d100-1/0 A crown;99 Dust/",
	"11-16 Rain\n21-46 Sun\n51-66 Fog":                                            "/d66/16 Rain;46 Sun;66 Fog/",
	"11-16 Rain\n31-66 Fog":                                                       "/d66/16 Rain;66 Fog/gap[21–26 31–66]",
	"6 or less Miss\n7-9 A cost\n10+ Done":                                        "/2d6/6 Miss;9 A cost;10 Done/",
	"6- Raté\n7 à 9 Un prix\n10 ou plus Réussi":                                   "/2d6/6 Raté;9 Un prix;10 Réussi/",
	"2以下 失敗\n3-11 普通\n12以上 成功":                                                    "/2d6/2 失敗;11 普通;12 成功/",
	"## Omens (d8)\n| d8 | Omen |\n|---|:-:|\n| 1-4 | Crows |\n| **5-7** | Ash |": "Omens/d8/4 Crows;7 Ash/gap[8 5–7]",
	"1 A cart, and\n2d6 guards with\n30 coins\n2 A dog":                           "/d2/1 A cart, and 2d6 guards with 30 coins;2 A dog/",
	"1\nA cart\n2\nA dog":                                                         "/d2/1 A cart;2 A dog/",
	"1 - 3 wolves\n2 - 1 bear\n3 - A dog":                                         "/d3/1 3 wolves;2 1 bear;3 A dog/",
	"2d6\tA\tB\n2\t*\t*\n3-11\t1\t-2\n12\t4\t5":                                   "/2d6/2 [0 0];11 [1 -2];12 [4 5]/",
	"1,5,6\n2,7,8":            "/d2/1 [5 6];2 [7 8]/",
	"1\tGold\t50\n2\tDust\t0": "/d2/1 Gold · 50[50];2 Dust · 0[0]/",
	"1-3 A\n3-4 B\n6 C":       "/d6/3 A;4 B;6 C/overlap[3 1–3]gap[5 6]",
	"1-10 A\n3-4 B\n5 C":      "/d10/2 A;4 B;5 C;10 A/overlap[3–4 3–4]overlap[5 5]",
	"威力\t2\t3\t4\t5\t6\t7\t8\t9\t10\t11\t12\r\n0\t*\t0\t0\t1\t1\t1\t2\t2\t2\t3\t3\r\n1-2\t*\t1\t1\t2\t2\t3\t3\t4\t4\t5\t6": "/2d6/2 [0 0 0];3 [0 1 1];4 [0 1 1];5 [1 2 2];6 [1 2 2];7 [1 3 3];8 [2 3 3];9 [2 4 4];10 [2 4 4];11 [3 5 5];12 [3 6 6]/",
	"2 3 4 5 6 7 8 9 10 11 12\n3 4 5 6 7 8 9 10 11 12 13":                                                                  "/d2+1/2 [3 4 5 6 7 8 9 10 11 12];3 [4 5 6 7 8 9 10 11 12 13]/",
	"-5–-1 A\n0--2 B":                  "/d8-6/-1 A;2 B/",
	"3 C\n2 B\n1 A":                    "/d3/1 A;2 B;3 C/",
	"- Rain\n- Sun\n- Fog\n- Snow\n\n": "/d4/1 Rain;2 Sun;3 Fog;4 Snow/",
}

func TestATableIsReadAsBooksAndSpreadsheetsWriteIt(t *testing.T) {
	for text, want := range tables {
		read, err := Read(text, "")
		var rows []string
		for _, row := range read.Rows {
			rows = append(rows, strings.TrimSuffix(fmt.Sprint(row.To, " ", row.Text, row.Values), "[]"))
		}
		got := fmt.Sprintf("%s/%s/%s/", read.Label, read.Roll, strings.Join(rows, ";"))
		for _, remark := range read.Remarks {
			if p := new(problem.Error); errors.As(remark, &p) {
				got += fmt.Sprint(strings.TrimPrefix(p.Code, "pasted."), p.Args)
			}
		}
		if got != want || err != nil {
			t.Errorf("%q\n gave %s (%v)\n want %s", text, got, err, want)
		}
	}
}

func TestAResultGetsARowThatHasItOrIsNamedAsAGap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		var text string
		holders := map[int][]string{}
		for _, name := range strings.Split("ABCDE", "")[:1+random.IntN(5)] {
			from := 1 + random.IntN(20)
			to := min(from+random.IntN(9), 20)
			text += fmt.Sprintf("%d-%d: %s\n", from, to, name)
			for n := from; n <= to; n++ {
				holders[n] = append(holders[n], name)
			}
		}
		read, _ := Read(text, "d20")
		gaps := map[int]bool{}
		for _, remark := range read.Remarks {
			if p := new(problem.Error); errors.As(remark, &p) && p.Code == "pasted.gap" {
				for l := readLine(p.Args[0]); l.from <= l.to; l.from++ {
					gaps[l.from] = true
				}
			}
		}
		for n := 1; n <= 20; n++ {
			i := slices.IndexFunc(read.Rows, func(row game.Row) bool { return row.To >= n })
			if gaps[n] != (holders[n] == nil) || !gaps[n] && !slices.Contains(holders[n], read.Rows[i].Text) {
				t.Fatalf("%q: want %d in one of %v, or else a gap; got %v, %v", text, n, holders[n], read.Rows, read.Remarks)
			}
		}
	}
}

func TestRowsKeepTheirEffectsWhenTheTextIsEdited(t *testing.T) {
	old := []game.Row{{To: 1, Text: "Pit", Effects: "pit", Values: []int{7}}, {To: 2, Text: "Dart", Effects: "dart"}, {To: 3, Text: "Gas", Effects: "gas"}}
	read, _ := Read("1 Nothing\n2 Pit\n3 Poison gas\n4 Dart", "")
	Keep(read.Rows, old)
	if got, want := fmt.Sprint(read.Rows), "[{1 Nothing [] } {2 Pit [7] pit} {3 Poison gas [] gas} {4 Dart [] dart}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func FuzzRead(f *testing.F) {
	for text := range tables {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		read, err := Read(text, "")
		if err != nil {
			return
		}
		if !slices.IsSortedFunc(read.Rows, func(a, b game.Row) int { return a.To - b.To }) {
			t.Fatalf("the rows are out of order: %v", read.Rows)
		}
		read.Roll = ""
		again, err := Read(Write(read.Table), "")
		if !slices.EqualFunc(read.Rows, again.Rows, func(a, b game.Row) bool { return a.To == b.To }) {
			t.Fatalf("%v is written as %q, and read back as %v (%v)", read.Rows, Write(read.Table), again.Rows, err)
		}
	})
}
