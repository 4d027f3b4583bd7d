package ctype

import "slices"

// Compatible reports whether a and b may declare one thing (C17 6.2.7). It does not look at conventions:
// which one an unmarked function has depends on the whole program.
func Compatible(a, b *Type) bool {
	return a.Qualifiers == b.Qualifiers && CompatibleUnqualified(a, b)
}

// CompatibleUnqualified is [Compatible], but for the qualifiers of a and b themselves.
func CompatibleUnqualified(a, b *Type) bool {
	switch {
	case a == b:
		return true
	case a.Kind != b.Kind:
		return a.Stored() == b.Stored() // an enum and the integer that holds it
	case a.Kind == Array && a.Length >= 0 && b.Length >= 0 && a.Length != b.Length:
		return false
	case a.Kind == Function:
		return CompatibleUnqualified(a.Elem, b.Elem) && compatibleParameters(a, b)
	case a.Elem != nil:
		return Compatible(a.Elem, b.Elem)
	}
	return a.Tag == b.Tag
}

func compatibleParameters(a, b *Type) bool {
	if !a.HasPrototype {
		a, b = b, a
	}
	switch {
	case !a.HasPrototype:
		return true
	case !b.HasPrototype: // a call through b promotes its arguments
		return !a.IsVariadic && !slices.ContainsFunc(a.Parameters, func(p Parameter) bool { return p.Type.IsPromoted() })
	case len(a.Parameters) > 0 && len(a.Parameters) == len(b.Parameters) && &a.Parameters[0] == &b.Parameters[0]:
		return a.IsVariadic == b.IsVariadic
	}
	return a.IsVariadic == b.IsVariadic && slices.EqualFunc(a.Parameters, b.Parameters, func(p, q Parameter) bool {
		return CompatibleUnqualified(p.Type, q.Type)
	})
}

// IsPromoted reports whether an argument of this type is widened where no prototype gives its type.
func (t *Type) IsPromoted() bool {
	return t.Kind == Float || t.IsInteger() && t.Stored() < Int
}

// Composite returns the type that says all that two compatible types do. Where both say it, a's spelling wins.
func Composite(a, b *Type) *Type {
	if a == b || a.Elem == nil {
		return a
	}
	if a.Kind == Array && a.Length < 0 && (b.Length >= 0 || a.Extent == nil && b.Extent != nil) ||
		a.Kind == Function && !a.HasPrototype && b.HasPrototype {
		a, b = b, a
	}
	if element := Composite(a.Elem, b.Elem); element != a.Elem || a.Convention == "" && b.Convention != "" {
		a = a.WithElem(element)
		a.Convention = max(a.Convention, b.Convention)
	}
	if len(a.Parameters) != len(b.Parameters) || !a.HasPrototype || !b.HasPrototype {
		return a
	}
	for i, parameter := range a.Parameters {
		if parameter.Type == b.Parameters[i].Type {
			continue
		}
		if merged := Composite(parameter.Type, b.Parameters[i].Type); merged != parameter.Type {
			a = a.Aliased("")
			a.Parameters = slices.Clone(a.Parameters)
			a.Parameters[i].Type = merged
		}
	}
	return a
}
