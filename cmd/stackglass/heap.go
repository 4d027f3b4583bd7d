package main

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// goHeapFloor is where Go first collects, at its usual 100 percent.
	goHeapFloor = 4 << 20
	heapFloor   = 32 << 20
)

// collectSmallHeapsLess lets the heap reach heapFloor between collections, which saves a trace a third of its time.
// Go has no setting for that, so the percentage is chosen anew after each collection.
func collectSmallHeapsLess() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	var choose func(size uint64)
	choose = func(size uint64) {
		debug.SetGCPercent(int(max(100, 100*heapFloor/max(size, goHeapFloor))))
		runtime.AddCleanup(new(*byte), func(struct{}) {
			metrics.Read(live)
			choose(live[0].Value.Uint64())
		}, struct{}{})
	}
	choose(0)
}
