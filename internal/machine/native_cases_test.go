package machine

import (
	"bytes"
	"encoding/binary"
	"math/rand"
	"slices"
	"strings"

	"stackglass/internal/softfloat"
	"stackglass/internal/x86"
	"stackglass/internal/x86/x86test"
)

func oneIn(r *rand.Rand, n int) bool { return r.Intn(n) == 0 }

func oneOf[T any](r *rand.Rand, choices ...T) T { return choices[r.Intn(len(choices))] }

func isX87(op x86.Op) bool { return op != 0 && op.String()[0] == 'f' }

// randomCode encodes an instruction of this very form, if the encoder can be brought to choose it.
func randomCode(r *rand.Rand, form *x86.Form, bits int) []byte {
	for tries := 0; ; tries++ {
		in := x86test.Random(r, form, codeStart, bits)
		vary(r, &in, bits)
		hints := oneOf(r, 0, 0, 0, x86.WideImmediate, x86.Immediate64, x86.Offset64, x86.WideDisplacement, x86.NearBranch)
		chosen, _ := in.Match(bits, hints)
		if e, err := x86.EncodeWith(in, codeStart, bits, hints); err == nil && (chosen == form || tries > 100) {
			return e.Bytes()
		}
	}
}

// vary adds prefixes, and aims an operand that has no base register.
func vary(r *rand.Rand, in *x86.Inst, bits int) {
	memory, isString := in.MemoryOperand(), in.Op.StringSize() != 0
	if isString {
		in.Prefix = oneOf(r, 0, x86.Rep, x86.Repne)
	}
	if oneIn(r, 12) && memory == &in.Args[0] || oneIn(r, 200) {
		in.Prefix |= x86.Lock
	}
	if memory == nil && !isString && !slices.Contains([]x86.Op{x86.XLATB, x86.MASKMOVDQU, x86.LOOP, x86.LOOPE, x86.LOOPNE}, in.Op) {
		return
	}
	if oneIn(r, 8) {
		in.Segment = oneOf(r, x86.FS, x86.GS, x86.FS, x86.GS, x86.ES, x86.CS, x86.SS, x86.DS)
	}
	if oneIn(r, 8) {
		in.AddrSize = uint8(bits / 16)
	}
	switch {
	case memory == nil:
		return
	case in.AddrSize == 2:
		in.Segment = oneOf(r, x86.FS, x86.GS) // nothing can be mapped in the first 64 KiB
		memory.Base, memory.Index = oneOf(r, x86.NoReg, x86.BX, x86.BP, x86.SI, x86.DI), x86.NoReg
		if (memory.Base == x86.BX || memory.Base == x86.BP) && oneIn(r, 2) {
			memory.Index, memory.Scale = oneOf(r, x86.SI, x86.DI), 1
		}
		memory.Value = x86.SignExtend(uint64(memory.Value), 2)
	case in.AddrSize == 4:
		for _, reg := range []*x86.Reg{&memory.Base, &memory.Index} {
			if reg.Class() == x86.General {
				*reg = x86.GPR(reg.Number(), 4)
			} else if *reg == x86.RIP {
				*reg = x86.EIP
			}
		}
	}
	if memory.Base.Class() != x86.General && !oneIn(r, 20) {
		segments := Segments{FSBase: trialFSBase, GSBase: trialGSBase}
		memory.Value = int64(randomTarget(r, int(memory.Size)) - segments.SegmentBase(in.Segment))
	}
}

// mutated puts prefixes before code, or changes its first bytes.
func mutated(r *rand.Rand, code []byte, bits int) []byte {
	for range 1 + r.Intn(2) {
		prefix := oneOf[byte](r, 0x66, 0x66, 0x67, 0xf2, 0xf3, 0xf0, 0x26, 0x36, 0x3e, 0x64, 0x65)
		if bits == 64 && oneIn(r, 3) {
			prefix = oneOf(r, 0x2e, 0x48, byte(0x40+r.Intn(16)))
		}
		switch at := r.Intn(min(len(code), 4)); r.Intn(4) {
		case 0:
			code[at] = byte(r.Intn(256))
		case 1:
			code[at] ^= 1 << r.Intn(8)
		default:
			code = slices.Insert(code, min(at, r.Intn(2)), prefix)
		}
	}
	return code
}

const trialFSBase, trialGSBase = dataStart - 0x1000, dataStart - 0x7010

