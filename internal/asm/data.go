package asm

import (
	"bytes"
	"slices"

	"stackglass/internal/i18n"
	"stackglass/internal/source"
	"stackglass/internal/x86"
)

// The limits on a program's size, in bytes.
const (
	// MaxStoredSize is for code and data together.
	MaxStoredSize = 64 << 20
	// MaxReservedSize is for zero-filled sections.
	MaxReservedSize = 1 << 30
	// MaxAlignment is the greatest alignment.
	MaxAlignment = 1 << 16
)

// Bytes adds data.
func (o *Object) Bytes(data []byte, span source.Span) {
	if o.current.Flags&ZeroFilled != 0 {
		o.checkZero(data, span)
		o.current.last().size += int64(len(data))
		return
	}
	last := o.current.last()
	if o.stored += last.size - int64(len(last.data)) + int64(len(data)); o.stored > MaxStoredSize {
		o.log.Fatal(span, tooBig())
		return
	}
	last.data = append(last.data, make([]byte, last.size-int64(len(last.data)))...)
	last.data = append(last.data, data...)
	last.size = int64(len(last.data))
	o.previous = previousInstruction{}
}

func tooBig() i18n.Message {
	return i18n.M("asm.too-big", "Stored", MaxStoredSize>>20, "Reserved", MaxReservedSize>>20)
}

func (o *Object) checkZero(data []byte, span source.Span) {
	if !isZero(data) {
		// NASM goes on without the value, and GNU as refuses.
		severity := [...]source.Severity{NASM: source.Warning, GNU: source.Error}[o.Style]
		o.log.Add(NewDiagnostic(severity, span, i18n.M("asm.value-in-bss", "Name", o.current.Name), i18n.M("asm.fix-value-in-bss")))
	}
}

func isZero(data []byte) bool { return !slices.ContainsFunc(data, func(b byte) bool { return b != 0 }) }

// Value adds a little-endian number of size bytes, at most 8.
func (o *Object) Value(e *Expr, size int, span source.Span) {
	if n, ok := o.Constant(e); ok {
		o.Bytes(o.NumberBytes(n, size, span), span)
		return
	}
	e.mark(mentioned)
	if last := o.current.last(); o.current.Flags&ZeroFilled == 0 {
		o.current.fixups = append(o.current.fixups, fixup{last, last.size, size, e, span})
	}
	o.Bytes(bytes.Repeat([]byte{0xff}, size), span)
}

// NumberBytes returns n as size little-endian bytes, with a warning if it does not fit.
func (o *Object) NumberBytes(n int64, size int, span source.Span) []byte {
	if losesBits(n, size) {
		o.warnTruncated(n, size, span)
	}
	data := make([]byte, size)
	x86.Field{Size: uint8(size)}.Put(data, n)
	return data
}

// losesBits is false, as for the real assemblers, when only sign bits are cut off, as from ~0x80 in a byte.
func losesBits(n int64, size int) bool { return size < 8 && n>>(8*size) != 0 && n>>(8*size) != -1 }

func (o *Object) warnTruncated(n int64, size int, span source.Span) {
	o.log.Warn(span, i18n.M("asm.truncated", "Value", n, "Bits", 8*size, "Result", x86.SignExtend(uint64(n), size)))
}

// Fill adds count copies of pattern. The count may depend on labels.
func (o *Object) Fill(count *Expr, pattern []byte, span source.Span) {
	if o.current.Flags&ZeroFilled != 0 {
		o.checkZero(pattern, span)
	}
	n, ok := o.Constant(count)
	switch {
	case len(pattern) == 0:
	case !ok:
		count.mark(mentioned)
		o.current.endPiece(&tail{count: count, pattern: pattern, span: span})
	case !o.checkSize(n, span):
	case isZero(pattern) || o.current.Flags&ZeroFilled != 0:
		if o.checkSize(o.current.last().size+n*int64(len(pattern)), span) {
			o.current.last().size += n * int64(len(pattern))
		}
	case n*int64(len(pattern)) > MaxStoredSize:
		o.log.Fatal(span, tooBig())
	default:
		o.Bytes(bytes.Repeat(pattern, int(n)), span)
	}
}

// Reserve adds size zero bytes.
func (o *Object) Reserve(size *Expr, span source.Span) { o.Fill(size, []byte{0}, span) }

func (o *Object) checkSize(n int64, span source.Span) bool {
	switch {
	case n < 0:
		o.log.Error(span, i18n.M("asm.negative-count", "Value", n))
	case n > MaxReservedSize:
		o.log.Fatal(span, tooBig())
	default:
		return true
	}
	return false
}

// Align pads to a multiple of n with copies of pattern, unless that takes more than most bytes (0 for any number).
// With no pattern, code gets nops and data gets zeros.
func (o *Object) Align(n int64, pattern []byte, most int64, span source.Span) {
	if !o.checkAlignment(n, span) {
		return
	}
	s := o.current
	s.Align = max(s.Align, n)
	t := &tail{align: n, most: most, pattern: pattern, span: span}
	switch {
	case len(s.pieces) > 1:
		s.endPiece(t)
	case s.Flags&ZeroFilled != 0:
		s.last().size += t.paddingAt(s.Size())
	default:
		// Nothing before it can grow, and doing it now keeps distances across it constant.
		previous := o.previous
		o.Bytes(o.padding(s, pattern, t.paddingAt(s.Size())), span)
		o.previous = previous
	}
}

// AlignSection makes the current section start at a multiple of n.
func (o *Object) AlignSection(n int64, span source.Span) {
	if o.checkAlignment(n, span) {
		o.current.Align = max(o.current.Align, n)
	}
}

func (o *Object) checkAlignment(n int64, span source.Span) bool {
	ok := n > 0 && n&(n-1) == 0 && n <= MaxAlignment
	if !ok {
		o.log.Error(span, i18n.M("asm.bad-alignment", "Value", n, "Limit", MaxAlignment))
	}
	return ok
}

func (t *tail) paddingAt(offset int64) int64 {
	size := -offset & (t.align - 1)
	if t.most > 0 && size > t.most {
		return 0
	}
	return size
}

func (o *Object) padding(s *Section, pattern []byte, size int64) []byte {
	switch {
	case len(pattern) > 0:
		return bytes.Repeat(pattern, int(size)/len(pattern)+1)[:size]
	case s.Flags&Executable != 0:
		return nops(int(size), o.Bits)
	}
	return make([]byte, size)
}
