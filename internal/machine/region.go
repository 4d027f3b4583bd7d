package machine

import (
	"slices"
	"sort"

	"stackglass/internal/program"
)

// Region is a mapped range of addresses. Its bounds need not be those of pages.
type Region struct {
	Start, End uint64
	Permission program.Permission
	Name       string // a segment's name, or one of the names below
}

// The names of regions that are not segments of the program.
const (
	StackRegion   = "[stack]"
	HeapRegion    = "[heap]"
	MappedRegion  = "[mmap]"
	LibraryRegion = "[library]"
)

// allows follows the page tables of x86, in which whatever can be written or run can be read.
func (r *Region) allows(access program.Permission) bool {
	return r.Permission&access != 0 || access == program.Read && r.Permission != 0
}

// Regions returns the mapped ranges in order. Do not change them.
func (s *space) Regions() []Region { return s.regions }

// RegionAt returns the region that holds address, or nil.
func (s *space) RegionAt(address uint64) *Region {
	i := sort.Search(len(s.regions), func(i int) bool { return s.regions[i].End > address })
	if i == len(s.regions) || s.regions[i].Start > address {
		return nil
	}
	return &s.regions[i]
}

// Reachable returns how many of the size bytes from address on allow this access.
func (s *space) Reachable(address, size uint64, access program.Permission) uint64 {
	for done := uint64(0); done < size; {
		region := s.RegionAt(address + done)
		if region == nil || !region.allows(access) {
			return done
		}
		done = region.End - address
	}
	return size
}

// Map makes a range of zeros, in place of whatever was there.
func (m *Machine) Map(region Region) {
	m.discardPages(region.Start, region.End)
	m.replaceRegions(region.Start, region.End, region)
}

// Unmap removes a range.
func (m *Machine) Unmap(start, end uint64) {
	m.discardPages(start, end)
	m.replaceRegions(start, end)
}

// Protect changes the permission of a range. It reports false, and does nothing, unless all of it is mapped.
func (m *Machine) Protect(start, end uint64, permission program.Permission) bool {
	var parts []Region
	for at := start; at < end; {
		region := m.RegionAt(at)
		if region == nil {
			return false
		}
		parts = append(parts, Region{at, min(end, region.End), permission, region.Name})
		at = region.End
	}
	m.replaceRegions(start, end, parts...)
	return true
}

// replaceRegions builds a new list, since snapshots share the old one.
func (m *Machine) replaceRegions(start, end uint64, with ...Region) {
	if start >= end {
		return
	}
	var before, after []Region
	for _, r := range m.regions {
		if r.Start < start {
			before = append(before, Region{r.Start, min(r.End, start), r.Permission, r.Name})
		}
		if r.End > end {
			after = append(after, Region{max(r.Start, end), r.End, r.Permission, r.Name})
		}
	}
	m.regions = nil
	for _, r := range slices.Concat(before, with, after) {
		if n := len(m.regions) - 1; n >= 0 && m.regions[n] == (Region{m.regions[n].Start, r.Start, r.Permission, r.Name}) {
			m.regions[n].End = r.End
		} else {
			m.regions = append(m.regions, r)
		}
	}
	m.tlb.flush()
	m.dropChangedCode()
}
