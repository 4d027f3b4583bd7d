package machine

import (
	"slices"

	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// lowering turns instructions into the micro-ops of one block.
type lowering struct {
	m     *Machine
	word  int
	uops  []uop
	in    *instruction
	count int // instructions so far
	ended bool
}

func (l *lowering) begin(m *Machine) { *l = lowering{m: m, word: m.WordSize(), uops: l.uops[:0]} }

// emit holds the instruction's place in the block in stamp, until finish knows the block's length.
func (l *lowering) emit(code opcode, u uop) {
	u.plain, u.inst, u.stamp = code, l.in, stampAt(uint64(l.count), 0)
	if access := opcodeInfos[code].access; access >= stores || code == opHandler || code == opTrap {
		u.stamp += stampAt(0, l.m.sites.number(l.in.pc))
	}
	l.uops = append(l.uops, u)
}

func (l *lowering) end(code opcode, u uop) {
	u.endsBlock, l.ended = true, true
	l.emit(code, u)
}

func (l *lowering) finish() []uop {
	block := slices.Clone(l.uops)
	block[0].ticks = uint32(l.count) * tick
	// Code that may be written to can be cut short in the middle of a block, and go on elsewhere.
	if !l.m.RegionAt(block[0].inst.pc).allows(program.Write) {
		dropUnusedFlags(block)
	}
	for i := range block {
		u := &block[i]
		u.stamp -= uint64(block[0].ticks)
		u.code = u.plain
	}
	// From the end, so that a compare goes with its branch.
	for i := len(block) - 2; i >= 0; i-- {
		if fused := fuse(block[i].plain, block[i+1].plain); fused != 0 {
			block[i].code = fused
			i--
		}
	}
	return block
}

func (l *lowering) add(in *instruction) {
	l.in = in
	l.count++
	if probe := l.m.probe; probe != nil {
		l.probes(probe)
	}
	if !setsStackPointer(&in.Inst) {
		l.instruction()
		return
	}
	if by := in.Args[1]; by.Kind == x86.Immediate && int(in.Args[0].Size) == l.word && (in.Op == x86.ADD || in.Op == x86.SUB) {
		lowered := by.Value
		if in.Op == x86.ADD {
			lowered = -lowered
		}
		if l.instruction(); lowered > 0 {
			l.emit(opStackPointerMoved, uop{src: SP, imm: uint64(lowered)})
		}
		return
	}
	l.emit(opMove64, uop{dst: tempOldSP, src: SP})
	if l.instruction(); !l.ended {
		l.emit(opStackPointerMoved, uop{src: tempOldSP})
	}
}

// setsStackPointer reports whether in may move the stack pointer other than by pushing or popping.
func setsStackPointer(in *x86.Inst) bool {
	for i, arg := range in.Operands() {
		if arg.IsReg(x86.RSP) {
			if _, writes := in.Access(i); writes {
				return true
			}
		}
	}
	return in.Op == x86.ENTER
}

// arithmetic is the instructions that are one operation on their operands.
var arithmetic = map[x86.Op]*operation{
	x86.MOV: &moveOps, x86.MOVNTI: &moveOps, x86.ADD: &addOps, x86.SUB: &subOps, x86.CMP: &compareOps,
	x86.ADC: &addWithCarryOps, x86.SBB: &subWithBorrowOps,
	x86.AND: &andOps, x86.OR: &orOps, x86.XOR: &xorOps, x86.TEST: &testOps,
	x86.SHL: &shiftLeftOps, x86.SHR: &shiftRightOps, x86.SAR: &shiftRightSignedOps,
}

func (l *lowering) instruction() {
	in := &l.in.Inst
	first, second := in.Args[0], in.Args[1]
	if l.word == 4 && writesThroughCS(in) {
		defer l.refuseStore(len(l.uops))
	}
	if first.Reg.Class() == x86.Segment || second.Reg.Class() == x86.Segment {
		l.handled((*Machine).moveSegment)
		return
	}
	if ops := arithmetic[in.Op]; ops != nil {
		l.operate(ops, first, second)
		return
	}
	if cond, use := in.Op.Condition(); use != x86.Unconditional {
		l.conditional(cond, use)
		return
	}
	switch in.Op {
	case x86.NOP, x86.PAUSE, x86.ENDBR32, x86.ENDBR64, x86.LFENCE, x86.MFENCE, x86.SFENCE,
		x86.PREFETCHNTA, x86.PREFETCHT0, x86.PREFETCHT1, x86.PREFETCHT2, x86.PREFETCHW:
	case x86.INC:
		l.operate(&incrementOps, first, x86.Imm(1))
	case x86.DEC:
		l.operate(&decrementOps, first, x86.Imm(1))
	case x86.NEG:
		l.operate(&negateOps, first, x86.Imm(0))
	case x86.NOT:
		l.operate(&invertOps, first, x86.Imm(-1))
	case x86.IMUL:
		l.multiply()
	case x86.LEA:
		l.loadAddress(first.Reg, second)
	case x86.MOVZX, x86.MOVSX, x86.MOVSXD:
		l.extend(first.Reg, second, in.Op != x86.MOVZX)
	case x86.CBW:
		l.extend(x86.AX, x86.R(x86.AL), true)
	case x86.CWDE:
		l.extend(x86.EAX, x86.R(x86.AX), true)
	case x86.CDQE:
		l.extend(x86.RAX, x86.R(x86.EAX), true)
	case x86.CWD:
		l.operate(&signFillOps, x86.R(x86.DX), x86.R(x86.AX))
	case x86.CDQ:
		l.operate(&signFillOps, x86.R(x86.EDX), x86.R(x86.EAX))
	case x86.CQO:
		l.operate(&signFillOps, x86.R(x86.RDX), x86.R(x86.RAX))
	default:
		if !l.control() {
			l.handled(handlerOf(in))
		}
	}
}

// handled leaves the instruction to a handler. With none, the run stops at it.
func (l *lowering) handled(handle handler) {
	if l.in.handle = handle; handle == nil {
		l.end(opTrap, uop{})
		return
	}
	l.emit(opHandler, uop{})
	if l.in.Prefix&(x86.Rep|x86.Repne) != 0 {
		l.end(opJumpIfZero, uop{src: tempValue, disp: l.in.next, imm: l.in.pc})
	}
}

// operate lowers dst = dst op src.
func (l *lowering) operate(ops *operation, dst, src x86.Operand) {
	size := int(dst.Size)
	switch {
	case src.Kind == x86.Memory && !dst.Reg.IsHighByte() && ops[fromMemory][size] != 0:
		u := l.memory(src)
		u.dst = number(dst.Reg)
		l.emit(ops[fromMemory][size], u)
	default:
		l.operateOn(ops, dst, l.value(src))
	}
}

// operateOn lowers dst = dst op the source in u.
func (l *lowering) operateOn(ops *operation, dst x86.Operand, u uop) {
	size, stores := int(dst.Size), ops != &compareOps && ops != &testOps
	switch {
	case dst.Kind == x86.Memory:
		place := l.memory(dst)
		if code := ops[toMemory][size]; code != 0 {
			place.src, place.imm = u.src, u.imm
			l.emit(code, place)
			return
		}
		load := moveOps[fromMemory][size]
		if stores {
			load = loadToUpdateOps[size]
		}
		u.dst, place.dst, place.src = tempValue, tempValue, tempValue
		l.emit(load, place)
		l.emit(ops[registers][size], u)
		if stores {
			l.emit(moveOps[toMemory][size], place)
		}
	case dst.Reg.IsHighByte():
		u.dst = tempValue
		l.emit(opGetHighByte, uop{dst: tempValue, src: number(dst.Reg)})
		l.emit(ops[registers][1], u)
		l.emit(opSetHighByte, uop{dst: number(dst.Reg), src: tempValue})
	default:
		u.dst = number(dst.Reg)
		l.emit(ops[registers][size], u)
	}
}

func number(r x86.Reg) uint8 {
	if r.Class() != x86.General {
		return zero
	}
	return uint8(r.Number())
}

// value returns a micro-op whose src and imm give an operand's value, with junk above its size.
func (l *lowering) value(o x86.Operand) uop {
	switch {
	case o.Kind == x86.Memory:
		u := l.memory(o)
		u.dst = tempSource
		l.emit(moveOps[fromMemory][o.Size], u)
		return uop{src: tempSource}
	case o.Reg.IsHighByte():
		l.emit(opGetHighByte, uop{dst: tempSource, src: number(o.Reg)})
		return uop{src: tempSource}
	}
	return uop{src: number(o.Reg), imm: uint64(o.Value)}
}

// memory returns a micro-op whose base and disp give a memory operand's address.
func (l *lowering) memory(o x86.Operand) uop {
	segment := l.in.Segment
	if o.Index == x86.NoReg && int(l.in.AddrSize) == l.word && segment != x86.FS && segment != x86.GS {
		if o.Base == x86.NoReg {
			return uop{base: zero, disp: l.m.wrap(uint64(o.Value))}
		}
		return uop{base: number(o.Base), disp: uint64(o.Value)}
	}
	l.address(tempAddress, o, l.word)
	switch segment {
	case x86.FS:
		l.emit(opAddFS, uop{dst: tempAddress})
	case x86.GS:
		l.emit(opAddGS, uop{dst: tempAddress})
	}
	return uop{base: tempAddress}
}

// address puts the low size bytes of a memory operand's offset in dst, and clears the rest.
func (l *lowering) address(dst uint8, o x86.Operand, size int) {
	size = min(size, int(l.in.AddrSize))
	ops := &addressOps
	if o.Index == x86.NoReg {
		ops = &offsetOps
	}
	l.emit(ops[max(size, 4)], uop{dst: dst, base: number(o.Base), src: number(o.Index), scale: o.Scale, disp: uint64(o.Value)})
	if size == 2 {
		l.emit(opZeroExtendOf16, uop{dst: dst, src: dst})
	}
}

func (l *lowering) loadAddress(dst x86.Reg, o x86.Operand) {
	if dst.Size() > 2 {
		l.address(number(dst), o, dst.Size())
		return
	}
	l.address(tempValue, o, 4)
	l.emit(opMove16, uop{dst: number(dst), src: tempValue})
}

func (l *lowering) extend(dst x86.Reg, src x86.Operand, signed bool) {
	ops := &zeroExtendOps
	switch {
	case int(src.Size) >= dst.Size():
		src.Size = uint16(dst.Size())
		l.operate(&moveOps, x86.R(dst), src)
		return
	case signed && dst.Size() == 8:
		ops = &signExtend64Ops
	case signed:
		ops = &signExtend32Ops
	}
	into := number(dst)
	if dst.Size() == 2 {
		into = tempValue
	}
	var u uop
	where := registers
	if src.Kind == x86.Memory {
		u, where = l.memory(src), fromMemory
	} else {
		u = l.value(src)
	}
	u.dst = into
	l.emit(ops[where][src.Size], u)
	if into == tempValue {
		l.emit(opMove16, uop{dst: number(dst), src: tempValue})
	}
}

func (l *lowering) multiply() {
	switch args := l.in.Operands(); len(args) {
	case 1:
		l.handled((*Machine).multiplyWide)
	case 2:
		l.operate(&multiplyOps, args[0], args[1])
	default:
		l.operate(&moveOps, args[0], args[1])
		l.operate(&multiplyOps, args[0], args[2])
	}
}

// test leaves 1 in dst if cond holds, else 0.
func (l *lowering) test(dst uint8, cond x86.Cond) {
	l.emit(isOps[cond>>1], uop{dst: dst, imm: uint64(cond & 1)})
}

func (l *lowering) conditional(cond x86.Cond, use x86.CondUse) {
	dst := l.in.Args[0]
	switch use {
	case x86.JumpIf:
		l.branch(jumpIfOps[cond>>1], uop{}, cond&1 != 0)
	case x86.SetIf:
		l.test(tempSource, cond)
		l.operateOn(&moveOps, dst, uop{src: tempSource})
	case x86.MoveIf:
		// The source is read, and a 32-bit destination's upper half cleared, whether or not it moves.
		l.emit(opMove64, uop{dst: tempValue, src: l.value(l.in.Args[1]).src})
		l.test(tempSource, cond)
		l.emit(opKeepUnless, uop{dst: tempValue, src: number(dst.Reg), base: tempSource})
		l.operateOn(&moveOps, dst, uop{src: tempValue})
	}
}
