//go:build !windows

package ui

// alert leaves it to the standard error to say why the program ends.
func alert(string) {}
