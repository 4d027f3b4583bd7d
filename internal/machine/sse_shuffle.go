package machine

import "stackglass/internal/x86"

// shuffleOps is the instructions that only rearrange lanes.
var shuffleOps = map[x86.Op]vectorOp{
	x86.PUNPCKLBW: interleave(1, 0), x86.PUNPCKHBW: interleave(1, 8),
	x86.PUNPCKLWD: interleave(2, 0), x86.PUNPCKHWD: interleave(2, 4),
	x86.PUNPCKLDQ: interleave(4, 0), x86.PUNPCKHDQ: interleave(4, 2),
	x86.UNPCKLPS: interleave(4, 0), x86.UNPCKHPS: interleave(4, 2),
	x86.PUNPCKLQDQ: interleave(8, 0), x86.PUNPCKHQDQ: interleave(8, 1),
	x86.UNPCKLPD: interleave(8, 0), x86.UNPCKHPD: interleave(8, 1),

	x86.MOVHLPS:  rearrange(8, func(i, _ int) int { return 3 - 2*i }),
	x86.MOVDDUP:  rearrange(8, func(_, _ int) int { return 2 }),
	x86.MOVSLDUP: rearrange(4, func(i, _ int) int { return 4 + i&^1 }),
	x86.MOVSHDUP: rearrange(4, func(i, _ int) int { return 4 + i | 1 }),
	x86.SHUFPD:   rearrange(8, func(i, imm int) int { return 2*i + imm>>i&1 }),
	x86.SHUFPS:   rearrange(4, func(i, imm int) int { return i/2*4 + imm>>(2*i)&3 }),
	x86.PSHUFD:   rearrange(4, func(i, imm int) int { return 4 + imm>>(2*i)&3 }),
	x86.PSHUFLW:  shuffleWords(0),
	x86.PSHUFHW:  shuffleWords(4),
	x86.PSHUFB:   shuffleBytes,
	x86.PSLLDQ:   func(_ *FloatUnit, a, _ vector, imm uint8) vector { return window(vector{}, a, 16-int(imm)) },
	x86.PSRLDQ:   func(_ *FloatUnit, a, _ vector, imm uint8) vector { return window(a, vector{}, int(imm)) },
	x86.PALIGNR:  func(_ *FloatUnit, a, b vector, imm uint8) vector { return window(b, a, int(imm)) },

	x86.PBLENDW: blendByImmediate(2), x86.BLENDPS: blendByImmediate(4), x86.BLENDPD: blendByImmediate(8),
	x86.PBLENDVB: blendByXMM0(1), x86.BLENDVPS: blendByXMM0(4), x86.BLENDVPD: blendByXMM0(8),
}

// joinedLane returns a lane of low and high laid end to end, or 0 outside them.
func joinedLane(low, high *vector, size, i int) uint64 {
	switch at := size * i; {
	case at < 0 || at >= 32:
		return 0
	case at < 16:
		return low.lane(size, i)
	}
	return high.lane(size, i) // lane numbers wrap
}

// rearrange fills each lane from the one that from names. The destination's lanes are numbered first, then the source's.
func rearrange(size int, from func(i, imm int) int) vectorOp {
	return func(_ *FloatUnit, a, b vector, imm uint8) vector {
		return build(size, 16/size, func(i int) uint64 { return joinedLane(&a, &b, size, from(i, int(imm))) })
	}
}

func interleave(size, first int) vectorOp {
	return rearrange(size, func(i, _ int) int { return first + i/2 + i&1*(16/size) })
}

// shuffleWords shuffles the source's four words from first on, and copies the other four.
func shuffleWords(first int) vectorOp {
	return rearrange(2, func(i, imm int) int {
		if i&4 == first {
			i = first + imm>>(i&3*2)&3
		}
		return 8 + i
	})
}

var shuffleBytes = byLane(1, func(a, b vector, i int) int64 {
	if from := b.signed(1, i); from >= 0 {
		return int64(a.lane(1, int(from&15)))
	}
	return 0
})

// window returns the 16 bytes from start on.
func window(low, high vector, start int) vector {
	return build(1, 16, func(i int) uint64 { return joinedLane(&low, &high, 1, start+i) })
}

// horizontal makes op work on neighbouring lanes: the destination's pairs, then the source's.
func horizontal(size int, op vectorOp) vectorOp {
	even, odd := rearrange(size, func(i, _ int) int { return 2 * i }), rearrange(size, func(i, _ int) int { return 2*i + 1 })
	return func(f *FloatUnit, a, b vector, imm uint8) vector {
		return op(f, even(f, a, b, 0), odd(f, a, b, 0), imm)
	}
}

// blend takes from b the lanes that have a bit in chosen, and the rest from a.
func blend(size int, a, b vector, chosen int) vector {
	return build(size, 16/size, func(i int) uint64 { return joinedLane(&a, &b, size, i+chosen>>i&1*(16/size)) })
}

func blendByImmediate(size int) vectorOp {
	return func(_ *FloatUnit, a, b vector, imm uint8) vector { return blend(size, a, b, int(imm)) }
}

func blendByXMM0(size int) vectorOp {
	return func(f *FloatUnit, a, b vector, _ uint8) vector { return blend(size, a, b, signs(size, f.XMM[0])) }
}
