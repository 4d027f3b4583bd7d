package timeline

import (
	"sort"
	"time"

	"stackglass/internal/process"
)

const (
	// Checkpoints are spaced by the time that recording took, which is the time that
	// replay will take: a step in the library can cost as much as a thousand others.
	firstInterval = time.Millisecond
	lookEvery     = 1 << 16 // steps between looks at the clock
	// memoryBudget is what checkpoints may hold beyond the program's own memory.
	// The garbage collector can double it.
	memoryBudget   = 96 << 20
	minCheckpoints = 4
)

// checkpoints are snapshots at even intervals, which double whenever they outgrow the budget.
type checkpoints struct {
	list          []*process.Snapshot
	lookEvery     uint64
	interval      time.Duration
	spent, due    time.Duration // on recording: so far, and at the next checkpoint
	bytes, budget int
}

func stepOf(s *process.Snapshot) uint64 { return s.Machine.Steps }

// advance counts time spent on recording, and takes a checkpoint if one is due.
func (c *checkpoints) advance(spent time.Duration, recorder *process.Process) {
	if c.spent += spent; c.spent < c.due {
		return
	}
	s := recorder.Snapshot()
	c.append(s)
	// A program with more memory than the budget is allowed that much again.
	for own := int(s.Machine.Resident()); len(c.list) > minCheckpoints && c.bytes > own+max(c.budget, own); {
		all := c.list
		c.list, c.bytes = nil, 0
		for i, kept := range all {
			if i%2 == 0 || i == len(all)-1 {
				c.append(kept)
			}
		}
		c.interval = c.spent / time.Duration(len(c.list))
	}
	c.due = c.spent + c.interval
}

func (c *checkpoints) append(s *process.Snapshot) {
	if len(c.list) > 0 {
		c.bytes += s.BytesBeyond(c.list[len(c.list)-1])
	}
	c.list = append(c.list, s)
}

// lastAtOrBefore returns the index of the last of the snapshots that is not after step, or -1.
func lastAtOrBefore(snapshots []*process.Snapshot, step uint64) int {
	return sort.Search(len(snapshots), func(i int) bool { return stepOf(snapshots[i]) > step }) - 1
}
