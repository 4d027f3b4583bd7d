package parse

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"stackglass/internal/abi"
	"stackglass/internal/cc/ast"
	"stackglass/internal/cc/convention"
	"stackglass/internal/cc/cpp"
	"stackglass/internal/ctype"
	"stackglass/internal/libcdecl"
	"stackglass/internal/source"
	"stackglass/internal/testtool"
)

// validPrograms returns the files of testdata/valid by name. They state types and values with _Static_assert.
func validPrograms(t testing.TB) map[string]string {
	paths, _ := filepath.Glob("testdata/valid/*.c")
	texts := map[string]string{}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts[filepath.Base(path)] = string(data)
	}
	return texts
}

// checkTree checks what package ast promises the code generator.
func checkTree(t *testing.T, unit *ast.Unit) {
	same := ctype.CompatibleUnqualified
	isWide := func(e ast.Expr) bool { return e.Type().IsArithmetic() && e.Type().Stored() >= ctype.Int }
	for _, f := range unit.Functions {
		ast.Visitor(func(e ast.Expr) bool {
			holds := true
			switch e := e.(type) {
			case *ast.Integer:
				holds = e.Value == e.Of.Wrap(e.Value) && e.Of.IsScalar() && !e.Of.IsFloating()
			case *ast.Name:
				s := e.Symbol
				holds = slices.Contains(f.Locals, s) || slices.Contains(f.Parameters, s) || s.Convention != nil ||
					slices.Contains(unit.Objects, s) || slices.Contains(unit.Externals, s)
			case *ast.Binary:
				holds = isWide(e) && same(e.X.Type(), e.Of) && (same(e.Y.Type(), e.Of) || e.Op >= ast.ShiftLeft && e.Y.Type().Stored() == ctype.Int)
			case *ast.Compare:
				holds = isWide(e.X) && same(e.X.Type(), e.Y.Type()) || e.X.Type().Kind == ctype.Pointer && e.Y.Type().Kind == ctype.Pointer
			case *ast.Offset:
				holds = e.Pointer.Type().Kind == ctype.Pointer && same(e.Index.Type(), unit.Types.Difference) && same(e.Stride.Type(), e.Index.Type())
			case *ast.Convert:
				holds = e.Of.Kind == ctype.Void || e.Of.IsScalar() && e.X.Type().IsScalar()
			case *ast.Conditional:
				holds = e.Condition.Type().IsScalar() && same(e.Then.Type(), e.Of) && same(e.Else.Type(), e.Of)
			case *ast.Assign:
				holds = same(e.Target.Type(), e.Value.Type())
			case *ast.Call:
				holds = e.Convention != nil && !slices.ContainsFunc(e.Arguments, func(x ast.Expr) bool { return x.Type().Size() < 0 })
			}
			if !holds || e.Span().File == nil {
				t.Errorf("%s: a malformed %T of type %s at %v", f.Symbol.Name, e, e.Type(), e.Span().Start)
			}
			return true
		}).Stmt(f.Body)
	}
	for _, s := range unit.Objects {
		if s.LinkName == "" || s.Data.Size < int64(len(s.Data.Bytes)) || s.Data.Size < s.Type.Size() {
			t.Errorf("%s has the name %q and %d of %d bytes", s.Name, s.LinkName, len(s.Data.Bytes), s.Data.Size)
		}
	}
}

func TestValidPrograms(t *testing.T) {
	for name, text := range validPrograms(t) {
		for _, bits := range []int{32, 64} {
			t.Run(fmt.Sprint(name, bits), func(t *testing.T) {
				checkTree(t, mustParse(t, text, Options{Bits: bits, Strict: true}))
				testtool.NeedGCC32(t)
				if output, err := gccCommand(text, Options{Bits: bits}, "-fsyntax-only").CombinedOutput(); err != nil {
					t.Errorf("gcc disagrees: %s", output)
				}
			})
		}
	}
}

// conventions lists each function's convention, and after it those of its calls.
func conventions(units ...*ast.Unit) string {
	var list []string
	for _, unit := range units {
		for _, f := range unit.Functions {
			text := f.Symbol.Name + "=" + f.Symbol.Convention.Name
			ast.Visitor(func(e ast.Expr) bool {
				if call, ok := e.(*ast.Call); ok {
					text += "," + call.Convention.Name
				}
				return true
			}).Stmt(f.Body)
			list = append(list, text)
		}
	}
	return strings.Join(list, " ")
}

