package cli

import (
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/pflag"
	"golang.org/x/term"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/script"
	"riposte/engine/systems"
	"riposte/engine/typed"
	"riposte/engine/valid"
	"riposte/storage/charset"
)

// call is one run of a command: its language, streams and arguments.
type call struct {
	*locale.Printer
	stdin          io.Reader
	stdout, stderr io.Writer
	options        Options
	// operands holds one argument for each of the command's.
	operands      []string
	help, version bool
	encoding      charset.Encoding
	// hint follows the error, if the command fails.
	hint string
}

// println writes a line of text to standard output.
func (c *call) println(text string) error {
	_, err := io.WriteString(c.stdout, printable(text)+"\n")
	return err
}

// warn writes a line to standard error, where a failure cannot be reported.
func (c *call) warn(text string) { _, _ = io.WriteString(c.stderr, printable(text)+"\n") }

// printable keeps users' text from acting on a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// read returns a file, or standard input for "-", of at most limit bytes.
func (c *call) read(name string, limit int64) ([]byte, error) {
	in := c.stdin
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		if info, err := file.Stat(); err == nil && info.Size() > limit {
			return nil, problem.New("file_too_large", limit>>20)
		}
		in = file
	}
	data, err := io.ReadAll(io.LimitReader(in, limit+1))
	if int64(len(data)) > limit {
		return nil, problem.New("file_too_large", limit>>20)
	}
	return data, err
}

// atFile names an input file as the place of an error, if there is one.
func (c *call) atFile(name string, err error) error {
	if charset.Unclear(err) {
		c.hint = c.T("cli.hint.encoding")
	}
	if name == "-" {
		name = c.T("cli.stdin")
	}
	return problem.At(err, "at_file", name)
}

// readScript reads a fight script. Its errors name the file.
func (c *call) readScript(name string) (*script.Script, error) {
	data, err := c.read(name, script.MaxSize)
	if err == nil {
		data, err = charset.Decode(data, c.encoding)
	}
	if err != nil {
		return nil, c.atFile(name, err)
	}
	s, err := script.ParseIn(data, c.T)
	return s, c.atFile(name, err)
}

// seedFlag declares --seed. Unless it is given, each run has its own.
func (c *call) seedFlag(flags *pflag.FlagSet) *uint64 {
	seed := rand.Uint64()
	flags.Func("seed", c.T("cli.flag.seed"), func(text string) (err error) {
		digits := typed.Narrow(text)
		if seed, err = strconv.ParseUint(digits, 10, 64); err != nil {
			var signed int64
			signed, err = strconv.ParseInt(digits, 10, 64)
			seed = uint64(signed)
		}
		return err
	})
	return &seed
}

// encodingFlag declares --encoding, for a command that reads a text file.
func (c *call) encodingFlag(flags *pflag.FlagSet) {
	flags.Func("encoding", c.T("cli.flag.encoding"), func(name string) (err error) {
		c.encoding, err = charset.Named(name)
		return err
	})
}

// rulesetFlag declares --ruleset, which is nil unless it is given.
func rulesetFlag(flags *pflag.FlagSet, help string) *fight.Ruleset {
	var rs fight.Ruleset
	flags.Func("ruleset", help, func(key string) (err error) {
		rs, err = systems.Find(key)
		return errors.Unwrap(err) // The flag is the place, not a script's key.
	})
	return &rs
}

// isTerminal reports whether a person is looking at a stream.
func isTerminal(stream io.Writer) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// progress returns a bar for a terminal, where the work is long enough to need one.
func (c *call) progress() func(done, total int) {
	const worthABar = 200
	var bar *progressbar.ProgressBar
	shown := isTerminal(c.stderr)
	return func(done, total int) {
		if bar == nil && shown && total >= worthABar {
			bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(c.stderr), progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
		}
		if bar != nil {
			_ = bar.Set(done) // The work goes on without its bar.
		}
	}
}

// choiceFlag declares a flag that takes one of a few words, in any case.
func choiceFlag[T ~string](flags *pflag.FlagSet, name string, choices []T, help string) *T {
	var value T
	flags.Func(name, help, func(text string) error {
		value = T(typed.Fold(text))
		return valid.OneOf(value, choices)
	})
	return &value
}
