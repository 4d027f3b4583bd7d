// Package convention works out which calling convention each function and each call of a C program follows.
//
// A type that names a convention has it. Otherwise the program's own functions follow the chosen one, and main,
// the library and variadic functions follow the platform's. So must a function that the library calls back, and a call
// through a pointer that may reach any of those. Such pointers are found by signature: signatures that the program
// converts to each other form a class, and all the pointers of a class, with the functions whose addresses they
// may hold, follow one convention.
package convention

import (
	"strconv"
	"strings"

	"stackglass/internal/abi"
	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
	"stackglass/internal/libcdecl"
)

// Of returns the convention of a function type, where unmarked ones follow chosen.
func Of(function *ctype.Type, chosen *abi.Convention) *abi.Convention {
	switch {
	case function.Convention != "":
		return abi.Named(function.Convention)
	case function.IsVariadic:
		return chosen.Platform()
	}
	return chosen
}

// Resolve sets the Convention of every function and call in the units of one program.
// The parser does it for each unit alone; do it again for all of them if there are several.
func Resolve(chosen *abi.Convention, units ...*ast.Unit) {
	r := resolver{chosen: chosen, parent: map[string]string{}, definitions: map[string]*ast.Symbol{}, taken: map[*ast.Symbol]bool{}}
	if chosen != chosen.Platform() {
		r.study(units)
	}
	for _, unit := range units {
		for _, function := range unit.Functions {
			function.Symbol.Convention = r.ofFunction(function.Symbol)
		}
		for _, symbol := range unit.Externals {
			if symbol.Type.Kind == ctype.Function {
				symbol.Convention = r.ofFunction(symbol)
			}
		}
		for _, call := range unit.Pointers.Calls {
			if call.Function != nil {
				call.Convention = call.Function.Convention
			} else {
				call.Convention = r.ofPointer(call.Signature)
			}
		}
	}
}

// These classes are no signature: the platform's, and that of all that is not a pointer to a function.
const platformClass, dataClass = "platform", "data"

type resolver struct {
	chosen      *abi.Convention
	parent      map[string]string // a forest of signatures, with a tree for each class
	definitions map[string]*ast.Symbol
	taken       map[*ast.Symbol]bool
}

func (r *resolver) study(units []*ast.Unit) {
	for _, unit := range units {
		for _, function := range unit.Functions {
			if function.Symbol.Storage == ast.External {
				r.definitions[function.Symbol.LinkName] = function.Symbol
			}
		}
	}
	for _, unit := range units {
		for _, pair := range unit.Pointers.Conversions {
			r.join(pointerClass(pair[0]), pointerClass(pair[1]))
		}
		for _, symbol := range unit.Pointers.Taken {
			r.taken[r.definition(symbol)] = true
			r.join(signature(symbol.Type), signature(r.definition(symbol).Type))
			if r.isPlatform(symbol) {
				r.join(signature(symbol.Type), platformClass)
				for _, parameter := range symbol.Type.Parameters {
					r.handOver(parameter.Type)
				}
			}
		}
		for _, call := range unit.Pointers.Calls {
			if call.Function != nil && !r.definition(call.Function).IsDefined && r.isPlatform(call.Function) {
				for _, argument := range call.Arguments {
					r.handOver(argument.Type())
				}
			}
		}
	}
}

// handOver notes that the library gets a value of this type, and may call what it points to.
func (r *resolver) handOver(t *ctype.Type) {
	switch {
	case t.IsFunctionPointer():
		r.join(signature(t.Elem), platformClass)
	case t.Kind == ctype.Pointer && t.Elem.IsRecord():
		for _, member := range t.Elem.Tag.Members {
			if member.Type.IsFunctionPointer() {
				r.handOver(member.Type)
			}
		}
	}
}

func (r *resolver) definition(symbol *ast.Symbol) *ast.Symbol {
	if found := r.definitions[symbol.LinkName]; found != nil && !symbol.IsDefined {
		return found
	}
	return symbol
}

func (r *resolver) isPlatform(symbol *ast.Symbol) bool {
	symbol = r.definition(symbol)
	return symbol.IsSystem || symbol.LinkName == "main" || !symbol.IsDefined && libcdecl.IsFunction(symbol.LinkName)
}

func (r *resolver) ofFunction(symbol *ast.Symbol) *abi.Convention {
	switch {
	case r.chosen == r.chosen.Platform() || r.isPlatform(symbol):
		return Of(symbol.Type, r.chosen.Platform())
	case r.taken[r.definition(symbol)]:
		return r.ofPointer(symbol.Type)
	}
	return Of(symbol.Type, r.chosen)
}

func (r *resolver) ofPointer(function *ctype.Type) *abi.Convention {
	if len(r.parent) > 0 && r.root(signature(function)) == r.root(platformClass) {
		return Of(function, r.chosen.Platform())
	}
	return Of(function, r.chosen)
}

func (r *resolver) root(class string) string {
	root := class
	for r.parent[root] != "" {
		root = r.parent[root]
	}
	for class != root {
		class, r.parent[class] = r.parent[class], root
	}
	return root
}

func (r *resolver) join(a, b string) {
	if a, b = r.root(a), r.root(b); a != b {
		r.parent[a] = b
	}
}

func pointerClass(t *ctype.Type) string {
	if t.IsFunctionPointer() {
		return signature(t.Elem)
	}
	return dataClass
}

// signature spells a type in one way, whatever typedef names and qualifiers it was written with.
func signature(t *ctype.Type) string {
	var text strings.Builder
	var spell func(*ctype.Type)
	spell = func(t *ctype.Type) {
		for ; t != nil; t = t.Elem {
			text.WriteString(strconv.Itoa(int(t.Stored())) + t.Convention + "(")
			if t.IsRecord() {
				text.WriteString(t.Tag.Name)
			}
			for _, parameter := range t.Parameters {
				spell(parameter.Type)
			}
			if t.IsVariadic {
				text.WriteString("...")
			}
			text.WriteString(")")
		}
	}
	spell(t)
	return text.String()
}
