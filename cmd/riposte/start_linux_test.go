package main

import (
	"bufio"
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/goccy/go-json"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/systems"
	"riposte/storage/sample"
	"riposte/storage/store"
)

// BenchmarkStart starts the real program and an empty Fyne window in turn, on an
// Xvfb of its own, over a campaign of 1,000 characters and 100 fights. It reports
// medians: the time to the first frame, then resident memory and idle CPU.
//
//	go test -tags ci -run '^$' -bench Start -benchtime 7x ./cmd/riposte
func BenchmarkStart(b *testing.B) {
	if _, err := exec.LookPath("Xvfb"); err != nil {
		b.Skip("needs Xvfb")
	}
	app, empty, x := compile(b, "."), compile(b, "./testdata/empty"), startDisplay(b)
	for _, language := range []locale.Language{locale.English, locale.Japanese} {
		b.Run(string(language), func(b *testing.B) {
			data := largeCampaign(b, language)
			var ours, theirs []start
			for b.Loop() {
				theirs = append(theirs, x.measure(b, empty))
				ours = append(ours, x.measure(b, app, "--data", data, "--lang", string(language)))
			}
			b.ReportMetric(0, "ns/op")
			for unit, of := range map[string]func(start) float64{
				"ms":        func(s start) float64 { return s.wall },
				"cpu-ms":    func(s start) float64 { return s.cpu },
				"MiB":       func(s start) float64 { return s.memory },
				"idle-cpu%": func(s start) float64 { return s.idle },
			} {
				b.ReportMetric(median(ours, of), unit)
				b.ReportMetric(median(ours, of)/median(theirs, of), unit+"/empty")
			}
		})
	}
}

type start struct{ wall, cpu, memory, idle float64 }

func median(starts []start, of func(start) float64) float64 {
	var values []float64
	for _, s := range starts {
		values = append(values, of(s))
	}
	slices.Sort(values)
	return values[len(values)/2]
}

func must(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func compile(b *testing.B, pkg string) string {
	program := filepath.Join(b.TempDir(), "program")
	build := exec.Command("go", "build", "-o", program, pkg)
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=1"), os.Stderr
	must(b, build.Run())
	return program
}

// largeCampaign grows a sample, and leaves a fight of ten under way.
func largeCampaign(b *testing.B, language locale.Language) string {
	data := store.New(b.TempDir())
	c, err := sample.Create(data, locale.New(language), systems.All()[0])
	must(b, err)
	few := c.Roster().Characters()
	must(b, c.Change(func(r *campaign.Roster) (err error) {
		for i := len(few); i < 1000 && err == nil; i++ {
			sheet := few[i%len(few)].Sheet
			sheet.Name += " " + strconv.Itoa(i)
			_, err = r.Put(campaign.Character{Sheet: sheet})
		}
		return err
	}))
	f, err := c.Resume(c.Current())
	must(b, err)
	var setup fight.Setup
	must(b, json.Unmarshal(f.Log()[0].Step, &setup))
	for range 99 {
		must(b, c.EndFight(c.Current(), campaign.Payout{}))
		_, err = c.StartFight(campaign.Encounter{}, setup)
		must(b, err)
	}
	must(b, data.SaveSettings(store.Settings{LastCampaign: c.ID(), ShowOdds: true}))
	must(b, c.Close())
	return data.Dir()
}

// display is an X server whose screen is a file, so that the first frame can be
// seen from outside, in the same way for any program.
type display struct {
	name   string
	screen *os.File
}

func startDisplay(b *testing.B) display {
	dir := b.TempDir()
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-fbdir", dir, "-nocursor", "-noreset")
	out, err := server.StdoutPipe()
	must(b, err)
	must(b, server.Start())
	b.Cleanup(func() { _ = server.Process.Signal(os.Interrupt); _ = server.Wait() })
	number, err := bufio.NewReader(out).ReadString('\n')
	must(b, err)
	screen, err := os.Open(filepath.Join(dir, "Xvfb_screen0"))
	must(b, err)
	b.Cleanup(func() { _ = screen.Close() })
	return display{":" + strings.TrimSpace(number), screen}
}

// await waits until a line across the middle of the screen is painted, or is black again.
func (d display) await(b *testing.B, painted bool) {
	line := make([]byte, 1280*4)
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		_, err := d.screen.ReadAt(line, int64(len(line))*400)
		must(b, err)
		if black := bytes.Count(line, []byte{0}) == len(line); black != painted {
			return
		}
	}
	b.Fatal("the screen did not change")
}

func (d display) measure(b *testing.B, program string, args ...string) (s start) {
	d.await(b, false)
	time.Sleep(500 * time.Millisecond) // The server is still clearing up after the last program.
	cmd := exec.Command(program, args...)
	cmd.Env = append(os.Environ(), "DISPLAY="+d.name)
	began := time.Now()
	must(b, cmd.Start())
	defer func() { _ = cmd.Process.Kill(); _ = cmd.Wait() }()
	proc := "/proc/" + strconv.Itoa(cmd.Process.Pid)
	d.await(b, true)
	s.wall, s.cpu = time.Since(began).Seconds()*1000, cpuMillis(b, proc)

	const settle, idle = 2 * time.Second, time.Second
	time.Sleep(settle)
	before := cpuMillis(b, proc)
	time.Sleep(idle)
	s.idle = (cpuMillis(b, proc) - before) / float64(idle.Milliseconds()) * 100
	s.memory = field(b, proc+"/statm", 1) * float64(os.Getpagesize()) / (1 << 20)
	return s
}

func cpuMillis(b *testing.B, proc string) (total float64) {
	threads, err := filepath.Glob(proc + "/task/*/schedstat")
	must(b, err)
	for _, thread := range threads {
		total += field(b, thread, 0) / 1e6
	}
	return total
}

func field(b *testing.B, path string, index int) float64 {
	text, err := os.ReadFile(path)
	must(b, err)
	n, err := strconv.ParseFloat(strings.Fields(string(text))[index], 64)
	must(b, err)
	return n
}
