package libm

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"stackglass/internal/softfloat"
	"stackglass/internal/testtool"
)

var samples = flag.Int("samples", 1000, "random arguments for each function and type")

// realType is float, double or long double.
type realType struct {
	suffix      string
	precision   int
	maxExponent int
}

var realTypes = []realType{{"f", 24, 127}, {"", 53, 1023}, {"l", 64, 16383}}

func (t realType) round(env *softfloat.Env, n softfloat.Number) softfloat.Extended {
	if format := map[string]softfloat.Format{"f": softfloat.Single, "": softfloat.Double}[t.suffix]; format != 0 {
		n = env.Unpack(format, env.Pack(format, n))
	}
	return env.Extended(n)
}

func (t realType) from(n softfloat.Number) softfloat.Extended {
	env := softfloat.Default
	return t.round(&env, n)
}

const edom, erange = 33, 34

func (t realType) apply(name string, x, y softfloat.Extended) (result softfloat.Extended, errno byte) {
	env := softfloat.Default
	switch result = t.round(&env, Apply(&env, name, x.Number(), y.Number())); {
	case env&softfloat.Invalid != 0:
		errno = edom
	case env&(softfloat.Overflow|softfloat.DivideByZero) != 0, env&softfloat.Underflow != 0 && result.Mantissa == 0:
		errno = erange
	}
	return result, errno
}

// ulps measures the distance between two results. Zeros of different signs are far apart.
func (t realType) ulps(a, b softfloat.Extended) float64 {
	switch {
	case a == b || a.IsNaN() && b.IsNaN():
		return 0
	case a.IsNaN() || b.IsNaN() || a.IsInf() || b.IsInf() || a.Signbit() != b.Signbit():
		return math.Inf(1)
	}
	exponent := 2 - t.maxExponent
	if a.Mantissa != 0 {
		exponent = max(exponent, min(a.Big().MantExp(nil), b.Big().MantExp(nil)))
	}
	gap := new(big.Float).Sub(a.Big(), b.Big())
	ulps, _ := gap.SetMantExp(gap.Abs(gap), t.precision-exponent).Float64()
	return ulps
}

func (t realType) edges() (all []softfloat.Extended) {
	for _, x := range []float64{0, 0.25, 0.5, 1, 1.5, 2, 3, 4, 10, 27, 40, 40.5, 171, 1e5, 1e22, math.Pi / 2, math.Pi, math.Inf(1), math.NaN()} {
		all = append(all, t.from(softfloat.FromFloat64(x).Number()))
	}
	unit := one.scaled(int32(-t.precision))
	for _, x := range []wide{
		pi, one.minus(unit), one.plus(unit.scaled(1)), two.minus(unit.scaled(1)), one.minus(unit).scaled(int32(t.maxExponent + 1)),
		one.scaled(int32(1 - t.maxExponent)), unit.scaled(int32(2 - t.maxExponent)),
	} {
		all = append(all, t.from(x.number()))
	}
	for _, x := range all {
		all = append(all, x.Number().Negated().Extended())
	}
	return all
}

// random returns everyday numbers, numbers near whole ones, and numbers of any size.
func (t realType) random(r *rand.Rand) softfloat.Extended {
	x := wide{r.Uint64() | topBit, 0, r.Int32N(8) - 4, r.IntN(3) == 0}
	switch r.IntN(8) {
	case 0:
		x.exponent = r.Int32N(int32(2*t.maxExponent+t.precision)) - int32(t.maxExponent+t.precision)
	case 1:
		x.exponent = r.Int32N(140) - 70
	case 2:
		x.exponent = r.Int32N(14)
	case 3:
		x = x.scaled(-r.Int32N(int32(t.precision))).plus(whole(r.Int64N(6) - 2))
	case 4:
		x = whole(r.Int64N(200) - 50)
	}
	return t.from(x.number())
}

func (t realType) arguments(name string, count int) (all [][2]softfloat.Extended) {
	for _, x := range t.edges() {
		if all = append(all, [2]softfloat.Extended{x, x}); functions[name].binary != nil {
			for _, y := range t.edges() {
				all = append(all, [2]softfloat.Extended{x, y})
			}
		}
	}
	r := rand.New(rand.NewPCG(1, uint64(t.precision)))
	for range count {
		all = append(all, [2]softfloat.Extended{t.random(r), t.random(r)})
	}
	return all
}

func show(x softfloat.Extended) string {
	if x.IsNaN() {
		return "nan"
	}
	return x.Big().Text('g', 21)
}

