// Package libcdecl says what the built-in C library offers, for linking against it and for naming its arguments.
package libcdecl

import "slices"

var functions = []string{"exit", "printf", "puts"}

var variables = []string{"stdin", "stdout", "stderr"}

// IsFunction reports whether the library has a function with this name.
func IsFunction(name string) bool { return slices.Contains(functions, name) }

// IsVariable reports whether the library has a variable with this name. Each is one pointer wide at most.
func IsVariable(name string) bool { return slices.Contains(variables, name) }

// Names lists the library's functions and variables.
func Names() []string { return slices.Concat(functions, variables) }
