package x86

// Op is an operation. MOVSD and CMPSD are the string instructions; the SSE ones
// of the same name are MOVSD_XMM and CMPSD_XMM.
type Op uint16

// String returns the mnemonic in Intel's manual, in lower case.
func (op Op) String() string { return opNames[op] }

// StringSize returns the element size of a string instruction (movs, cmps, scas, lods or stos), else 0.
func (op Op) StringSize() int {
	switch op {
	case MOVSB, CMPSB, SCASB, LODSB, STOSB:
		return 1
	case MOVSW, CMPSW, SCASW, LODSW, STOSW:
		return 2
	case MOVSD, CMPSD, SCASD, LODSD, STOSD:
		return 4
	case MOVSQ, CMPSQ, SCASQ, LODSQ, STOSQ:
		return 8
	}
	return 0
}

// StringKind returns the byte form of a string instruction, such as MOVSB for MOVSQ, else 0.
func (op Op) StringKind() Op {
	switch op {
	case MOVSB, MOVSW, MOVSD, MOVSQ:
		return MOVSB
	case CMPSB, CMPSW, CMPSD, CMPSQ:
		return CMPSB
	case SCASB, SCASW, SCASD, SCASQ:
		return SCASB
	case LODSB, LODSW, LODSD, LODSQ:
		return LODSB
	case STOSB, STOSW, STOSD, STOSQ:
		return STOSB
	}
	return 0
}
