package machine

import (
	"math/rand"
	"slices"
	"strings"
	"testing"

	"stackglass/internal/x86"
	"stackglass/internal/x86/x86test"
)

// stopsByName lists what is not run, besides all that has a VEX prefix or an MMX register.
const stopsByName = `adcx adox aesdec aesdeclast aesenc aesenclast aesimc aeskeygenassist pclmulqdq
	bndcl bndcn bndcu bndldx bndmk bndmov bndstx clflushopt prefetchwt1 movntsd movntss emms cvtpi2pd cvtpi2ps
	rdrand rdseed rdpmc rdpkru wrpkru monitor mwait xabort xbegin xend xtest xgetbv xsetbv
	xrstor xrstor64 xrstors xrstors64 xsave xsave64 xsavec xsavec64 xsaveopt xsaveopt64 xsaves xsaves64
	arpl lar lsl verr verw lds les lfs lgs lss lcall ljmp lret iret iretd iretq
	clac stac invpcid sgdt sidt sldt smsw str sysenter sysexit`

// nameToStopBy returns "" for a form that runs.
func nameToStopBy(form *x86.Form) string {
	name, first := form.Op.String(), form.Arg(0)
	usesMMX := first.Reg == x86.MM0 || form.Arg(1).Reg == x86.MM0
	switch {
	case form.IsVEX() || usesMMX || slices.Contains(strings.Fields(stopsByName), name):
		return name
	case form.Op == x86.RET && form.NeedsSize16(), form.Op == x86.CALL && (form.NeedsSize16() || first.Size == 2):
		return "o16 " + name
	}
	return ""
}

func TestEveryFormRunsOrStopsByName(t *testing.T) {
	forEachWidth(t, func(t *testing.T, bits int) {
		m, r, tr := newTrialMachine(bits), rand.New(rand.NewSource(1)), new(trial)
		for _, form := range x86test.Forms(bits) {
			for range 4 {
				in := x86test.Random(r, form, codeStart, bits)
				code, err := x86.Encode(in, codeStart, bits)
				if err != nil {
					t.Fatal(in.String(), err)
				}
				tr.prepare(r, code, bits)
				tr.run(m)

				if want := nameToStopBy(form); tr.stop.Name != want {
					t.Errorf("%s stops as %q, want %q", in.String(), tr.stop.Name, want)
				}
				if fault := tr.stop.Fault; fault != nil && fault.Kind == InvalidInstruction && !tr.is(x86.UD1, x86.UD2, x86.RSM) {
					t.Errorf("%s is taken for no instruction", in.String())
				}
			}
		}
	})
}

// register returns a general register, or from 16 on an xmm register, as x86.RegSet numbers them.
func (w *world) register(n int) vector {
	if n < 16 {
		return vector{w.r[n]}
	}
	return vectorOf(w.fx[fxVectors+16*(n-16):])
}

func TestUsageCoversWhatAnInstructionTouches(t *testing.T) {
	forEachWidth(t, func(t *testing.T, bits int) {
		m, r, tr, other := newTrialMachine(bits), rand.New(rand.NewSource(1)), new(trial), new(trial)
		for _, form := range chosenForms(bits) {
			for range 4 {
				tr.prepare(r, randomCode(r, form, bits), bits)
				if tr.run(m); tr.stop.Kind != StopLimit || tr.is(x86.RDTSC, x86.RDTSCP) {
					continue
				}
				usage := tr.in.Usage()
				*other = *tr
				for n := range bits / 4 {
					unused := ^(usage.Reads | usage.Writes) >> n
					other.before.r[n] ^= uint64(unused&1) * 0x5a5a5a5a
					other.before.fx[fxVectors+16*n+3] ^= byte(unused>>16&1) * 0xff
				}
				other.run(m)
				same := tr.after.pc == other.after.pc && tr.after.flags == other.after.flags && tr.after.memory == other.after.memory
				for n := range 32 {
					if usage.Writes>>n&1 != 0 {
						same = same && tr.after.register(n) == other.after.register(n)
					} else if tr.after.register(n) != tr.before.register(n) {
						t.Errorf("%s writes %v, which Usage leaves out", tr.in.String(), x86.RegSet(1<<n).Regs(bits/8))
					}
				}
				if !same {
					t.Errorf("%s reads more than %v", tr.in.String(), usage.Reads.Regs(bits/8))
				}
			}
		}
	})
}

