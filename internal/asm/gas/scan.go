package gas

import (
	"strings"

	"stackglass/internal/asm/parse"
	"stackglass/internal/i18n"
	"stackglass/internal/source"
)

// scan returns a file's statements. Comments become blanks and semicolons become line ends, so no offset changes.
func (r *reader) scan(file *source.File) []parse.Line {
	text, out := file.Text, []byte(file.Text)
	lineStart, lineEnd := 0, -1
	for at := 0; at < len(text); at++ {
		if at > lineEnd {
			lineStart, lineEnd = at, at+lineLength(text[at:])
		}
		end := at // of the comment that starts here
		switch rest := text[at:lineEnd]; text[at] {
		case '"', '\'':
			size, _ := parse.StringLength(rest, parse.ATT)
			at += size - 1
			continue
		case '#':
			end = lineEnd
		case '/':
			if strings.HasPrefix(rest, "/*") {
				end = r.blockCommentEnd(file, at)
			} else if strings.HasPrefix(rest, "//") || isBlank(text[lineStart:at]) {
				end = lineEnd
			}
		case ';':
			if out[at] = '\n'; r.Fragment != nil && !r.startsStatement(rest[1:]) {
				end = lineEnd
			}
		}
		for ; at < end; at++ {
			if out[at] = ' '; text[at] == '\n' {
				out[at] = '\n'
			}
			if at == end-1 {
				break
			}
		}
	}
	return parse.Lines(file, string(out))
}

func lineLength(text string) int {
	if end := strings.IndexAny(text, "\r\n"); end >= 0 {
		return end
	}
	return len(text)
}

func isBlank(text string) bool { return strings.TrimRight(text, " \t") == "" }

func (r *reader) blockCommentEnd(file *source.File, start int) int {
	length := strings.Index(file.Text[start+2:], "*/")
	if length < 0 {
		r.Log.Error(source.Span{File: file, Start: start, End: start + 2}, i18n.M("asm.not-closed", "Name", "/*", "End", "*/"))
		return len(file.Text)
	}
	return start + length + 4
}

// startsStatement tells "leave; ret" from "leave ; restore the frame" in a fragment, where either may be meant.
func (r *reader) startsStatement(text string) bool {
	text, _, _ = strings.Cut(text, ";")
	text, _, _ = strings.Cut(text, "#")
	tokens := r.Lex(nil, parse.Line{Text: text})
	if r.Dialect != parse.ATT || len(tokens) == 0 || !r.IsInstruction(tokens[0]) {
		return false
	}
	// In AT&T syntax two words never stand side by side among the operands.
	for i := 2; i < len(tokens); i++ {
		if tokens[i].Kind == parse.Word && tokens[i-1].Kind != parse.Punct {
			return false
		}
	}
	return len(tokens) == 1 || strings.ContainsAny(text, "%$") || r.Fragment.Defined[tokens[1].Text]
}
