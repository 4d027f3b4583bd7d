package process

import (
	"encoding/binary"
	"strconv"
	"sync"

	"stackglass/internal/i18n"
	"stackglass/internal/libc"
	"stackglass/internal/libcdecl"
	"stackglass/internal/machine"
	"stackglass/internal/x86"
)

// systemCall is one row of the table. A handler returns what the kernel would,
// or [libc.Wait]. If it touches memory that is not there, the call gives EFAULT.
type systemCall struct {
	number32, number64 int
	prototype          string
	handle             func(*request) int64
}

// absent is the number of a call that one of the widths lacks.
const absent = -1

// request is a system call under way.
type request struct {
	*Process
	name string
	word int // of the interface: int 0x80 is the 32-bit one, even in a 64-bit program
	arg  [6]uint64
	// fromWrapper means that the library's function of the same name made the call, with glibc's structures.
	fromWrapper bool
}

type declaredCall struct {
	*libcdecl.Function
	handle func(*request) int64
}

type callIndex struct {
	byNumber map[[2]int]declaredCall // by word size and number
	byName   map[string]declaredCall
}

var indexOfCalls = sync.OnceValue(func() callIndex {
	index := callIndex{map[[2]int]declaredCall{}, map[string]declaredCall{}}
	for _, row := range systemCalls {
		call := declaredCall{libcdecl.Parse(row.prototype), row.handle}
		index.byName[call.Name] = call
		for word, number := range [...]int{4: row.number32, 8: row.number64} {
			if (word == 4 || word == 8) && number != absent {
				index.byNumber[[2]int{word, number}] = call
			}
		}
	}
	return index
})

var argumentRegisters = [...][6]x86.Reg{
	4: {x86.EBX, x86.ECX, x86.EDX, x86.ESI, x86.EDI, x86.EBP},
	8: {x86.RDI, x86.RSI, x86.RDX, x86.R10, x86.R8, x86.R9},
}

func (p *Process) serveSystemCall(stop machine.Stop) (waits bool) {
	m, r := p.Machine, request{Process: p, word: 4}
	if stop.Kind == machine.StopSyscall {
		r.word = 8
	}
	for i, reg := range argumentRegisters[r.word] {
		r.arg[i] = m.Reg(reg)
	}
	call := numberedCall(r.word, m.R[machine.AX])
	var service *Service
	if p.OnService != nil {
		service = r.describe(call.Function)
	}
	result := r.run(call)
	if result == libc.Wait {
		return true
	}
	exited := p.hasExited()
	if !exited {
		m.R[machine.AX] = x86.Truncate(uint64(result), m.WordSize())
		if stop.Kind == machine.StopSyscall {
			m.R[machine.CX], m.R[x86.R11.Number()] = stop.Next, uint64(m.Flags())
		}
	}
	m.Retire(stop.Next)
	if service == nil {
		return false
	}
	switch errno := libcdecl.ErrnoOf(result); {
	case exited:
		service.Phase = Exited
	case errno != 0:
		service.Result, service.Error = strconv.FormatInt(result, 10), errno.Name()
	default:
		service.Result = libc.Show(m, call.Result, r.word, uint64(result), 0)
	}
	p.OnService(service)
	return false
}

func numberedCall(word int, number uint64) declaredCall {
	n := int(int32(number))
	if call, known := indexOfCalls().byNumber[[2]int{word, n}]; known {
		return call
	}
	return declaredCall{&libcdecl.Function{Name: "#" + strconv.Itoa(n)}, func(r *request) int64 {
		why := i18n.M("process.unknown-call", "Number", n, "Bits", 8*word)
		if meant, known := indexOfCalls().byNumber[[2]int{8, n}]; known && word < r.Machine.WordSize() {
			why = i18n.M("process.call-of-other-width", "Why", why, "Number", n, "Name", meant.Name)
		}
		r.refuse(why)
		return libcdecl.ENOSYS.Result()
	}}
}

func (r *request) run(call declaredCall) (result int64) {
	r.name = call.Name
	if machine.Catch(func() { result = call.handle(r) }) != nil {
		return libcdecl.EFAULT.Result()
	}
	return result
}

func (r *request) describe(f *libcdecl.Function) *Service {
	service := &Service{Name: f.Name, IsSystemCall: true}
	for i, parameter := range f.Parameters {
		service.Arguments = append(service.Arguments, Argument{
			Name: parameter.Name, Reg: argumentRegisters[r.word][i], Size: parameter.Type.Size(r.word),
			Text: libc.Show(r.Machine, parameter.Type, r.word, r.arg[i], r.arg[min(i+1, len(r.arg)-1)]),
		})
	}
	return service
}

func (r *request) refuse(why i18n.Message) { r.note(r.Machine.Steps+1, r.name, why) }

func (r *request) int(i int) int    { return int(int32(r.arg[i])) }
func (r *request) long(i int) int64 { return x86.SignExtend(r.arg[i], r.word) }

func (r *request) path(i int) string { return string(r.Machine.String(r.arg[i], machine.PageSize)) }

// load reads count numbers of one size.
func (r *request) load(address uint64, size, count int) []uint64 {
	values := make([]uint64, count)
	for i := range values {
		values[i] = r.Machine.Load(address+uint64(i*size), size)
	}
	return values
}

// store writes numbers of one size: all of them, or with a fault none.
func (r *request) store(address uint64, size int, values ...uint64) {
	var data []byte
	for _, value := range values {
		data = binary.LittleEndian.AppendUint64(data, value)[:len(data)+size]
	}
	r.Machine.Write(address, data)
}