// ask has the judge program answer for each pair of arguments.
func ask(t *testing.T, judge, name string, typeIndex int, arguments [][2]softfloat.Extended) [][]byte {
	var questions []byte
	for _, pair := range arguments {
		var question [48]byte
		copy(question[:], name)
		question[15] = byte(typeIndex)
		x, y := pair[0].Bytes(), pair[1].Bytes()
		copy(question[16:], x[:])
		copy(question[32:], y[:])
		questions = append(questions, question[:]...)
	}
	command := exec.Command(judge)
	command.Stdin = bytes.NewReader(questions)
	output, err := command.Output()
	answers := slices.Collect(slices.Chunk(output, 36))
	if err != nil || len(answers) != len(arguments) {
		t.Fatalf("%d answers to %d questions: %v", len(answers), len(arguments), err)
	}
	return answers
}

// glibc's own results are several ulps out at times. Its _Float128 functions say who is right then.
func TestResultsAreWithinAnUlpOfGlibcOrBetter(t *testing.T) {
	testtool.Need(t, "gcc")
	judge, list := filepath.Join(t.TempDir(), "judge"), "-DFUNCTIONS="
	for name, f := range functions {
		list += "TRY(" + name + map[bool]string{true: ", x)", false: ", x, y)"}[f.unary != nil]
	}
	testtool.Run(t, ".", "gcc", "-fno-builtin", list, "testdata/judge.c", "-lm", "-o", judge)
	for _, name := range Names() {
		report := fmt.Sprintf("%-7s", name)
		for typeIndex, rt := range realTypes {
			arguments := rt.arguments(name, *samples)
			var worst, worstFromPrecise float64
			same, errors := 0, 0
			for i, answer := range ask(t, judge, name, typeIndex, arguments) {
				want, precise, wantErrno := softfloat.FromBytes(answer), softfloat.FromBytes(answer[16:]), answer[32]
				got, errno := rt.apply(name, arguments[i][0], arguments[i][1])
				distance, fromPrecise := rt.ulps(got, want), rt.ulps(got, precise)
				if distance == 0 {
					same++
				}
				worst, worstFromPrecise = max(worst, distance), max(worstFromPrecise, fromPrecise)
				// C lets a denormal result set ERANGE or not, and glibc does either.
				isDenormal := got.Mantissa != 0 && !got.IsNaN() && !got.IsInf() && got.Big().MantExp(nil) < 2-rt.maxExponent
				if (distance > 1 && fromPrecise > 0 || fromPrecise > 1 || errno != wantErrno && !isDenormal) && errors < 3 {
					errors++
					t.Errorf("%s%s(%s, %s) = %s with errno %d; glibc gives %s with %d, and precisely %s", name, rt.suffix,
						show(arguments[i][0]), show(arguments[i][1]), show(got), errno, show(want), wantErrno, show(precise))
				}
			}
			report += fmt.Sprintf(" | %2d bits: %6.2f%% same, worst %2.0f ulp, %.0f from precise", rt.precision,
				100*float64(same)/float64(len(arguments)), worst, worstFromPrecise)
		}
		t.Log(report)
	}
}

// The digest is of results that the test above has checked on x86-64 Linux.
func TestEveryHostGivesTheSameBits(t *testing.T) {
	digest := sha256.New()
	for _, name := range Names() {
		for _, rt := range realTypes {
			for _, pair := range rt.arguments(name, 1000) {
				result, errno := rt.apply(name, pair[0], pair[1])
				fmt.Fprintln(digest, result.Mantissa, result.SignExponent, errno)
			}
		}
	}
	if got, want := fmt.Sprintf("%.8x", digest.Sum(nil)), "5ae75a522629af72"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestExactResultsAreExact(t *testing.T) {
	for _, c := range []struct {
		name       string
		x, y, want float64
	}{
		{"pow", 10, 2, 100}, {"pow", 5, 22, 2384185791015625}, {"pow", -2, 3, -8}, {"pow", 49, 0.5, 7},
		{"pow", 94906267, 2, 94906267 * 94906267}, // a tie
		{"pow", 2, -1074, 0x1p-1074}, {"exp2", -1075, 0, 0}, {"log10", 1e15, 0, 15}, {"log2", 0x1p-1000, 0, -1000},
		{"cbrt", -27, 0, -3}, {"hypot", 3, 4, 5}, {"tgamma", 21, 0, 2432902008176640000}, {"lgamma", 2, 0, 0},
	} {
		got, _ := realTypes[1].apply(c.name, softfloat.FromFloat64(c.x), softfloat.FromFloat64(c.y))
		if got != softfloat.FromFloat64(c.want) {
			t.Errorf("%s(%g, %g) = %s, want %g", c.name, c.x, c.y, show(got), c.want)
		}
	}
}

func TestShortTableStartsTheLongOne(t *testing.T) {
	if long := longTwoOverPi()[:len(twoOverPi)]; !slices.Equal(long, twoOverPi[:]) {
		t.Errorf("got %x", long)
	}
}

func Benchmark(b *testing.B) {
	x, y := softfloat.FromFloat64(0.7).Number(), softfloat.FromFloat64(2.3).Number()
	for _, name := range Names() {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				env := softfloat.Default
				env.Pack(softfloat.Double, Apply(&env, name, x, y))
			}
		})
	}
}
