package main

import (
	"strconv"
	"strings"
)

const (
	miss = "{\nm.hot.address = address\ngoto miss\n}\n"

	// The address is not wrapped to 32 bits: one that would need it misses.
	lookUp   = "[address>>pageBits%tlbSize]\noffset := address - e.base\nif offset > PageSize-$N " + miss
	readable = "e := &m.tlb.reads" + lookUp
	writable = "e := &m.tlb.writes" + lookUp
	cell     = "*(*$T)(unsafe.Add(e.data, offset))"

	// A guard just below the stack pointer is left from a call that has returned.
	meetsGuard = "($WORDS)&guarded != 0 && r[SP]-address-1 >= 256"
)

// stampWrite is the code that stamps a write of size bytes, or misses where access.go must do it.
func stampWrite(size int, mark string, mayHitFrames bool) string {
	var unusual, set string
	switch size {
	case 1, 2:
		unusual = "offset&($N-1) != 0 || *word&stampFlags != split"
		set = "*word = mark | split\ne.page.bytes[offset] = mark"
		if size == 2 {
			set += "\ne.page.bytes[offset|1] = mark"
		}
	default:
		unusual, set = "offset&3 != 0", "*word = mark"
		words := "*word"
		if size == 8 {
			const second = "*(*stamp)(unsafe.Add(unsafe.Pointer(word), 8))"
			set, words = set+"\n"+second+" = mark", words+" | "+second
		}
		if mayHitFrames {
			unusual += " || " + strings.ReplaceAll(meetsGuard, "$WORDS", words)
		}
	}
	return "if e.words != nil {\nword := &e.words[offset/4]\nif " + unusual + miss +
		"mark := " + mark + "\n" + set + "\n}\n"
}

// chain is the code that goes on to a block, if it is known and fits under the limit.
func chain(block, known, address string) string {
	return "if block := " + block + "; " + known + "block != nil && clock+uint64(block.ticks) <= m.hot.limit {\n" +
		"clock += uint64(block.ticks)\nu = block\ncontinue\n}\nm.hot.address = " + address + "\ngoto branch"
}

// expand replaces the $ names in code for operands of size bytes.
func expand(code string, size int) string {
	// Below 64 bits the carries into each bit, and out of the top one, are there to be read.
	const narrowCarries = "c := a ^ b ^ v\nm.carries = c<<(63-$BITS) | c>>1&8"
	set, addCarries, subBorrows, countMask := "r[u.dst] = uint64($T(v))", narrowCarries, narrowCarries, "31"
	switch size {
	case 1, 2:
		set = "r[u.dst] ^= uint64($T(r[u.dst] ^ v))"
	case 8:
		addCarries, subBorrows, countMask = "m.carries = addCarries(a, b, v) &^ 3", "m.carries = subBorrows(a, b, v) &^ 3", "63"
	}
	bits := strconv.Itoa(8 * size)
	code = strings.NewReplacer(
		"$READABLE\n", readable, "$WRITABLE\n", writable, "$CELL", cell,
		"$STAMP\n", stampWrite(size, "clock + u.stamp", true),
		"$PUSHGUARDED", writable+stampWrite(size, "clock + u.stamp + guarded", false)+cell+" = $T(v)",
		"$PUSH", writable+stampWrite(size, "clock + u.stamp", false)+cell+" = $T(v)",
		"$SET", set, "$ADDCARRIES", addCarries, "$SUBBORROWS", subBorrows, "$COUNTMASK", countMask,
		"$TAKEN", chain("u.taken", "", "u.disp"), "$NEXT", chain("u.next", "", "u.imm"),
		"$INDIRECT", "jump := &m.hot.jumps[target%jumpCacheSize]\n"+chain("jump.block", "jump.pc == target && ", "target"),
	).Replace(code)
	return strings.NewReplacer("$BITS", bits, "$N", strconv.Itoa(size), "$T", "uint"+bits, "$S", "int"+bits).Replace(code)
}
