package gas

import (
	"strings"

	"stackglass/internal/asm"
	"stackglass/internal/asm/parse"
	"stackglass/internal/i18n"
)

func (r *reader) switchTo(s *asm.Section) {
	r.previous = r.Object.Current()
	r.Object.Switch(s)
}

func (r *reader) standardSection(t parse.Token) {
	if !r.AtEnd() && r.Constant() != 0 {
		r.Fail(r.Since(0), i18n.M("asm.unsupported", "Name", ".subsection"))
	}
	r.switchTo(r.Object.Section(t.Lower(), asm.StandardFlags(t.Lower())))
}

var flagLetters = map[rune]asm.Flags{'w': asm.Writable, 'x': asm.Executable, 'T': asm.ThreadLocal}

// section takes: name [ "," flags [ "," type [ "," entry size ] [ "," group "," "comdat" ] ] ]
func (r *reader) section(directive parse.Token) {
	start := r.Mark()
	name := r.symbolName().Text
	for !r.AtEnd() && !r.Peek().Is(",") && !r.Peek().Spaced {
		name += r.Next().Text
	}
	span := r.Since(start)
	if lower := strings.ToLower(name); !asm.IsStandardSection(name) && asm.IsStandardSection(lower) && !r.Strict {
		r.Log.Note(span, i18n.M("asm.section-case", "Text", name, "Name", lower))
		name = lower
	}
	flags, letters, group := asm.StandardFlags(name), "", ""
	if r.Accept(",") {
		letters = string(r.ExpectString())
	} else if !asm.IsStandardSection(name) && !r.Object.HasSection(name) && !r.Failed() {
		r.Log.Warn(span, i18n.M("asm.section-not-loaded", "Name", name), i18n.M("asm.fix-section-not-loaded"))
	}
	for _, letter := range letters {
		flags |= flagLetters[letter]
	}
	if !asm.IsStandardSection(name) && !strings.Contains(letters, "a") {
		flags |= asm.Discarded
	}
	for field := 0; r.Accept(","); field++ {
		_ = r.Accept("@") || r.Accept("%")
		switch t := r.Next(); {
		case field == 0 && t.Is("nobits"):
			flags |= asm.ZeroFilled
		case field > 0 && group == "" && t.Kind != parse.Number && strings.Contains(letters, "G"):
			group = t.Text
		}
	}
	if r.Failed() {
		return
	}
	if directive.Is(".pushsection") {
		r.pushed = append(r.pushed, [2]*asm.Section{r.Object.Current(), r.previous})
	}
	if group != "" && !strings.HasSuffix(name, group) {
		name += "." + group // sections of one name in different groups are different
	}
	r.switchTo(r.Object.Section(name, flags))
	if group != "" {
		r.Object.Current().Group = group
	}
}

func (r *reader) popSection(t parse.Token) {
	last := len(r.pushed) - 1
	if last < 0 {
		r.Stray(t)
		return
	}
	r.Object.Switch(r.pushed[last][0])
	r.previous, r.pushed = r.pushed[last][1], r.pushed[:last]
}

// align takes: boundary [ "," [ filler ] [ "," most ] ]
func (r *reader) align(directive parse.Token) {
	start := r.Mark()
	boundary := r.Constant()
	span := r.Since(start)
	if directive.Is(".p2align") {
		boundary = 1 << min(uint64(boundary), 62)
	}
	var filler []byte
	var most int64
	if r.Accept(",") && !r.Peek().Is(",") {
		// Asking for nop in code gets the long nops, as asking for nothing does.
		if b := byte(r.Constant()); b != 0x90 || r.Object.Current().Flags&asm.Executable == 0 {
			filler = []byte{b}
		}
	}
	if r.Accept(",") {
		most = r.Constant()
	}
	if !r.Failed() && boundary != 0 {
		r.Align(boundary, filler, most, span)
	}
}
