//go:build !windows

package export

import (
	"os/exec"
	"runtime"
	"time"
)

// viewerPatience is how long an opener has to fail. Some do not return until
// the viewer is closed.
const viewerPatience = 3 * time.Second

// openFile shows a file in the user's viewer. No shell reads the path, and
// being absolute it cannot pass for an option.
func openFile(path string) (err error) {
	openers := [][]string{{"xdg-open"}, {"gio", "open"}}
	if runtime.GOOS == "darwin" {
		openers = [][]string{{"open"}}
	}
	for _, opener := range openers {
		if err = launch(exec.Command(opener[0], append(opener[1:], path)...)); err == nil {
			break
		}
	}
	return err
}

func launch(cmd *exec.Cmd) error {
	if err := cmd.Start(); err != nil {
		return err
	}
	ended := make(chan error, 1)
	go func() { ended <- cmd.Wait() }()
	select {
	case err := <-ended:
		return err
	case <-time.After(viewerPatience):
		return nil
	}
}
