package libc

import "encoding/binary"

// The bits of glibc's table of character classes, which its headers build into a program.
const (
	blankClass  = 0x0001
	cntrlClass  = 0x0002
	punctClass  = 0x0004
	alnumClass  = 0x0008
	upperClass  = 0x0100
	lowerClass  = 0x0200
	alphaClass  = 0x0400
	digitClass  = 0x0800
	xdigitClass = 0x1000
	spaceClass  = 0x2000
	printClass  = 0x4000
	graphClass  = 0x8000
)

func isDigit(b int) bool { return b >= '0' && b <= '9' }
func isSpace(b int) bool { return b == ' ' || b >= '\t' && b <= '\r' }
func isUpper(b int) bool { return b >= 'A' && b <= 'Z' }
func isLower(b int) bool { return b >= 'a' && b <= 'z' }

func toLower(b int) int { return b + ('a'-'A')*int(boolean(isUpper(b))) }
func toUpper(b int) int { return b - ('a'-'A')*int(boolean(isLower(b))) }

func classesOf(b int) int {
	isAlpha, isGraph := isUpper(b) || isLower(b), b > ' ' && b <= '~'
	return int(blankClass*boolean(b == ' ' || b == '\t') | cntrlClass*boolean(b >= 0 && b < ' ' || b == 0x7f) |
		punctClass*boolean(isGraph && !isAlpha && !isDigit(b)) | alnumClass*boolean(isAlpha || isDigit(b)) |
		upperClass*boolean(isUpper(b)) | lowerClass*boolean(isLower(b)) | alphaClass*boolean(isAlpha) |
		digitClass*boolean(isDigit(b)) | xdigitClass*boolean(digitValue(b) < 16) | spaceClass*boolean(isSpace(b)) |
		printClass*boolean(isGraph || b == ' ') | graphClass*boolean(isGraph))
}

func isInClass(class int) func(*call) uint64 {
	return func(c *call) uint64 { return uint64(classesOf(c.int(0)) & class) }
}

func isascii(c *call) uint64 { return boolean(c.arg[0] < 0x80) }
func toascii(c *call) uint64 { return c.arg[0] & 0x7f }

// The tables run from the lowest signed char to the highest unsigned one.
const (
	firstInTable   = -128
	ctypeTableSize = 8 + 4*(256-firstInTable) // a pointer to the entry for 0, then the entries
)

// asUnsigned takes a negative char, other than EOF, for the unsigned one.
func asUnsigned(convert func(int) int) func(int) int {
	return func(b int) int {
		if b >= firstInTable && b < eof {
			return b & 0xff
		}
		return convert(b)
	}
}

func convertCase(convert func(int) int) func(*call) uint64 {
	return func(c *call) uint64 { return uint64(asUnsigned(convert)(c.int(0))) }
}

// locateTable makes a function that returns the address of the pointer to a table. It fills that on first use.
func locateTable(index uint64, entrySize int, entry func(int) int) func(*call) uint64 {
	return func(c *call) uint64 {
		pointer := c.base + ctypeAt + index*ctypeTableSize
		if c.wordAt(pointer) == 0 {
			var table []byte
			for b := firstInTable; b < 256; b++ {
				table = binary.LittleEndian.AppendUint32(table, uint32(entry(b)))[:len(table)+entrySize]
			}
			c.write(pointer+8, table)
			c.setWord(pointer, pointer+8+uint64(-firstInTable*entrySize))
		}
		return pointer
	}
}
