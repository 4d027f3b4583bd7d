package parse

import (
	"slices"
	"strings"

	"stackglass/internal/cc/ast"
	"stackglass/internal/cc/cpp"
	"stackglass/internal/cc/sema"
	"stackglass/internal/source"
)

// conventionAttributes gives each attribute's convention, as package abi names it.
var conventionAttributes = map[string]string{
	"cdecl": "cdecl", "stdcall": "stdcall", "fastcall": "fastcall", "thiscall": "thiscall", "ms_abi": "win64", "sysv_abi": "sysv",
}

// Attributes that would change what the program does, and those that only steer warnings, the optimiser or the linker.
const (
	unsupportedAttributes = `alias callee_pop_aggregate_return cleanup ifunc interrupt mode ms_struct regparm
		scalar_storage_order sseregparm transparent_union vector_size weakref no_caller_saved_registers force_align_arg_pointer thread`
	harmlessAttributes = `access alloc_align alloc_size artificial assume_aligned cold common const deprecated designated_init dllexport
		dllimport error externally_visible fallthrough flatten format format_arg gcc_struct hot leaf malloc may_alias no_icf
		no_instrument_function no_reorder no_sanitize no_sanitize_address no_sanitize_undefined no_split_stack no_stack_protector noclone
		nocommon nocf_check noinline noipa nonnull nonstring noplt nothrow optimize pure retain returns_nonnull returns_twice section
		sentinel stack_protect target tls_model unavailable unused used visibility warn_unused_result warning`
)

func (p *parser) atAttribute() bool { return p.class == attributeWord || p.class == conventionWord }

// atStandardAttribute reports whether an attribute starts here in the form that came after C17.
func (p *parser) atStandardAttribute() bool { return p.text == "[" && p.peek(1).Text == "[" }

// attributes = { "__stdcall" | "__attribute__" "(" "(" [ attribute ] { "," [ attribute ] } ")" ")" | "__declspec" "(" { attribute } ")" }
func (p *parser) attributes(into *sema.Attributes) {
	for p.atAttribute() {
		text := p.text
		t := p.next()
		if p.Strict && text != "__attribute__" {
			p.c.Error(t.Span, "csyntax.microsoft-word", "Text", t.Text).Fix("csyntax.fix-attribute")
		}
		switch text {
		case "__vectorcall":
			p.c.Unsupported(t.Span, text)
		case "__declspec":
			p.attributeList(into)
		case "__attribute__":
			open := p.expect("(")
			p.attributeList(into)
			p.closeWith(")", open)
		default:
			into.Conventions = append(slices.Clip(into.Conventions), sema.NamedConvention{Name: text[2:], At: t.Span})
		}
	}
}

func (p *parser) attributeList(into *sema.Attributes) {
	open := p.expect("(")
	for p.tok.Kind == cpp.Identifier || p.text == "," {
		if !p.accept(",") {
			p.attribute(into)
		}
	}
	p.closeWith(")", open)
}

// attribute = word [ "(" arguments ")" ]
func (p *parser) attribute(into *sema.Attributes) {
	t := p.next()
	word := strings.TrimSuffix(strings.TrimPrefix(t.Text, "__"), "__")
	switch word {
	case "aligned", "align":
		align := int64(16)
		if open := p.tok; p.accept("(") {
			align = p.c.Alignment(p.conditional())
			p.closeWith(")", open)
		}
		into.Align = max(into.Align, align)
	case "constructor":
		into.Constructor = p.priority() + 1
	case "destructor":
		into.Destructor = p.priority() + 1
	case "packed":
		into.IsPacked = true
	case "noreturn":
		into.IsNoReturn = true
	case "weak":
		into.IsWeak = true
	case "naked":
		into.IsNaked = true
	case "gnu_inline":
		into.IsGNUInline = true
	case "always_inline":
		into.IsAlwaysInline = true
	default:
		p.otherAttribute(word, t.Span, into)
	}
	if p.text == "(" {
		p.seek(p.afterParentheses(p.at))
	}
}

// priority = [ "(" conditional ")" ]
func (p *parser) priority() int {
	open := p.tok
	if !p.accept("(") {
		return ast.DefaultPriority
	}
	n := p.c.Priority(p.conditional())
	p.closeWith(")", open)
	return n
}

func (p *parser) otherAttribute(word string, at source.Span, into *sema.Attributes) {
	switch {
	case conventionAttributes[word] != "":
		into.Conventions = append(slices.Clip(into.Conventions), sema.NamedConvention{Name: conventionAttributes[word], At: at})
	case isOneOf(word, harmlessAttributes):
	case isOneOf(word, unsupportedAttributes):
		p.c.Unsupported(at, "__attribute__(("+word+"))")
	default:
		report := p.c.Warning(at, "csyntax.unknown-attribute", "Name", word)
		if near := source.Nearest(word, strings.Fields("stdcall fastcall thiscall cdecl ms_abi sysv_abi packed aligned noreturn naked "+harmlessAttributes)); near != "" {
			report.Fix("cexpr.did-you-mean", "Near", near)
		}
	}
}

// afterParentheses returns the index just after the ) that matches the ( at an index. It stops at a brace.
func (p *parser) afterParentheses(index int) int {
	for depth := 0; index < len(p.tokens)-1; index++ {
		switch p.tokens[index].Text {
		case "(":
			depth++
		case ")":
			if depth--; depth <= 0 {
				return index + 1
			}
		case "{", "}":
			return index
		}
	}
	return index
}

// afterAttributes returns the first token from an index on that is no part of an attribute.
func (p *parser) afterAttributes(index int) *cpp.Token {
	for ; index < len(p.tokens)-1; index++ {
		if class := classOf(&p.tokens[index]); class == attributeWord {
			index = p.afterParentheses(index+1) - 1
		} else if class != conventionWord {
			break
		}
	}
	return &p.tokens[min(index, len(p.tokens)-1)]
}
