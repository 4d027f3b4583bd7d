package machine

import (
	"encoding/binary"

	"stackglass/internal/program"
	"stackglass/internal/softfloat"
	"stackglass/internal/x86"
)

// The sizes of the images of the state in memory. In all of them the opcode, the
// data pointer and the selectors are zeros, as on recent Intel processors.
const (
	environmentSize = 28
	savedSize       = environmentSize + 8*softfloat.ExtendedSize
	fxSize          = 512
	fxStack         = 32  // where the x87 registers start in fxsave's image
	fxVectors       = 160 // and the xmm registers
)

// x87Control returns the handler of an instruction that manages the unit rather than computes.
func x87Control(in *x86.Inst) handler {
	switch in.Op {
	case x86.FWAIT:
		return func(m *Machine, _ *x86.Inst) { m.wait() }
	case x86.FNINIT:
		return func(m *Machine, _ *x86.Inst) { m.initializeX87() }
	case x86.FNCLEX:
		return func(m *Machine, _ *x86.Inst) { m.status &= c3 | c2 | c1 | c0 }
	case x86.FNSTSW:
		return func(m *Machine, in *x86.Inst) { m.write(in, &in.Args[0], uint64(m.FloatStatus())) }
	case x86.FNSTCW:
		return func(m *Machine, in *x86.Inst) { m.write(in, &in.Args[0], uint64(m.FloatControl)) }
	case x86.FLDCW:
		return func(m *Machine, in *x86.Inst) {
			m.wait()
			m.setControl(uint16(m.read(in, &in.Args[0])))
		}
	case x86.FNOP, x86.FFREE, x86.FFREEP, x86.FINCSTP, x86.FDECSTP:
		return (*Machine).manageStack
	case x86.FNSTENV, x86.FNSAVE:
		return (*Machine).saveX87
	case x86.FLDENV, x86.FRSTOR:
		return (*Machine).restoreX87
	case x86.FXSAVE, x86.FXSAVE64:
		return (*Machine).saveFloatUnit
	case x86.FXRSTOR, x86.FXRSTOR64:
		return (*Machine).restoreFloatUnit
	}
	return nil
}

func (f *x87) initializeX87() { *f = x87{stack: f.stack, FloatControl: defaultControl} }

func (f *x87) setControl(word uint16) { f.FloatControl = word&0x1f3f | 0x40 }

func (f *x87) setStatus(word uint16) {
	f.top, f.status = uint8(word>>topShift&7), word&^(7<<topShift|errorSummary)
}

func (m *Machine) manageStack(in *x86.Inst) {
	m.wait()
	m.lastPC = m.PC
	switch in.Op {
	case x86.FFREE, x86.FFREEP:
		m.free(in.Args[0].Reg.Number())
		m.pop(popsOf(in.Op))
	case x86.FINCSTP:
		m.top, m.status = (m.top+1)&7, m.status&^c1
	case x86.FDECSTP:
		m.top, m.status = (m.top-1)&7, m.status&^c1
	}
}

// The tags, of which the tag word has one for each physical register.
const (
	validTag = iota
	zeroTag
	specialTag
	emptyTag
)

func (f *x87) tagWord() (word uint16) {
	for n, value := range f.stack {
		tag := uint16(specialTag)
		switch class := value.Number().Class(); {
		case f.inUse>>n&1 == 0:
			tag = emptyTag
		case class == softfloat.NormalClass:
			tag = validTag
		case class == softfloat.ZeroClass:
			tag = zeroTag
		}
		word |= tag << (2 * n)
	}
	return word
}

// putStack writes st0 to st7, a stride apart.
func (f *x87) putStack(image []byte, stride int) {
	for i := range f.stack {
		value, _ := f.ST(i)
		*(*[softfloat.ExtendedSize]byte)(image[i*stride:]) = value.Bytes()
	}
}

func (f *x87) takeStack(image []byte, stride int) {
	for i := range f.stack {
		f.stack[(int(f.top)+i)&7] = softfloat.FromBytes(image[i*stride:])
	}
}

