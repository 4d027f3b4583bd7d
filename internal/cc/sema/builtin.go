package sema

import (
	"strings"

	"stackglass/internal/abi"
	"stackglass/internal/cc/ast"
	"stackglass/internal/cc/constant"
	"stackglass/internal/cc/convention"
	"stackglass/internal/ctype"
	"stackglass/internal/softfloat"
	"stackglass/internal/source"
)

// invocation is one use of a built-in function.
type invocation struct {
	*Checker
	name      string
	arguments []ast.Expr
	at        source.Span
	// steps are to be worked out before the result.
	steps []ast.Expr
}

type builtin struct {
	count int // of its arguments
	build func(*invocation) ast.Expr
}

// findBuiltin returns the built-in function with this name, without its __builtin_; build is nil if there is none.
func findBuiltin(name string) builtin {
	switch name {
	case "alloca":
		return builtin{1, (*invocation).alloca}
	case "frame_address", "return_address":
		return builtin{1, (*invocation).frame}
	case "trap", "unreachable":
		return builtin{0, func(v *invocation) ast.Expr { return v.machine(ast.Trap, v.Types.Void) }}
	case "expect":
		return builtin{2, (*invocation).expect}
	case "constant_p":
		return builtin{1, (*invocation).isConstant}
	case "choose_expr":
		return builtin{3, (*invocation).choose}
	case "extract_return_addr":
		return builtin{1, func(v *invocation) ast.Expr { return v.rvalue(v.argument(0, v.Types.PointerTo(v.Types.Void))) }}
	case "va_start", "ms_va_start", "sysv_va_start":
		return builtin{2, (*invocation).vaStart}
	case "va_copy", "ms_va_copy", "sysv_va_copy":
		return builtin{2, (*invocation).vaCopy}
	case "va_end", "ms_va_end", "sysv_va_end":
		return builtin{1, func(v *invocation) ast.Expr { return v.cast(v.Types.Void, v.vaList(v.arguments[0])) }}
	case "huge_val", "huge_valf", "huge_vall", "inf", "inff", "infl":
		return builtin{0, func(v *invocation) ast.Expr { return v.real(v.realType(), constant.Infinity()) }}
	case "nan", "nanf", "nanl":
		return builtin{1, (*invocation).nan}
	case "isnan", "isinf", "isinf_sign", "isfinite", "isnormal", "signbit", "signbitf", "signbitl":
		return builtin{1, (*invocation).classify}
	case "fpclassify":
		return builtin{6, (*invocation).fpclassify}
	case "isgreater", "isgreaterequal", "isless", "islessequal", "islessgreater", "isunordered":
		return builtin{2, (*invocation).compareReals}
	case "bswap16", "bswap32", "bswap64":
		return builtin{1, (*invocation).byteSwap}
	}
	switch strings.TrimSuffix(strings.TrimSuffix(name, "l"), "l") {
	case "popcount", "clz", "ctz", "parity", "ffs":
		return builtin{1, (*invocation).countBits}
	}
	return builtin{}
}

const builtinPrefix = "__builtin_"

// IsBuiltin reports whether a call to this name is for [Checker.Builtin].
func (c *Checker) IsBuiltin(name string) bool {
	if name == "alloca" || name == "_alloca" {
		known := c.linked[name]
		return !c.IsDeclared(name) || known != nil && !known.symbol.IsDefined && c.visible[ordinary][name].symbol == known.symbol
	}
	return strings.HasPrefix(name, "__") && !c.IsDeclared(name) &&
		(strings.HasPrefix(name, builtinPrefix) || strings.HasPrefix(name, "__sync_") || strings.HasPrefix(name, "__atomic_"))
}

