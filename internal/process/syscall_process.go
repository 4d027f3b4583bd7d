package process

import (
	"encoding/binary"
	"slices"

	"stackglass/internal/i18n"
	"stackglass/internal/libcdecl"
	"stackglass/internal/machine"
	"stackglass/internal/x86"
)

const (
	processID = 4242
	userID    = 1000
)

func always(result int64) func(*request) int64 { return func(*request) int64 { return result } }

func sysExit(r *request) int64 {
	r.exit(r.arg[0])
	return 0
}

func refuseProcess(r *request) int64 {
	r.refuse(i18n.M("process.no-processes", "Name", r.name))
	return libcdecl.ENOSYS.Result()
}

func refuseProgram(r *request) int64 {
	r.refuse(i18n.M("process.no-programs", "Name", r.name))
	return libcdecl.EACCES.Result()
}

func refuseNetwork(r *request) int64 {
	r.refuse(i18n.M("process.no-network", "Name", r.name))
	return libcdecl.EACCES.Result()
}

func (p *Process) processorName() string {
	if p.Machine.Bits == 32 {
		return "i686"
	}
	return "x86_64"
}

func sysUname(r *request) int64 {
	const fieldSize = 65
	fields := []string{"Linux", "stackglass", "6.1.0", "#1", r.processorName(), "(none)"}
	data := make([]byte, fieldSize*len(fields))
	for i, text := range fields {
		copy(data[i*fieldSize:], text)
	}
	r.Machine.Write(r.arg[0], data)
	return 0
}

// sysSysinfo gives the uptime, the total and the free memory, one process, and a unit of one byte.
func sysSysinfo(r *request) int64 {
	free := machine.MaxResident - min(r.Machine.Resident(), machine.MaxResident)
	fields := [16]uint64{0: r.now(lastClock) / second, 4: machine.MaxResident, 5: free, 10: 1, 13: 1}
	r.store(r.arg[0], r.word, fields[:12+16/r.word]...)
	return 0
}

// mix is the output function of SplitMix64.
func mix(x uint64) uint64 {
	x *= 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// randomBytes returns the next bytes of a sequence that is the same in every run.
func (p *Process) randomBytes(count uint64) []byte {
	data := make([]byte, 0, count+8)
	for uint64(len(data)) < count {
		p.randomWords++
		data = binary.LittleEndian.AppendUint64(data, mix(p.randomWords))
	}
	return data[:count]
}

func sysGetrandom(r *request) int64 {
	data := r.randomBytes(min(r.arg[1], maxDeviceRead))
	r.Machine.Write(r.arg[0], data)
	return int64(len(data))
}

func sysGetrlimit(r *request) int64 { return r.storeLimit(r.int(0), r.arg[1], r.word) }

func sysPrlimit(r *request) int64 {
	switch {
	case r.arg[2] != 0:
		return r.unsupportedUse()
	case r.arg[3] == 0:
		return 0
	}
	return r.storeLimit(r.int(1), r.arg[3], 8)
}

func (r *request) storeLimit(resource int, address uint64, size int) int64 {
	const stackResource, descriptorResource, resourceCount = 3, 7, 16
	limit := ^uint64(0)
	switch stack := r.Machine.Stack(); {
	case uint(resource) >= resourceCount:
		return libcdecl.EINVAL.Result()
	case resource == stackResource:
		limit = stack.Base - stack.Low
	case resource == descriptorResource:
		limit = MaxDescriptors
	}
	r.store(address, size, limit, limit)
	return 0
}

func sysArchPrctl(r *request) int64 {
	const setGS, setFS, getFS, getGS = 0x1001, 0x1002, 0x1003, 0x1004
	m, code := r.Machine, r.int(0)
	base, segment := &m.FSBase, x86.FS
	if code == setGS || code == getGS {
		base, segment = &m.GSBase, x86.GS
	}
	switch {
	case r.word == 4 || code < setGS || code > getGS:
		return libcdecl.EINVAL.Result()
	case code >= getFS:
		r.store(r.arg[1], r.word, *base)
	case r.arg[1] >= userTop(r.word):
		return libcdecl.EPERM.Result()
	default:
		*base, m.Selectors[segment.Number()] = r.arg[1], 0
	}
	return 0
}

func sysSetThreadArea(r *request) int64 {
	const anyEntry, notPresent = -1, 0x20
	m, fields := r.Machine, r.load(r.arg[0], 4, 4) // entry number, base, limit, flags
	index := int(int32(fields[0])) - machine.FirstTLSEntry
	if int32(fields[0]) == anyEntry {
		if index = slices.Index(m.TLS[:], machine.Descriptor{}); index < 0 {
			return libcdecl.ESRCH.Result()
		}
		r.store(r.arg[0], 4, uint64(index+machine.FirstTLSEntry))
	}
	if index < 0 || index >= len(m.TLS) {
		return libcdecl.EINVAL.Result()
	}
	m.TLS[index] = machine.Descriptor{}
	if fields[3]&notPresent == 0 {
		m.TLS[index] = machine.Descriptor{Present: true, Base: fields[1]}
	}
	// The kernel reloads a register that already names the entry.
	for segment, base := range map[x86.Reg]*uint64{x86.FS: &m.FSBase, x86.GS: &m.GSBase} {
		if int(m.Selectors[segment.Number()]>>3) == index+machine.FirstTLSEntry {
			*base = m.TLS[index].Base
		}
	}
	return 0
}

// sysFutex serves the only thread: there is nobody to wake, and nobody to wake it.
func sysFutex(r *request) int64 {
	const wait, wake, operationMask = 0, 1, 0x7f
	switch operation := r.arg[1] & operationMask; {
	case operation == wake:
		return 0
	case operation == wait && int(int32(r.Machine.Load(r.arg[0], 4))) != r.int(2):
		return libcdecl.EAGAIN.Result()
	}
	return r.unsupportedUse()
}

func sysKill(r *request) int64   { return r.signal(r.int(0), r.int(1)) }
func sysTgkill(r *request) int64 { return r.signal(r.int(1), r.int(2)) }

const lastSignal = 64

// signal takes a signal's default action, since no handler is ever installed.
func (r *request) signal(target, signal int) int64 {
	const child, stop, backgroundOutput, urgent, windowChanged = 17, 19, 22, 23, 28
	switch {
	case uint(signal) > lastSignal:
		return libcdecl.EINVAL.Result()
	case target != 0 && target != processID:
		return libcdecl.ESRCH.Result()
	case signal >= stop && signal <= backgroundOutput:
		return r.unsupportedUse()
	case signal != 0 && (signal < child || signal > urgent) && signal != windowChanged:
		r.kill(signal, i18n.M("process.signalled", "Number", signal))
	}
	return 0
}

func sysSigaction(r *request) int64 {
	const defaultAction, maskSize = 0, 8
	switch {
	case r.int(0) <= 0 || r.int(0) > lastSignal:
		return libcdecl.EINVAL.Result()
	case r.arg[1] != 0 && r.Machine.Load(r.arg[1], r.word) != defaultAction:
		r.refuse(i18n.M("process.no-handlers", "Name", r.name))
		return libcdecl.ENOSYS.Result()
	case r.arg[2] != 0:
		r.Machine.Write(r.arg[2], make([]byte, 3*r.word+maskSize))
	}
	return 0
}

// sysSigprocmask blocks nothing, since no signal ever comes from outside.
func sysSigprocmask(r *request) int64 {
	if r.arg[2] != 0 {
		r.store(r.arg[2], 8, 0)
	}
	return 0
}
