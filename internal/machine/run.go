package machine

import (
	"unsafe"

	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// StopKind is why Run came back.
type StopKind uint8

// The kinds of stop. In all but the first, the instruction at the program counter has not run.
const (
	running StopKind = iota
	// StopLimit means that the step limit was reached.
	StopLimit
	// StopNewCode is asked for by [Machine.StopAtNewCode].
	StopNewCode
	// StopGate is at a gate. Go on with [Machine.PassGate], or do a step's work and call [Machine.Retire].
	StopGate
	// StopInt80 and StopSyscall are at a system call. Do it, then call [Machine.Retire].
	StopInt80
	StopSyscall
	// StopFault is at an instruction that the processor refuses. Here and at StopMemory the status
	// flags may lag, since a block skips those that it will overwrite: run to this step again to see them.
	StopFault
	// StopUnsupported is at an instruction that a real processor would run, and this one does not.
	StopUnsupported
	// StopMemory means that the program has written more than MaxResident bytes.
	StopMemory
)

// MaxResident is the most guest memory that a program may write to.
const MaxResident = 512 << 20

// Stop says why Run came back.
type Stop struct {
	Kind  StopKind
	Fault *Fault // of StopFault
	Name  string // of StopUnsupported
	Next  uint64 // of a system call: the address after it
}

// Run runs until Steps is limit, or something else stops it.
func (m *Machine) Run(limit uint64) Stop { return m.run(min(limit, MaxSteps), false) }

// PassGate runs the one instruction at the gate that Run stopped at.
func (m *Machine) PassGate() Stop { return m.run(m.Steps+1, true) }

// Retire counts the step that the machine's owner did for it, and goes on at next.
func (m *Machine) Retire(next uint64) {
	m.Steps++
	m.PC, m.jumped = next, false
}

func (m *Machine) run(limit uint64, passGate bool) (stop Stop) {
	m.isAtGate = false
	if fault := Catch(func() { stop = m.runBlocks(limit, passGate) }); fault != nil {
		fault.WildStack = m.isWildStack(fault)
		return Stop{Kind: StopFault, Fault: fault}
	}
	return stop
}

func (m *Machine) runBlocks(limit uint64, passGate bool) Stop {
	var from *uop // the branch that led here
	for m.Steps < limit {
		if m.code.microOps > maxCachedMicroOps {
			m.dropCode()
			from = nil
		}
		if m.Resident() > MaxResident {
			return Stop{Kind: StopMemory}
		}
		if !passGate && m.gates[m.PC] {
			return m.stopAtGate()
		}
		block, stop := m.nextBlock(limit, from)
		if block == nil {
			return stop
		}
		if from, stop = m.runFrom(block, limit); stop.Kind != running {
			return stop
		}
	}
	return Stop{Kind: StopLimit}
}

func (m *Machine) stopAtGate() Stop {
	m.writer, m.isAtGate = stampAt(m.Steps+1, m.sites.number(m.PC)), true
	if m.probe != nil && m.probe.Match(m.PC, nil) {
		m.probe.Hit()
	}
	return Stop{Kind: StopGate}
}

// nextBlock finds what to run at the program counter without passing limit, and links from to it.
func (m *Machine) nextBlock(limit uint64, from *uop) (*uop, Stop) {
	if limit-m.Steps > 1 {
		decoded := m.code.decoded
		block, stop := m.blockAt(m.code.blocks, MaxBlockLength)
		if block == nil {
			return nil, stop
		}
		if m.StopAtNewCode && m.code.decoded != decoded {
			return nil, Stop{Kind: StopNewCode}
		}
		m.hot.jumps[m.PC%jumpCacheSize] = jumpEntry{m.PC, block}
		if from != nil && from.disp == m.PC {
			from.taken = block
		}
		if from != nil && from.imm == m.PC {
			from.next = block
		}
		if m.Steps+uint64(block.ticks/tick) <= limit {
			return block, Stop{}
		}
	}
	return m.blockAt(m.code.singles, 1)
}

// runFrom runs blocks for as long as they are linked, and returns the branch that was not.
func (m *Machine) runFrom(u *uop, limit uint64) (*uop, Stop) {
	m.hot.clock, m.hot.limit, m.code.dropped = m.Steps*tick+uint64(u.ticks), limit*tick, false
	for {
		var why exit
		if u, why = m.runHot(u); why == exitBranch {
			m.Steps, m.PC = m.hot.clock/tick, m.hot.address
			m.jumped = u.inst.Op == x86.JMP || u.inst.Op != x86.RET && m.PC != u.inst.next
			return u, Stop{}
		}
		// From here the machine is as a handler or a fault must find it: at this instruction.
		m.writer = m.hot.clock + u.stamp
		m.Steps, m.PC = m.writer/tick-1, u.inst.pc
		switch {
		case u.plain == opHandler:
			u.inst.handle(m, &u.inst.Inst) // not by runSlow, since copying its Stop costs as much as most handlers
		case why == exitSlow:
			switch left, stop := m.runSlow(u); {
			case stop.Kind != running:
				return nil, stop
			case left:
				m.Steps++
				return nil, Stop{}
			}
		case m.serveMiss(u):
			continue
		}
		if m.code.dropped || m.Resident() > MaxResident {
			u = m.restOfInstruction(u)
		} else {
			u = following(u)
		}
	}
}

func following(u *uop) *uop { return (*uop)(unsafe.Add(unsafe.Pointer(u), unsafe.Sizeof(*u))) }

// restOfInstruction returns a block that finishes u's instruction and then comes
// out, for when the rest of the running block may have been overwritten.
func (m *Machine) restOfInstruction(u *uop) *uop {
	m.hot.clock, m.hot.limit = m.writer&^(tick-1), 0
	var rest []uop
	for current := u.inst; !u.endsBlock && following(u).inst == current; {
		u = following(u)
		rest = append(rest, *u)
		rest[len(rest)-1].code, rest[len(rest)-1].stamp = u.plain, m.writer%tick
	}
	rest = append(rest, uop{code: opJump, plain: opJump, disp: u.inst.next, inst: u.inst, endsBlock: true})
	return &rest[0]
}

// runSlow does a micro-op that the hot loop would not. left means that it was a branch, and has been taken.
func (m *Machine) runSlow(u *uop) (left bool, stop Stop) {
	operand := m.operand(u.src)
	switch u.plain {
	case opTrap:
		return false, trap(u.inst)
	case opProbe:
		m.probe.Hit()
	case opFence:
		m.breach(u)
	case opStackPointerMoved:
		m.stackPointerMoved(m.wrap(operand + u.imm))
	case opRequireCanonical:
		RequireCanonical(operand)
	case opCallByHand:
		m.callByHand(operand+u.imm, u.inst.next)
	case opCall32, opCall64:
		m.enterFrame(u.disp, u.imm)
		left = true
	case opCallIndirect32, opCallIndirect64:
		m.enterFrame(operand, u.imm)
		left = true
	case opReturn32, opReturn64:
		m.leaveFrame(operand, int(u.imm))
		left = true
	case opJumpIndirect:
		m.jumpOut(operand)
		left = true
	}
	return left, Stop{}
}

func (m *Machine) operand(index uint8) uint64 {
	if index >= zero {
		return m.scratch[index-zero]
	}
	return m.R[index]
}

// serveMiss deals with an access that the TLB did not cover. It reports whether u must be tried again.
func (m *Machine) serveMiss(u *uop) (retry bool) {
	address, info := m.wrap(m.hot.address), opcodeInfos[u.plain]
	access := program.Write
	if info.access == loads {
		access = program.Read
	}
	if m.fillTLB(address, access) && address == m.hot.address && m.Resident() <= MaxResident {
		return true
	}

	// Run u alone against a copy of the bytes, and do the real access around it.
	staged := m.hot.stage[:info.size]
	m.Require(address, uint64(info.size), access)
	if info.access == loads || info.access == loadsToUpdate || info.access == updates {
		m.Read(address, staged)
	}
	read, write := m.tlb.readEntry(address), m.tlb.writeEntry(address)
	oldRead, oldWrite := *read, *write
	base, data := m.hot.address, unsafe.Pointer(&m.hot.stage)
	*read, *write = readEntry{base, data}, writeEntry{base: base, data: data}
	m.hot.alone[0], m.hot.alone[1].code = *u, opResume
	m.hot.alone[0].code = u.plain
	m.runHot(&m.hot.alone[0])
	*read, *write = oldRead, oldWrite

	switch info.access {
	case stores, updates:
		m.writeAs(address, staged, m.writer, true)
	case pushes:
		m.writeAs(address, staged, m.writer, false)
	case pushesReturn:
		m.writeAs(address, staged, m.writer|guarded, false)
	}
	return false
}
