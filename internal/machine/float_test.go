package machine

import (
	"encoding/hex"
	"math"
	"strings"
	"testing"

	"stackglass/internal/softfloat"
)

// floatMachine is about to run code, with the stack and frame pointers in the data and the first xmm registers set.
func floatMachine(tb testing.TB, bits int, code string, xmm ...vector) *Machine {
	bytes, err := hex.DecodeString(strings.ReplaceAll(code, " ", "") + "cc")
	if err != nil {
		tb.Fatal(err)
	}
	m := newTrialMachine(bits)
	m.Poke(codeStart, bytes)
	m.PC, m.R[SP], m.R[BP] = codeStart, dataStart+0x100, dataStart+0x200
	for n, v := range xmm {
		m.XMM[n] = v
	}
	m.Track(dataStart, dataStart+dataSize)
	m.StartStack(dataStart, dataStart+dataSize)
	return m
}

func TestX87(t *testing.T) {
	const fld1, fldz, fldpi, three = "d9e8", "d9ee", "d9eb", "6a03 db0424"
	for _, c := range []struct {
		name, code   string
		signExponent uint16
		mantissa     uint64
		status       uint16
		fault        FaultKind
	}{
		{"a third rounds up", fld1 + three + "def9", 0x3ffd, 0xaaaaaaaaaaaaaaab, 0x3a20, Breakpoint},
		{"a third at double precision", "687f020000 d92c24" + fld1 + three + "def9", 0x3ffd, 0xaaaaaaaaaaaaa800, 0x3820, Breakpoint},
		{"the root of three", three + "d9fa", 0x3fff, 0xddb3d742c265539e, 0x3a20, Breakpoint},
		{"pi toward zero", "687f0f0000 d92c24" + fldpi, 0x4000, 0xc90fdaa22168c234, 0x3800, Breakpoint},
		{"the sine of pi, by the x87's own pi", fldpi + "d9fe", 0xbfbf, 0x8000000000000000, 0x3a20, Breakpoint},
		{"pi modulo one", fld1 + fldpi + "d9f8", 0x3ffc, 0x90fdaa22168c2350, 0x7200, Breakpoint},
		{"through a packed decimal", fldpi + "df3424 df2424", 0x4000, 0xc000000000000000, 0x3820, Breakpoint},
		{"an empty stack", "d8c1", 0xffff, 0xc000000000000000, 0x0041, Breakpoint},
		{"a ninth push", strings.Repeat(fld1, 9), 0xffff, 0xc000000000000000, 0x3a41, Breakpoint},
		{"one by zero", fld1 + fldz + "def9", 0x7fff, 0x8000000000000000, 0x3804, Breakpoint},
		{"unmasked, it faults at the next wait", "687b030000 d92c24" + fld1 + fldz + "def9 90 9b", 0, 0, 0xb084, FloatException},
	} {
		m := floatMachine(t, 32, c.code)
		fault := m.Run(100).Fault
		want := softfloat.Extended{Mantissa: c.mantissa, SignExponent: c.signExponent}
		if got, _ := m.ST(0); got != want || m.FloatStatus() != c.status || fault.Kind != c.fault {
			t.Errorf("%s: st0 %x, status %x, fault %d; want %x, %x, %d", c.name, got, m.FloatStatus(), fault.Kind, want, c.status, c.fault)
		}
	}
}

func TestSavedEnvironmentGivesAwayTheProgramCounter(t *testing.T) {
	m := floatMachine(t, 32, "90 d9ee dbe2 d97424f4 58") // nop, fldz, fnclex, fnstenv [esp-12], pop eax
	if m.Run(5); m.R[AX] != codeStart+1 {
		t.Errorf("got %x, want the address of fldz", m.R[AX])
	}
}

func TestPushFloatOverflowsAsFldDoes(t *testing.T) {
	loaded, pushed := floatMachine(t, 32, strings.Repeat("d9e8", 9)), floatMachine(t, 32, "")
	for step := range uint64(9) {
		loaded.Run(step + 1)
		pushed.PushFloat(softfloat.FromFloat64(1))
		if pushed.lastPC = loaded.lastPC; pushed.x87 != loaded.x87 || pushed.FloatDepth() != min(int(step)+1, 8) {
			t.Errorf("push %d: got %x, want %x", step+1, pushed.x87, loaded.x87)
		}
	}
}

