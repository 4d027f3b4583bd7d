package ctype

import (
	"strconv"
	"strings"
)

var kindNames = [...]string{
	Void: "void", Bool: "_Bool", Char: "char", SignedChar: "signed char", UnsignedChar: "unsigned char",
	Short: "short", UnsignedShort: "unsigned short", Int: "int", UnsignedInt: "unsigned int",
	Long: "long", UnsignedLong: "unsigned long", LongLong: "long long", UnsignedLongLong: "unsigned long long",
	Enum: "enum", Float: "float", Double: "double", LongDouble: "long double",
	Pointer: "pointer", Array: "array", Struct: "struct", Union: "union", Function: "function",
}

func (k Kind) String() string { return kindNames[k] }

func (q Qualifiers) String() string {
	var words []string
	for i, word := range [...]string{"const", "volatile", "restrict", "_Atomic"} {
		if q&(1<<i) != 0 {
			words = append(words, word)
		}
	}
	return strings.Join(words, " ")
}

// String returns the type as a cast writes it, such as int (*)[3].
func (t *Type) String() string { return t.Declare("") }

// Declare returns the declaration of name with this type, such as int (*p)[3].
func (t *Type) Declare(name string) string {
	declarator := name
	for ; t.Alias == "" && t.Elem != nil; t = t.Elem {
		switch t.Kind {
		case Pointer:
			declarator = "*" + spaced(t.Qualifiers.String(), declarator)
			if to := t.Elem; to.Alias == "" && (to.Kind == Array || to.Kind == Function) {
				declarator = "(" + spaced(to.conventionWord(), declarator) + ")"
			}
		case Array:
			declarator += "[" + t.lengthText() + "]"
		case Function:
			if !strings.HasPrefix(declarator, "(") {
				declarator = spaced(t.conventionWord(), declarator)
			}
			declarator += "(" + t.parameterText() + ")"
		}
	}
	base := spaced((t.Innermost().Qualifiers &^ t.aliasQualifiers).String(), t.baseName())
	if strings.HasPrefix(declarator, "[") {
		return base + declarator
	}
	return spaced(base, declarator)
}

func (t *Type) baseName() string {
	switch {
	case t.Alias != "":
		return t.Alias
	case t.Tag == nil:
		return t.Kind.String()
	case t.Tag.Name == "":
		return t.Kind.String() + " {...}"
	}
	return t.Kind.String() + " " + t.Tag.Name
}

func (t *Type) lengthText() string {
	switch {
	case t.Extent != nil:
		return t.Extent.Text
	case t.Length < 0:
		return ""
	}
	return strconv.FormatInt(t.Length, 10)
}

func (t *Type) conventionWord() string {
	switch t.Convention {
	case "":
		return ""
	case "win64":
		return "__attribute__((ms_abi))"
	case "sysv":
		return "__attribute__((sysv_abi))"
	}
	return "__" + t.Convention
}

func (t *Type) parameterText() string {
	if !t.HasPrototype {
		return ""
	}
	var list []string
	for _, parameter := range t.Parameters {
		list = append(list, parameter.Type.String())
	}
	if t.IsVariadic {
		list = append(list, "...")
	}
	if list == nil {
		return "void"
	}
	return strings.Join(list, ", ")
}

func spaced(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return a + " " + b
}
