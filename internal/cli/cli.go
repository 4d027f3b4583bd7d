// Package cli is the command line: the commands, their options, and the host's files and terminal.
package cli

import (
	"errors"
	"os"
	"slices"
	"strings"

	"github.com/jeandeaual/go-locale"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"stackglass/internal/i18n"
	"stackglass/internal/session"
	"stackglass/internal/source"
)

// The exit statuses that are not the program's own.
const (
	statusBroken    = 1   // of check
	statusCannot    = 2   // of every command but run, when it cannot do its job
	statusLimit     = 124 // of run
	statusRunCannot = 125
	statusSignal    = 128 // of run, plus the signal
)

// app is one invocation.
type app struct {
	options
	printer *i18n.Printer
	input   input
	status  int
}

// Main runs a command line, and returns its exit status.
func Main(args []string) int {
	a := &app{printer: i18n.NewPrinter(languageOf(args))}
	cobra.EnableCommandSorting = false // the commonest come first
	root := a.rootCommand()
	root.SetArgs(args)
	command, err := root.ExecuteC()
	if err == nil {
		return a.status
	}
	a.reportError(err)
	if command.Name() == "run" {
		return statusRunCannot
	}
	return statusCannot
}

// languageOf looks for --lang ahead of the parser, since the help and the parser's own errors need it.
func languageOf(args []string) i18n.Language {
	name := ""
	for i, arg := range args {
		if arg == "--" {
			break
		}
		if value, ok := strings.CutPrefix(arg, "--lang="); ok {
			name = value
		} else if arg == "--lang" && i+1 < len(args) {
			name = args[i+1]
		}
	}
	if name == "" {
		name, _ = locale.GetLanguage() // English if there is no locale
	}
	if name == string(i18n.Korean) {
		return i18n.Korean
	}
	return i18n.English
}

func (a *app) rootCommand() *cobra.Command {
	t := a.printer.T
	root := &cobra.Command{
		Use: "stackglass", Short: t("cli.about"), Example: t("cli.examples"),
		SilenceErrors: true, SilenceUsage: true, Args: cobra.ArbitraryArgs,
		CompletionOptions: cobra.CompletionOptions{HiddenDefaultCmd: true},
		RunE: func(root *cobra.Command, args []string) error {
			if len(args) == 0 {
				return root.Help()
			}
			return unknownCommand(root, args[0])
		},
	}
	a.addSharedFlags(root.PersistentFlags())
	root.AddCommand(a.runCommand(), a.traceCommand(), a.stackCommand(), a.checkCommand(), a.rulesCommand(), a.asmCommand(), a.layoutCommand(), a.compareCommand())
	root.SetHelpCommand(&cobra.Command{Use: "help", Hidden: true, RunE: func(_ *cobra.Command, args []string) error {
		command, _, _ := root.Find(args) // the root, for a name that is no command
		return command.Help()
	}})
	root.SetUsageTemplate(t("cli.usage") + ` {{if .HasParent}}stackglass {{.Use}}{{else}}` + t("cli.synopsis") + `{{end}}
{{if .HasAvailableSubCommands}}
` + t("cli.commands") + `{{range .Commands}}{{if .IsAvailableCommand}}
  {{rpad .Name 8}} {{.Short}}{{end}}{{end}}
{{end}}
` + t("cli.examples-heading") + `
{{.Example}}
{{if and .HasParent .HasAvailableLocalFlags}}
` + t("cli.options") + `
{{.LocalFlags.FlagUsages}}{{end}}
` + t("cli.shared-options") + `
{{.Root.PersistentFlags.FlagUsages}}`)
	root.SetFlagErrorFunc(flagError)
	return root
}

func unknownCommand(root *cobra.Command, name string) error {
	var names []string
	for _, command := range root.Commands() {
		names = append(names, command.Name())
	}
	d := source.Diagnostic{Severity: source.Error, Message: i18n.M("cli.unknown-command", "Name", name), Fix: i18n.M("cli.see-help")}
	if _, err := os.Stat(name); err == nil {
		d.Fix = i18n.M("cli.did-you-mean", "Text", "stackglass trace "+name)
	} else if near := source.Nearest(name, names); near != "" {
		d.Fix = i18n.M("cli.did-you-mean", "Text", near)
	}
	return source.Diagnostics{d}
}

// flagError words the parser's errors in the user's language.
func flagError(command *cobra.Command, err error) error {
	d := source.Diagnostic{Severity: source.Error, Message: i18n.Raw(err.Error()), Fix: i18n.M("cli.see-help")}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		command.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, f.Name) })
		d.Message = i18n.M("cli.unknown-option", "Name", unknown.GetSpecifiedName())
		if near := source.Nearest(unknown.GetSpecifiedName(), names); near != "" {
			d.Fix = i18n.M("cli.did-you-mean", "Text", "--"+near)
		}
	} else if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		d.Message = i18n.M("cli.missing-value", "Name", missing.GetFlag().Name)
	} else if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		d.Message = i18n.M("cli.bad-value", "Name", invalid.GetFlag().Name, "Value", invalid.GetValue())
		if fix, ok := errors.AsType[i18n.Message](err); ok {
			d.Fix = fix
		}
	}
	return source.Diagnostics{d}
}

func (a *app) reportError(err error) {
	diagnostics := session.Diagnose(err, a.printer)
	a.textTo(os.Stderr, os.Stderr).Diagnostics(diagnostics)
	if a.format == formatJSON && a.output == "" && slices.ContainsFunc(diagnostics, func(d session.Diagnostic) bool { return d.File != "" }) {
		_ = writeJSON(os.Stdout, struct { // the error is already told
			Version     int                  `json:"version"`
			Diagnostics []session.Diagnostic `json:"diagnostics"`
		}{session.Version, diagnostics})
	}
}
