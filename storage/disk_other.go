//go:build !windows

package storage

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

// patiently has nothing to wait for where an open file can be replaced.
func patiently(try func() error) error { return try() }

// plainly names a failure that the catalogues would not know.
func plainly(err error) error {
	if errors.Is(err, syscall.EDQUOT) {
		return problem.New("system.full")
	}
	return pathless(err)
}
