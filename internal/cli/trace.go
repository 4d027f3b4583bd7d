package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"strconv"

	"github.com/spf13/cobra"

	"stackglass/internal/i18n"
	"stackglass/internal/render"
	"stackglass/internal/session"
)

// defaultEntries is where a trace with no --to stops.
const defaultEntries = 1000

// trace is a walk through part of a run.
type trace struct {
	*session.Session
	from, to   uint64
	showsFirst bool // from is itself an entry
	limit      int  // of entries; 0 for none
	stride     session.Stride
	view       session.View
}

func (a *app) traceCommand() *cobra.Command {
	t := a.printer.T
	var from, to string
	stride := session.ByInstruction
	command := &cobra.Command{
		Use: "trace " + t("cli.arguments"), Short: t("cli.trace"), Long: t("cli.trace") + "\n\n" + t("cli.where"), Example: t("cli.trace-examples"),
		RunE: func(command *cobra.Command, args []string) error {
			s, err := a.openAndRecord(command, args)
			if err != nil {
				return err
			}
			walk := &trace{Session: s, showsFirst: from != "" || s.Steps() == 0, stride: stride, view: session.View{Expand: a.whole}}
			if walk.from, err = resolve(s, from, 0); err != nil {
				return err
			}
			if last, err := strconv.ParseUint(to, 10, 64); err == nil {
				walk.to = min(last, s.Steps()) // the run may be shorter than was guessed
			} else if walk.to, err = resolve(s, to, s.Steps()); err != nil {
				return err
			}
			if walk.to < walk.from {
				return i18n.M("cli.to-before-from", "To", walk.to, "From", walk.from)
			}
			if to == "" {
				walk.limit = defaultEntries
			}
			end := endingOf(s)
			a.status = end.viewStatus()
			return a.writeOutput(func(out *bufio.Writer, file *os.File) error {
				if a.format == formatJSON {
					return a.cannotWrite(walk.writeJSON(out, end))
				}
				return a.cannotWrite(walk.writeText(a.textTo(out, file), out, end))
			})
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVar(&from, "from", "", t("cli.flag-from"))
	flags.StringVar(&to, "to", "", t("cli.flag-to", "Limit", defaultEntries))
	flags.Var(oneOf(&stride, session.ByInstruction, session.ByLine, session.ByCall), "by", t("cli.flag-by"))
	return command
}

// each visits the entries. If the limit cuts them short, it returns the step of the next.
func (w *trace) each(visit func(*session.Snapshot) error) (next uint64, err error) {
	step, ok := w.from, true
	if !w.showsFirst {
		step, ok = w.Next(step, w.stride)
	}
	for count := 0; ok && step <= w.to; count++ {
		if count == w.limit && w.limit > 0 {
			return step, nil
		}
		if err := visit(w.Snapshot(step, w.view)); err != nil || step == w.to {
			return 0, err
		}
		step, ok = w.Next(step, w.stride)
	}
	return 0, nil
}

func (w *trace) writeText(text *render.Text, out *bufio.Writer, end ending) error {
	hasLegend := false
	next, err := w.each(func(snapshot *session.Snapshot) error {
		text.Heading(snapshot)
		text.Blank()
		if text.Picture(snapshot) && !hasLegend {
			text.Legend()
			hasLegend = true
		}
		return out.WriteByte('\n') // which fails once any write has
	})
	if next != 0 {
		text.Say(i18n.M("cli.trace-goes-on", "Count", w.limit, "Next", next))
	}
	end.tell(text, next == 0 && w.to == w.Steps() || !end.wentWell())
	return err
}

// writeJSON streams the entries, one to a line, since there may be millions.
func (w *trace) writeJSON(out *bufio.Writer, end ending) error {
	fmt.Fprintf(out, `{"version":%d,"bits":%d,"steps":%d,"entries":[`+"\n", session.Version, w.Bits(), w.Steps())
	encoder, separator := json.NewEncoder(out), ""
	next, err := w.each(func(snapshot *session.Snapshot) error {
		fmt.Fprint(out, separator)
		separator = ","
		return encoder.Encode(snapshot)
	})
	if err != nil {
		return err
	}
	rest, err := json.Marshal(struct {
		Next uint64 `json:"next_step,omitempty"`
		ending
	}{next, end})
	fmt.Fprintf(out, "],%s\n", rest[1:])
	return err
}
