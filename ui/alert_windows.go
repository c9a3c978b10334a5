package ui

import "golang.org/x/sys/windows"

// alert shows why the program ends, since it has no console to say it in.
func alert(text string) {
	const style = windows.MB_OK | windows.MB_ICONERROR | windows.MB_SETFOREGROUND
	if message, err := windows.UTF16PtrFromString(text); err == nil {
		_, _ = windows.MessageBox(0, message, windows.StringToUTF16Ptr("Riposte"), style) // The error is also returned.
	}
}