// Builtin returns a call to a built-in function.
func (c *Checker) Builtin(name string, nameAt source.Span, arguments []ast.Expr, at source.Span) ast.Expr {
	short := strings.TrimPrefix(strings.TrimPrefix(name, builtinPrefix), "_")
	found := findBuiltin(short)
	if found.build == nil {
		found = findAtomic(name)
	}
	switch {
	case found.build == nil && c.options.Prototype(short) != nil:
		known := c.linked[short]
		if known == nil {
			known = c.implicitFunction(short, nameAt)
		}
		return c.Call(nameOf(known.symbol, nameAt), arguments, at)
	case found.build == nil:
		c.Unsupported(nameAt, name)
	case len(arguments) != found.count:
		c.Error(at, "cexpr.argument-count", "Name", name, "Count", found.count, "Got", len(arguments))
	case !c.isBad(arguments...):
		v := &invocation{Checker: c, name: short, arguments: arguments, at: at}
		result := found.build(v)
		result.Base().At = at
		return after(v.steps, result)
	}
	return c.Bad(at)
}

func (v *invocation) argument(i int, t *ctype.Type) ast.Expr {
	return v.assignable(v.arguments[i], t, destination{"cexpr.in-argument", strings.TrimLeft(v.name, "_"), i + 1})
}

// once works out x ahead of the result, and returns a function that gives its value.
func (v *invocation) once(x ast.Expr) func() ast.Expr {
	first, again := v.twice(x)
	name, isKept := again.(*ast.Name)
	if !isKept || first == again {
		return func() ast.Expr { return again }
	}
	v.steps = append(v.steps, first)
	return func() ast.Expr { return nameOf(name.Symbol, v.at) }
}

func (v *invocation) number(n int64) ast.Expr { return v.integer(v.Types.Int, n, v.at) }

func (v *invocation) real(t *ctype.Type, value softfloat.Extended) ast.Expr {
	return &ast.Real{Typed: ast.Typed{At: v.at, Of: t}, Value: value}
}

func (v *invocation) cast(t *ctype.Type, x ast.Expr) ast.Expr {
	return v.Cast(TypeName{Type: t}, x, v.at)
}

func (v *invocation) machine(kind ast.BuiltinKind, t *ctype.Type, arguments ...ast.Expr) ast.Expr {
	if v.isBad(arguments...) {
		return v.Bad(v.at)
	}
	return &ast.Builtin{Typed: ast.Typed{At: v.at, Of: t}, Kind: kind, Arguments: arguments}
}

func (v *invocation) alloca() ast.Expr {
	return v.machine(ast.Alloca, v.Types.PointerTo(v.Types.Void), v.argument(0, v.Types.Size))
}

func (v *invocation) frame() ast.Expr {
	const maxLevel = 1000
	level, _ := v.Integer(v.arguments[0], "cexpr.use-level")
	if uint64(level.Value) > maxLevel {
		v.Error(level.At, "cexpr.out-of-range", "What", Phrase("cexpr.use-level"), "Least", 0, "Most", maxLevel, "Value", numeral(level))
	}
	kind := map[string]ast.BuiltinKind{"frame_address": ast.FrameAddress, "return_address": ast.ReturnAddress}[v.name]
	return v.machine(kind, v.Types.PointerTo(v.Types.Void), level)
}

func (v *invocation) expect() ast.Expr {
	if expected := v.argument(1, v.Types.Long); !constant.Is(expected) {
		v.steps = append(v.steps, expected)
	}
	return v.rvalue(v.argument(0, v.Types.Long))
}

func (v *invocation) isConstant() ast.Expr {
	if constant.Is(v.arguments[0]) || stringOf(v.arguments[0]) != nil {
		return v.number(1)
	}
	return v.number(0)
}

func (v *invocation) choose() ast.Expr {
	if condition, _ := v.Integer(v.arguments[0], "cexpr.use-choice"); condition.Value != 0 {
		return v.arguments[1]
	}
	return v.arguments[2]
}

// vaList returns the address of the va_list that x names.
func (c *Checker) vaList(x ast.Expr) ast.Expr {
	switch t := x.Type(); {
	case c.isBad(x):
	case t.Elem != nil && c.vaRecord != nil && t.Elem.Tag == c.vaRecord.Tag:
		return c.Value(x)
	case t.Kind == ctype.Pointer && t.Elem.Kind == ctype.Char && isLvalue(x):
		return c.AddressOf(x, x.Span())
	default:
		c.Error(x.Span(), "cexpr.not-a-va-list", "Type", t).Fix("cexpr.fix-not-a-va-list")
	}
	return c.Bad(x.Span())
}

