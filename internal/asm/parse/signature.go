package parse

import (
	"strings"
)

// maxSignature is the longest label with a signature that is looked for.
const maxSignature = 1024

// SignatureLength returns the length of the C++ name with parameters that text starts with, or 0.
// Examples are area(int), Shape::area() const, and int twice<int>(int).
func SignatureLength(text string) int {
	text = text[:min(len(text), maxSignature)]
	open := strings.IndexByte(text, '(')
	if open <= 0 || !isLetter(text[0]) && text[0] != '_' || text[open-1] == ' ' {
		return 0
	}
	name := text[:open]
	if operator := strings.Index(name, "operator"); operator >= 0 {
		name = name[:operator]
	} else if strings.Contains(name, " ") && !strings.HasSuffix(name, ">") {
		return 0
	}
	if strings.ContainsAny(strings.ReplaceAll(name, "::", ""), ":;#\"'[%$+-@\t") {
		return 0
	}
	depth := 0
	for at := open; at < len(text); at++ {
		switch text[at] {
		case '%', ';', '#':
			return 0
		case '(':
			depth++
		case ')':
			if depth--; depth > 0 || strings.HasPrefix(text[at+1:], "(") {
				continue
			}
			end := at + 1
			if strings.HasPrefix(text[end:], " const") {
				end += len(" const")
			}
			for _, note := range [...]string{" [clone ", " [base ", " [complete "} {
				if strings.HasPrefix(text[end:], note) {
					end += strings.IndexByte(text[end:], ']') + 1
				}
			}
			return end
		}
	}
	return 0
}

// signature returns the length of the label with a signature that text starts with, or 0.
// It is one that the fragment defines, or any that a call or a jump goes to.
func (f *Fragment) signature(text string, before []Token) int {
	afterBranch := false
	if last := len(before) - 1; last >= 0 {
		name := before[last].Lower()
		afterBranch = strings.HasPrefix(name, "call") || strings.HasPrefix(name, "jmp")
	}
	if !afterBranch && len(f.Signatures) == 0 {
		return 0
	}
	size := SignatureLength(text)
	if _, defined := f.Signatures[text[:size]]; defined || afterBranch {
		return size
	}
	return 0
}

// plainName returns the name that a label goes by: area for area(int), unless that would name two things.
func (f *Fragment) plainName(label string) string {
	if name, ok := f.Signatures[label]; ok {
		return name
	}
	if name := WithoutSignature(label); !f.Defined[name] {
		return name
	}
	return label
}

// WithoutSignature returns a label up to its parameters.
func WithoutSignature(label string) string {
	name, _, _ := strings.Cut(label, "(")
	return name
}
