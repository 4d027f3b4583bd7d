package cli

import (
	"bufio"
	"os"

	"github.com/spf13/cobra"

	"stackglass/internal/i18n"
	"stackglass/internal/process"
	"stackglass/internal/render"
	"stackglass/internal/session"
	"stackglass/internal/source"
)

func (a *app) checkCommand() *cobra.Command {
	t := a.printer.T
	return &cobra.Command{
		Use: "check " + t("cli.arguments"), Short: t("cli.check"), Long: t("cli.check") + "\n" + t("cli.check-long"), Example: t("cli.check-examples"),
		RunE: func(command *cobra.Command, args []string) error {
			s, err := a.openAndRecord(command, args)
			if err != nil {
				return err
			}
			end := endingOf(s)
			a.status = end.checkStatus()
			return a.writeOutput(func(out *bufio.Writer, file *os.File) error {
				if a.format == formatJSON {
					return a.cannotWrite(writeJSON(out, struct {
						Version int    `json:"version"`
						Steps   uint64 `json:"steps"`
						ending
					}{session.Version, s.Steps(), end}))
				}
				text := a.textTo(out, file)
				if end.tell(text, true); a.status == 0 {
					text.Say(i18n.M("cli.no-findings", "Count", s.Steps()))
				}
				return nil
			})
		},
	}
}

func (e *ending) checkStatus() int {
	if e.Outcome.Kind == process.OutcomeUnsupported {
		return statusCannot
	}
	for _, finding := range e.Findings {
		if finding.Severity != source.Note {
			return statusBroken
		}
	}
	if !e.wentWell() {
		return statusBroken
	}
	return 0
}

func (a *app) rulesCommand() *cobra.Command {
	t := a.printer.T
	return &cobra.Command{
		Use: "rules " + t("cli.rule-names"), Short: t("cli.rules"), Example: "  stackglass rules\n  stackglass rules callee-saved",
		RunE: func(_ *cobra.Command, names []string) error {
			rules, err := session.DescribeRules(a.printer, names...)
			if err != nil {
				return err
			}
			if len(names) == 0 {
				return show(a, rules, (*render.Text).RuleList)
			}
			return show(a, rules, (*render.Text).RuleDetails)
		},
	}
}