// randomTarget returns an address in the data, often across its two pages, and sometimes over one of its edges.
func randomTarget(r *rand.Rand, size int) uint64 {
	address := uint64(dataStart + r.Intn(dataSize-fxSize))
	if oneIn(r, 5) {
		address = uint64(dataStart + oneOf(r, 0, PageSize, PageSize, dataSize, dataSize+PageSize) - r.Intn(max(size, 2)+8) + 4)
	}
	if size >= 16 && !oneIn(r, 6) || size == 0 && !oneIn(r, 3) || oneIn(r, 3) {
		address &^= 15
	}
	return address
}

func (w *world) address(bits int, in *x86.Inst, o *x86.Operand) uint64 {
	s := State{Bits: bits}
	s.R, s.FSBase, s.GSBase = w.r, w.fsBase, w.gsBase
	return s.Address(in, o)
}

// aim sets the base register of o so that it points to about the target, and returns where it does point.
func (tr *trial) aim(r *rand.Rand, in *x86.Inst, o x86.Operand) uint64 {
	w := &tr.before
	switch {
	case oneIn(r, 40):
	case o.Base.Class() == x86.General:
		base, weight := &w.r[o.Base.Number()], uint64(1)
		if o.Index.Is(o.Base) {
			weight += uint64(o.Scale)
		}
		*base &^= x86.Truncate(^uint64(0), int(in.AddrSize))
		missing := x86.SignExtend(randomTarget(r, int(o.Size))-w.address(tr.bits, in, &o), int(in.AddrSize))
		*base |= x86.Truncate(uint64(missing/int64(weight)), int(in.AddrSize))
	case o.Index != x86.NoReg:
		w.r[o.Index.Number()] = x86.Truncate(uint64(r.Intn(4)-1)*16, tr.bits/8)
	}
	return w.address(tr.bits, in, &o)
}

// put writes as much of data as lies in the data pages.
func (w *world) put(address uint64, data []byte) {
	for i, b := range data {
		if at := address + uint64(i) - dataStart; at < dataSize {
			w.memory[at] = b
		}
	}
}

// prepare makes up a world in which the code has something to work on.
func (tr *trial) prepare(r *rand.Rand, code []byte, bits int) {
	w := &tr.before
	*w = world{pc: codeStart, flags: uint64(r.Uint32()&(x86.StatusFlags|x86.DF) | x86.IF | 2), fsBase: trialFSBase, gsBase: trialGSBase}
	copy(w.code[:], append(code, bytes.Repeat([]byte{0x90}, len(w.code))...))
	tr.bits = bits
	tr.in, _ = x86.Decode(w.code[:], codeStart, bits)
	if tr.in.Len > 0 {
		w.code[tr.in.Len] = 0x90 // which runs too after a load of ss
	}
	for at, noise := 0, r.Uint64()|1; at < dataSize; at += 8 {
		binary.LittleEndian.PutUint64(w.memory[at:], noise*uint64(at+1))
	}
	var segments Segments
	segments.resetSegments(bits)
	if w.selectors = segments.Selectors; bits == 32 {
		w.selectors[4], w.selectors[5] = FirstTLSEntry<<3|3, (FirstTLSEntry+1)<<3|3
	}

	values := newValues(r, &tr.in)
	for n := range bits / 4 {
		w.r[n] = x86.Truncate(values.integer(8), bits/8)
	}
	copy(w.fx[:], values.floatUnit().fxImage(bits, 8))
	tr.suitRegisters(r)
	tr.fillMemory(r, values)
}

// suitRegisters sets the registers that random values would nearly always make dull.
func (tr *trial) suitRegisters(r *rand.Rand) {
	w, in := &tr.before, &tr.in
	small := func(n int, around int) { w.r[n] = x86.Truncate(uint64(r.Intn(2*around)-around/2), tr.bits/8) }
	if oneIn(r, 4) {
		return
	}
	switch op := in.Op; {
	case op == x86.DIV || op == x86.IDIV:
		w.r[DX] = x86.Truncate(oneOf(r, 0, 0, 1, ^uint64(0)), tr.bits/8)
	case op == x86.PCMPESTRI || op == x86.PCMPESTRM:
		small(AX, 12)
		small(DX, 12)
	case in.Prefix&(x86.Rep|x86.Repne) != 0 || op.IsBranch():
		small(CX, 2)
	case strings.HasPrefix(op.String(), "bt") && in.Args[1].Kind == x86.Register:
		small(in.Args[1].Reg.Number(), 500)
	case in.Args[0].Reg.Class() == x86.Segment && in.Args[1].Kind == x86.Register:
		w.r[in.Args[1].Reg.Number()] = randomSelector(r)
	}
}