func (m *Machine) saveX87(in *x86.Inst) {
	const unused = 0xffff0000
	var image [savedSize]byte
	for i, word := range [...]uint32{
		unused | uint32(m.FloatControl), unused | uint32(m.FloatStatus()), unused | uint32(m.tagWord()), uint32(m.lastPC), 6: unused,
	} {
		binary.LittleEndian.PutUint32(image[4*i:], word)
	}
	if address := m.Address(in, &in.Args[0]); in.Op == x86.FNSTENV {
		m.Write(address, image[:environmentSize])
		m.FloatControl |= uint16(softfloat.Exceptions)
	} else {
		m.putStack(image[environmentSize:], softfloat.ExtendedSize)
		m.Write(address, image[:])
		m.initializeX87()
	}
}

func (m *Machine) restoreX87(in *x86.Inst) {
	m.wait()
	image := make([]byte, savedSize)
	if in.Op == x86.FLDENV {
		image = image[:environmentSize]
	}
	m.Read(m.Address(in, &in.Args[0]), image)
	word := func(i int) uint32 { return binary.LittleEndian.Uint32(image[4*i:]) }
	m.setControl(uint16(word(0)))
	m.setStatus(uint16(word(1)))
	m.inUse, m.lastPC = 0, uint64(word(3))
	for n := range m.stack {
		m.inUse |= uint8(bit(word(2)>>(2*n)&3 != emptyTag)) << n
	}
	if in.Op == x86.FRSTOR {
		m.takeStack(image[environmentSize:], softfloat.ExtendedSize)
	}
}

// fxImage returns what fxsave writes in bits-wide code. It leaves the rest of its 512 bytes alone.
func (f *FloatUnit) fxImage(bits, pointerSize int) []byte {
	image := make([]byte, fxVectors, fxSize)
	binary.LittleEndian.PutUint16(image, f.FloatControl)
	binary.LittleEndian.PutUint16(image[2:], f.FloatStatus())
	image[4] = f.inUse
	binary.LittleEndian.PutUint64(image[8:], x86.Truncate(f.lastPC, pointerSize))
	binary.LittleEndian.PutUint32(image[24:], f.MXCSR)
	binary.LittleEndian.PutUint32(image[28:], validMXCSR)
	f.putStack(image[fxStack:], 16)
	for _, v := range f.XMM[:bits/4] {
		image = binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(image, v[0]), v[1])
	}
	return image
}

func (f *FloatUnit) setFXImage(image []byte, bits, pointerSize int) {
	f.setMXCSR(binary.LittleEndian.Uint32(image[24:]))
	f.setControl(binary.LittleEndian.Uint16(image))
	f.setStatus(binary.LittleEndian.Uint16(image[2:]))
	f.inUse, f.lastPC = image[4], x86.Truncate(binary.LittleEndian.Uint64(image[8:]), pointerSize)
	f.takeStack(image[fxStack:], 16)
	for n := range bits / 4 {
		f.XMM[n] = vectorOf(image[fxVectors+16*n:])
	}
}

// fxOperand returns the address of the image, and the size of the pointers in it.
func (m *Machine) fxOperand(in *x86.Inst, access program.Permission) (address uint64, pointerSize int) {
	address = m.Address(in, &in.Args[0])
	requireAligned(address, fxSize, access)
	m.Require(address, fxSize, access)
	if in.Op == x86.FXSAVE64 || in.Op == x86.FXRSTOR64 {
		return address, 8
	}
	return address, 4
}

func (m *Machine) saveFloatUnit(in *x86.Inst) {
	address, pointerSize := m.fxOperand(in, program.Write)
	m.Write(address, m.fxImage(m.Bits, pointerSize))
}

func (m *Machine) restoreFloatUnit(in *x86.Inst) {
	address, pointerSize := m.fxOperand(in, program.Read)
	var image [fxSize]byte
	m.Read(address, image[:])
	m.setFXImage(image[:], m.Bits, pointerSize)
}