func (v *invocation) vaStart() ast.Expr {
	list := v.vaList(v.arguments[0])
	if v.function == nil || !v.function.Symbol.Type.IsVariadic {
		v.Error(v.at, "cexpr.va-start-fixed").Fix("cexpr.fix-va-start-fixed")
		return v.Bad(v.at)
	}
	if v.isBad(list) {
		return list
	}
	if own := convention.Of(v.function.Symbol.Type, v.options.Convention); (own == abi.SysV) != list.Type().Elem.IsRecord() {
		v.Error(v.at, "cexpr.va-start-convention", "Convention", own.Name).Fix("cexpr.fix-va-start-convention")
	}
	parameters := v.function.Parameters
	if name, ok := v.arguments[1].(*ast.Name); len(parameters) > 0 && (!ok || name.Symbol != parameters[len(parameters)-1]) {
		v.Warning(v.arguments[1].Span(), "cexpr.va-start-last", "Name", parameters[len(parameters)-1].Name)
	}
	return &ast.VaStart{Typed: ast.Typed{Of: v.Types.Void}, List: list}
}

func (v *invocation) vaCopy() ast.Expr {
	from := v.arguments[1]
	if t := from.Type(); t.Kind != ctype.Pointer || t.Elem.Kind != ctype.Char {
		from = v.Deref(v.vaList(from), v.at)
	}
	return v.cast(v.Types.Void, v.Assign(v.Deref(v.vaList(v.arguments[0]), v.at), from))
}

// VaArg returns va_arg(list, name).
func (c *Checker) VaArg(list ast.Expr, name TypeName, at source.Span) ast.Expr {
	t := name.Type.Unqualified()
	if list = c.vaList(list); t.Size() < 0 || t.Kind == ctype.Array {
		c.Error(name.At, "cexpr.va-arg-type", "Type", t)
		return c.Bad(at)
	}
	fetch := &ast.VaArg{Typed: ast.Typed{At: at, Of: t}, List: list}
	if t.IsPromoted() {
		fetch.Of = c.promotedArgumentType(t)
		c.Warning(name.At, "cexpr.va-arg-promoted", "Type", t, "Promoted", fetch.Of).Fix("cexpr.fix-va-arg-promoted")
	}
	return after(name.Prelude, c.convert(fetch, t))
}

// OffsetBase returns an object of this type at address zero, from whose parts [Checker.OffsetOf] takes offsetof.
func (c *Checker) OffsetBase(name TypeName) ast.Expr {
	return c.Deref(c.integer(c.Types.PointerTo(name.Type), 0, name.At), name.At)
}

// OffsetOf returns the offset of a part of an [Checker.OffsetBase].
func (c *Checker) OffsetOf(part ast.Expr, at source.Span) ast.Expr {
	return c.Cast(TypeName{Type: c.Types.Size}, c.AddressOf(part, at), at)
}

// AreCompatible returns __builtin_types_compatible_p(a, b).
func (c *Checker) AreCompatible(a, b TypeName, at source.Span) ast.Expr {
	if samePointee(a.Type, b.Type) {
		return c.integer(c.Types.Int, 1, at)
	}
	return c.integer(c.Types.Int, 0, at)
}

// Priority checks that of a constructor or destructor.
func (c *Checker) Priority(e ast.Expr) int {
	priority, _ := c.Integer(e, "cexpr.use-priority")
	if uint64(priority.Value) > ast.DefaultPriority {
		c.Error(priority.At, "cexpr.out-of-range", "What", Phrase("cexpr.use-priority"), "Least", 0, "Most", ast.DefaultPriority, "Value", numeral(priority))
		return ast.DefaultPriority
	}
	return int(priority.Value)
}
