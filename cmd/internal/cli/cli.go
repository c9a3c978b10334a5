// Package cli is the command line. It needs no display, and runs in-process
// with the streams that it is given.
//
// Each command is one file, and is listed in command.go.
package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"riposte/assets/locale"
	"riposte/engine/problem"
)

// Version is what --version prints. A release sets it with
// -ldflags "-X riposte/cmd/internal/cli.Version=…".
var Version = "1.0.0"

// Options are the flags that the window shares with the commands. Each is
// empty unless it was given.
type Options struct {
	// Data is the data directory.
	Data     string
	Language locale.Language
}

// Exit statuses.
const (
	statusDone   = 0
	statusFailed = 1
	statusUsage  = 2
)

// Run runs a command line, given without the program's name, and returns the
// exit status. With no command it calls openWindow.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer, openWindow func(Options) error) int {
	c := &call{Printer: locale.New(languageOf(args)), stdin: stdin, stdout: stdout, stderr: stderr}
	cmd, run, err := c.parse(args)
	switch {
	case err != nil:
	case c.help:
		_, err = io.WriteString(stdout, c.helpText(cmd))
	case c.version:
		err = c.println("Riposte " + Version)
	case cmd == nil:
		err = openWindow(c.options)
	default:
		err = guarded(run)
	}
	return c.finish(cmd, err)
}

// guarded turns a fault of the program into an error that can be reported.
func guarded(run func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = problem.New("cli.internal", cause)
		}
	}()
	return run()
}

func (c *call) finish(cmd *command, err error) int {
	if err == nil {
		return statusDone
	}
	c.warn("riposte: " + c.Error(err))
	if c.hint != "" {
		c.warn(c.hint)
	}
	if !errors.As(err, new(usageError)) {
		return statusFailed
	}
	if cmd == nil {
		c.warn(c.T("cli.see_help", "riposte --help"))
	} else {
		c.warn(c.T("cli.see_help", fmt.Sprintf("riposte %s --help", cmd.name)))
	}
	return statusUsage
}

// languageOf looks for --lang before the flags are parsed, since their help
// and their errors are in that language.
func languageOf(args []string) locale.Language {
	tag := locale.SystemTag()
	for i, arg := range args {
		if arg == "--" {
			break
		}
		if value, ok := strings.CutPrefix(arg, "--lang="); ok {
			tag = value
		} else if arg == "--lang" && i+1 < len(args) {
			tag = args[i+1]
		}
	}
	language, _ := locale.Match(tag)
	return language
}
