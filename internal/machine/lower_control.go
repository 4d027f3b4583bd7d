package machine

import (
	"encoding/binary"

	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// control lowers the instructions that use the stack or branch. It reports false for any other.
func (l *lowering) control() bool {
	in, size := l.in, int(l.in.Size)
	switch in.Op {
	case x86.PUSH:
		ops := &pushOps
		if in.Args[0].IsReg(x86.RBP) && size == l.word {
			ops = &pushReturnOps // it may become the saved frame pointer, which is guarded too
		}
		l.emit(ops[size], l.value(in.Args[0]))
	case x86.POP:
		l.pop(in.Args[0], size)
	case x86.LEAVE:
		l.emit(popOps[size], uop{dst: BP, base: BP})
	case x86.CALL:
		if size != l.word {
			return false
		}
		l.call(in.Args[0])
	case x86.RET:
		if size != l.word {
			return false
		}
		l.emit(moveOps[fromMemory][size], uop{dst: tempValue, base: SP})
		l.end(returnOps[size], uop{src: tempValue, imm: uint64(uint16(in.Args[0].Value))})
	case x86.JMP:
		l.jumpTo(in.Args[0])
	case x86.JCXZ, x86.JECXZ, x86.JRCXZ:
		l.counter()
		l.branch(opJumpIfZero, uop{src: tempValue}, false)
	case x86.LOOP, x86.LOOPE, x86.LOOPNE:
		l.loop()
	default:
		return false
	}
	return true
}

func (l *lowering) pop(dst x86.Operand, size int) {
	if dst.Kind == x86.Register {
		l.emit(popOps[size], uop{dst: number(dst.Reg), base: SP})
		return
	}
	// The address is worked out as if the stack pointer had moved, but a fault must leave it alone.
	if dst.Base.Is(x86.RSP) {
		dst.Value += int64(size)
	}
	l.emit(moveOps[fromMemory][size], uop{dst: tempSource, base: SP})
	l.operateOn(&moveOps, dst, uop{src: tempSource})
	l.emit(offsetOps[l.word], uop{dst: SP, base: SP, disp: uint64(size)})
}

func (l *lowering) jump(target uint64) { l.end(opJump, uop{disp: target}) }

// branch ends the block with a conditional jump to the instruction's target.
func (l *lowering) branch(code opcode, u uop, negated bool) {
	u.disp, u.imm = uint64(l.in.Args[0].Value), l.in.next
	if negated {
		u.disp, u.imm = u.imm, u.disp
	}
	l.end(code, u)
}

// indirect leaves the target of an indirect branch in tempValue.
func (l *lowering) indirect(target x86.Operand) {
	u := l.value(target)
	u.dst = tempValue
	if target.Size == 2 {
		l.emit(opZeroExtendOf16, u)
	} else {
		l.emit(moveOps[registers][l.word], u)
	}
}

func (l *lowering) call(target x86.Operand) {
	next := l.in.next
	switch {
	case target.Kind != x86.Target:
		l.indirect(target)
		if l.word == 8 {
			l.emit(opRequireCanonical, uop{src: tempValue})
		}
		l.emit(pushReturnOps[l.word], uop{src: zero, imm: next})
		l.end(callIndirectOps[l.word], uop{src: tempValue, imm: next})
	case l.m.ReadsOwnAddress(&l.in.Inst, l.in.pc):
		l.emit(pushOps[l.word], uop{src: zero, imm: next})
	default:
		l.emit(pushReturnOps[l.word], uop{src: zero, imm: next})
		l.end(callOps[l.word], uop{disp: uint64(target.Value), imm: next})
	}
}

// ReadsOwnAddress reports whether in, at address, calls a pop that follows it.
// That is how 32-bit code reads eip, and it is no call at all.
func (s *State) ReadsOwnAddress(in *x86.Inst, address uint64) bool {
	next := address + uint64(in.Len)
	if in.Op != x86.CALL || in.Args[0] != x86.To(next) {
		return false
	}
	following, err := s.Decode(next)
	return err == nil && following.Op == x86.POP
}

func (l *lowering) jumpTo(target x86.Operand) {
	byHand := uop{src: zero, imm: uint64(target.Value)}
	if target.Kind != x86.Target {
		l.indirect(target)
		byHand = uop{src: tempValue}
	}
	if l.followsOwnReturnAddress() {
		l.emit(opCallByHand, byHand)
	}
	if target.Kind == x86.Target {
		l.jump(uint64(target.Value))
	} else {
		l.end(opJumpIndirect, uop{src: tempValue})
	}
}

// followsOwnReturnAddress reports whether the code just before a jump names the address just after it,
// as push back / jmp f / back: does. It spares every other jump a look at the stack.
func (l *lowering) followsOwnReturnAddress() bool {
	const lookBehind = 32
	region := l.m.RegionAt(l.in.pc)
	start := l.in.pc - min(lookBehind, l.in.pc-region.Start)
	var window [lookBehind]byte
	code := window[:l.in.pc-start]
	l.m.Peek(start, code)
	if region.allows(program.Write) {
		l.m.noteCode(start, l.in.pc)
	}
	for i := 0; i+4 <= len(code); i++ {
		field := uint64(int32(binary.LittleEndian.Uint32(code[i:])))
		if l.m.wrap(field) == l.in.next || l.word == 8 && start+uint64(i)+4+field == l.in.next {
			return true
		}
	}
	return false
}

// counter leaves cx, ecx or rcx in tempValue, as the address size says.
func (l *lowering) counter() {
	l.emit([...]opcode{2: opZeroExtendOf16, 4: opMove32, 8: opMove64}[l.in.AddrSize], uop{dst: tempValue, src: CX})
}

func (l *lowering) loop() {
	l.emit(moveOps[registers][l.in.AddrSize], uop{dst: CX, src: CX, imm: ^uint64(0)})
	l.counter()
	if l.in.Op != x86.LOOP {
		cond := x86.Equal
		if l.in.Op == x86.LOOPNE {
			cond = x86.NotEqual
		}
		l.test(tempSource, cond)
		l.emit(opKeepUnless, uop{dst: tempValue, src: zero, base: tempSource})
	}
	l.branch(opJumpIfZero, uop{src: tempValue}, true)
}
