package cpp

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"stackglass/internal/i18n"
	"stackglass/internal/libcdecl"
	"stackglass/internal/source"
)

// builtInDir is the folder that the built-in headers seem to be in.
const builtInDir = "<built-in>/"

// besideIncluder is the place on the search path before the first of IncludeDirs. The built-in headers follow the last.
const besideIncluder = -1

// input is a file that is being read.
type input struct {
	lexer
	place      int         // where on the search path it was found
	includedAt source.Span // zero for the main file
	conditions []condition
	// These two make __FILE__ and __LINE__.
	quotedName string
	lineOffset int
}

func (p *preprocessor) input() *input { return p.inputs[len(p.inputs)-1] }

func (in *input) key() string { return filepath.Clean(in.file.Name) }

func (p *preprocessor) open(file *source.File, place int, isSystem bool) {
	p.inputs = append(p.inputs, &input{lexer: newLexer(file, isSystem, p.isAssembly), place: place, quotedName: quoteName(file)})
}

func quoteName(file *source.File) string {
	return `"` + strings.ReplaceAll(escaper.Replace(file.Name), "\n", `\n`) + `"`
}

// closeFile leaves a file at its end, and reports whether there is more to read.
func (p *preprocessor) closeFile() bool {
	in := p.input()
	if in.openComment.File != nil {
		p.failWithFix(in.openComment, i18n.M("cpp.open-comment"), i18n.M("cpp.fix-open-comment"))
	} else {
		for _, c := range in.conditions {
			p.failWithFix(c.span, i18n.M("cpp.open-if", "Directive", c.directive), i18n.M("cpp.fix-open-if"))
		}
	}
	p.inputs = p.inputs[:len(p.inputs)-1]
	return len(p.inputs) > 0 && !p.stopped
}

// header is what an #include asks for.
type header struct {
	name     string
	isQuoted bool
	isNext   bool // search on from where the including file was found
	span     source.Span
}

// readHeader reads "name" or <name>, which macros may stand for, and returns the tokens after it.
func (p *preprocessor) readHeader(line []Token) (h header, rest []Token, ok bool) {
	if len(line) > 0 && line[0].Kind == Identifier {
		line = p.expandAlone(line, (*preprocessor).expanded)
	}
	if len(line) == 0 {
		return h, nil, false
	}
	first := line[0]
	if first.Kind == String && first.Text[0] == '"' {
		return header{name: first.Text[1 : len(first.Text)-1], isQuoted: true, span: first.Span}, line[1:], len(first.Text) > 2
	}
	end := slices.IndexFunc(line, func(t Token) bool { return t.is(">") })
	if !first.is("<") || end < 2 {
		return h, nil, false
	}
	return header{name: spell(line[1:end]), span: reach(first.Span, line[end].Span)}, line[end+1:], true
}

func (p *preprocessor) include(d *directive) {
	h, rest, ok := p.readHeader(d.line)
	if !ok {
		if stray := slices.IndexFunc(d.line, func(t Token) bool { return t.Kind == Stray }); stray >= 0 {
			p.repair(&d.line[stray])
		} else {
			p.failWithFix(d.span(), i18n.M("cpp.bad-include"), i18n.M("cpp.fix-include"))
		}
		return
	}
	p.expectEnd(d, rest)
	h.isNext = d.name.Text == "include_next"
	file, place, err := p.find(h)
	switch {
	case err != nil:
		p.fail(h.span, i18n.M("cpp.unreadable-header", "Name", h.name, "Reason", err))
	case file == nil:
		p.reportMissing(h)
	case p.readOnce[filepath.Clean(file.Name)]:
	case len(p.inputs) > maxIncludeDepth:
		p.stop(h.span, i18n.M("cpp.include-limit", "Limit", maxIncludeDepth), i18n.M("cpp.fix-include-limit"))
	default:
		p.spend(h.span, len(file.Text)/tokenBytes+tokenBytes)
		p.open(file, place, place == len(p.IncludeDirs))
		p.input().includedAt = h.span
	}
}

// find searches for a header. The error is about a file that is there but cannot be used.
func (p *preprocessor) find(h header) (file *source.File, place int, err error) {
	in := p.input()
	switch {
	case in.isSystem:
		place = len(p.IncludeDirs)
	case h.isNext:
		place = in.place + 1
	case h.isQuoted:
		place = besideIncluder
	}
	for ; place < len(p.IncludeDirs); place++ {
		dir := filepath.Dir(in.file.Name)
		if place != besideIncluder {
			dir = p.IncludeDirs[place]
		}
		path := filepath.Join(dir, h.name)
		if filepath.IsAbs(h.name) {
			path = filepath.Clean(h.name)
		}
		found, failure := p.userFile(path)
		if found != nil {
			return found, place, nil
		}
		if err == nil && !errors.Is(failure, fs.ErrNotExist) {
			err = failure
		}
	}
	if file = p.builtInFile(h.name); file != nil {
		return file, place, nil
	}
	return nil, place, err
}

func (p *preprocessor) userFile(path string) (*source.File, error) {
	if file := p.files[path]; file != nil || p.ReadFile == nil {
		return file, nil
	}
	const costOfAsking = 100
	p.spend(p.input().ahead.Span, costOfAsking)
	data, err := p.ReadFile(path)
	if err != nil {
		return nil, err
	}
	p.files[path], err = source.Decode(path, data, p.Encoding)
	return p.files[path], err
}

func (p *preprocessor) builtInFile(name string) *source.File {
	path := builtInDir + name
	if p.files[path] == nil {
		if text, ok := libcdecl.Header(name); ok {
			p.files[path] = source.NewFile(path, text)
		}
	}
	return p.files[path]
}
