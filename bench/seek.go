//go:build linux

package main

import (
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"time"

	"stackglass/internal/build"
	"stackglass/internal/i18n"
	"stackglass/internal/session"
)

const (
	farSeeks     = 300
	backsPerSeek = 10
)

// measureSeeks records a program, then times whole snapshots: at random steps, and going back from each.
func measureSeeks(path string) {
	data, err := os.ReadFile(path)
	if err != nil {
		log.Fatal(err)
	}
	s, err := session.Open(session.Config{Inputs: []build.Input{{Name: path, Data: data}}, Printer: i18n.NewPrinter(i18n.English)})
	if err != nil {
		log.Fatal(err)
	}
	s.Record(^uint64(0))
	timed := func(step uint64) time.Duration {
		start := time.Now()
		s.Snapshot(step, session.View{})
		return time.Since(start)
	}

	var far, back []time.Duration
	random := rand.New(rand.NewPCG(1, 2))
	for range farSeeks {
		step := backsPerSeek + random.Uint64N(s.Steps()-backsPerSeek)
		far = append(far, timed(step))
		for i := range uint64(backsPerSeek) {
			back = append(back, timed(step-1-i))
		}
	}
	fmt.Printf("%.2f G | %d MB | %.1f ms | %.2f ms | %.2f ms |\n",
		float64(s.Steps())/1e9, peakMemory()/1e6, milliseconds(far, 99), milliseconds(back, 99), milliseconds(back, 100))
}
