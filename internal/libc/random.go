package libc

import "encoding/binary"

// glibc's generator is additive: each number is the sum of those 31 and 3 before it, less its lowest bit.
const (
	randomWords = 31
	randomLag   = 3
)

// randomState is the last 31 sums, and then the index of the oldest plus one, which is 0 until it is seeded.
type randomState [randomWords + 1]uint32

func seeded(seed uint32) *randomState {
	const multiplier, modulus = 16807, 1<<31 - 1
	s := &randomState{0: max(seed, 1), randomWords: randomLag + 1}
	for i := 1; i < randomWords; i++ {
		s[i] = uint32((int64(int32(s[i-1]))*multiplier%modulus + modulus) % modulus)
	}
	for range 10 * randomWords {
		s.next()
	}
	return s
}

func (s *randomState) next() uint32 {
	oldest := (s[randomWords] - 1) % randomWords
	s[oldest] += s[(oldest+randomWords-randomLag)%randomWords]
	s[randomWords] = oldest + 2
	return s[oldest] >> 1
}

func (c *call) saveRandom(s *randomState) {
	var data [4 * len(s)]byte
	for i, word := range s {
		binary.LittleEndian.PutUint32(data[4*i:], word)
	}
	c.write(c.base+randomAt, data[:])
}

func srand(c *call) uint64 {
	c.saveRandom(seeded(uint32(c.arg[0])))
	return 0
}

func rand(c *call) uint64 {
	var s randomState
	var data [4 * len(s)]byte
	c.readInto(c.base+randomAt, data[:])
	for i := range s {
		s[i] = binary.LittleEndian.Uint32(data[4*i:])
	}
	if s[randomWords] == 0 {
		s = *seeded(1)
	}
	n := s.next()
	c.saveRandom(&s)
	return uint64(n)
}