func randomSelector(r *rand.Rand) uint64 {
	return oneOf[uint64](r, 0, 0x10, 0x18, 0x20, 0x28, 0x28, 0x2c, 0x30, 0x60, 0x68, 0x70) | oneOf[uint64](r, 0, 1, 3, 3)
}

// fillMemory aims every register that the instruction uses as a pointer, and puts values where they point.
func (tr *trial) fillMemory(r *rand.Rand, values *values) {
	w, in, word := &tr.before, &tr.in, tr.bits/8
	fill := func(in *x86.Inst, o x86.Operand) { w.put(tr.aim(r, in, o), values.memory(&tr.in, tr.bits)) }
	plain, reads := &x86.Inst{AddrSize: uint8(word)}, in.Usage().Reads
	if reads.Has(x86.RSP) && !oneIn(r, 20) {
		fill(plain, x86.Mem(word, x86.RSP, 0))
	}
	switch {
	case in.Op == x86.ENTER || in.Op == x86.LEAVE:
		fill(plain, x86.Mem(word, x86.RBP, 0))
	case in.Op == x86.XLATB:
		fill(in, x86.Mem(1, x86.RBX, 0))
	case in.Op == x86.MASKMOVDQU:
		fill(in, x86.Mem(16, x86.RDI, 0))
	case in.Op.StringSize() != 0:
		fill(in, x86.Mem(in.Op.StringSize(), x86.RSI, 0))
		fill(&x86.Inst{AddrSize: in.AddrSize}, x86.Mem(in.Op.StringSize(), x86.RDI, 0))
	case in.MemoryOperand() != nil:
		fill(in, *in.MemoryOperand())
	}
	if compares := in.Op == x86.CMPXCHG8B || in.Op == x86.CMPXCHG16B; compares && oneIn(r, 2) {
		half := int(in.Args[0].Size / 2)
		pair := binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(nil, w.r[AX])[:half], w.r[DX])
		w.put(w.address(tr.bits, in, &in.Args[0]), pair)
	}
}

// values makes operands that are rich in edge cases, and often close to the one before.
type values struct {
	*rand.Rand
	laneSize    int
	isFloat     bool
	isText      bool
	last        uint64
	exponent    int
	significand uint64
}

func newValues(r *rand.Rand, in *x86.Inst) *values {
	v := &values{Rand: r, laneSize: 1 << r.Intn(4)}
	name := in.Op.String()
	name, _, _ = strings.Cut(strings.TrimPrefix(name, "cvt"), "2") // a conversion's source
	switch {
	case in.Op == 0:
	case strings.Contains(name, "str") && name[0] == 'p':
		v.isText, v.laneSize = true, 1+int(immediateOf(in)&wordElements)
	case isX87(in.Op) && in.Args[0].Kind == x86.Memory:
		v.laneSize = max(2, min(int(in.Args[0].Size), 8))
		v.isFloat = name[1] != 'i' && v.laneSize >= 4
	case name[0] == 'p' || in.Args[0].Size != 16 && in.Args[1].Size != 16:
	case strings.HasSuffix(name, "ss") || strings.HasSuffix(name, "ps"):
		v.isFloat, v.laneSize = true, 4
	case strings.HasSuffix(name, "sd") || strings.HasSuffix(name, "pd"):
		v.isFloat, v.laneSize = true, 8
	}
	return v
}

func (v *values) integer(size int) uint64 {
	switch v.Intn(6) {
	case 0:
		v.last += uint64(oneOf(v.Rand, 0, 0, 1, -1))
	case 1:
		v.last = v.pattern() >> v.Intn(64)
	default:
		v.last = uint64(x86test.Number(v.Rand, size))
	}
	return v.last
}

// pattern returns 64 bits, often with long runs of ones and zeros, which is what rounding turns on.
func (v *values) pattern() uint64 {
	run := ^uint64(0) >> v.Intn(64) << v.Intn(64)
	tie := oneOf(v.Rand, 10, 11, 39, 40, v.Intn(64))
	return oneOf(v.Rand, 0, ^uint64(0), 1<<v.Intn(64), run, ^run, v.Uint64()|run, (v.Uint64()|1)<<tie, v.Uint64(), v.Uint64())
}

