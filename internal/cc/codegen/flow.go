package codegen

import "stackglass/internal/x86"

// goesOn reports whether control can pass from it to the next item.
func (it *item) goesOn() bool {
	return it.kind != instructionItem || it.op != x86.JMP && it.op != x86.RET && it.op != x86.UD2
}

// targets calls yield for each label that it may jump to.
func (it *item) targets(yield func(*label) bool) {
	if it.kind == instructionItem && it.label != nil && !yield(it.label) {
		return
	}
	for _, l := range it.others {
		if !yield(l) {
			return
		}
	}
}

// findLive marks the items that control can reach. As in gcc, the others are left out.
func findLive(code []item) {
	waiting := []int{0}
	for i := range code {
		if it := &code[i]; it.kind == labelItem && it.label.isAddressTaken {
			waiting = append(waiting, i)
		}
	}
	for len(waiting) > 0 {
		i := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		for ; i < len(code) && !code[i].isLive; i++ {
			code[i].isLive = true
			for l := range code[i].targets {
				waiting = append(waiting, l.index)
			}
			if !code[i].goesOn() {
				break
			}
		}
	}
}

// dropIdleJumps leaves out each jump to the next instruction, and finds the labels that are still needed.
func dropIdleJumps(code []item) {
	next := len(code) // the first instruction after i
	for i := len(code) - 1; i >= 0; i-- {
		switch it := &code[i]; {
		case !it.isLive || it.kind == markItem || it.kind == forkItem:
		case it.kind == labelItem:
			it.label.isUsed = it.label.isUsed || it.label.isAddressTaken
		case it.label != nil && it.label.index > i && it.label.index < next && it.pushed == it.label.pushed:
			it.isLive = false
		default:
			next = i
			for l := range it.targets {
				l.isUsed = true
			}
		}
	}
}
