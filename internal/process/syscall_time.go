package process

import (
	"stackglass/internal/libcdecl"
	"stackglass/internal/x86"
)

// The clock starts at midnight, UTC, on 1 January 2025. A step takes a nanosecond, and sleep takes no steps.
const (
	startTime = 1735689600
	second    = 1_000_000_000
	// Reading the clock takes long, so that a loop which waits for it ends soon.
	clockReadTime = 10_000
)

// The clocks that differ from the monotonic one.
const (
	realClock       = 0
	processClock    = 2
	threadClock     = 3
	coarseRealClock = 5
	lastClock       = 7
)

// now reads a clock, in nanoseconds.
func (p *Process) now(clock int) uint64 {
	running := p.Machine.Steps + p.clockReads*clockReadTime
	p.clockReads++
	switch clock {
	case realClock, coarseRealClock:
		return startTime*second + running + p.slept
	case processClock, threadClock:
		return running
	}
	return running + p.slept
}

func (p *Process) sleep(nanoseconds uint64) {
	const longest = 1 << 62 // so that no clock wraps round
	p.slept = min(p.slept+min(nanoseconds, longest), longest)
}

func sysTime(r *request) int64 {
	seconds := r.now(realClock) / second
	if r.arg[0] != 0 {
		r.store(r.arg[0], r.word, seconds)
	}
	return int64(seconds)
}

func sysGettimeofday(r *request) int64 {
	if now := r.now(realClock); r.arg[0] != 0 {
		r.store(r.arg[0], r.word, now/second, now%second/1000)
	}
	if r.arg[1] != 0 {
		r.store(r.arg[1], 4, 0, 0)
	}
	return 0
}

// withWideTime makes the 32-bit call that takes the 64-bit timespec.
func withWideTime(handle func(*request) int64) func(*request) int64 {
	return func(r *request) int64 {
		r.word = 8
		return handle(r)
	}
}

func sysClockGettime(r *request) int64 {
	if uint(r.int(0)) > lastClock {
		return libcdecl.EINVAL.Result()
	}
	now := r.now(r.int(0))
	r.store(r.arg[1], r.word, now/second, now%second)
	return 0
}

func sysNanosleep(r *request) int64 { return r.sleepUntil(r.arg[0], 0) }

func sysClockNanosleep(r *request) int64 {
	const absoluteTime = 1
	switch {
	case uint(r.int(0)) > lastClock:
		return libcdecl.EINVAL.Result()
	case r.arg[1]&absoluteTime != 0:
		return r.sleepUntil(r.arg[2], r.now(r.int(0)))
	}
	return r.sleepUntil(r.arg[2], 0)
}

// sleepUntil sleeps from now to the time in a timespec.
func (r *request) sleepUntil(timespec, now uint64) int64 {
	fields := r.load(timespec, r.word, 2)
	if x86.SignExtend(fields[0], r.word) < 0 || fields[1] >= second {
		return libcdecl.EINVAL.Result()
	}
	r.sleep(max(min(fields[0], 1<<32)*second+fields[1], now) - now)
	return 0
}
