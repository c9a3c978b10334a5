package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	"riposte/storage/disk"
)

const reportTime = "2006-01-02-150405"

// watchForCrash has the runtime write the trace of a fatal panic, on any
// goroutine, to a file. It returns the path of the last run's report, if any.
//
// A folder that cannot be written is not reported here: the first save says so.
func watchForCrash(dataDir string) (report string) {
	dir := filepath.Join(dataDir, "crashes")
	latest := filepath.Join(dir, "latest.txt")
	if info, err := os.Stat(latest); err == nil && info.Size() > 0 {
		report = filepath.Join(dir, "crash-"+info.ModTime().Format(reportTime)+".txt")
		if os.Rename(latest, report) != nil {
			report = latest
		}
	}
	_ = os.MkdirAll(dir, 0o755)
	if file, err := os.OpenFile(latest, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644); err == nil {
		defer file.Close() // The runtime keeps its own copy.
		_ = debug.SetCrashOutput(file, debug.CrashOptions{})
	}
	return report
}

// reportPanic writes the trace of a panic that is being recovered from, and returns its path.
func reportPanic(dataDir string, cause any) string {
	report := filepath.Join(dataDir, "crashes", "page-"+time.Now().Format(reportTime)+".txt")
	_ = disk.Disk{}.Put(report, fmt.Appendf(nil, "panic: %v\n\n%s", cause, debug.Stack())) // The page says what matters.
	return report
}
