//go:build !linux

package theme

func release([]byte) {}
