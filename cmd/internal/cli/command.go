package cli

import (
	"errors"
	"slices"

	"github.com/spf13/pflag"

	"riposte/assets/locale"
	"riposte/engine/problem"
)

// command is a row of the table of commands. The catalogues hold its one-line
// summary as "cli." + name, and may hold a longer text as "cli." + name + ".more".
type command struct {
	name string
	// operands name the arguments that are not flags, such as SCRIPT.
	operands []string
	// required lists the flags that must be given.
	required []string
	// setup declares the command's flags, and returns what runs once they are
	// parsed. A `WORD` in a flag's help names its value.
	setup func(c *call, flags *pflag.FlagSet) (run func() error)
}

var commands = []*command{
	{name: "check", setup: setupCheck},
	{name: "export", setup: setupExport},
	{name: "import", operands: []string{"FILE"}, required: []string{"campaign"}, setup: setupImport},
	{name: "journal", required: []string{"campaign"}, setup: setupJournal},
	{name: "log", required: []string{"campaign"}, setup: setupLog},
	{name: "odds", operands: []string{"SCRIPT"}, setup: setupOdds},
	{name: "pdf", operands: []string{"WHAT"}, required: []string{"campaign"}, setup: setupPDF},
	{name: "play", operands: []string{"SCRIPT"}, setup: setupPlay},
	{name: "roll", operands: []string{"FORMULA"}, setup: setupRoll},
	{name: "roster", required: []string{"campaign"}, setup: setupRoster},
	{name: "simulate", operands: []string{"SCRIPT"}, setup: setupSimulate},
}

func findCommand(name string) *command {
	if i := slices.IndexFunc(commands, func(cmd *command) bool { return cmd.name == name }); i >= 0 {
		return commands[i]
	}
	return nil
}

// usageError is a wrong command line, as against bad input.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

// wrongUsage marks an error as one that exits with status 2.
func wrongUsage(err error) error {
	if err == nil {
		return nil
	}
	return usageError{err}
}

func newFlags() *pflag.FlagSet {
	flags := pflag.NewFlagSet("riposte", pflag.ContinueOnError)
	flags.SortFlags = false
	flags.Usage = func() {}
	return flags
}

// globalFlags leaves their help as keys, so that the window need not wait for the catalogues.
func (c *call) globalFlags(flags *pflag.FlagSet) *pflag.FlagSet {
	flags.StringVar(&c.options.Data, "data", "", "cli.flag.data")
	flags.StringVar((*string)(&c.options.Language), "lang", "", "cli.flag.lang")
	flags.BoolVarP(&c.help, "help", "h", false, "cli.flag.help")
	flags.BoolVar(&c.version, "version", false, "cli.flag.version")
	return flags
}

// parse finds the command and reads the flags. The command is nil if none is named.
func (c *call) parse(args []string) (cmd *command, run func() error, err error) {
	flags := c.globalFlags(newFlags())
	if cmd = c.commandIn(args); cmd != nil {
		run = cmd.setup(c, flags)
	}
	if err := flags.Parse(args); err != nil {
		return cmd, nil, wrongUsage(flagError(err))
	}
	if c.operands = flags.Args(); len(c.operands) > 0 && c.operands[0] == "help" {
		c.help, c.operands = true, c.operands[1:]
	}
	if len(c.operands) > 0 {
		if cmd = findCommand(c.operands[0]); cmd == nil {
			return nil, nil, wrongUsage(problem.New("cli.unknown_command", c.operands[0]))
		}
		c.operands = c.operands[1:]
	} else {
		cmd = nil
	}
	return cmd, run, wrongUsage(c.checkUsage(cmd, flags))
}

// commandIn returns the command that is the first operand when args are read
// with its own flags, so that a campaign may be called "play". Failing that it
// returns the first command named, whose flags give the most useful error.
func (c *call) commandIn(args []string) (first *command) {
	for _, arg := range args {
		cmd := findCommand(arg)
		if cmd == nil {
			continue
		}
		trial := &call{Printer: c.Printer}
		flags := trial.globalFlags(newFlags())
		cmd.setup(trial, flags)
		if _ = flags.Parse(args); flags.Arg(0) == cmd.name { // The real parse reports the error.
			return cmd
		}
		if first == nil {
			first = cmd
		}
	}
	return first
}

func (c *call) checkUsage(cmd *command, flags *pflag.FlagSet) error {
	if flags.Changed("lang") {
		language, known := locale.Match(string(c.options.Language))
		if !known {
			return problem.At(problem.New("not_one_of", c.options.Language, "en, ja, fr"), "cli.at_flag", "--lang")
		}
		c.options.Language = language
	}
	if flags.Changed("data") && c.options.Data == "" {
		return problem.New("cli.needs_value", "--data")
	}
	switch {
	case cmd == nil || c.help || c.version:
		return nil
	case len(c.operands) < len(cmd.operands):
		return problem.New("cli.missing", cmd.operands[len(c.operands)])
	case len(c.operands) > len(cmd.operands):
		return problem.New("cli.too_many", c.operands[len(cmd.operands)])
	}
	for _, name := range cmd.required {
		if !flags.Changed(name) {
			return problem.New("cli.missing", "--"+name)
		}
	}
	return nil
}

func flagError(err error) error {
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		if e.GetSpecifiedShortnames() != "" {
			return problem.New("cli.unknown_flag", "-"+e.GetSpecifiedShortnames())
		}
		return problem.New("cli.unknown_flag", "--"+e.GetSpecifiedName())
	}
	if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return problem.New("cli.needs_value", "--"+e.GetFlag().Name)
	}
	if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		if cause, ok := errors.AsType[*problem.Error](err); ok {
			return problem.At(cause, "cli.at_flag", "--"+e.GetFlag().Name)
		}
		return problem.New("cli.bad_value", "--"+e.GetFlag().Name, e.GetValue())
	}
	if e, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		return problem.New("cli.unknown_flag", e.GetSpecifiedFlag())
	}
	return err
}
