package sema

import (
	"strings"

	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
)

var atomicOperators = map[string]ast.Op{"add": ast.Add, "sub": ast.Subtract, "and": ast.And, "or": ast.Or, "xor": ast.Xor}

// findAtomic is findBuiltin for the __sync and __atomic functions. Every memory order is taken as the strongest.
func findAtomic(name string) builtin {
	switch name {
	case "__sync_synchronize":
		return builtin{0, (*invocation).fullFence}
	case "__atomic_thread_fence", "__atomic_signal_fence":
		return builtin{1, (*invocation).fullFence}
	case "__sync_lock_test_and_set":
		return onAtomic(2, (*invocation).exchange)
	case "__atomic_exchange_n":
		return onAtomic(3, (*invocation).exchange)
	case "__atomic_store_n":
		return onAtomic(3, func(v *invocation, p ast.Expr) ast.Expr { return v.cast(v.Types.Void, v.exchange(p)) })
	case "__atomic_load_n":
		return onAtomic(2, func(v *invocation, p ast.Expr) ast.Expr { return v.rvalue(v.Deref(p, v.at)) })
	case "__sync_lock_release":
		return onAtomic(1, func(v *invocation, p ast.Expr) ast.Expr {
			return v.cast(v.Types.Void, v.Assign(v.Deref(p, v.at), v.number(0)))
		})
	case "__sync_val_compare_and_swap", "__sync_bool_compare_and_swap":
		return onAtomic(3, (*invocation).compareAndSwap)
	case "__atomic_compare_exchange_n":
		return onAtomic(6, (*invocation).compareExchange)
	}
	for word, op := range atomicOperators {
		for i, spelling := range [...]string{"__sync_fetch_and_%", "__sync_%_and_fetch", "__atomic_fetch_%", "__atomic_%_fetch"} {
			if name == strings.Replace(spelling, "%", word, 1) {
				return onAtomic(2+i/2, func(v *invocation, p ast.Expr) ast.Expr { return v.fetch(p, op, i%2 == 0) })
			}
		}
	}
	return builtin{}
}

// onAtomic returns a built-in function whose first argument points to an integer or a pointer.
func onAtomic(count int, build func(v *invocation, pointer ast.Expr) ast.Expr) builtin {
	return builtin{count, func(v *invocation) ast.Expr {
		pointer := v.operand(v.arguments[0])
		if t := pointer.Type(); t.Kind != ctype.Pointer || !t.Elem.IsScalar() || t.Elem.IsFloating() || !t.Elem.IsComplete() {
			v.Error(pointer.Span(), "cexpr.not-atomic", "Type", t)
			return v.Bad(v.at)
		}
		return build(v, pointer)
	}}
}

func (v *invocation) fullFence() ast.Expr { return v.machine(ast.Fence, v.Types.Void) }

func (v *invocation) exchange(pointer ast.Expr) ast.Expr {
	t := pointer.Type().Elem.Unqualified()
	return v.machine(ast.Exchange, t, pointer, v.argument(1, t))
}

func (v *invocation) compareAndSwap(pointer ast.Expr) ast.Expr {
	t := pointer.Type().Elem.Unqualified()
	expected := v.once(v.argument(1, t))
	old := v.machine(ast.CompareExchange, t, pointer, expected(), v.argument(2, t))
	if strings.Contains(v.name, "val") {
		return old
	}
	return v.cast(v.Types.Bool, v.Binary(ast.Equal, old, expected()))
}

// compareExchange takes the address of the value that it expects, and leaves there the one that it found.
func (v *invocation) compareExchange(pointer ast.Expr) ast.Expr {
	t := pointer.Type().Elem.Unqualified()
	place := v.once(v.argument(1, v.Types.PointerTo(t)))
	expected := v.once(v.Deref(place(), v.at))
	old := v.machine(ast.CompareExchange, t, pointer, expected(), v.argument(2, t))
	return v.cast(v.Types.Bool, v.Binary(ast.Equal, v.Assign(v.Deref(place(), v.at), old), expected()))
}

// fetch updates a value. A pointer moves by bytes, not by elements.
func (v *invocation) fetch(pointer ast.Expr, op ast.Op, givesOld bool) ast.Expr {
	t := pointer.Type().Elem.Unqualified()
	number := v.Types.Integer(t.Size(), t.IsSigned())
	target := v.Deref(v.cast(v.Types.PointerTo(number), pointer), v.at)
	result := v.update(op, target, v.cast(number, v.arguments[1]), v.at)
	if update, ok := result.(*ast.Update); ok {
		update.GivesOld, update.IsAtomic = givesOld, true
	}
	return v.cast(t, result)
}
