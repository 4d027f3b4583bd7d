package cli

import (
	"bufio"
	"os"

	"github.com/spf13/cobra"

	"stackglass/internal/build"
	"stackglass/internal/render"
	"stackglass/internal/session"
)

func (a *app) asmCommand() *cobra.Command {
	t := a.printer.T
	return &cobra.Command{
		Use: "asm " + t("cli.files"), Short: t("cli.asm"), Example: t("cli.asm-examples"),
		RunE: func(command *cobra.Command, args []string) error {
			config, code, err := a.buildOnly(command, args)
			if err != nil {
				return err
			}
			a.tellBuildNotes(code)
			if a.format != formatGAS {
				return show(a, code.Listing(), (*render.Text).Listing)
			}
			text, err := build.GAS(config.Inputs, config.Build)
			if err != nil {
				return err
			}
			return a.writeOutput(func(out *bufio.Writer, _ *os.File) error {
				_, err := out.WriteString(text)
				return a.cannotWrite(err)
			})
		},
	}
}

func (a *app) layoutCommand() *cobra.Command {
	t := a.printer.T
	return &cobra.Command{
		Use: "layout " + t("cli.arguments"), Short: t("cli.layout"), Example: t("cli.layout-examples"),
		RunE: func(command *cobra.Command, args []string) error {
			config, code, err := a.buildOnly(command, args)
			if err != nil {
				return err
			}
			if code.HasCompiled() {
				a.tellBuildNotes(code)
				return show(a, code.Layouts(), (*render.Text).Layouts)
			}
			// Assembly declares nothing, so it is run, and its frames are inferred.
			config.Build.NoEntry = false
			s, err := session.Open(*config)
			if err != nil {
				return err
			}
			a.tellBuildNotes(s.Code)
			if err := a.record(s, false); err != nil {
				return err
			}
			return show(a, s.InferredLayouts(), (*render.Text).Layouts)
		},
	}
}

// buildOnly builds code to be read, which need have no main.
func (a *app) buildOnly(command *cobra.Command, args []string) (*session.Config, *session.Code, error) {
	config, err := a.config(command, args)
	if err != nil {
		return nil, nil, err
	}
	config.Build.NoEntry = true
	code, err := session.Build(*config)
	return config, code, err
}

// show writes a report as JSON, or draws it as text.
func show[T any](a *app, report *T, draw func(*render.Text, *T)) error {
	return a.writeOutput(func(out *bufio.Writer, file *os.File) error {
		if a.format == formatJSON {
			return a.cannotWrite(writeJSON(out, report))
		}
		draw(a.textTo(out, file), report)
		return nil
	})
}
