package cli

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"github.com/spf13/cobra"

	"stackglass/internal/abi"
	"stackglass/internal/build"
	"stackglass/internal/i18n"
	"stackglass/internal/session"
	"stackglass/internal/x86"
)

// maxFileSize is the largest file that is read from the host.
const maxFileSize = 256 << 20

// config reads the files that a command's arguments and options name.
func (a *app) config(command *cobra.Command, args []string) (*session.Config, error) {
	if dash := command.ArgsLenAtDash(); dash >= 0 {
		args, a.process.Args = args[:dash], args[dash:]
	}
	if len(args) == 0 {
		return nil, i18n.M("cli.no-file", "Command", command.Name())
	}
	if only := map[string]string{formatHexdump: "stack", formatGAS: "asm"}[a.format]; only != "" && command.Name() != only {
		return nil, i18n.M("cli.format-only-for", "Format", a.format, "Command", only)
	}
	config := &session.Config{Build: a.build, Process: a.process, MaxSteps: a.maxSteps, Ignore: a.ignore, Show: x86.Syntax(a.show), Printer: a.printer}
	config.Build.Bits, _ = strconv.Atoi(a.bits) // 0 if not given
	config.Build.Convention, config.Build.ReadFile = abi.Named(a.convention), a.readFile
	for _, path := range args {
		data, err := a.readFile(path)
		if err != nil {
			return nil, cannotRead(path, err)
		}
		config.Inputs = append(config.Inputs, build.Input{Name: path, Data: data})
	}
	config.Process.Files = map[string][]byte{}
	for _, path := range a.files {
		data, err := a.readFile(path)
		if err != nil {
			return nil, cannotRead(path, err)
		}
		config.Process.Files[filepath.ToSlash(path)] = data
	}
	if a.stdin != "" && a.stdin != "-" {
		data, err := a.readFile(a.stdin)
		if err != nil {
			return nil, cannotRead(a.stdin, err)
		}
		a.input = input{pieces: [][]byte{data}, isClosed: true}
	}
	return config, nil
}

// open builds the program that a command's arguments name, and tells what was assumed for it.
func (a *app) open(command *cobra.Command, args []string) (*session.Session, error) {
	config, err := a.config(command, args)
	if err != nil {
		return nil, err
	}
	s, err := session.Open(*config)
	if err == nil {
		a.tellBuildNotes(s.Code)
	}
	return s, err
}

func (a *app) tellBuildNotes(code *session.Code) {
	if a.format != formatJSON {
		a.textTo(os.Stderr, os.Stderr).Diagnostics(code.BuildNotes())
	}
}

// readFile is the one way in for the host's files, so that none of them can also be the output.
func (a *app) readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if output, err := os.Stat(a.output); err == nil && info.Mode().IsRegular() && os.SameFile(info, output) {
		return nil, i18n.M(isOutput, "Path", path)
	}
	if info.IsDir() {
		return nil, i18n.M("cli.is-folder")
	}
	tooLarge := i18n.M("cli.too-large", "Limit", maxFileSize>>20)
	if info.Size() > maxFileSize {
		return nil, tooLarge
	}
	data, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if len(data) > maxFileSize {
		return nil, tooLarge
	}
	return data, err
}

const isOutput = "cli.is-output"

func cannotRead(path string, err error) error {
	if reason(err).ID == isOutput {
		return err
	}
	return i18n.M("cli.cannot-read", "Path", path, "Reason", reason(err))
}

// reason words the commonest of the host's errors, and passes on the host's own words for the rest.
func reason(err error) i18n.Message {
	if message, ok := errors.AsType[i18n.Message](err); ok {
		return message
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return i18n.M("cli.not-found")
	case errors.Is(err, fs.ErrPermission):
		return i18n.M("cli.no-permission")
	case errors.Unwrap(err) != nil:
		err = errors.Unwrap(err) // without the path, which is told already
	}
	return i18n.Raw(err.Error())
}
