package main

import (
	"os"

	"golang.org/x/sys/windows"
)

// The packaged program opens no console, so its commands borrow the one that
// started them. Output that is redirected keeps its file or pipe.
func init() {
	const parentProcess = uintptr(^uint32(0))
	outputs := []**os.File{&os.Stdout, &os.Stderr}
	var unconnected []**os.File
	for _, out := range outputs {
		if _, err := (*out).Stat(); err != nil {
			unconnected = append(unconnected, out)
		}
	}
	attach := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole")
	if len(os.Args) < 2 || len(unconnected) == 0 {
		return
	}
	if attached, _, _ := attach.Call(parentProcess); attached == 0 {
		return
	}
	for _, out := range unconnected {
		if console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0); err == nil {
			*out = console
		}
	}
}
