//go:build linux

// Command bench measures Stackglass beside Unicorn and gcc. Run it from the repository's root:
//
//	go run ./bench [record] [compile] [commands] [seek]
//
// It needs gcc with 32-bit libraries, and Unicorn's headers (Debian: gcc-multilib, libunicorn-dev).
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"time"
)

// workload is one of the programs, with the sizes that take about 20 million and about a billion steps.
type workload struct {
	name        string
	short, long []string
}

var workloads = []workload{
	{"fib", []string{"-DN=28"}, []string{"-DN=37"}},
	{"sort", []string{"-DN=40000"}, []string{"-DN=1500000"}},
	{"sieve", []string{"-DN=700000", "-DROUNDS=1"}, []string{"-DN=1000000", "-DROUNDS=32"}},
}

func main() {
	runs := flag.Int("runs", 5, "interleaved runs of each program; the median counts")
	long := flag.Bool("long", false, "compare speed on the billion-step programs too; Unicorn's log then takes up to 8 GB")
	seek := flag.String("seek", "", "only record this executable and time seeks in it")
	flag.Parse()
	log.SetFlags(0)
	if *seek != "" {
		measureSeeks(*seek)
		return
	}

	dir, err := os.MkdirTemp("", "stackglass-bench")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	b := bench{dir: dir, stackglass: filepath.Join(dir, "stackglass"), unicorn: filepath.Join(dir, "ucbench")}
	compile("go", "build", "-o", b.stackglass, "./cmd/stackglass")
	compile("gcc", "-O2", "bench/programs/ucbench.c", "-o", b.unicorn, "-lunicorn")

	wanted := func(part string) bool { return flag.NArg() == 0 || slices.Contains(flag.Args(), part) }
	if wanted("record") {
		b.compareSpeed(*runs, func(w workload) []string { return w.short })
	}
	if *long {
		b.compareSpeed(1, func(w workload) []string { return w.long })
	}
	if wanted("compile") {
		b.compareBuilds(*runs)
	}
	if wanted("commands") {
		b.timeCommands(*runs)
	}
	if wanted("seek") {
		b.timeSeeks()
	}
}

func (b bench) timeSeeks() {
	fmt.Println("| Workload | Steps | Peak memory | Far seek, p99 | Step back, p99 | Step back, worst |\n|---|---|---|---|---|---|")
	b.each(func(w workload) []string { return w.long }, func(name, program string) {
		fmt.Printf("| %s | %s", name, measure(os.Args[0], "-seek", program).output)
	})
}

type bench struct{ dir, stackglass, unicorn string }

func (b bench) each(size func(workload) []string, visit func(name, program string)) {
	for _, bits := range []string{"32", "64"} {
		for _, w := range workloads {
			program := filepath.Join(b.dir, w.name+bits)
			compile("gcc", slices.Concat(size(w), []string{
				"-m" + bits, "-O0", "-g", "-ffreestanding", "-nostdlib", "-static", "-fno-pie", "-no-pie", "-fno-stack-protector",
				"-fcf-protection=none", "-Wl,-Ttext-segment=0x400000", "bench/programs/" + w.name + ".c", "-o", program,
			})...)
			visit(w.name+", "+bits+"-bit", program)
		}
	}
}

func (b bench) compareSpeed(runs int, size func(workload) []string) {
	fmt.Println("| Workload | Steps | Stackglass, M/s | ucbench write, M/s | Ratio |\n|---|---|---|---|---|")
	b.each(size, func(name, program string) {
		var ours, theirs []time.Duration
		var steps float64
		checksum := measure(program).status
		for range runs {
			stackglass, unicorn := measure(b.stackglass, "run", program), measure(b.unicorn, "write", program)
			if _, err := fmt.Sscan(unicorn.output, &steps); err != nil || stackglass.status != checksum || unicorn.status != checksum {
				log.Fatalf("%s: the checksum is %d, but Stackglass gave %d and Unicorn %d", name, checksum, stackglass.status, unicorn.status)
			}
			ours, theirs = append(ours, stackglass.cpu), append(theirs, unicorn.cpu)
		}
		ourRate, theirRate := steps/percentile(ours, 50).Seconds()/1e6, steps/percentile(theirs, 50).Seconds()/1e6
		fmt.Printf("| %s | %.0f M | %.0f | %.1f | %.1f |\n", name, steps/1e6, ourRate, theirRate, ourRate/theirRate)
	})
	fmt.Println()
}

func compile(name string, args ...string) {
	if output, err := exec.Command(name, args...).CombinedOutput(); err != nil {
		log.Fatalf("%s %v: %v\n%s", name, args, err, output)
	}
}

// measurement is one whole process.
type measurement struct {
	output string
	status int
	cpu    time.Duration // user and system, on all threads
	wall   time.Duration
}

func measure(name string, args ...string) measurement {
	command := exec.Command(name, args...)
	command.Stderr = os.Stderr
	start := time.Now()
	output, err := command.Output()
	state := command.ProcessState
	if state == nil {
		log.Fatal(err)
	}
	return measurement{string(output), state.ExitCode(), state.UserTime() + state.SystemTime(), time.Since(start)}
}

func percentile(times []time.Duration, percent int) time.Duration {
	return slices.Sorted(slices.Values(times))[(len(times)-1)*percent/100]
}

func milliseconds(times []time.Duration, percent int) float64 {
	return percentile(times, percent).Seconds() * 1000
}

func peakMemory() int64 {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		log.Fatal(err)
	}
	return int64(usage.Maxrss) << 10 //nolint:unconvert // it is narrower on 32-bit hosts
}
