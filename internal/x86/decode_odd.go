package x86

import (
	"slices"
	"strings"
)

// Assemblers never emit the bytes that this file deals with, but a wild jump runs
// into them, and x86asm would call some real instructions invalid and some invalid ones real.

// window is an instruction's bytes, with room to look past their end.
type window struct {
	code     [MaxLen + 4]byte
	dropped  int // prefixes that had no effect
	opcodeAt int
	selector byte // the one of 66, f2 and f3 that would choose among SSE instructions
	isShort  bool // has the operand-size prefix
	isWide   bool // has REX.W
}

// prefixGroup is the same for prefixes of which only the last counts, and 0 for any other byte.
func prefixGroup(b byte, bits int) byte {
	switch {
	case b == 0x66 || b == 0x67 || b == 0xf0:
		return b
	case b == 0xf2 || b == 0xf3:
		return 0xf2
	case bits == 64 && b&0xf0 == rexPresent:
		return rexPresent
	case bits == 64 && (b == 0x64 || b == 0x65):
		return 0x64 // the others do nothing in 64-bit code, so they cannot undo these
	case slices.Contains(segmentPrefixes[:], b):
		return 0x26
	}
	return 0
}

// newWindow copies code without the prefixes that later ones overrule, and with the usual opcode in place of an alias.
func newWindow(code []byte, bits int) (w window) {
	code = code[:min(len(code), MaxLen)]
	count := 0
	for count < len(code) && prefixGroup(code[count], bits) != 0 {
		count++
	}
	for i, b := range code[:count] {
		group := prefixGroup(b, bits)
		inGroup := func(group byte, among []byte) bool {
			return slices.ContainsFunc(among, func(other byte) bool { return prefixGroup(other, bits) == group })
		}
		if inGroup(group, code[i+1:count]) || group == rexPresent && i+1 < count || group == 0x26 && inGroup(0x64, code[:count]) {
			w.dropped++
			continue
		}
		w.code[w.opcodeAt] = b
		w.opcodeAt++
		w.isShort, w.isWide = w.isShort || b == 0x66, group == rexPresent && b&rexBitW != 0
		if group == 0xf2 || b == 0x66 && w.selector == 0 {
			w.selector = b
		}
	}
	copy(w.code[w.opcodeAt:], code[count:])
	w.replaceAlias(bits)
	return w
}

// x87Aliases are register forms that do what others do, by their two bytes with the register left out.
var x87Aliases = map[[2]byte][2]byte{
	{0xdc, 0xd0}: {0xd8, 0xd0},                             // fcom
	{0xdc, 0xd8}: {0xd8, 0xd8}, {0xde, 0xd0}: {0xd8, 0xd8}, // fcomp
	{0xdd, 0xc8}: {0xd9, 0xc8}, {0xdf, 0xc8}: {0xd9, 0xc8}, // fxch
	{0xdf, 0xd0}: {0xdd, 0xd8}, {0xdf, 0xd8}: {0xdd, 0xd8}, // fstp
}

func (w *window) replaceAlias(bits int) {
	const digit = 7 << 3 // of a ModRM byte
	switch op := w.code[w.opcodeAt:]; {
	case op[0] == 0x82 && bits == 32:
		op[0] = 0x80
	case (op[0]&^1 == 0xc0 || op[0]&^3 == 0xd0) && op[1]&digit == 6<<3:
		op[1] ^= 2 << 3 // sal is shl
	case op[0]&^1 == 0xf6 && op[1]&digit == 1<<3:
		op[1] &^= digit // test
	case op[0] == 0x0f && op[1] == 0xae && op[2] >= 0xe8 && w.selector == 0:
		op[2] &^= 7 // the fences
	case op[0]&^3 == 0xdc:
		if usual, ok := x87Aliases[[2]byte{op[0], op[1] &^ 7}]; ok {
			op[0], op[1] = usual[0], usual[1]|op[1]&7
		}
	}
}

// replaceHint turns an opcode that is kept for hints into nop, which it is until it is given a meaning.
func (w *window) replaceHint() bool {
	op := w.code[w.opcodeAt:]
	if op[0] != 0x0f || op[1]&^7 != 0x18 && (op[1] != 0x0d || op[2] >= 0xc0) {
		return false
	}
	op[1], op[2] = 0x1f, op[2]&^(7<<3)
	if w.isWide {
		w.code[w.opcodeAt-1] &^= rexBitW
	}
	return true
}

// hasSelector reports whether a prefix chooses the instruction, so that a wrong one is not just ignored.
func (w *window) hasSelector() bool {
	op := w.code[w.opcodeAt:]
	if w.selector == 0 || op[0] != 0x0f {
		return false
	}
	return op[1]&^7 == 0x10 || op[1]&^7 == 0x28 || op[1] == 0x38 || op[1] == 0x3a || op[1] >= 0x50 && op[1] < 0x80 ||
		op[1] == 0xae || op[1] >= 0xc2 && op[1] <= 0xc6 || op[1] >= 0xd0
}

