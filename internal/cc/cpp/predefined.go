package cpp

import (
	_ "embed" // for predefined.h
	"slices"
	"strconv"
	"strings"

	"stackglass/internal/i18n"
	"stackglass/internal/source"
)

//go:embed predefined.h
var predefined string

// What __has_attribute and __has_builtin answer yes to.
var (
	attributes = strings.Fields(`aligned always_inline cdecl cold const deprecated fallthrough fastcall format hot ms_abi
		noinline nonnull noreturn packed pure stdcall sysv_abi thiscall unused used warn_unused_result`)
	builtins = strings.Fields(`alloca bswap16 bswap32 bswap64 choose_expr clz clzl clzll constant_p ctz ctzl ctzll expect ffs
		fpclassify frame_address huge_val inf isfinite isinf isnan isnormal nan offsetof parity popcount popcountl popcountll
		return_address signbit trap unreachable va_arg va_copy va_end va_start`)
)

// predefine sets up the macros that no file defines. Files that are opened last are read first.
func (p *preprocessor) predefine() {
	for name, compute := range map[string]func(*preprocessor, *Token) (Kind, string){
		"__FILE__":           func(p *preprocessor, _ *Token) (Kind, string) { return String, p.input().quotedName },
		"__BASE_FILE__":      func(p *preprocessor, _ *Token) (Kind, string) { return String, quoteName(p.inputs[0].file) },
		"__INCLUDE_LEVEL__":  func(p *preprocessor, _ *Token) (Kind, string) { return Number, strconv.Itoa(len(p.inputs) - 1) },
		"__FILE_NAME__":      (*preprocessor).fileName,
		"__LINE__":           (*preprocessor).lineNumber,
		"__COUNTER__":        (*preprocessor).count,
		"__has_include":      (*preprocessor).hasInclude,
		"__has_include_next": (*preprocessor).hasInclude,
		"__has_attribute":    (*preprocessor).hasAttribute,
		"__has_builtin":      (*preprocessor).hasBuiltin,
	} {
		p.macros[name] = &macro{compute: compute}
	}
	if len(p.Defines) > 0 {
		p.open(source.NewFile("<command line>", defineLines(p.Defines)), besideIncluder, false)
	}
	p.open(source.NewFile(builtInDir+"predefined.h", predefined), len(p.IncludeDirs), true)
	target := []string{"__i386__"}
	if p.Bits == 64 {
		target = []string{"__x86_64__"}
	}
	if p.Win64 {
		target = append(target, "__STACKGLASS_WIN64__")
	}
	if p.isAssembly {
		target = append(target, "__ASSEMBLER__")
	}
	p.open(source.NewFile(builtInDir+"target.h", defineLines(target)), len(p.IncludeDirs), true)
}

func defineLines(defines []string) string {
	var text strings.Builder
	for _, define := range defines {
		define, _, _ = strings.Cut(define, "\n")
		name, value, hasValue := strings.Cut(define, "=")
		if !hasValue {
			value = "1"
		}
		text.WriteString("#define " + name + " " + value + "\n")
	}
	return text.String()
}

func (p *preprocessor) fileName(*Token) (Kind, string) {
	quoted := p.input().quotedName
	return String, `"` + quoted[max(strings.LastIndexByte(quoted, '/'), 0)+1:]
}

func (p *preprocessor) lineNumber(use *Token) (Kind, string) {
	return Number, strconv.Itoa(use.Span.Line() + p.input().lineOffset)
}

func (p *preprocessor) count(*Token) (Kind, string) {
	p.counter++
	return Number, strconv.Itoa(p.counter - 1)
}

// operand reads what stands in parentheses after __has_include or one of its kin.
func (p *preprocessor) operand(use *Token) []Token {
	c := call{macro: &macro{name: *use, parameters: []string{""}, isVariadic: true}, span: use.Span}
	c.macro.name.IsSystem = true
	if !p.parenthesisFollows() {
		p.fail(use.Span, i18n.M("cpp.needs-operand", "Name", use.Text))
		return nil
	}
	if !p.readArguments(&c) {
		return nil
	}
	if c.omitsRest {
		p.fail(c.span, i18n.M("cpp.needs-operand", "Name", use.Text))
	}
	return c.arguments[0].written
}

func (p *preprocessor) hasInclude(use *Token) (Kind, string) {
	operand := p.operand(use)
	h, rest, ok := p.readHeader(operand)
	if !ok || len(rest) > 0 {
		if len(operand) > 0 {
			p.failWithFix(use.Span, i18n.M("cpp.bad-include"), i18n.M("cpp.fix-include"))
		}
		return truth(false)
	}
	h.isNext = use.Text == "__has_include_next"
	file, _, _ := p.find(h)
	return truth(file != nil)
}

func (p *preprocessor) nameOperand(use *Token) string {
	return spell(p.expandAlone(p.operand(use), (*preprocessor).expanded))
}

func (p *preprocessor) hasAttribute(use *Token) (Kind, string) {
	return truth(slices.Contains(attributes, strings.Trim(p.nameOperand(use), "_")))
}

func (p *preprocessor) hasBuiltin(use *Token) (Kind, string) {
	name, hasPrefix := strings.CutPrefix(p.nameOperand(use), "__builtin_")
	return truth(hasPrefix && slices.Contains(builtins, name))
}
