package build

import (
	"cmp"
	"slices"

	"stackglass/internal/abi"
	"stackglass/internal/asm"
	"stackglass/internal/asm/gas"
	"stackglass/internal/asm/nasm"
	"stackglass/internal/asm/parse"
	"stackglass/internal/asm/survey"
	"stackglass/internal/i18n"
	"stackglass/internal/program"
	"stackglass/internal/source"
	"stackglass/internal/x86"
)

// read turns assembly text into objects, and settles the width. A lone file may be a fragment.
func (b *builder) read(files []*source.File, isAlone bool) (objects []*asm.Object, syntax x86.Syntax, isFragment bool) {
	includes := &parse.Files{ReadFile: b.ReadFile, Dirs: b.IncludeDirs, Encoding: b.Encoding}
	var surveys []*survey.Survey
	for i, file := range files {
		files[i] = b.preprocessAssembly(file, includes)
		surveys = append(surveys, b.survey(files[i], includes))
	}
	isFragment = isAlone && !surveys[0].Whole
	if isFragment && b.Strict {
		b.fail(i18n.M("fragment.strict", "File", files[0].Name), i18n.M("fragment.fix-strict"))
	}
	if b.log.HasErrors() {
		return nil, syntax, isFragment
	}
	var reason source.Span
	if b.Bits == 0 {
		b.Bits, reason = survey.Width(surveys)
	}
	for i, s := range surveys {
		isNASM := b.Syntax == "nasm" || b.Syntax == "" && s.IsNASM()
		config := parse.Config{
			Bits: b.Bits, WidthReason: reason, Dialect: s.Dialect(isNASM, isFragment),
			Strict: b.Strict, Defines: b.Defines, Files: includes, Log: &b.log,
		}
		if isFragment {
			config.Fragment = s.Fragment(isNASM, b.Syntax != "")
			config.Fragment.BareReturns = b.bareReturns
		}
		read := gas.Read
		if isNASM {
			read = nasm.Read
		}
		objects = append(objects, read(files[i], config))
		syntax = cmp.Or(syntax, s.Syntax(config.Dialect))
	}
	return objects, syntax, isFragment
}

// assemble reads assembly text and links it.
func (b *builder) assemble(files []*source.File) *program.Program {
	objects, syntax, isFragment := b.read(slices.Clone(files), len(files) == 1)
	if objects == nil {
		return nil
	}
	p := asm.Link(objects, asm.LinkOptions{
		Convention: cmp.Or(b.Convention, abi.Default(b.Bits)), Called: isFragment || b.Call != "", Fragment: isFragment, Strict: b.Strict,
	}, &b.log)
	if p == nil {
		return nil
	}
	p.Syntax = syntax
	switch {
	case isFragment && !slices.ContainsFunc(p.Lines, func(l program.Line) bool { return l.Address < p.Call.End }):
		b.fail(i18n.M("fragment.empty", "File", files[0].Name))
	case isFragment:
		if !b.startFragment(p) {
			return b.assemble(files)
		}
	case b.Call != "":
		b.startAtCall(p)
	}
	return p
}

func (b *builder) survey(file *source.File, includes *parse.Files) *survey.Survey {
	s := survey.Take(file, includes)
	switch {
	case b.Syntax != "":
	case s.MASM.File != nil:
		b.log.Error(s.MASM, i18n.M("build.masm"), i18n.M("build.fix-masm"))
	case s.Listing.File != nil:
		b.log.Error(s.Listing, i18n.M("build.listing"), i18n.M("build.fix-listing"))
	}
	return s
}