// foreignOpcodes names the real instructions that have no form. Each takes a range of the byte after its start.
var foreignOpcodes = [...]struct {
	selector    byte // or anySelector
	start       string
	first, last byte
	names       string // one for each byte of the range, or one for all
}{
	{anySelector, "", 0x62, 0x62, "AVX-512"},
	{anySelector, "", 0xc4, 0xc5, "AVX"},
	{anySelector, "", 0xd5, 0xd6, "APX salc"},
	{anySelector, "\x8f", 0x08, 0xff, "XOP"},
	{anySelector, "\xd9", 0xd8, 0xdf, "fstp1"},
	{anySelector, "\xdb", 0xe0, 0xe4, "fneni fndisi fnclex fninit fnsetpm"},
	{anySelector, "\x0f", 0x07, 0x07, "sysret"},
	{anySelector, "\x0f", 0x0e, 0x0f, "femms 3DNow!"},
	{anySelector, "\x0f", 0x37, 0x37, "getsec"},
	{0, "\x0f", 0x78, 0x79, "vmread vmwrite"},
	{0x66, "\x0f", 0x78, 0x79, "extrq"},
	{0xf2, "\x0f", 0x78, 0x79, "insertq"},
	{anySelector, "\x0f\x01", 0xc1, 0xc4, "vmcall vmlaunch vmresume vmxoff"},
	{anySelector, "\x0f\x01", 0xd8, 0xdf, "vmrun vmmcall vmload vmsave stgi clgi skinit invlpga"},
	{anySelector, "\x0f\x01", 0xe8, 0xe8, "serialize"},
	{anySelector, "\x0f\x01", 0xfa, 0xfd, "monitorx mwaitx clzero rdpru"},
	{0x66, "\x0f\xae", 0xf0, 0xf7, "tpause"},
	{0xf2, "\x0f\xae", 0xf0, 0xf7, "umwait"},
	{0xf3, "\x0f\xae", 0xf0, 0xf7, "umonitor"},
	{0xf3, "\x0f\xae", 0xe8, 0xef, "incssp"},
	{0xf3, "\x0f\xc7", 0xf8, 0xff, "rdpid"},
	{0, "\x0f\x38", 0xc8, 0xcd, "sha1nexte sha1msg1 sha1msg2 sha256rnds2 sha256msg1 sha256msg2"},
	{0, "\x0f\x3a", 0xcc, 0xcc, "sha1rnds4"},
	{0x66, "\x0f\x38", 0xcf, 0xcf, "gf2p8mulb"},
	{0x66, "\x0f\x3a", 0xce, 0xcf, "gf2p8affineqb gf2p8affineinvqb"},
	{0x66, "\x0f\x38", 0x80, 0x81, "invept invvpid"},
	{0x66, "\x0f\x38", 0xf8, 0xf8, "movdir64b"},
	{0xf2, "\x0f\x38", 0xf8, 0xf8, "enqcmd"},
	{0xf3, "\x0f\x38", 0xf8, 0xf8, "enqcmds"},
	{0, "\x0f\x38", 0xf6, 0xf6, "wrss"},
	{0xf3, "\x0f\x38", 0xdc, 0xdf, "aesenc128kl aesdec128kl aesenc256kl aesdec256kl"},
	{0xf3, "\x0f\x38", 0xfa, 0xfb, "encodekey128 encodekey256"},
	{0, "\x0f\x38", 0xf9, 0xf9, "movdiri"},
}

const anySelector = 1

// foreignName returns the name of an instruction that did not decode, or "" if no processor has it.
func (w *window) foreignName() string {
	op := w.code[w.opcodeAt:]
	for _, f := range foreignOpcodes {
		b := op[len(f.start)]
		if (f.selector == anySelector || f.selector == w.selector) && string(op[:len(f.start)]) == f.start && b >= f.first && b <= f.last {
			names := strings.Fields(f.names)
			return names[int(b-f.first)%len(names)]
		}
	}
	switch digit := op[2] >> 3 & 7; {
	case op[0] != 0x0f || op[1] != 0xae:
	case digit == 6 && w.selector == 0x66:
		return "clwb"
	case digit == 4 && w.selector == 0xf3:
		return "ptwrite"
	}
	return ""
}

// variantName returns the name of a variant of in that a size prefix makes and [Inst] cannot describe, or "".
func (w *window) variantName(in *Inst) string {
	switch in.Op {
	case FLDENV, FNSTENV, FNSAVE, FRSTOR:
	case PCMPESTRI, PCMPESTRM:
		if w.isWide {
			return in.Op.String() + "q"
		}
		return ""
	default:
		// Such a branch cuts its target to 16 bits, except on Intel processors in 64-bit code.
		if first := in.Args[0]; (first.Kind != Target || in.Op == CALL) && (in.Op != JMP || first.Size != 8) {
			return ""
		}
	}
	if w.isShort && !w.isWide {
		return "o16 " + in.Op.String()
	}
	return ""
}
