package main

import "strings"

// A special is a micro-op with a body of its own. With sizes, there is one for each, named with its bits.
type special struct {
	name   string
	sizes  []int
	access string
	body   string
	jumps  bool // it never goes on to the next micro-op
}

var (
	stackSizes = []int{2, 4, 8}
	wordSizes  = []int{4, 8}
)

const (
	push = `
		v := r[u.src] + u.imm
		address := r[SP] - $N
		$PUSH
		r[SP] = address
		if address < m.calls.lowest {
			m.calls.lowest, m.calls.lowestAt = address, clock+u.stamp
		}`

	enterFrame = `
		depth := uint(m.calls.depth) % chunkSize
		if depth == chunkSize-1 || r[SP] >= m.calls.top.frames[depth].slot {
			goto slow
		}
		depth = (depth + 1) % chunkSize
		f := &m.calls.top.frames[depth]
		f.entry, f.returnTo, f.slot, f.called = target, u.imm, r[SP], clock
		f.lower = *(*[8]uint64)(r[:8])
		if $BITS == 64 {
			m.calls.top.upper[depth] = *(*[8]uint64)(r[8:16])
		}
		m.calls.depth++
		m.transfer = clock | (tick - 1)
		`
)

var specials = []special{
	{name: "address", sizes: wordSizes, body: "r[u.dst] = uint64($T(r[u.base] + r[u.src]*uint64(u.scale) + u.disp))"},
	{name: "offset", sizes: wordSizes, body: "r[u.dst] = uint64($T(r[u.base] + u.disp))"},
	{name: "addFS", body: "r[u.dst] += m.FSBase"},
	{name: "addGS", body: "r[u.dst] += m.GSBase"},
	{name: "getHighByte", body: "r[u.dst] = r[u.src] >> 8"},
	{name: "setHighByte", body: "r[u.dst] = r[u.dst]&^0xff00 | r[u.src]&0xff<<8"},
	{name: "keepUnless", body: "if r[u.base] == 0 {\nr[u.dst] = r[u.src]\n}"},
	{name: "loadToUpdate", sizes: everySize, access: "loadsToUpdate", body: `
		address := r[u.base] + u.disp
		$WRITABLE
		r[u.dst] = uint64($CELL)`},

	{name: "push", sizes: stackSizes, access: "pushes", body: push},
	{name: "pushReturn", sizes: wordSizes, access: "pushesReturn", body: strings.ReplaceAll(push, "$PUSH", "$PUSHGUARDED")},
	{name: "pop", sizes: stackSizes, access: "loads", body: `
		address := r[u.base]
		$READABLE
		v := uint64($CELL)
		r[SP] = address + $N
		$SET`},
	{name: "stackPointerMoved", body: `
		sp, old := r[SP], (r[u.src]+u.imm)&m.hot.addressMask
		if sp-m.calls.low > m.calls.high-m.calls.low {
			goto slow
		}
		if sp < old {
			e := &m.tlb.writes[sp>>pageBits%tlbSize]
			words, first, end := e.words, (sp-e.base+3)/4, (old-e.base)/4
			if words == nil || first > PageSize/4 || end > PageSize/4 || old > m.calls.high {
				goto slow
			}
			for i, transfer := first, m.transfer; i < end; i++ {
				words[i] = staleStamp(words[i], transfer)
			}
		}
		if sp < m.calls.lowest {
			m.calls.lowest, m.calls.lowestAt = sp, clock+u.stamp
		}`},

	{name: "fence", body: `
		fence, address := u.inst.fence, r[u.base]+u.disp
		if address-r[u.src]-fence.Low >= fence.Size {
			goto slow
		}
		if fence.IsOnStack {
			if address+fence.Slack < r[SP] {
				goto slow
			}
			if fence.MustBeSet {
				e, since := &m.tlb.writes[address>>pageBits%tlbSize], fence.Since
				offset := address - e.base
				if offset >= PageSize || e.words == nil {
					goto slow
				}
				mark := e.words[offset/4]
				if mark&split != 0 {
					mark = e.page.bytes[offset] | mark&stale
				}
				if fence.IsInFrame {
					since = m.calls.top.frames[uint(m.calls.depth)%chunkSize].called >> stepShift
				}
				if mark&stale != 0 || mark>>stepShift <= since {
					goto slow
				}
			}
			fence.Trail[1] = fence.Trail[0]
			fence.Trail[0] = Visit{address, (clock + u.stamp) >> stepShift}
		}`},
	{name: "requireCanonical", body: "if r[u.src]>>47 != 0 {\ngoto slow\n}"},
	{name: "jump", jumps: true, body: "$TAKEN"},
	{name: "jumpIfZero", jumps: true, body: "if r[u.src] == 0 {\n$TAKEN\n}\n$NEXT"},
	{name: "jumpIndirect", jumps: true, body: `
		target := r[u.src]
		if r[SP] > m.calls.top.frames[uint(m.calls.depth)%chunkSize].slot || target>>47 != 0 {
			goto slow
		}
		$INDIRECT`},
	{name: "call", sizes: wordSizes, jumps: true, body: "target := u.disp" + enterFrame + "$TAKEN"},
	{name: "callIndirect", sizes: wordSizes, jumps: true, body: "target := r[u.src]" + enterFrame + "$INDIRECT"},
	{name: "return", sizes: wordSizes, jumps: true, body: `
		target, depth := r[u.src], uint(m.calls.depth)%chunkSize
		f := &m.calls.top.frames[depth]
		odd := (f.returnTo ^ target) | (f.slot ^ r[SP]) | (f.lower[BX] ^ r[BX]) | (f.lower[BP] ^ r[BP]) |
			((f.lower[SI]^r[SI])|(f.lower[DI]^r[DI]))&m.hot.indexesPreserved
		if $BITS == 64 {
			upper := &m.calls.top.upper[depth]
			odd |= (upper[4] ^ r[12]) | (upper[5] ^ r[13]) | (upper[6] ^ r[14]) | (upper[7] ^ r[15])
		}
		if odd != 0 || depth == 0 {
			goto slow
		}
		m.calls.depth--
		m.transfer = clock | (tick - 1)
		r[SP] = uint64($T(r[SP] + $N + u.imm))
		$INDIRECT`},
}

