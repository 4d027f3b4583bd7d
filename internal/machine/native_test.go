package machine

import (
	"cmp"
	"flag"
	"fmt"
	"io"
	"math/rand"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"stackglass/internal/abi"
	"stackglass/internal/program"
	"stackglass/internal/testtool"
	"stackglass/internal/x86"
	"stackglass/internal/x86/x86test"
)

var (
	casesPerForm = flag.Int("cases", 16, "cases of each instruction form to compare with the real processor")
	caseSeed     = flag.Int64("seed", 1, "seed of those cases")
	onlyOps      = flag.String("ops", "", "compare only these mnemonics, separated by commas")
)

// The memory of testdata/native.c. A read-only page follows the data, and nothing comes before it.
const (
	codePageStart = 0x10000000
	codeStart     = codePageStart + 0x800
	dataStart     = 0x20000000
	dataSize      = 2 * PageSize
)

// world is all that an instruction can see or change, laid out as testdata/native.c has it.
type world struct {
	fx                                      [fxSize]byte
	r                                       [16]uint64
	pc, flags, fsBase, gsBase, faultAddress uint64
	selectors                               [6]uint16
	signal, vector                          uint16
	code                                    [24]byte
	memory                                  [dataSize]byte
}

func (w *world) bytes() []byte { return unsafe.Slice((*byte)(unsafe.Pointer(w)), unsafe.Sizeof(*w)) }

func (w *world) floats(bits int) (f FloatUnit) {
	f.setFXImage(w.fx[:], bits, 8)
	return f
}

// trial is one instruction in one world, and what our machine made of it.
type trial struct {
	bits          int
	in            x86.Inst // as we decode it; zero if we do not
	before, after world
	stop          Stop
}

func newTrialMachine(bits int) *Machine {
	m := New(abi.Default(bits))
	m.Map(Region{Start: codePageStart, End: codePageStart + PageSize, Permission: program.Read | program.Execute})
	m.Map(Region{Start: dataStart, End: dataStart + dataSize, Permission: program.Read | program.Write})
	m.Map(Region{Start: dataStart + dataSize, End: dataStart + dataSize + PageSize, Permission: program.Read})
	m.Track(dataStart+PageSize, dataStart+dataSize) // stores to stamped pages take other paths
	return m
}

func (m *Machine) enterWorld(w *world) {
	m.Poke(codeStart, w.code[:])
	m.Poke(dataStart, w.memory[:])
	m.R, m.PC, m.FloatUnit = w.r, w.pc, w.floats(m.Bits)
	m.SetFlags(uint32(w.flags))
	m.Segments = Segments{Selectors: w.selectors, FSBase: w.fsBase, GSBase: w.gsBase}
	if m.Bits == 32 {
		m.TLS = [3]Descriptor{{true, w.fsBase}, {true, w.gsBase}}
	}
	m.StartStack(dataStart, dataStart+dataSize)
}

func (tr *trial) run(m *Machine) {
	m.enterWorld(&tr.before)
	tr.stop = m.Run(m.Steps + 1)
	w := &tr.after
	w.r, w.pc, w.flags, w.selectors, w.fsBase, w.gsBase = m.R, m.PC, uint64(m.Flags()), m.Selectors, m.FSBase, m.GSBase
	copy(w.fx[:], m.fxImage(m.Bits, 8))
	m.Peek(dataStart, w.memory[:])
	if w.signal = 0; tr.stop.Kind == StopFault {
		w.signal, w.faultAddress = uint16(tr.stop.Fault.Signal()), tr.stop.Fault.Address
	}
}

func (tr *trial) String() string {
	w, f := &tr.before, tr.before.floats(tr.bits)
	var text strings.Builder
	fmt.Fprintf(&text, "%s  [% x]\n  registers %x flags %x", tr.in.String(), w.code[:cmp.Or(tr.in.Len, x86.MaxLen)], w.r[:tr.bits/4], w.flags)
	for _, o := range tr.in.Operands() {
		if o.Reg.Class() == x86.XMM {
			fmt.Fprintf(&text, "\n  %v %016x mxcsr %x", o.Reg, f.XMM[o.Reg.Number()], f.MXCSR)
		} else if at := w.address(tr.bits, &tr.in, &o) - dataStart; o.Kind == x86.Memory && at < dataSize {
			fmt.Fprintf(&text, "\n  at %x: % x", dataStart+at, w.memory[at:min(at+uint64(o.Size), dataSize)])
		}
	}
	if isX87(tr.in.Op) {
		fmt.Fprintf(&text, "\n  control %04x status %04x", f.FloatControl, f.FloatStatus())
		for i := range f.stack {
			if value, inUse := f.ST(i); inUse {
				fmt.Fprintf(&text, " st%d=%04x:%016x", i, value.SignExponent, value.Mantissa)
			}
		}
	}
	return text.String()
}