func TestConventions(t *testing.T) {
	const compare = "int compare(const void *a, const void *b) { return 0; }\n"
	for _, c := range []struct {
		chosen     *abi.Convention
		text, want string
	}{
		{abi.Cdecl, "int __stdcall a(int x) {} __fastcall int b(int x) {} int *_stdcall c(int x) {} int (__thiscall d)(int x) {}",
			"a=stdcall b=fastcall c=stdcall d=thiscall"},
		{abi.Cdecl, "int a(int) __attribute__((stdcall)); int a(int x) {} __attribute__((__fastcall__)) int b(void) { a(1); }", "a=stdcall b=fastcall,stdcall"},
		{abi.Cdecl, `typedef int __stdcall T(int); typedef int (__fastcall *P)(int);
			void f(int (__stdcall *a)(int), int __fastcall (*b)(int), int (*__thiscall c)(int), T *d, P e, int (__stdcall *g[2])(int), int __stdcall h(int)) {
				a(1); b(1); c(1); d(1); (*e)(1); g[0](1); h(1); ((int (__thiscall *)(int))a)(1); }`,
			"f=cdecl,stdcall,fastcall,thiscall,stdcall,fastcall,stdcall,stdcall,thiscall"},
		{abi.Cdecl, "int (__stdcall *get(void))(int) {} int __fastcall (*other(void))(int) { get()(1); other()(1); }",
			"get=cdecl other=fastcall,stdcall,cdecl,cdecl,fastcall"},
		{abi.Cdecl, "int __stdcall sum(int n, ...) { sum(1, 2); }", "sum=cdecl,cdecl"},
		{abi.SysV, "int __stdcall a(int x) {} __attribute__((ms_abi)) int b(int x) { a(1); b(1); }", "a=sysv b=win64,sysv,win64"},
		{abi.Win64, "__attribute__((sysv_abi)) int a(int x) {} int main(void) { a(1); puts(\"\"); }", "a=sysv main=win64,sysv,win64"},
		{abi.Stdcall, "int puts(const char *); int __cdecl a(int x) {} int b(int x, ...) {} int c(int x) {} int main(void) { c(1); puts(\"\"); abs(1); other(); }",
			"a=cdecl b=cdecl c=stdcall main=cdecl,stdcall,cdecl,cdecl,stdcall"},
		{abi.Stdcall, "int main(void) { div(6, 3); } int div(int a, int b) {}", "main=cdecl,stdcall div=stdcall"},
		{abi.Fastcall, "#include <stdlib.h>\n" + compare + `void bye(void) {} void direct(void) {} int twice(int x) {}
			int main(void) { int (*p)(const void *, const void *) = compare, (*q)(int) = twice; qsort(0, 0, 1, p); atexit(bye); p(0, 0); q(1); bye(); direct(); }`,
			"compare=cdecl bye=cdecl direct=fastcall twice=fastcall main=cdecl,cdecl,cdecl,cdecl,fastcall,cdecl,fastcall"},
		{abi.Stdcall, "int byInt(int *a, int *b) {} int main(void) { qsort(0, 0, 1, (int (*)(const void *, const void *))byInt); }", "byInt=cdecl main=cdecl,cdecl"},
		{abi.Stdcall, "#include <math.h>\ndouble square(double x) {} double (*table[])(double) = {sqrt, square}; void f(int i) { table[i](2); }",
			"square=cdecl f=stdcall,cdecl"},
	} {
		if got := conventions(mustParse(t, c.text, Options{Bits: c.chosen.Bits, Convention: c.chosen})); got != c.want {
			t.Errorf("%s\ngot  %s\nwant %s", c.text, got, c.want)
		}
	}
	options := Options{Bits: 32, Convention: abi.Stdcall}
	one := mustParse(t, compare+"int remove(int x) {}", options)
	two := mustParse(t, "int compare(const void *, const void *), remove(int); void f(void) { qsort(0, 0, 1, compare); remove(1); }", options)
	convention.Resolve(abi.Stdcall, one, two)
	if got, want := conventions(one, two), "compare=cdecl remove=stdcall f=stdcall,cdecl,stdcall"; got != want {
		t.Errorf("in two files: got %s, want %s", got, want)
	}
}

func names(symbols []*ast.Symbol, wanted func(*ast.Symbol) bool) string {
	var list []string
	for _, s := range symbols {
		if wanted(s) {
			list = append(list, s.Name+s.LinkName[min(len(s.Name), len(s.LinkName)):])
		}
	}
	return strings.Join(list, " ")
}