// slowOps are done wholly by run.go.
var slowOps = []string{"handler", "trap", "probe", "callByHand", "resume"}

// What compilers emit most, at both widths.
const (
	commonMoves = "move32 move64 move32FromMemory move64FromMemory move32ToMemory move64ToMemory "
	commonSums  = "add32 add64 address32 address64 offset32 offset64 "
	comparisons = "compare32 compare64 compare32FromMemory compare32ToMemory test32 test8 "
	commonJumps = "jumpIfBelow jumpIfEqual jumpIfBelowOrEqual jumpIfLess jumpIfLessOrEqual "
)

// fusedPairs run with one dispatch. Each name on the left pairs with each on the right.
var fusedPairs = []struct{ first, second string }{
	{commonMoves + commonSums, commonMoves + commonSums},
	{commonMoves + commonSums, "jump"},
	{comparisons, commonJumps},
	{"move32FromMemory", "add32FromMemory add32ToMemory signExtend64Of32"},
	{"add32ToMemory signExtend64Of32", "move32FromMemory address64"},
	{"push$BITS pushReturn$BITS", "push$BITS move$BITS"},
	{"fence", "move32FromMemory move64FromMemory move32ToMemory"},
	{"move$BITSFromMemory move$BITS offset$BITS", "push$BITS pop$BITS"},
	{"pushReturn$BITS", "call$BITS callIndirect$BITS"},
	{"move$BITSFromMemory", "return$BITS"},
	{"sub$BITS offset$BITS", "stackPointerMoved"},
}
