// Package survey looks through assembly text, before it is assembled, for what its reader must be told:
// its dialect, its width, whether it is only a fragment, and the names that a fragment's shorthand depends on.
package survey

import (
	"path/filepath"
	"strings"

	"stackglass/internal/asm/gas"
	"stackglass/internal/asm/parse"
	"stackglass/internal/source"
	"stackglass/internal/x86"
)

// Survey is the evidence in one file and in those that it includes.
type Survey struct {
	// Whole is set by a section directive, a global or an END: without one, the text is a fragment.
	Whole bool
	// MASM and Listing are the first signs of a kind of text that has a reader of its own.
	MASM, Listing source.Span
	// StatedBits is the width that a directive at Stated gives, or 0.
	StatedBits int
	Stated     source.Span
	// Wide is the first thing that only 64-bit code has.
	Wide source.Span
	// Narrow is set if the text has what hardly any 64-bit code does, and Compiled if a compiler wrote it.
	Narrow, Compiled bool

	name     string
	fragment parse.Fragment
	// These count the signs of each way of writing.
	nasm, nasmData, gnu, att, intel, gnuIntel, code, listed int
	intelSyntax                                             bool
	// conditionals counts the open ones. A width that is stated inside one may not apply.
	conditionals int

	files              *parse.Files
	seen               map[*source.File]bool
	directives, macros map[string]bool
}

// Take surveys a file.
func Take(file *source.File, files *parse.Files) *Survey {
	s := &Survey{name: file.Name, files: files, seen: map[*source.File]bool{}, directives: gas.Directives(), macros: map[string]bool{}}
	s.fragment = parse.Fragment{Defined: map[string]bool{}, Signatures: map[string]string{}}
	s.file(file, 0)
	if 2*s.listed < s.code {
		s.Listing = source.Span{}
	}
	return s
}

// IsNASM reports whether the text is for NASM rather than GNU as. The file's name only breaks a tie.
func (s *Survey) IsNASM() bool {
	nasm, gnu := s.nasm+s.nasmData, s.gnu+s.att
	switch {
	case s.intelSyntax:
		return false
	case nasm != gnu:
		return nasm > gnu
	case s.gnuIntel > 0:
		return false
	}
	return !strings.EqualFold(filepath.Ext(s.name), ".s")
}

// Dialect returns the dialect to start reading in. GNU as starts a whole program in AT&T syntax, whatever it looks like.
func (s *Survey) Dialect(isNASM, isFragment bool) parse.Dialect {
	switch {
	case isNASM:
		return parse.NASM
	case isFragment && (s.intel+s.gnuIntel > s.att || s.att == 0 && s.gnu == 0):
		return parse.GNUIntel
	}
	return parse.ATT
}

// Syntax returns how the text writes its instructions, given the dialect that it starts in.
func (s *Survey) Syntax(start parse.Dialect) x86.Syntax {
	if s.intelSyntax {
		return x86.Intel
	}
	return start.Syntax()
}

// Fragment returns what is needed to read the text as a fragment. chosen means that the user named the dialect.
func (s *Survey) Fragment(isNASM, chosen bool) *parse.Fragment {
	f := s.fragment
	// db and dword ptr together are MASM's way, in which a bare name is a load as it is for GNU as.
	f.BareIsLoad = !isNASM || !chosen && s.nasm == 0 && s.gnuIntel > 0
	onlyNASM, onlyGNU := s.nasm > 0 && s.gnuIntel == 0, s.nasm+s.nasmData == 0 && s.gnu+s.gnuIntel > 0
	f.BareIsUncertain = !chosen && !onlyNASM && !onlyGNU
	// A function goes by its plain name unless another has the same.
	uses := map[string]int{}
	for label := range f.Signatures {
		uses[parse.WithoutSignature(label)]++
	}
	for label := range f.Signatures {
		if name := parse.WithoutSignature(label); uses[name] == 1 && !f.Defined[name] && x86.RegNamed(name) == x86.NoReg {
			f.Signatures[label] = name
		}
	}
	return &f
}

// Width returns the width that the files agree on, and the text that shows it, if any does.
func Width(surveys []*Survey) (bits int, reason source.Span) {
	narrow, compiled := false, false
	for _, s := range surveys {
		if s.StatedBits != 0 {
			return s.StatedBits, s.Stated
		}
		if reason.File == nil {
			reason = s.Wide
		}
		narrow, compiled = narrow || s.Narrow, compiled || s.Compiled && s.Whole
	}
	// A 32-bit compiler can hardly write a function without esp, but a 64-bit one often needs no wide register.
	if reason.File != nil || compiled && !narrow {
		return 64, reason
	}
	return 32, reason
}