func TestSSE(t *testing.T) {
	d := math.Float64bits
	text := func(s string) vector { return vectorOf(append([]byte(s), make([]byte, 16)...)) }
	for _, c := range []struct {
		name, code string
		a, b, want vector
		mxcsr      uint32
		fault      FaultKind
	}{
		{"addsd", "f20f58c1", vector{d(0.1), 7}, vector{d(0.2)}, vector{0x3fd3333333333334, 7}, 0x1fa0, Breakpoint},
		{"0 by 0", "f30f5ec1", vector{}, vector{}, vector{0xffc00000}, 0x1f81, Breakpoint},
		{"minsd of a NaN", "f20f5dc1", vector{0x7ff8 << 48}, vector{d(2)}, vector{d(2)}, 0x1f81, Breakpoint},
		{"roundpd to even", "660f3a09c100", vector{}, vector{d(2.5), d(-3.5)}, vector{d(2), d(-4)}, 0x1fa0, Breakpoint},
		{"cvttpd2dq", "660fe6c1", vector{}, vector{d(-7.9), d(3e9)}, vector{0x80000000fffffff9}, 0x1fa1, Breakpoint},
		{"paddsw", "660fedc1", vector{0x8000_7fff_0001}, vector{0xffff_0001_0002}, vector{0x8000_7fff_0003}, 0x1f80, Breakpoint},
		{"pshufd", "660f70c11b", vector{}, vector{2<<32 | 1, 4<<32 | 3}, vector{3<<32 | 4, 1<<32 | 2}, 0x1f80, Breakpoint},
		{"pcmpistrm", "660f3a62c10c", text("ack"), text("stack, back"), vector{1<<2 | 1<<8}, 0x1f80, Breakpoint},
		{"movaps after a push", "50 0f280424", vector{1, 2}, vector{}, vector{1, 2}, 0x1f80, Misaligned},
		{"unmasked", "68801d0000 0fae1424 f20f5ec1", vector{d(1)}, vector{}, vector{d(1)}, 0x1d80, FloatException},
	} {
		m := floatMachine(t, 64, c.code, c.a, c.b)
		if fault := m.Run(100).Fault; m.XMM[0] != c.want || m.MXCSR != c.mxcsr || fault.Kind != c.fault {
			t.Errorf("%s: xmm0 %x, mxcsr %x, fault %d; want %x, %x, %d", c.name, m.XMM[0], m.MXCSR, fault.Kind, c.want, c.mxcsr, c.fault)
		}
	}
}

func TestWildFramePointerIsABusError(t *testing.T) {
	for code, want := range map[string]int{"c9": SIGBUS, "8b45fc": SIGBUS, "8b03": SIGSEGV, "ff33": SIGSEGV} {
		m := floatMachine(t, 64, code)
		m.R[BP], m.R[BX] = 0x4141414141414141, 0x4141414141414141
		if got := m.Run(1).Fault.Signal(); got != want {
			t.Errorf("%s: got signal %d, want %d", code, got, want)
		}
	}
}

// BenchmarkDoubleLoop is for (i = 1; ; i++) sum += scale * scale / i, as gcc -O0 compiles it. It times one instruction.
func BenchmarkDoubleLoop(b *testing.B) {
	for _, c := range []struct {
		name, code string
		bits       int
	}{
		{"x87", "dd45e8 d8c8 db45fc def9 dd45f0 dec1 dd5df0 8345fc01 837dfc00 75e4", 32},
		{"SSE", "f20f1045e8 f20f59c0 660fefc9 f20f2a4dfc f20f5ec1 f20f104df0 f20f58c1 f20f1145f0 8345fc01 837dfc00 75d2", 64},
	} {
		b.Run(c.name, func(b *testing.B) {
			m := floatMachine(b, c.bits, c.code)
			m.Store(m.R[BP]-24, 8, math.Float64bits(1.1))
			m.Store(m.R[BP]-4, 4, 1)
			b.ResetTimer()
			if stop := m.Run(uint64(b.N)); stop.Kind != StopLimit {
				b.Fatalf("%+v", stop)
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds()/1e6, "Minst/s")
		})
	}
}
