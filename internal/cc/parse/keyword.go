package parse

import (
	"strings"

	"stackglass/internal/cc/cpp"
	"stackglass/internal/ctype"
)

// class is the part that a token can play.
type class uint8

// The classes. Those from typeWord on start a declaration, and those from typeWord to attributeWord a type name.
const (
	other class = iota // no identifier
	name
	operatorWord
	statementWord
	typeWord
	qualifierWord
	conventionWord
	attributeWord
	storageWord
)

type keyword struct {
	class    class
	standard string // its usual spelling, if this is another
}

var keywords = map[string]keyword{
	"sizeof": {class: operatorWord}, "_Alignof": {class: operatorWord}, "_Generic": {class: operatorWord},
	"__alignof__": {class: operatorWord}, "__alignof": {operatorWord, "__alignof__"}, "__extension__": {class: operatorWord},
	"__real__": {class: operatorWord}, "__imag__": {class: operatorWord},

	"if": {class: statementWord}, "else": {class: statementWord}, "while": {class: statementWord}, "do": {class: statementWord},
	"for": {class: statementWord}, "switch": {class: statementWord}, "case": {class: statementWord}, "default": {class: statementWord},
	"break": {class: statementWord}, "continue": {class: statementWord}, "goto": {class: statementWord}, "return": {class: statementWord},
	"asm": {class: statementWord}, "__asm": {statementWord, "asm"}, "__asm__": {statementWord, "asm"},
	"_Static_assert": {class: statementWord}, "__label__": {class: statementWord},

	"void": {class: typeWord}, "_Bool": {class: typeWord}, "char": {class: typeWord}, "short": {class: typeWord}, "int": {class: typeWord},
	"long": {class: typeWord}, "float": {class: typeWord}, "double": {class: typeWord}, "unsigned": {class: typeWord},
	"signed": {class: typeWord}, "__signed": {typeWord, "signed"}, "__signed__": {typeWord, "signed"},
	"struct": {class: typeWord}, "union": {class: typeWord}, "enum": {class: typeWord},
	"typeof": {class: typeWord}, "__typeof": {typeWord, "typeof"}, "__typeof__": {typeWord, "typeof"}, "__auto_type": {class: typeWord},
	"_Complex": {class: typeWord}, "__complex__": {typeWord, "_Complex"}, "_Imaginary": {class: typeWord},
	"__int128": {class: typeWord}, "__int128_t": {typeWord, "__int128"}, "__uint128_t": {typeWord, "__int128"},
	"__float128": {class: typeWord}, "_Float128": {class: typeWord}, "_Float16": {class: typeWord},
	"_Decimal32": {class: typeWord}, "_Decimal64": {class: typeWord}, "_Decimal128": {class: typeWord},

	"const": {class: qualifierWord}, "__const": {qualifierWord, "const"}, "__const__": {qualifierWord, "const"},
	"volatile": {class: qualifierWord}, "__volatile": {qualifierWord, "volatile"}, "__volatile__": {qualifierWord, "volatile"},
	"restrict": {class: qualifierWord}, "__restrict": {qualifierWord, "restrict"}, "__restrict__": {qualifierWord, "restrict"},
	"_Atomic": {class: qualifierWord},

	"__cdecl": {class: conventionWord}, "_cdecl": {conventionWord, "__cdecl"},
	"__stdcall": {class: conventionWord}, "_stdcall": {conventionWord, "__stdcall"},
	"__fastcall": {class: conventionWord}, "_fastcall": {conventionWord, "__fastcall"},
	"__thiscall": {class: conventionWord}, "_thiscall": {conventionWord, "__thiscall"}, "__vectorcall": {class: conventionWord},

	"__attribute__": {class: attributeWord}, "__attribute": {attributeWord, "__attribute__"}, "__declspec": {class: attributeWord},

	"typedef": {class: storageWord}, "extern": {class: storageWord}, "static": {class: storageWord}, "auto": {class: storageWord},
	"register": {class: storageWord}, "_Thread_local": {class: storageWord}, "__thread": {storageWord, "_Thread_local"},
	"inline": {class: storageWord}, "__inline": {storageWord, "inline"}, "__inline__": {storageWord, "inline"},
	"_Noreturn": {class: storageWord}, "_Alignas": {class: storageWord},
}

var qualifiers = map[string]ctype.Qualifiers{
	"const": ctype.Const, "volatile": ctype.Volatile, "restrict": ctype.Restrict, "_Atomic": ctype.Atomic,
}

// The keywords that a misspelt word may have been meant for, commonest first.
var (
	declarationWords = []string{"int", "char", "void", "double", "float", "long", "short", "unsigned", "struct", "const", "static", "typedef", "enum", "union", "extern"}
	statementWords   = []string{"return", "if", "for", "while", "else", "switch", "case", "do", "goto"}
)

// classify returns a token's class, and its text in the standard spelling.
func classify(t *cpp.Token) (string, class) {
	if t.Kind != cpp.Identifier {
		return t.Text, other
	}
	switch word, isKeyword := keywords[t.Text]; {
	case !isKeyword:
		return t.Text, name
	case word.standard != "":
		return word.standard, word.class
	default:
		return t.Text, word.class
	}
}

func classOf(t *cpp.Token) class {
	_, class := classify(t)
	return class
}

// isOneOf reports whether text is a word of a list.
func isOneOf(text, list string) bool {
	for word := range strings.FieldsSeq(list) {
		if word == text {
			return true
		}
	}
	return false
}

func isLiteral(t *cpp.Token) bool {
	return t.Kind == cpp.Number || t.Kind == cpp.String || t.Kind == cpp.Character
}
