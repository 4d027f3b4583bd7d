package machine

import (
	"cmp"

	"stackglass/internal/x86"
)

// integerLane is what an instruction does to one lane of integers.
type integerLane func(a, b int64) int64

func plus(a, b int64) int64        { return a + b }
func minus(a, b int64) int64       { return a - b }
func times(a, b int64) int64       { return a * b }
func timesHigh(a, b int64) int64   { return a * b >> 16 }
func timesScaled(a, b int64) int64 { return (a*b + 1<<14) >> 15 }
func average(a, b int64) int64     { return (a + b + 1) >> 1 }
func lesser(a, b int64) int64      { return min(a, b) }
func greater(a, b int64) int64     { return max(a, b) }
func isEqual(a, b int64) int64     { return -int64(bit(a == b)) }
func isGreater(a, b int64) int64   { return -int64(bit(a > b)) }
func magnitude(_, b int64) int64   { return max(b, -b) }
func withSignOf(a, b int64) int64  { return a * int64(cmp.Compare(b, 0)) }

// laneType is how a lane's bits are read as a number.
type laneType struct {
	size   int
	signed bool
}

var (
	i8, i16, i32, i64 = laneType{1, true}, laneType{2, true}, laneType{4, true}, laneType{8, true}
	u8, u16, u32      = laneType{1, false}, laneType{2, false}, laneType{4, false}
)

func (t laneType) of(v *vector, i int) int64 {
	if t.signed {
		return v.signed(t.size, i)
	}
	return int64(v.lane(t.size, i))
}

func (t laneType) saturate(value int64) int64 {
	if limit := int64(1) << (8*t.size - 1); t.signed {
		return max(-limit, min(value, limit-1))
	}
	return max(0, min(value, 1<<(8*t.size)-1))
}

var integerOps = map[x86.Op]vectorOp{
	x86.PADDB: i8.each(plus), x86.PADDW: i16.each(plus), x86.PADDD: i32.each(plus), x86.PADDQ: i64.each(plus),
	x86.PSUBB: i8.each(minus), x86.PSUBW: i16.each(minus), x86.PSUBD: i32.each(minus), x86.PSUBQ: i64.each(minus),
	x86.PADDSB: i8.saturating(plus), x86.PADDSW: i16.saturating(plus),
	x86.PSUBSB: i8.saturating(minus), x86.PSUBSW: i16.saturating(minus),
	x86.PADDUSB: u8.saturating(plus), x86.PADDUSW: u16.saturating(plus),
	x86.PSUBUSB: u8.saturating(minus), x86.PSUBUSW: u16.saturating(minus),
	x86.PHADDW: horizontal(2, i16.each(plus)), x86.PHADDD: horizontal(4, i32.each(plus)),
	x86.PHSUBW: horizontal(2, i16.each(minus)), x86.PHSUBD: horizontal(4, i32.each(minus)),
	x86.PHADDSW: horizontal(2, i16.saturating(plus)), x86.PHSUBSW: horizontal(2, i16.saturating(minus)),

	x86.PMULLW: i16.each(times), x86.PMULLD: i32.each(times), x86.PMULHRSW: i16.each(timesScaled),
	x86.PMULHW: i16.each(timesHigh), x86.PMULHUW: u16.each(timesHigh),
	x86.PMULDQ: multiplyEvenLanes(i32), x86.PMULUDQ: multiplyEvenLanes(u32),
	x86.PMADDWD: multiplyAddWords, x86.PMADDUBSW: multiplyAddBytes,

	x86.PMINSB: i8.each(lesser), x86.PMINSW: i16.each(lesser), x86.PMINSD: i32.each(lesser),
	x86.PMINUB: u8.each(lesser), x86.PMINUW: u16.each(lesser), x86.PMINUD: u32.each(lesser),
	x86.PMAXSB: i8.each(greater), x86.PMAXSW: i16.each(greater), x86.PMAXSD: i32.each(greater),
	x86.PMAXUB: u8.each(greater), x86.PMAXUW: u16.each(greater), x86.PMAXUD: u32.each(greater),
	x86.PABSB: i8.each(magnitude), x86.PABSW: i16.each(magnitude), x86.PABSD: i32.each(magnitude),
	x86.PSIGNB: i8.each(withSignOf), x86.PSIGNW: i16.each(withSignOf), x86.PSIGND: i32.each(withSignOf),
	x86.PAVGB: u8.each(average), x86.PAVGW: u16.each(average),
	x86.PSADBW: sumDistances, x86.MPSADBW: slideDistances, x86.PHMINPOSUW: findLeastWord,

	x86.PCMPEQB: i8.each(isEqual), x86.PCMPGTB: i8.each(isGreater),
	x86.PCMPEQW: i16.each(isEqual), x86.PCMPGTW: i16.each(isGreater),
	x86.PCMPEQD: i32.each(isEqual), x86.PCMPGTD: i32.each(isGreater),
	x86.PCMPEQQ: i64.each(isEqual), x86.PCMPGTQ: i64.each(isGreater),

	x86.PSLLW: shiftLanesLeft(2), x86.PSLLD: shiftLanesLeft(4), x86.PSLLQ: shiftLanesLeft(8),
	x86.PSRLW: shiftLanesRight(2), x86.PSRLD: shiftLanesRight(4), x86.PSRLQ: shiftLanesRight(8),
	x86.PSRAW: shiftSignedLanes(2), x86.PSRAD: shiftSignedLanes(4),

	x86.PACKSSWB: narrow(i16, i8), x86.PACKSSDW: narrow(i32, i16), x86.PACKUSWB: narrow(i16, u8), x86.PACKUSDW: narrow(i32, u16),
	x86.PMOVSXBW: widen(i8, 2), x86.PMOVSXBD: widen(i8, 4), x86.PMOVSXBQ: widen(i8, 8),
	x86.PMOVZXBW: widen(u8, 2), x86.PMOVZXBD: widen(u8, 4), x86.PMOVZXBQ: widen(u8, 8),
	x86.PMOVSXWD: widen(i16, 4), x86.PMOVSXWQ: widen(i16, 8), x86.PMOVSXDQ: widen(i32, 8),
	x86.PMOVZXWD: widen(u16, 4), x86.PMOVZXWQ: widen(u16, 8), x86.PMOVZXDQ: widen(u32, 8),
}

