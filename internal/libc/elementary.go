package libc

import (
	"slices"

	"stackglass/internal/libcdecl"
	"stackglass/internal/libm"
	"stackglass/internal/softfloat"
)

// positiveNaNs are the functions, in all types or in one, for which glibc answers a domain error with nan. The others print -nan.
var positiveNaNs = []string{"acos", "asin", "log10", "tgamma", "logl", "log2l"}

// elementary is the operation of every function that package libm has.
func elementary(c *call, env *softfloat.Env) softfloat.Number {
	result := libm.Apply(env, c.declaration.Base, c.real[0], c.real[1])
	if *env&softfloat.Invalid != 0 && (slices.Contains(positiveNaNs, c.declaration.Base) || slices.Contains(positiveNaNs, c.name)) {
		return result.Negated()
	}
	return result
}

func sincos(c *call) uint64 {
	env, t := softfloat.Default, c.declaration.Parameters[0].Type
	for i, name := range []string{"sin", "cos"} {
		c.storeValue(c.arg[1+i], t, pack(&env, t, libm.Apply(&env, name, c.real[0], c.real[0])))
	}
	if env&softfloat.Invalid != 0 {
		c.fail(libcdecl.EDOM)
	}
	return 0
}
