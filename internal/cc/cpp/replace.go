package cpp

import (
	"slices"
	"strings"

	"stackglass/internal/i18n"
	"stackglass/internal/source"
)

// replacement returns a macro's body with the arguments put in and # and ## carried out.
func (p *preprocessor) replacement(c *call) []Token {
	const largestGuess = 256 // arguments may grow or vanish
	size := 0
	for i := range c.macro.body {
		if parameter := c.macro.body[i].parameter; parameter != 0 {
			size += len(c.arguments[parameter-1].written)
		} else {
			size++
		}
	}
	return withoutPlacemarkers(p.fillIn(make([]Token, 0, min(size, largestGuess)), c.macro.body, c))
}

func withoutPlacemarkers(tokens []Token) []Token {
	for i := 1; i < len(tokens); i++ {
		if tokens[i-1].Kind == placemarker && tokens[i-1].FollowsSpace {
			tokens[i].FollowsSpace = true
		}
	}
	return slices.DeleteFunc(tokens, func(t Token) bool { return t.Kind == placemarker })
}

// fillIn appends the tokens that body stands for.
func (p *preprocessor) fillIn(out []Token, body []piece, c *call) []Token {
	for i := 0; i < len(body) && !p.stopped; i++ {
		piece, start := &body[i], len(out)
		isAsWritten := piece.isQuoted || piece.isPasted || i+1 < len(body) && body[i+1].isPasted
		own := piece.Token
		own.Span, own.FromMacro = c.span, true
		switch {
		case piece.isOptional:
			if len(p.expandedArgument(c, len(c.arguments)-1)) > 0 {
				out = p.fillIn(out, piece.optional, c)
			}
		case piece.parameter == 0:
			out = append(out, own)
		case isAsWritten:
			out = append(out, c.arguments[piece.parameter-1].written...)
		default:
			out = append(out, p.expandedArgument(c, piece.parameter-1)...)
		}
		if piece.isQuoted {
			own.Kind, own.Text, own.isDigraph = String, quote(withoutPlacemarkers(out[start:])), false
			out = append(out[:start], own)
		} else if len(out) == start {
			out = append(out, Token{Kind: placemarker})
		}
		p.spendOnMacro(out[start:])

		// In GNU C, ", ## __VA_ARGS__" pastes nothing, and drops the comma if there are no such arguments.
		if piece.isPasted && !piece.isQuoted && c.macro.isVariadic && piece.parameter == len(c.arguments) && out[start-1].is(",") {
			if c.omitsRest {
				out[start-1] = Token{Kind: placemarker}
			}
			continue
		}
		out[start].FollowsSpace, out[start].StartsLine = piece.FollowsSpace, false
		if piece.isPasted && p.paste(&out[start-1], &out[start], c) {
			out = slices.Delete(out, start, start+1)
		}
	}
	return out
}

var escaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

// quote is the # operator.
func quote(tokens []Token) string {
	for i := range tokens {
		if t := &tokens[i]; t.Kind == String || t.Kind == Character {
			t.Text = escaper.Replace(t.Text)
		}
	}
	text := spell(tokens)
	// A last backslash on its own would escape the closing quote. gcc drops it too.
	if backslashes := len(text) - len(strings.TrimRight(text, `\`)); backslashes%2 == 1 {
		text = text[:len(text)-1]
	}
	return `"` + text + `"`
}

// paste is the ## operator. It leaves the result in left, or reports that there is none.
func (p *preprocessor) paste(left, right *Token, c *call) bool {
	result := *right
	switch {
	case right.Kind == placemarker:
		return true
	case left.Kind != placemarker:
		text := left.spelling() + right.spelling()
		tokens := p.lexText(text, c.span)
		if len(tokens) != 1 || tokens[0].Kind == Stray {
			if !p.isAssembly {
				p.report(source.Diagnostic{
					Severity: source.Error, Span: c.span, Message: i18n.M("cpp.bad-paste", "Left", left.Text, "Right", right.Text),
					Fix: i18n.M("cpp.fix-paste"), Notes: c.macro.definitionNote(),
				})
			}
			right.FollowsSpace = false
			return false
		}
		p.spendOnMacro(tokens)
		result = tokens[0]
		result.IsSystem = c.macro.name.IsSystem
	}
	result.FollowsSpace = left.FollowsSpace
	*left = result
	return true
}