// judge runs trials on the real processor too, a batch at a time, and reports where they differ.
type judge struct {
	t        *testing.T
	m        *Machine
	input    io.Writer
	output   io.Reader
	batch    []trial
	reported map[string]int
	cases    int
	faults   int
}

func newJudge(t *testing.T, bits int) *judge {
	testtool.NeedGCC32(t)
	harness := filepath.Join(t.TempDir(), "native")
	testtool.Run(t, ".", "gcc", fmt.Sprint("-m", bits), "-O1", "-Wall", "-Werror", "-static", "-nostdlib", "-ffreestanding", "-fno-pie",
		"-fno-stack-protector", "-mgeneral-regs-only", "-mno-red-zone", "-Wl,-Ttext-segment=0x8000000", "-o", harness, "testdata/native.c")
	command := exec.Command(harness)
	input, _ := command.StdinPipe()
	output, _ := command.StdoutPipe()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		input.Close()
		output.Close()
		_ = command.Wait() // had it died, a read would have failed
	})
	return &judge{t: t, m: newTrialMachine(bits), input: input, output: output, batch: make([]trial, 0, 64), reported: map[string]int{}}
}

// try makes a trial of some code. It reports whether that can be compared, and if so queues it.
func (j *judge) try(r *rand.Rand, code []byte) bool {
	tr := &j.batch[:len(j.batch)+1][len(j.batch)]
	tr.prepare(r, code, j.m.Bits)
	if tr.run(j.m); !tr.canBeCompared() {
		return false
	}
	if j.batch = j.batch[:len(j.batch)+1]; len(j.batch) == cap(j.batch) {
		j.flush()
	}
	return true
}

func (j *judge) flush() {
	sent := make(chan struct{})
	go func() {
		defer close(sent)
		for i := range j.batch {
			_, _ = j.input.Write(j.batch[i].before.bytes()) // if it fails, so does the read
		}
	}()
	var native world
	for i := range j.batch {
		tr := &j.batch[i]
		if _, err := io.ReadFull(j.output, native.bytes()); err != nil {
			j.t.Fatalf("the harness died at %v\nafter %v", tr, &j.batch[max(i-1, 0)])
		}
		j.cases++
		j.faults += int(bit(native.signal != 0))
		if found := tr.differences(&native); len(found) > 0 {
			const enough = 2
			kind := tr.in.Op.String() + found[0][:3]
			if j.reported[kind]++; j.reported[kind] <= enough {
				j.t.Errorf("%v\n  %s", tr, strings.Join(found, "\n  "))
			}
		}
	}
	<-sent
	j.batch = j.batch[:0]
}

func forEachWidth(t *testing.T, test func(t *testing.T, bits int)) {
	for _, bits := range []int{32, 64} {
		t.Run(fmt.Sprint(bits), func(t *testing.T) {
			t.Parallel()
			test(t, bits)
		})
	}
}

func chosenForms(bits int) (forms []*x86.Form) {
	for _, form := range x86test.Forms(bits) {
		if !form.IsVEX() && (*onlyOps == "" || strings.Contains(","+*onlyOps+",", ","+form.Op.String()+",")) {
			forms = append(forms, form)
		}
	}
	return forms
}

func TestNativeForms(t *testing.T) {
	forEachWidth(t, func(t *testing.T, bits int) {
		j, r, forms := newJudge(t, bits), rand.New(rand.NewSource(*caseSeed)), 0
		for _, form := range chosenForms(bits) {
			if nameToStopBy(form) != "" || slices.Contains([]x86.Op{x86.CPUID, x86.RDTSC, x86.RDTSCP, x86.SYSCALL}, form.Op) {
				continue
			}
			forms++
			const patience = 100
			for compared, tries := 0, 0; compared < *casesPerForm; tries++ {
				if tries > patience*(compared+1) {
					t.Errorf("nothing to compare for %v %+v", form.Op, form.Arg(0))
					break
				}
				compared += int(bit(j.try(r, randomCode(r, form, bits))))
			}
		}
		j.flush()
		t.Logf("%d forms, %d cases, of which %d fault", forms, j.cases, j.faults)
	})
}

// TestNativeOddBytes covers what no assembler emits: stray prefixes, other encodings, and what is no instruction at all.
func TestNativeOddBytes(t *testing.T) {
	forEachWidth(t, func(t *testing.T, bits int) {
		j, r := newJudge(t, bits), rand.New(rand.NewSource(*caseSeed))
		for _, form := range chosenForms(bits) {
			for range *casesPerForm / 2 {
				if code := mutated(r, randomCode(r, form, bits), bits); len(code) <= x86.MaxLen {
					j.try(r, code)
				}
			}
		}
		j.flush()
		t.Logf("%d cases, of which %d fault", j.cases, j.faults)
	})
}