// bitwiseHandler keeps these out of integerOps, for speed: compiled code clears, negates and takes magnitudes with them.
func bitwiseHandler(in *x86.Inst) handler {
	var op func(a, b uint64) uint64
	switch in.Op {
	case x86.PAND, x86.ANDPS, x86.ANDPD:
		op = func(a, b uint64) uint64 { return a & b }
	case x86.PANDN, x86.ANDNPS, x86.ANDNPD:
		op = func(a, b uint64) uint64 { return b &^ a }
	case x86.POR, x86.ORPS, x86.ORPD:
		op = func(a, b uint64) uint64 { return a | b }
	case x86.PXOR, x86.XORPS, x86.XORPD:
		op = func(a, b uint64) uint64 { return a ^ b }
	default:
		return nil
	}
	return func(m *Machine, in *x86.Inst) {
		low, high := m.readHalves(in, &in.Args[1])
		dst := &m.XMM[in.Args[0].Reg.Number()]
		dst[0], dst[1] = op(dst[0], low), op(dst[1], high)
	}
}

// byLane is the instruction whose result has lanes of size bytes, each given by lane.
func byLane(size int, lane func(a, b vector, i int) int64) vectorOp {
	return func(_ *FloatUnit, a, b vector, _ uint8) vector {
		return build(size, 16/size, func(i int) uint64 { return uint64(lane(a, b, i)) })
	}
}

func (t laneType) each(lane integerLane) vectorOp {
	return func(_ *FloatUnit, a, b vector, _ uint8) vector {
		return build(t.size, 16/t.size, func(i int) uint64 { return uint64(lane(t.of(&a, i), t.of(&b, i))) })
	}
}

func (t laneType) saturating(lane integerLane) vectorOp {
	return t.each(func(a, b int64) int64 { return t.saturate(lane(a, b)) })
}

func multiplyEvenLanes(t laneType) vectorOp {
	return byLane(8, func(a, b vector, i int) int64 { return t.of(&a, 2*i) * t.of(&b, 2*i) })
}

var (
	multiplyAddWords = byLane(4, func(a, b vector, i int) int64 {
		return i16.of(&a, 2*i)*i16.of(&b, 2*i) + i16.of(&a, 2*i+1)*i16.of(&b, 2*i+1)
	})
	multiplyAddBytes = byLane(2, func(a, b vector, i int) int64 {
		return i16.saturate(u8.of(&a, 2*i)*i8.of(&b, 2*i) + u8.of(&a, 2*i+1)*i8.of(&b, 2*i+1))
	})
	sumDistances = byLane(8, func(a, b vector, i int) int64 { return distance(&a, &b, 8*i, 8*i, 8) })
)

// distance sums the absolute differences of count bytes.
func distance(a, b *vector, inA, inB, count int) (sum int64) {
	for i := range count {
		sum += magnitude(0, u8.of(a, inA+i)-u8.of(b, inB+i))
	}
	return sum
}

func slideDistances(_ *FloatUnit, a, b vector, imm uint8) vector {
	return build(2, 8, func(i int) uint64 { return uint64(distance(&a, &b, int(imm&4)+i, int(imm&3)*4, 4)) })
}

func findLeastWord(_ *FloatUnit, _, b vector, _ uint8) vector {
	least := 0
	for i := range 8 {
		if b.lane(2, i) < b.lane(2, least) {
			least = i
		}
	}
	return vector{uint64(least)<<16 | b.lane(2, least)}
}

// A shift's count is the whole low half of its source, and is not wrapped.

func shiftLanesLeft(size int) vectorOp {
	return byLane(size, func(a, count vector, i int) int64 { return int64(a.lane(size, i) << count[0]) })
}

func shiftLanesRight(size int) vectorOp {
	return byLane(size, func(a, count vector, i int) int64 { return int64(a.lane(size, i) >> count[0]) })
}

func shiftSignedLanes(size int) vectorOp {
	return byLane(size, func(a, count vector, i int) int64 { return a.signed(size, i) >> count[0] })
}

func narrow(from, to laneType) vectorOp {
	return byLane(to.size, func(a, b vector, i int) int64 {
		return to.saturate(x86.SignExtend(joinedLane(&a, &b, from.size, i), from.size))
	})
}

func widen(from laneType, size int) vectorOp {
	return byLane(size, func(_, b vector, i int) int64 { return from.of(&b, i) })
}
