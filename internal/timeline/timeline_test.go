package timeline

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"stackglass/internal/build"
	"stackglass/internal/machine"
	"stackglass/internal/process"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

var busyPrograms = []string{"testdata/busy32.asm", "testdata/busy64.s"}

func load(t *testing.T, path string) *program.Program {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	p, err := build.Build([]build.Input{{Name: path, Data: data}}, build.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func start(t *testing.T, p *program.Program, input string) *process.Process {
	started, err := process.Start(p, process.Options{Terminal: true})
	if err != nil {
		t.Fatal(err)
	}
	if input != "" {
		started.Console.AddInput([]byte(input))
	}
	return started
}

// record uses so small a budget that the checkpoints are thinned several times.
func record(t *testing.T, p *program.Program, input string) *Timeline {
	run := New(p, start(t, p, input), 0)
	run.checkpoints.lookEvery, run.checkpoints.interval, run.checkpoints.due, run.checkpoints.budget = 1000, 0, 0, 1<<20
	for run.Record(7777) == Paused {
		run.State(run.Steps() / 2) // looking while recording must do no harm
	}
	return run
}

// summary is all of a state that can be seen from outside.
type summary struct {
	Steps, PC uint64
	R         [16]uint64
	Flags     uint32
	Float     string
	Segments  machine.Segments
	Regions   []machine.Region
	Memory    []uint32
	Frames    []machine.Frame
	Stack     machine.Stack
	Deepest   uint64
	Writers   []machine.Writer
}

func summarize(s *machine.State) summary {
	sum := summary{
		Steps: s.Steps, PC: s.PC, R: s.R, Flags: s.Flags(), Float: fmt.Sprint(s.FloatUnit), Segments: s.Segments,
		Regions: s.Regions(), Stack: s.Stack(), Deepest: s.DeepestStep(),
	}
	for _, region := range s.Regions() {
		data := make([]byte, min(region.End-region.Start, 1<<18))
		from := region.Start
		if region.Name == machine.StackRegion {
			from = region.End - uint64(len(data))
		}
		s.Peek(from, data)
		sum.Memory = append(sum.Memory, crc32.ChecksumIEEE(data))
	}
	for depth := range s.Depth() + 1 {
		sum.Frames = append(sum.Frames, s.Frame(depth))
	}
	for address := s.R[machine.SP] - 64; address < s.R[machine.SP]+128; address++ {
		sum.Writers = append(sum.Writers, s.LastWriter(address))
	}
	return sum
}

func TestSeekEqualsRunningStraightThere(t *testing.T) {
	for _, path := range busyPrograms {
		t.Run(path, func(t *testing.T) {
			p, random := load(t, path), rand.New(rand.NewPCG(1, 1))
			run := record(t, p, "25\n")
			if run.Steps() < 100_000 || len(run.checkpoints.list) > int(run.Steps()/1000) {
				t.Fatalf("%d steps, with %d checkpoints: too few to test thinning", run.Steps(), len(run.checkpoints.list))
			}
			steps := []uint64{run.Steps(), 0}
			for range 60 {
				step := 3 + random.Uint64N(run.Steps()-3)
				steps = append(steps, step, step-1, step-3)
			}

			// One instruction at a time takes none of the short cuts of a block.
			slowly, wanted := start(t, p, "25\n"), map[uint64]summary{}
			for _, step := range slices.Sorted(slices.Values(steps)) {
				for slowly.Machine.Steps < step {
					runLogged(slowly)
				}
				wanted[step] = summarize(&slowly.Machine.State)
			}
			inCallback := 0
			for _, step := range steps {
				got := run.State(step)
				straight := start(t, p, "25\n")
				straight.Run(step)
				if diff := cmp.Diff(summarize(&straight.Machine.State), summarize(got)); diff != "" {
					t.Fatalf("step %d: a seek differs from a straight run:\n%s", step, diff)
				}
				if diff := cmp.Diff(wanted[step], summarize(got)); diff != "" {
					t.Fatalf("step %d: a seek differs from single steps:\n%s", step, diff)
				}
				if got.Depth() > 2 && p.ImportAt(got.Frame(2).Entry) != nil {
					inCallback++
				}
			}
			if inCallback == 0 {
				t.Error("no seek landed inside qsort's callback")
			}
		})
	}
}

func TestReplayPrintsNothingAgain(t *testing.T) {
	p := load(t, "testdata/busy32.asm")
	recorder, printed := start(t, p, "2\n"), ""
	recorder.Console.OnOutput = func(_ int, data []byte) { printed += string(data) }
	run := New(p, recorder, 0)
	run.Record(1 << 30)
	run.State(0)
	run.State(run.Steps())
	// 2 + 150·151/2 + 6 = 11333, and then 1 + 11331 more.
	if want := "2 106.457\n1 150.549\n"; printed != want {
		t.Errorf("got %q, want %q", printed, want)
	}
}

func TestRecordingPausesForInputAndStopsAtTheLimit(t *testing.T) {
	p := load(t, "testdata/busy32.asm")
	recorder := start(t, p, "")
	run := New(p, recorder, 50_000)
	if status := run.Record(1000); status != NeedsInput || p.ImportAt(run.State(run.Steps()).PC).Name != "scanf" {
		t.Fatalf("got status %d at step %d, want a wait in scanf", status, run.Steps())
	}
	recorder.Console.AddInput([]byte("1000\n"))
	if status := run.Record(1000); status != Paused {
		t.Fatalf("got status %d, want a pause", status)
	}
	if status := run.Record(1 << 30); status != AtLimit || run.Steps() != 50_000 || run.State(49_999).Steps != 49_999 {
		t.Fatalf("got status %d at step %d, want the limit", status, run.Steps())
	}
}

func TestSearchesAgreeWithLookingAtEveryStep(t *testing.T) {
	p, random := load(t, "testdata/busy32.asm"), rand.New(rand.NewPCG(2, 2))
	run := record(t, p, "3\n")
	type seen struct {
		accesses []machine.Access
		depth    int
		stack    uint64
		ebx, esi uint64
	}
	all := make([]seen, run.Steps()+1)
	for n := uint64(1); n <= run.Steps(); n++ {
		step := run.Step(n)
		all[n] = seen{step.Accesses, step.After.Depth(), step.After.Stack().Low, step.After.R[machine.BX], step.After.R[machine.SI]}
	}
	for range 80 {
		at := 1 + random.Uint64N(run.Steps()-20)
		for _, address := range []uint64{
			p.Symbol("total").Address + 1, p.Symbol("rounds").Address, p.Symbol("block").Address + random.Uint64N(9000),
			p.Symbol("name").Address, run.State(at).R[machine.SP] - 8 + random.Uint64N(32),
		} {
			want := at
			for want > 0 && !slices.ContainsFunc(all[want].accesses, func(a machine.Access) bool { return a.Write && a.Overlaps(address, 2) }) {
				want--
			}
			if got := run.LastWrite(at, address, 2); got != want {
				t.Fatalf("last write to %#x by step %d: got %d, want %d", address, at, got, want)
			}
		}

		written := run.LastRegisterWrite(at, x86.BL)
		if written > 0 && (all[written].ebx != all[at].ebx || !run.Step(written).Inst.Args[0].IsReg(x86.EBX)) {
			t.Fatalf("last write to ebx by step %d: got %d", at, written)
		}

		if here := all[at]; here.depth > 0 {
			want := at
			for want < run.Steps() && (all[want].stack != here.stack || all[want].depth >= here.depth) {
				want++
			}
			if got := run.Out(at); got != want {
				t.Fatalf("out from %d: got %d, want %d", at, got, want)
			}
			call := run.BackOut(at)
			if !run.Step(call+1).Calls() || run.Over(call) != want || run.Step(want).Returns() && run.BackOver(want) != call {
				t.Fatalf("the call under way at %d ends at %d, but back out gives %d, and over from there %d", at, want, call, run.Over(call))
			}
		}
	}
}
