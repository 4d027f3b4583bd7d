package timeline

import (
	"sort"

	"stackglass/internal/process"
)

const (
	firstInterval = 1 << 19 // steps
	// memoryBudget is what checkpoints may hold beyond the program's own memory.
	// The garbage collector can double it.
	memoryBudget   = 96 << 20
	minCheckpoints = 4
)

// checkpoints are snapshots at even intervals, which double whenever they outgrow the budget.
type checkpoints struct {
	list      []*process.Snapshot
	interval uint64
	bytes, budget int
}

func stepOf(s *process.Snapshot) uint64 { return s.Machine.Steps }

// due returns the step of the next checkpoint.
func (c *checkpoints) due() uint64 { return uint64(len(c.list)) * c.interval }

func (c *checkpoints) add(s *process.Snapshot) {
	c.append(s)
	// A program with more memory than the budget is allowed that much again.
	for own := int(s.Machine.Resident()); len(c.list) > minCheckpoints && c.bytes > own+max(c.budget, own); {
		all := c.list
		c.list, c.bytes, c.interval = nil, 0, 2*c.interval
		for i := 0; i < len(all); i += 2 {
			c.append(all[i])
		}
	}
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
