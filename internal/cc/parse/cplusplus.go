package parse

import (
	"stackglass/internal/cc/cpp"
	"stackglass/internal/cc/sema"
	"stackglass/internal/source"
)

// cPlusPlusWord is a word that, where the program has not declared it, shows that the program is C++.
type cPlusPlusWord struct {
	// follows lists what must come next, with "name" for any identifier; empty for anything.
	follows string
	fix     string
}

var cPlusPlusWords = map[string]cPlusPlusWord{
	"cout": {"", "csyntax.fix-cout"}, "cerr": {"", "csyntax.fix-cout"}, "endl": {"", "csyntax.fix-cout"}, "cin": {"", "csyntax.fix-cin"},
	"new": {"name", "csyntax.fix-new"}, "delete": {"name [", "csyntax.fix-new"}, "nullptr": {"", "csyntax.fix-nullptr"},
	"using": {"name", "csyntax.fix-namespace"}, "namespace": {"name {", "csyntax.fix-namespace"},
	"class": {"name", "csyntax.fix-class"}, "this": {"->", "csyntax.fix-class"}, "virtual": {"name ~", "csyntax.fix-class"},
	"public": {"name :", "csyntax.fix-class"}, "private": {"name :", "csyntax.fix-class"}, "protected": {":", "csyntax.fix-class"},
	"string": {"name &", "csyntax.fix-string"}, "vector": {"<", "csyntax.fix-vector"},
	"template": {"<", "csyntax.fix-rewrite"}, "try": {"{", "csyntax.fix-rewrite"}, "throw": {"name", "csyntax.fix-rewrite"},
	"static_cast": {"<", "csyntax.fix-cast"}, "reinterpret_cast": {"<", "csyntax.fix-cast"}, "const_cast": {"<", "csyntax.fix-cast"},
	"constexpr": {"name", "csyntax.fix-constexpr"},
}

// scopeOperatorFollows reports whether :: stands after the current token. To C that is two tokens.
func (p *parser) scopeOperatorFollows() bool { return p.peek(1).Text == ":" && p.peek(2).Text == ":" }

// refuseCPlusPlus abandons the construct if the current name shows that it is C++.
func (p *parser) refuseCPlusPlus() {
	if p.scopeOperatorFollows() {
		fix := "csyntax.fix-rewrite"
		if word, ok := cPlusPlusWords[p.peek(3).Text]; ok && p.text == "std" {
			fix = word.fix
		}
		p.cPlusPlus(p.text+"::", sema.Join(p.tok.Span, p.peek(2).Span), fix)
		panic(abandon)
	}
	word, ok := cPlusPlusWords[p.text]
	if !ok || p.c.IsDeclared(p.text) {
		return
	}
	next := p.peek(1).Text
	if p.peek(1).Kind == cpp.Identifier {
		next = "name"
	}
	if word.follows == "" || isOneOf(next, word.follows) {
		text := p.text
		if text == "using" && p.peek(1).Text == "namespace" {
			text = "using namespace"
		}
		p.cPlusPlus(text, p.tok.Span, word.fix)
		panic(abandon)
	}
}

// cPlusPlus reports a piece of C++, once for each kind.
func (p *parser) cPlusPlus(text string, at source.Span, fix string) {
	if key := "C++ " + text; !p.c.IsForgiven(key) {
		p.c.Forgive(key)
		p.c.Error(at, "csyntax.cplusplus", "Text", text).Fix(fix)
	}
	p.lastError = p.at
}
