package libc

import (
	"stackglass/internal/i18n"
	"stackglass/internal/program"
)

// mergeSort is the state of qsort, which compares in the order of glibc's: a merge sort that halves from the top.
type mergeSort struct {
	base, count, size, compare uint64
	merged                     uint64 // room on the heap for the elements of one merge
	// The merge under way is of the length elements from first on. It has taken left from one half, and right from the other.
	first, length, left, right uint64
}

func (s *mergeSort) fields() [9]*uint64 {
	return [...]*uint64{&s.base, &s.count, &s.size, &s.compare, &s.merged, &s.first, &s.length, &s.left, &s.right}
}

func (s *mergeSort) element(index uint64) uint64 { return s.base + (s.first+index)*s.size }
func (s *mergeSort) half() uint64                { return s.length / 2 }

// descend goes to the first merge that sorting a range of two or more elements needs.
func (s *mergeSort) descend(first, length uint64) {
	for length > 2 {
		if half := length / 2; half > 1 {
			length = half
		} else {
			first, length = first+half, length-half
		}
	}
	s.first, s.length, s.left, s.right = first, length, 0, 0
}

// nextMerge goes to the merge after this one, and reports whether there is one.
// It finds the way from the top, in place of the stack that recursion would keep.
func (s *mergeSort) nextMerge() bool {
	for first, length := uint64(0), s.count; length > s.length; {
		half := length / 2
		inLeft := s.first < first+half
		switch {
		case inLeft && s.length == half:
			s.descend(first+half, length-half)
			return true
		case inLeft:
			length = half
		case s.length == length-half:
			s.first, s.length, s.left, s.right = first, length, 0, 0
			return true
		default:
			first, length = first+half, length-half
		}
	}
	return false
}

func qsort(c *call) uint64 {
	s := mergeSort{base: c.arg[0], count: c.arg[1], size: c.arg[2], compare: c.arg[3]}
	switch {
	case c.resumed:
		for i, field := range s.fields() {
			*field = c.saved(i)
		}
		if s.length < 2 || s.length > s.count || s.left >= s.half() || s.right >= s.length-s.half() {
			abort(i18n.M("libc.frame-damaged", "Name", c.name))
		}
		if c.take(&s, c.callbackResult() <= 0) && !s.nextMerge() {
			c.deallocate(s.merged)
			return 0
		}
	case s.count < 2 || s.size == 0:
		return 0
	default:
		total := min(s.count, noLimit/s.size) * s.size
		c.m.Require(s.base, total, program.Read)
		if s.merged = c.allocate(total); s.merged == 0 {
			panic(overMemoryLimit())
		}
		s.descend(0, s.count)
	}
	var state [9]uint64
	for i, field := range s.fields() {
		state[i] = *field
	}
	return c.callBack(s.compare, state[:], s.element(s.left), s.element(s.half()+s.right))
}

// take moves the lesser element out, and reports whether that has finished the merge.
func (c *call) take(s *mergeSort, fromLeft bool) bool {
	to := s.merged + (s.left+s.right)*s.size
	if fromLeft {
		c.move(to, s.element(s.left), s.size)
		s.left++
	} else {
		c.move(to, s.element(s.half()+s.right), s.size)
		s.right++
	}
	if s.left < s.half() && s.right < s.length-s.half() {
		return false
	}
	// What remains of the right half is in its place already.
	taken := s.left + s.right
	c.move(s.element(taken), s.element(s.left), (s.half()-s.left)*s.size)
	c.move(s.element(0), s.merged, taken*s.size)
	return true
}

func bsearch(c *call) uint64 {
	key, base, count, size, compare := c.arg[0], c.arg[1], c.arg[2], c.arg[3], c.arg[4]
	if c.resumed {
		key, base, count, size, compare = c.saved(0), c.saved(1), c.saved(2), c.saved(3), c.saved(4)
		switch half, order := count/2, c.callbackResult(); {
		case order == 0:
			return base + half*size
		case order < 0:
			count = half
		default:
			base, count = base+(half+1)*size, count-half-1
		}
	}
	if count == 0 {
		return 0
	}
	return c.callBack(compare, []uint64{key, base, count, size, compare}, key, base+count/2*size)
}
