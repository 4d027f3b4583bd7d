package build

import (
	"regexp"
	"strings"

	"stackglass/internal/abi"
	"stackglass/internal/asm/parse"
	"stackglass/internal/asm/survey"
	"stackglass/internal/cc/cpp"
	"stackglass/internal/source"
)

// preprocessAssembly runs the C preprocessor on a .S file, as gcc does. A file that
// has no use for it stays as it was written, so that the views show its comments.
func (b *builder) preprocessAssembly(file *source.File, includes *parse.Files) *source.File {
	if !strings.HasSuffix(file.Name, ".S") {
		return file
	}
	hasDirective, _ := regexp.MatchString(`(?m)^[\t\p{Zs}]*#[\t\p{Zs}]*(include|define|undef|if|ifdef|ifndef|error|warning)\b`, file.Text)
	if !hasDirective && len(b.Defines) == 0 {
		return file
	}
	written := survey.Take(file, includes)
	if !hasDirective && (b.Syntax == "nasm" || b.Syntax == "" && written.IsNASM()) {
		return file
	}
	bits := b.Bits
	if bits == 0 {
		bits, _ = survey.Width([]*survey.Survey{written})
	}
	result, diagnostics := cpp.Assembly(file, cpp.Options{
		Bits: bits, Win64: b.Convention == abi.Win64, Defines: b.Defines, IncludeDirs: b.IncludeDirs, ReadFile: b.ReadFile, Encoding: b.Encoding,
	})
	for _, d := range diagnostics {
		b.log.Add(d)
	}
	return result
}
