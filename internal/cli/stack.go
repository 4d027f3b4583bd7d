package cli

import (
	"bufio"
	"os"

	"github.com/spf13/cobra"

	"stackglass/internal/session"
)

func (a *app) stackCommand() *cobra.Command {
	t := a.printer.T
	var at string
	command := &cobra.Command{
		Use: "stack " + t("cli.arguments"), Short: t("cli.stack"), Long: t("cli.stack") + "\n\n" + t("cli.where"), Example: t("cli.stack-examples"),
		RunE: func(command *cobra.Command, args []string) error {
			s, err := a.openAndRecord(command, args)
			if err != nil {
				return err
			}
			step, err := resolve(s, at, s.MostTelling())
			if err != nil {
				return err
			}
			return a.writeOutput(func(out *bufio.Writer, file *os.File) error { return a.writeStack(s, step, out, file) })
		},
	}
	command.Flags().StringVar(&at, "at", "", t("cli.flag-at"))
	return command
}

// openAndRecord is how the commands that show a run begin. The program prints as it would to a terminal.
func (a *app) openAndRecord(command *cobra.Command, args []string) (*session.Session, error) {
	a.process.Terminal = true
	s, err := a.open(command, args)
	if err != nil {
		return nil, err
	}
	return s, a.record(s, false)
}

func resolve(s *session.Session, where string, otherwise uint64) (uint64, error) {
	if where == "" {
		return otherwise, nil
	}
	return s.Resolve(where)
}

func (a *app) writeStack(s *session.Session, step uint64, out *bufio.Writer, file *os.File) error {
	end, text := endingOf(s), a.textTo(out, file)
	a.status = end.viewStatus()
	switch snapshot := s.Snapshot(step, session.View{Expand: a.whole}); a.format {
	case formatJSON:
		return a.cannotWrite(writeJSON(out, struct {
			*session.Snapshot
			ending
		}{snapshot, end}))
	case formatHexdump:
		text.Hexdump(s.StackBytes(step))
		text = a.textTo(os.Stderr, os.Stderr)
	default:
		showStep(text, snapshot)
		if !end.wentWell() || len(end.Findings)+len(end.runNotes) > 0 {
			text.Blank()
		}
	}
	end.tell(text, !end.wentWell())
	return nil
}
