package check

import (
	"slices"

	"stackglass/internal/source"
)

// Rule is the name of a rule.
type Rule string

// The rules.
const (
	CalleeSaved        Rule = "callee-saved"
	CallerSaved        Rule = "caller-saved"
	StackImbalance     Rule = "stack-imbalance"
	ConventionMismatch Rule = "convention-mismatch"
	ReturnAddress      Rule = "return-address"
	BufferOverflow     Rule = "buffer-overflow"
	DanglingFrame      Rule = "dangling-frame"
	Uninitialized      Rule = "uninitialized"
	Varargs            Rule = "varargs"
	MisalignedCall     Rule = "misaligned-call"
	BelowStackPointer  Rule = "below-stack-pointer"
	ShadowSpace        Rule = "shadow-space"
	StackOverflow      Rule = "stack-overflow"
	FallThrough        Rule = "fall-through"
	NoReturnAddress    Rule = "no-return-address"
	DirectionFlag      Rule = "direction-flag"
	X87Stack           Rule = "x87-stack"
)

// Description is what is said of a rule as a whole: Summary and Details are message IDs.
type Description struct {
	Rule Rule
	// Severity is Warning for what often goes unnoticed on a real machine, and Error for the rest.
	Severity         source.Severity
	Summary, Details string
}

var descriptions = []Description{
	{CalleeSaved, source.Error, "rules.callee-saved", "rules.callee-saved-details"},
	{CallerSaved, source.Error, "rules.caller-saved", "rules.caller-saved-details"},
	{StackImbalance, source.Error, "rules.stack-imbalance", "rules.stack-imbalance-details"},
	{ConventionMismatch, source.Error, "rules.convention-mismatch", "rules.convention-mismatch-details"},
	{ReturnAddress, source.Error, "rules.return-address", "rules.return-address-details"},
	{BufferOverflow, source.Error, "rules.buffer-overflow", "rules.buffer-overflow-details"},
	{DanglingFrame, source.Error, "rules.dangling-frame", "rules.dangling-frame-details"},
	{Uninitialized, source.Error, "rules.uninitialized", "rules.uninitialized-details"},
	{Varargs, source.Error, "rules.varargs", "rules.varargs-details"},
	{MisalignedCall, source.Warning, "rules.misaligned-call", "rules.misaligned-call-details"},
	{BelowStackPointer, source.Warning, "rules.below-stack-pointer", "rules.below-stack-pointer-details"},
	{ShadowSpace, source.Error, "rules.shadow-space", "rules.shadow-space-details"},
	{StackOverflow, source.Error, "rules.stack-overflow", "rules.stack-overflow-details"},
	{FallThrough, source.Warning, "rules.fall-through", "rules.fall-through-details"},
	{NoReturnAddress, source.Error, "rules.no-return-address", "rules.no-return-address-details"},
	{DirectionFlag, source.Warning, "rules.direction-flag", "rules.direction-flag-details"},
	{X87Stack, source.Warning, "rules.x87-stack", "rules.x87-stack-details"},
}

// Rules describes every rule.
func Rules() []Description { return slices.Clone(descriptions) }

// Severity returns that of the rule's findings, unless they say otherwise.
func (r Rule) Severity() source.Severity {
	return descriptions[slices.IndexFunc(descriptions, func(d Description) bool { return d.Rule == r })].Severity
}
