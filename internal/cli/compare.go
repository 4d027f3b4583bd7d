package cli

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"stackglass/internal/abi"
	"stackglass/internal/render"
	"stackglass/internal/session"
)

func (a *app) compareCommand() *cobra.Command {
	t := a.printer.T
	var at string
	var conventions []*abi.Convention
	command := &cobra.Command{
		Use: "compare " + t("cli.arguments"), Short: t("cli.compare"), Example: t("cli.compare-examples"),
		RunE: func(command *cobra.Command, args []string) error {
			config, err := a.config(command, args)
			if err != nil {
				return err
			}
			if len(conventions) == 0 {
				conventions = conventionsBeside(config.Build.Convention, config.Build.Bits)
			}
			comparison := &session.Comparison{Version: session.Version}
			for i, convention := range conventions {
				config.Build.Convention, config.Build.Bits = convention, 0
				s, err := session.Open(*config)
				if err != nil {
					return err
				}
				if i == 0 {
					a.tellBuildNotes(s.Code)
				}
				if err := a.record(s, false); err != nil {
					return err
				}
				call, err := s.Call(at)
				if err != nil {
					return err
				}
				comparison.Calls = append(comparison.Calls, *call)
			}
			return show(a, comparison, (*render.Text).Comparison)
		},
	}
	command.Flags().StringVar(&at, "at", "", t("cli.flag-compare-at"))
	command.Flags().Var(value{parse: func(text string) error {
		for name := range strings.SplitSeq(text, ",") {
			if err := oneOf(&name, conventionNames()...).Set(strings.TrimSpace(name)); err != nil {
				return err
			}
			conventions = append(conventions, abi.Named(name))
		}
		return nil
	}}, "with", t("cli.flag-with"))
	return command
}

// conventionsBeside lists those of the width that was asked for, by a convention or by itself.
func conventionsBeside(asked *abi.Convention, bits int) (list []*abi.Convention) {
	if asked != nil {
		bits = asked.Bits
	}
	for _, convention := range abi.All() {
		if convention.Bits == cmp.Or(bits, 32) {
			list = append(list, convention)
		}
	}
	return list
}
