package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"io"
	"os"
	"path/filepath"

	"golang.org/x/term"

	"stackglass/internal/i18n"
	"stackglass/internal/render"
)

const defaultWidth = 120

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// textTo returns a writer of text to out, which leads to file.
func (a *app) textTo(out io.Writer, file *os.File) *render.Text {
	text := &render.Text{Out: out, Printer: a.printer, ASCII: a.ascii, Flip: a.flip, Width: defaultWidth}
	if columns, _, err := term.GetSize(int(file.Fd())); err == nil {
		text.Width, text.IsScreen = cmp.Or(columns, defaultWidth), true
		text.Colour = os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	}
	return text
}

// writeOutput gives write standard output or the file of -o, which is replaced only once all is written.
func (a *app) writeOutput(write func(out *bufio.Writer, file *os.File) error) error {
	writeTo := func(file *os.File) error {
		out := bufio.NewWriterSize(file, 64<<10)
		if err := write(out, file); err != nil {
			return err
		}
		return a.cannotWrite(out.Flush())
	}
	if a.output == "" || a.output == "-" {
		return writeTo(os.Stdout)
	}
	path, mode := a.output, os.FileMode(0o644)
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		device, err := os.OpenFile(path, os.O_WRONLY, 0) // such as /dev/null, which must not be replaced
		if err != nil {
			return a.cannotWrite(err)
		}
		defer device.Close()
		return writeTo(device)
	} else if err == nil {
		target, _ := filepath.EvalSymlinks(path)
		path, mode = cmp.Or(target, path), info.Mode().Perm()
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".stackglass-*")
	if err != nil {
		return a.cannotWrite(err)
	}
	defer os.Remove(draft.Name())
	defer draft.Close()
	if err := writeTo(draft); err != nil {
		return err
	}
	if err := cmp.Or(draft.Chmod(mode), draft.Close()); err != nil {
		return a.cannotWrite(err)
	}
	return a.cannotWrite(os.Rename(draft.Name(), path))
}

func (a *app) cannotWrite(err error) error {
	if err == nil {
		return nil
	}
	return i18n.M("cli.cannot-write", "Path", cmp.Or(a.output, "stdout"), "Reason", reason(err))
}

func writeJSON(out io.Writer, value any) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
