//go:build !windows

package disk

import (
	"cmp"
	"errors"
	"os"
	"syscall"

	"riposte/engine/problem"
)

func syncFolder(dir string) error {
	f, err := os.Open(dir)
	if err != nil {
		return err
	}
	return cmp.Or(f.Sync(), f.Close())
}

// Patiently has nothing to wait for where an open file can be replaced.
func Patiently(try func() error) error { return try() }

func held(string) bool { return false }

// Plainly names a failure that the catalogues would not know.
func Plainly(err error) error {
	if errors.Is(err, syscall.EDQUOT) {
		return problem.New("system.full")
	}
	return pathless(err)
}
