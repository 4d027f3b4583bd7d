// Package cpp is the C preprocessor: it turns a file into the tokens that the parser reads.
package cpp

import "stackglass/internal/source"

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
	// Stray is a character that is no part of C.
	Stray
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
}
