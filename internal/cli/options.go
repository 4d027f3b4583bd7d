package cli

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"stackglass/internal/abi"
	"stackglass/internal/build"
	"stackglass/internal/check"
	"stackglass/internal/i18n"
	"stackglass/internal/process"
	"stackglass/internal/session"
)

const (
	formatText    = "text"
	formatJSON    = "json"
	formatHexdump = "hexdump"
	formatGAS     = "gas"
)

// options are those that every command shares.
type options struct {
	build              build.Options
	process            process.Options
	bits, convention   string
	show               string
	stdin              string
	ignore             []check.Rule
	files              []string
	maxSteps           uint64
	format, output     string
	ascii, flip, whole bool
}

func (a *app) addSharedFlags(flags *pflag.FlagSet) {
	t := a.printer.T
	conventions := conventionNames()
	a.format, a.maxSteps = formatText, session.DefaultMaxSteps
	flags.SortFlags = false
	flags.VarP(oneOf(&a.bits, "32", "64"), "bits", "m", t("cli.flag-bits"))
	flags.Var(oneOf(&a.convention, conventions...), "convention", t("cli.flag-convention", "Names", strings.Join(conventions, ", ")))
	flags.BoolVar(&a.build.Strict, "strict", false, t("cli.flag-strict"))
	flags.Var(oneOf(&a.build.Syntax, "nasm", "gas"), "syntax", t("cli.flag-syntax"))
	flags.Var(oneOf(&a.show, "intel", "att"), "show", t("cli.flag-show"))
	flags.StringArrayVarP(&a.build.Defines, "define", "D", nil, t("cli.flag-define"))
	flags.StringArrayVarP(&a.build.IncludeDirs, "include", "I", nil, t("cli.flag-include"))
	flags.BoolVar(&a.build.OmitFramePointer, "omit-frame-pointer", false, t("cli.flag-omit-frame-pointer"))
	flags.StringVar(&a.build.Call, "call", "", t("cli.flag-call"))
	flags.StringArrayVar(&a.process.Set, "set", nil, t("cli.flag-set"))
	flags.Var(number(func(n uint64) { a.process.StackTop = &n }), "stack-top", t("cli.flag-stack-top"))
	flags.Var(number(func(n uint64) { a.process.StackSize = max(n, 1) }), "stack-size", t("cli.flag-stack-size"))
	flags.StringVar(&a.stdin, "stdin", "", t("cli.flag-stdin"))
	flags.StringArrayVar(&a.files, "file", nil, t("cli.flag-file"))
	flags.Var(number(func(n uint64) { a.maxSteps = n }), "max-steps", t("cli.flag-max-steps"))
	flags.Var(value{parse: func(text string) error {
		rules, err := session.RulesNamed(strings.Split(text, ",")...)
		a.ignore = append(a.ignore, rules...)
		return err
	}}, "ignore", t("cli.flag-ignore"))
	flags.Var(oneOf(new(string), string(i18n.English), string(i18n.Korean)), "lang", t("cli.flag-lang"))
	flags.StringVar(&a.build.Encoding, "encoding", "", t("cli.flag-encoding"))
	flags.Var(oneOf(&a.format, formatText, formatJSON, formatHexdump, formatGAS), "format", t("cli.flag-format"))
	flags.StringVarP(&a.output, "output", "o", "", t("cli.flag-output"))
	flags.BoolVar(&a.ascii, "ascii", false, t("cli.flag-ascii"))
	flags.BoolVar(&a.flip, "flip", false, t("cli.flag-flip"))
	flags.BoolVar(&a.whole, "expand", false, t("cli.flag-expand"))
	flags.BoolP("help", "h", false, t("cli.flag-help"))
}

func conventionNames() (names []string) {
	for _, c := range abi.All() {
		names = append(names, c.Name)
	}
	return names
}

// value is an option that a function parses. Its default is told in its help text.
type value struct {
	kind  string
	parse func(string) error
}

func (v value) Set(text string) error { return v.parse(text) }
func (v value) Type() string          { return v.kind }
func (v value) String() string        { return "" }

func oneOf[T ~string](into *T, choices ...T) value {
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = string(choice)
	}
	return value{strings.Join(names, "|"), func(text string) error {
		if !slices.Contains(names, strings.ToLower(text)) {
			return i18n.M("cli.choose-one", "Choices", strings.Join(names, ", "))
		}
		*into = T(strings.ToLower(text))
		return nil
	}}
}

// number takes decimal or 0x hex, and K, M or G for a power of 1024.
func number(set func(uint64)) value {
	return value{"N", func(text string) error {
		text, unit, base := strings.ToLower(strings.ReplaceAll(text, "_", "")), uint64(1), 10
		if digits, isHex := strings.CutPrefix(text, "0x"); isHex {
			text, base = digits, 16
		} else if i := strings.IndexAny(text, "kmg"); i >= 0 && i == len(text)-1 {
			text, unit = text[:i], 1<<(10+10*strings.IndexByte("kmg", text[i]))
		}
		n, err := strconv.ParseUint(text, base, 64)
		overflow, n := bits.Mul64(n, unit)
		if err != nil || overflow != 0 {
			return i18n.M("cli.want-number")
		}
		set(n)
		return nil
	}}
}
