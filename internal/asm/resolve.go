package asm

import (
	"cmp"
	"strings"

	"stackglass/internal/i18n"
	"stackglass/internal/libcdecl"
	"stackglass/internal/source"
)

// resolve finds a meaning for every name that an object uses and does not define.
func (l *linker) resolve() {
	for _, o := range l.objects {
		o.markCallsByHand()
		for _, s := range o.symbols {
			if l.log.Stopped() {
				return
			}
			global := l.globals[s.Name]
			switch {
			case s.Global && global != nil && global != s:
				s.target = global
			case s.IsDefined() || s.uses == 0:
			case s.Scope != Ordinary:
				l.log.Add(l.undefined(o, s))
			case o.NeedsExtern && !s.Global && s.Name != GlobalOffsetTable:
				l.log.Add(l.undeclared(o, s))
			case global != nil:
				s.target = global
			default:
				l.resolveBuiltIn(o, s)
			}
			if s.target != nil {
				s.target.uses |= s.uses
			}
		}
	}
	if len(l.unresolved) > 0 {
		var names []string
		for _, s := range l.unresolved[:min(len(l.unresolved), MaxErrors)] {
			names = append(names, s.Name)
		}
		first := l.unresolved[0]
		l.log.Note(first.firstUse, i18n.M("fragment.undefined-call", "Names", strings.Join(names, ", ")),
			DidYouMean(first.Name, l.candidates(l.objects[0])))
	}
}

func (l *linker) resolveBuiltIn(o *Object, s *Symbol) {
	if s.target = l.fromLibrary(s.Name); s.target != nil || s.Weak {
		return
	}
	if l.Unfinished {
		s.target = l.standIn(s)
		return
	}
	// A jump to nowhere is a tail call, unless it looks like a slip of the finger.
	if l.Fragment && (s.uses&called != 0 ||
		s.uses == jumpedTo && len(l.unresolved) < MaxErrors && DidYouMean(s.Name, o.definedNames()).IsZero()) {
		s.target = l.importFunction(s.Name)
		l.unresolved = append(l.unresolved, s)
		return
	}
	l.log.Add(l.undefined(o, s))
}

// standIn makes up what a name that nothing defines seems to be.
func (l *linker) standIn(s *Symbol) *Symbol {
	if s.uses&called != 0 {
		return l.importFunction(s.Name)
	}
	return l.importVariable(s.Name)
}

// undeclared explains a name that an object may not take from elsewhere without saying so.
func (l *linker) undeclared(o *Object, s *Symbol) source.Diagnostic {
	if l.globals[s.Name] != nil || libcdecl.IsFunction(s.Name) || libcdecl.IsVariable(s.Name) {
		if DidYouMean(s.Name, o.definedNames()).IsZero() {
			return failure(s.firstUse, i18n.M("asm.not-declared", "Name", s.Name), i18n.M("asm.fix-add-line", "Text", "extern "+s.Name))
		}
	}
	return l.undefined(o, s)
}

func (l *linker) undefined(o *Object, s *Symbol) source.Diagnostic {
	d := failure(s.firstUse, i18n.M("asm.undefined", "Name", s.Name))
	for _, other := range l.objects {
		if hidden := other.names[s.Name]; hidden != nil && hidden.IsDefined() && s.Scope == Ordinary {
			d.Message = i18n.M("asm.not-global", "Name", s.Name)
			d.Notes = []source.Diagnostic{NewDiagnostic(source.Note, hidden.Span, i18n.M("asm.defined-here"), other.globalFix(s.Name))}
			return d
		}
	}
	if d.Fix = s.Hint; d.Fix.IsZero() {
		d.Fix = DidYouMean(s.Name, l.candidates(o))
	}
	if d.Fix.IsZero() && o.Style == NASM && s.Scope == Inner {
		d.Fix = i18n.M("asm.fix-local-label")
	}
	if d.Fix.IsZero() && s.uses&called != 0 && (s.Global || !o.NeedsExtern) {
		d.Fix = i18n.M("asm.fix-link-file")
	}
	d.Span = cmp.Or(d.Span, s.Span)
	return d
}

// candidates lists the names that o could have meant, its own first.
func (l *linker) candidates(o *Object) []string {
	names := o.definedNames()
	for _, other := range l.objects {
		for _, s := range other.symbols {
			if l.globals[s.Name] == s {
				names = append(names, s.Name)
			}
		}
	}
	return append(names, libcdecl.Names()...)
}

func (o *Object) definedNames() []string {
	var names []string
	for _, s := range o.symbols {
		if s.IsDefined() && s.Scope != Unnamed {
			names = append(names, s.Name)
		}
	}
	return names
}
