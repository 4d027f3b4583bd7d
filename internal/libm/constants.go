package libm

import (
	"math/big"
	"sync"
)

var (
	one          = wide{high: topBit}
	two          = wide{high: topBit, exponent: 1}
	pi           = wide{0xc90fdaa22168c234, 0xc4c6628b80dc1cd1, 1, false}
	ln2          = wide{0xb17217f7d1cf79ab, 0xc9e3b39803f2f6af, -1, false}
	ln10         = wide{0x935d8dddaaa8ac16, 0xea56d62b82d30a29, 1, false}
	log2E        = wide{0xb8aa3b295c17f0bb, 0xbe87fed0691d3e89, 0, false}
	log10E       = wide{0xde5bd8a937287195, 0x355baaafad33dc32, -2, false}
	lnRootOf2Pi  = wide{0xeb3f8e4325f5a534, 0x94bc900144192024, -1, false} // ln √(2π)
	overRootOfPi = wide{0x906eba8214db688d, 0x71d48a7f6bfec344, -1, false} // 1 ÷ √π
	eulerGamma   = wide{0x93c467e37db0c7a4, 0xd1be3f810152cb57, -1, false}
	zetaOf3      = wide{0x99dd0027803109c1, 0xb8b8ae2cf3483f8e, 0, false}
)

// twoOverPi is the first bits of 2 ÷ π after the point, which are enough for any everyday angle.
var twoOverPi = [...]uint64{0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561, 0xb7246e3a424dd2e0}

// longTwoOverPi is enough of them for the largest long double. It uses π = 16 atan(1/5) - 4 atan(1/239).
var longTwoOverPi = sync.OnceValue(func() []uint64 {
	const count, places = (1<<14 + windowBits) / 64, 1<<14 + windowBits + 64
	arctangent := func(factor, inverse int64) *big.Int {
		total, term := new(big.Int), new(big.Int)
		power := new(big.Int).Lsh(big.NewInt(factor*inverse), places)
		for n := int64(1); power.Sign() != 0; n += 2 {
			power.Quo(power, big.NewInt(-inverse*inverse))
			total.Sub(total, term.Quo(power, big.NewInt(n)))
		}
		return total
	}
	scaledPi := new(big.Int).Sub(arctangent(16, 5), arctangent(4, 239))
	rest := new(big.Int).Quo(new(big.Int).Lsh(big.NewInt(2), places+64*count), scaledPi)
	words := make([]uint64, count)
	for i := count - 1; i >= 0; i-- {
		words[i] = new(big.Int).And(rest, new(big.Int).SetUint64(^uint64(0))).Uint64()
		rest.Rsh(rest, 64)
	}
	return words
})
