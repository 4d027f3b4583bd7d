package cpp

import (
	"strings"

	"stackglass/internal/source"
)

// Kind is a sort of token.
type Kind uint8

// The kinds of token.
const (
	EOF        Kind = iota
	Identifier      // keywords too
	Number          // a preprocessing number, which the parser still has to check
	Character       // with its prefix and quotes
	String          // likewise
	Punctuator      // digraphs come out as what they stand for
	// Pragma is a #pragma or _Pragma that is for the compiler. Its text is what follows the word, such as pack(1).
	Pragma
	// Stray is text that is no part of C. [Preprocess] reports it, and never hands it on.
	Stray
	placemarker // stands for an empty argument while a macro's body is filled in
)

// Token is one token, after preprocessing.
type Token struct {
	// Text is its spelling, with spliced lines joined.
	Text string
	// Span is where the user wrote it. For a token from a macro's body, that is where the macro was used.
	Span source.Span
	Kind Kind
	// FromMacro means that it comes from a macro's body, so that Span does not hold Text.
	FromMacro bool
	// IsSystem means that it comes from a built-in header, or from the body of a macro of one.
	IsSystem bool
	// StartsLine and FollowsSpace tell what stands before it.
	StartsLine, FollowsSpace bool

	isDigraph bool
	isSpent   bool // it named a macro that was being expanded, and so never expands
}

func (t *Token) is(punctuator string) bool { return t.Kind == Punctuator && t.Text == punctuator }

// spelling returns the token as it was written.
func (t *Token) spelling() string {
	if t.isDigraph {
		for _, d := range digraphs {
			if d.meaning == t.Text {
				return d.spelling
			}
		}
	}
	return t.Text
}

// spell writes tokens out, with one space wherever there was any.
func spell(tokens []Token) string {
	var text strings.Builder
	for i := range tokens {
		if i > 0 && tokens[i].FollowsSpace {
			text.WriteByte(' ')
		}
		text.WriteString(tokens[i].spelling())
	}
	return text.String()
}

// reach extends a span to the end of a later one.
func reach(first, last source.Span) source.Span {
	if first.File == last.File {
		first.End = max(first.End, last.End)
	}
	return first
}