// float returns the fields of a number, with the fraction at the top of its word.
func (v *values) float(bias int) (sign, biased, fraction uint64) {
	switch v.Intn(10) {
	case 0:
		v.exponent, v.significand = oneOf(v.Rand, -bias, bias+1), oneOf(v.Rand, 0, v.pattern())
	case 1, 2:
		v.exponent += oneOf(v.Rand, 0, 0, 1, -1, -24, -53, -64, v.Intn(140)-70)
		v.significand ^= oneOf(v.Rand, 0, 1<<v.Intn(64), v.pattern())
	case 3, 4:
		edge := oneOf(v.Rand, bias, bias/2, 127, 149, 1023, 1074, 15, 31, 59, 63, v.Intn(bias))
		v.exponent, v.significand = edge*oneOf(v.Rand, 1, -1)+v.Intn(5)-2, v.pattern()
	default:
		v.exponent, v.significand = v.Intn(12)-5, v.pattern()
	}
	return uint64(v.Intn(2)), uint64(max(0, min(v.exponent+bias, 2*bias+1))), v.significand
}

func (v *values) extended() softfloat.Extended {
	sign, biased, fraction := v.float(16383)
	integerBit := bit((biased != 0) != oneIn(v.Rand, 50))
	return softfloat.Extended{Mantissa: integerBit<<63 | fraction>>1, SignExponent: uint16(sign<<15 | biased)}
}

func (v *values) vector() vector {
	return build(v.laneSize, 16/v.laneSize, func(int) uint64 {
		switch {
		case v.isText && oneIn(v.Rand, 16):
			return 0
		case v.isText:
			return oneOf[uint64](v.Rand, 'a', 'a', 'a', 'b', 'z', 0x80f0)
		case !v.isFloat:
			return v.integer(v.laneSize)
		case v.laneSize == 4:
			sign, biased, fraction := v.float(127)
			return sign<<31 | biased<<23 | fraction>>41
		}
		sign, biased, fraction := v.float(1023)
		return sign<<63 | biased<<52 | fraction>>12
	})
}

// modes returns masks that are mostly all set, and flags that are mostly masked.
func (v *values) modes() (masks, flags uint32) {
	masks = oneOf(v.Rand, 0x3f, 0x3f, 0x3f, v.Uint32()&0x3f)
	flags = oneOf(v.Rand, 0, 0, uint32(softfloat.Inexact), v.Uint32()&0x3f)
	if !oneIn(v.Rand, 10) {
		flags &= masks
	}
	return masks, flags
}

func (v *values) floatUnit() *FloatUnit {
	var f FloatUnit
	masks, flags := v.modes()
	f.MXCSR = masks<<7 | flags | oneOf(v.Rand, 0, v.Uint32()&0xe040)
	f.setControl(uint16(masks | oneOf[uint32](v.Rand, 3, 3, 2, 0)<<8 | oneOf(v.Rand, 0, v.Uint32()&3)<<10))
	f.setStatus(uint16(flags | v.Uint32()&0x7f00))
	for i := range f.stack {
		f.setST(i, v.extended())
	}
	for i := oneOf(v.Rand, 2, 7, 7, 7, v.Intn(9)); i < 8; i++ {
		f.free(i)
	}
	if oneIn(v.Rand, 20) {
		f.inUse = uint8(v.Uint32())
	}
	for n := range f.XMM {
		f.XMM[n] = v.vector()
	}
	return &f
}

// memory returns bytes for the instruction to read.
func (v *values) memory(in *x86.Inst, bits int) []byte {
	lanes := v.vector()
	switch op := in.Op; {
	case op == x86.FXRSTOR || op == x86.FXRSTOR64:
		f := v.floatUnit()
		f.MXCSR |= oneOf[uint32](v.Rand, 0, 0, 0, 1<<20)
		return f.fxImage(bits, 8)
	case op == x86.LDMXCSR:
		lanes[0] = uint64(v.Intn(1<<16) | oneOf(v.Rand, 0, 0, 1<<16, 1<<31)) // AMD has a use for bit 17
	case op == x86.FBLD:
		lanes = build(1, 10, func(i int) uint64 { return uint64(v.Intn(10)<<4|v.Intn(10)) * bit(i == 9 || v.last&3 != 0) })
	case op == x86.FLD && in.Args[0].Size == softfloat.ExtendedSize:
		memory := v.extended().Bytes()
		return memory[:]
	case in.Args[0].Reg.Class() == x86.Segment:
		lanes[0] = lanes[0]<<16 | randomSelector(v.Rand)
	case op == x86.POPF || op == x86.POPFD || op == x86.POPFQ:
		lanes[0] = v.Uint64() &^ x86.TF
	case !v.isFloat && !v.isText && in.Args[0].Size < 16:
		lanes[0] = v.integer(8)
	}
	return binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(nil, lanes[0]), lanes[1])
}