func FuzzRun(f *testing.F) {
	r := rand.New(rand.NewSource(1))
	for i := range 300 {
		bits := 32 << (i % 2)
		forms := x86test.Forms(bits)
		var code []byte
		for range 4 {
			code = append(code, mutated(r, randomCode(r, oneOf(r, forms...), bits), bits)...)
		}
		f.Add(code, r.Int63(), bits == 64)
	}
	f.Fuzz(func(t *testing.T, code []byte, seed int64, is64 bool) {
		const limit = 200
		m, tr := newTrialMachine(32<<bit(is64)), new(trial)
		tr.prepare(rand.New(rand.NewSource(seed)), slices.Clone(code), m.Bits)
		m.enterWorld(&tr.before)
		m.Poke(codeStart, code[:min(len(code), PageSize/2)])
		stop := m.Run(limit)
		if (stop.Kind == StopLimit) != (m.Steps == limit) || (stop.Kind == StopUnsupported) != (stop.Name != "") || m.env != 0 {
			t.Errorf("%+v after %d steps, with arithmetic modes %x", stop, m.Steps, m.env)
		}
	})
}

// TestBlocksAgreeWithSingleSteps carries the comparison with the real processor, which is of single steps, over to fused code.
func TestBlocksAgreeWithSingleSteps(t *testing.T) {
	common := strings.Fields("mov add sub cmp test and or xor lea push pop inc dec imul shl shr sar adc movzx je jl jb setg cmovl")
	forEachWidth(t, func(t *testing.T, bits int) {
		r, tr, all := rand.New(rand.NewSource(1)), new(trial), chosenForms(bits)
		usual := slices.DeleteFunc(slices.Clone(all), func(f *x86.Form) bool { return !slices.Contains(common, f.Op.String()) })
		stepped, straight := newTrialMachine(bits), newTrialMachine(bits)
		for range 20 * *casesPerForm {
			tr.prepare(r, []byte{0x50}, bits)
			tr.before.r[BP] = dataStart + PageSize
			stepped.enterWorld(&tr.before)
			straight.enterWorld(&tr.before)
			var listing []string
			for range 40 {
				if stepped.R[SP]>>24 == codeStart>>24 || stepped.R[BP]>>24 == codeStart>>24 {
					break // it would read the code, which is still growing
				}
				in := x86test.Random(r, oneOf(r, oneOf(r, usual, usual, usual, all)...), stepped.PC, bits)
				if o := in.MemoryOperand(); o != nil {
					*o = x86.Mem(int(o.Size), x86.GPR(BP, bits/8), int64(4*r.Intn(16)-32))
				} else if in.Args[0].Kind == x86.Target {
					in.Args[0] = x86.To(stepped.PC + 8)
				}
				code, err := x86.Encode(in, stepped.PC, bits)
				if err != nil || in.Op.IsBranch() && in.Args[0].Kind != x86.Target || in.Op == x86.RET || in.Op.StringSize() != 0 {
					continue
				}
				pc := stepped.PC
				if stepped.Poke(pc, code); stepped.Run(stepped.Steps+1).Kind == StopLimit {
					straight.Poke(pc, code)
					listing = append(listing, in.String())
				}
			}
			straight.Poke(stepped.PC, []byte{0xcc})
			straight.Run(stepped.Steps + 1000)
			var ours, theirs [dataSize]byte
			stepped.Peek(dataStart, ours[:])
			straight.Peek(dataStart, theirs[:])
			if straight.Steps != stepped.Steps || straight.R != stepped.R || straight.Flags() != stepped.Flags() ||
				straight.FloatUnit != stepped.FloatUnit || ours != theirs {
				t.Fatalf("%s\nstraight: %x %x\nstepped:  %x %x", strings.Join(listing, "\n"), straight.R, straight.Flags(), stepped.R, stepped.Flags())
			}
		}
	})
}