func TestWhatAUnitHolds(t *testing.T) {
	unit := mustParse(t, `
		extern int used, unused, measured; int tentative, tentative; int absent(void), folded(void);
		static inline int never(void) { static int lost; return "lost"[absent()]; }
		inline int called(void) { static int count; return count; }
		int main(void) {
			int plain, taken, indexed[2], decayed[2], inner[2]; struct { int m; } part;
			int *p[] = {&taken, decayed, &inner[1], &part.m};
			plain = indexed[1] + sizeof measured + sizeof "no" + (0 && folded()) + *"yes" + *"yes";
			return used + called();
		}`, Options{Bits: 32})
	all := func(*ast.Symbol) bool { return true }
	main := unit.Functions[len(unit.Functions)-1]
	got := fmt.Sprint(len(unit.Functions), "; ", names(unit.Objects, all), "; ", names(unit.Externals, all), "; ",
		names(main.Locals, func(s *ast.Symbol) bool { return s.IsAddressTaken }))
	if want := "2; tentative .LC0 count.0; used; taken decayed inner part"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAutomaticInitializers(t *testing.T) {
	for declaration, want := range map[string]string{
		`int a[2] = {1, 2}`:                              "false 0+4 4+4",
		`int a[3] = {[2] = 1, [0] = 2, [2] = 3}`:         "true 0+4 8+4",
		`char s[8] = "abc"`:                              "true 0+4",
		`char s[3] = "abc"`:                              "false 0+3",
		`union { char c; int i; } u = {.i = 1, .c = 2}`:  "true 0+1",
		`struct { char c; int i; } s[1] = {1, 2}`:        "false 0+1 4+4",
		`struct { int a : 3, : 6, b : 4; } s = {1, 2}`:   "true 0+4 1+4",
		`struct { int a[2]; } s = {.a[1] = 1, .a = {2}}`: "true 0+4",
	} {
		init := mustParse(t, "void f(void) { "+declaration+"; }", Options{Bits: 32}).Functions[0].Body.Items[0].(*ast.Declaration).Init
		got := fmt.Sprint(init.ZeroFirst)
		for _, store := range init.Stores {
			got += fmt.Sprintf(" %d+%d", store.Offset, store.Size)
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", declaration, got, want)
		}
	}
}

func TestEveryHeaderParsesAndGivesItsFunctionsTheirTypes(t *testing.T) {
	for _, bits := range []int{32, 64} {
		calls, _ := cpp.Preprocess(source.NewFile("test.c", strings.Join(libcdecl.Names(), "();")), cpp.Options{Bits: bits})
		lib := &library{tokens: calls, options: Options{Bits: bits, Convention: abi.Default(bits)}}
		for _, header := range libcdecl.Headers() {
			tokens, _ := cpp.Preprocess(source.NewFile("test.c", "#include <"+header+">"), cpp.Options{Bits: bits})
			p := newParser(tokens, lib.options)
			p.translationUnit()
			if _, diagnostics := p.c.Finish(true); len(diagnostics) > 0 {
				t.Errorf("%s: %v", header, diagnostics)
			}
			for _, name := range libcdecl.Names() {
				if declared := p.c.TypeOf(name); declared != nil && declared.Kind == ctype.Function {
					if guess := lib.prototype(name); guess == nil || guess.String() != declared.String() {
						t.Errorf("%s declares %s, but without it the type is %v", header, declared.Declare(name), guess)
					}
				}
			}
		}
		for name, want := range map[string]string{
			"uint8_t": "stdint.h", "INT_MAX": "limits.h", "M_PI": "math.h", "stdout": "stdio.h", "jmp_buf": "setjmp.h", "bool": "stdbool.h",
			"assert": "assert.h", "errno": "errno.h", "struct tm": "time.h", "div_t": "stdlib.h", "count": "", "x": "", "list": "",
		} {
			if got := lib.header(name); got != want {
				t.Errorf("%s is in %q, want %q", name, got, want)
			}
		}
	}
}

func BenchmarkWithoutHeaders(b *testing.B) {
	for b.Loop() {
		mustParse(b, `main() { printf("%f", sqrt(2)); malloc(1); f(); } f() {}`, Options{Bits: 32})
	}
}

// BenchmarkParse reads 20,000 lines.
func BenchmarkParse(b *testing.B) {
	var text strings.Builder
	text.WriteString("#include <stdio.h>\nstruct point { int x, y; };\n")
	for i := range 2000 {
		fmt.Fprintf(&text, `int f%d(int n, struct point *p) {
	int a[4] = {1, 2, n}, total = 0;
	for (int i = 0; i < n; i++) {
		if (a[i %% 4] > p->x && n != 3)
			total += a[i & 3] * p[i].y + 2;
		else
			printf("%%d\n", total);
	}
	return total - n / 2;
}
`, i)
	}
	tokens, _ := cpp.Preprocess(source.NewFile("test.c", text.String()), cpp.Options{Bits: 64})
	b.ReportAllocs()
	for b.Loop() {
		if unit, diagnostics := Parse(tokens, Options{Bits: 64}); unit == nil {
			b.Fatal(diagnostics)
		}
	}
}
