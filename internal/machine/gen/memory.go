package main

import (
	"strconv"
	"strings"
)

const (
	miss = "{\nm.hot.address = address\ngoto miss\n}\n"

	readable = "e := &m.tlb.reads[address>>pageBits%tlbSize]\nif e.tag != (address+($N-1))>>pageBits " + miss
	writable = "e := &m.tlb.writes[address>>pageBits%tlbSize]\nif e.tag != (address+($N-1))>>pageBits " + miss
	cell     = "*(*$T)(unsafe.Add(e.data, address&pageMask))"

	// A guard just below the stack pointer is left from a call that has returned.
	meetsGuard = "($WORDS)&guarded != 0 && r[SP]-address-1 >= 256"
)

// stampWrite is the code that stamps a write of size bytes, or misses where access.go must do it.
func stampWrite(size int, mark string, mayHitFrames bool) string {
	var unusual, set string
	switch size {
	case 1, 2:
		unusual = "address&($N-1) != 0 || *word&stampFlags != split"
		set = "*word = mark | split\ne.page.bytes[address&pageMask] = mark"
		if size == 2 {
			set += "\ne.page.bytes[address&pageMask|1] = mark"
		}
	default:
		unusual, set = "address&3 != 0", "*word = mark"
		words := "*word"
		if size == 8 {
			const second = "*(*stamp)(unsafe.Add(unsafe.Pointer(word), 8))"
			set, words = set+"\n"+second+" = mark", words+" | "+second
		}
		if mayHitFrames {
			unusual += " || " + strings.ReplaceAll(meetsGuard, "$WORDS", words)
		}
	}
	return "if e.words != nil {\nword := &e.words[address&pageMask/4]\nif " + unusual + miss +
		"mark := " + mark + "\n" + set + "\n}\n"
}

// chain is the code that goes on to a block, if it is known and fits under the limit.
func chain(block, known, address string) string {
	return "if block := " + block + "; " + known + "block != nil && clock+uint64(block.ticks) <= limit {\n" +
		"clock += uint64(block.ticks)\nu = block\ncontinue\n}\nm.hot.address = " + address + "\ngoto branch"
}

// expand replaces the $ names in code for operands of size bytes.
func expand(code string, size int) string {
	set, carries, countMask := "r[u.dst] = uint64($T(v))", "c<<(64-$BITS) | c&8", "31"
	switch size {
	case 1, 2:
		set = "r[u.dst] ^= uint64($T(r[u.dst] ^ v))"
	case 8:
		carries, countMask = "c &^ 3", "63"
	}
	bits := strconv.Itoa(8 * size)
	code = strings.NewReplacer(
		"$READABLE\n", readable, "$WRITABLE\n", writable, "$CELL", cell,
		"$STAMP\n", stampWrite(size, "clock + u.stamp", true),
		"$PUSHGUARDED", writable+stampWrite(size, "clock + u.stamp + guarded", false)+cell+" = $T(v)",
		"$PUSH", writable+stampWrite(size, "clock + u.stamp", false)+cell+" = $T(v)",
		"$SET", set, "$CARRIES", carries, "$COUNTMASK", countMask,
		"$TAKEN", chain("u.taken", "", "u.disp"), "$NEXT", chain("u.next", "", "u.imm"),
		"$INDIRECT", "jump := &m.hot.jumps[target%jumpCacheSize]\n"+chain("jump.block", "jump.pc == target && ", "target"),
	).Replace(code)
	return strings.NewReplacer("$BITS", bits, "$N", strconv.Itoa(size), "$T", "uint"+bits, "$S", "int"+bits).Replace(code)
}
