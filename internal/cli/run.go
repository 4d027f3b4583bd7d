package cli

import (
	"bufio"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"stackglass/internal/process"
	"stackglass/internal/session"
)

func (a *app) runCommand() *cobra.Command {
	t := a.printer.T
	return &cobra.Command{
		Use: "run " + t("cli.arguments"), Short: t("cli.run"), Long: t("cli.run-long"), Example: t("cli.run-examples"),
		RunE: func(command *cobra.Command, args []string) error {
			a.process.Terminal = a.output == "" && a.format == formatText && isTerminal(os.Stdout)
			s, err := a.open(command, args)
			if err != nil {
				return err
			}
			if a.format == formatJSON {
				return a.writeOutput(func(out *bufio.Writer, _ *os.File) error { return a.runAsJSON(s, out) })
			}
			return a.writeOutput(func(_ *bufio.Writer, file *os.File) error { return a.runAsText(s, file) })
		},
	}
}

// runAsText passes each write on at once, as the kernel would: the program does its own buffering.
func (a *app) runAsText(s *session.Session, out *os.File) error {
	var failed error
	s.Console.OnOutput = func(stream int, data []byte) {
		if stream == process.Stderr {
			_, _ = os.Stderr.Write(data) // there is nowhere to tell of it
		} else if failed == nil {
			_, failed = out.Write(data)
		}
	}
	if err := a.record(s, true); err != nil {
		return err
	}
	end, text := endingOf(s), a.textTo(os.Stderr, os.Stderr)
	a.status = runStatus(end.Outcome)
	isCall := a.build.Call != "" && end.Outcome.Kind == process.OutcomeEnd
	tellsOutcome := end.Outcome.Kind != process.OutcomeExit && !isCall
	if printed := s.Console.Bytes(); len(printed) > 0 && printed[len(printed)-1] != '\n' {
		if isCall {
			fmt.Fprintln(out)
		} else if tellsOutcome || len(end.Findings)+len(end.runNotes) > 0 {
			text.Blank()
		}
	}
	if isCall && end.Outcome.Result != "" && failed == nil {
		_, failed = fmt.Fprintln(out, end.Outcome.Result)
	}
	end.tell(text, tellsOutcome)
	if !end.wentWell() {
		text.Blank()
		showStep(text, s.Snapshot(s.Steps(), session.View{Expand: a.whole}))
	}
	return a.cannotWrite(failed)
}

func (a *app) runAsJSON(s *session.Session, out *bufio.Writer) error {
	var streams [process.Stderr + 1][]byte
	s.Console.OnOutput = func(stream int, data []byte) { streams[stream] = append(streams[stream], data...) }
	if err := a.record(s, false); err != nil {
		return err
	}
	end := endingOf(s)
	a.status = runStatus(end.Outcome)
	return a.cannotWrite(writeJSON(out, struct {
		Version int    `json:"version"`
		Steps   uint64 `json:"steps"`
		Stdout  string `json:"stdout"`
		Stderr  string `json:"stderr"`
		ending
	}{session.Version, s.Steps(), string(streams[process.Stdout]), string(streams[process.Stderr]), end}))
}

func runStatus(outcome *session.Outcome) int {
	switch outcome.Kind {
	case process.OutcomeExit:
		return outcome.Status
	case process.OutcomeEnd:
		return 0
	case process.OutcomeFault:
		return statusSignal + outcome.Signal
	case process.OutcomeLimit:
		return statusLimit
	default:
		return statusRunCannot
	}
}
