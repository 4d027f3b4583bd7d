package ctype

import "stackglass/internal/numeric"

// Packing is what a program asks of a whole struct or union.
type Packing struct {
	IsPacked bool  // __attribute__((packed))
	MinAlign int64 // __attribute__((aligned(N)))
	MaxAlign int64 // #pragma pack(N); 0 for no limit
}

// Complete gives a struct or union its members, and sets their offsets.
func (t *Type) Complete(members []Member, packing Packing) {
	var end, size int64 // in bits
	align := max(packing.MinAlign, 1)
	for i := range members {
		m := &members[i]
		if t.Kind == Union {
			end = 0
		}
		start, memberAlign := m.place(end, packing)
		m.Offset, m.BitOffset = start/8, int(start%8)
		end = start + 8*max(m.Type.Size(), 0)
		if m.IsBitField {
			end = start + int64(m.BitWidth)
		}
		size = max(size, end)
		if !m.IsBitField || m.Name != "" {
			align = max(align, memberAlign)
		}
	}
	tag := t.Tag
	tag.Members, tag.Align, tag.Size, tag.IsComplete = members, align, numeric.RoundUp(size, 8*align)/8, true
}

// place returns the bit at which a member starts if the one before it ends at end, and its alignment in bytes.
func (m *Member) place(end int64, packing Packing) (start, align int64) {
	natural, isPacked := m.Type.Align(), m.IsPacked || packing.IsPacked
	if m.IsBitField && m.BitWidth == 0 {
		return numeric.RoundUp(end, 8*max(natural, m.MinAlign)), 1 // no packing holds for it
	}
	limited := func(align int64) int64 {
		if packing.MaxAlign > 0 {
			return min(align, packing.MaxAlign)
		}
		return align
	}
	align = limited(max(natural, m.MinAlign))
	// For a bit-field, #pragma pack overrides the attribute.
	if isPacked && (!m.IsBitField || packing.MaxAlign == 0) {
		align = limited(max(1, m.MinAlign))
	}
	if !m.IsBitField {
		return numeric.RoundUp(end, 8*align), align
	}
	if m.MinAlign > 0 {
		// gcc takes a whole, aligned long long for a plain member, and an attribute lifts the 32-bit cap on its alignment.
		if m.BitWidth == 64 && end%64 == 0 && !isPacked {
			align = limited(max(align, 8))
		}
		end = numeric.RoundUp(end, 8*limited(m.MinAlign))
	}
	// A bit-field may not touch more units of its type's alignment than a whole value of that type does.
	if !isPacked && packing.MaxAlign == 0 && end%(8*natural)+int64(m.BitWidth) > 8*m.Type.Size() {
		end = numeric.RoundUp(end, 8*natural)
	}
	return end, align
}

// CompleteEnum gives an enum its names, and the integer type that holds them.
func (t *Type) CompleteEnum(enumerators []Enumerator, underlying *Type) {
	tag := t.Tag
	tag.Enumerators, tag.Underlying = enumerators, underlying
	tag.Size, tag.Align, tag.IsComplete = underlying.Size(), underlying.Align(), true
}

// IsAnonymous reports whether m is an unnamed struct or union, whose members count as its parent's.
func (m *Member) IsAnonymous() bool { return m.Name == "" && !m.IsBitField }

// Find returns the indices that lead to a member, through anonymous ones; nil if there is none.
func (tag *Tag) Find(name string) []int {
	for i := range tag.Members {
		m := &tag.Members[i]
		if m.Name == name {
			return []int{i}
		}
		if m.IsAnonymous() {
			if rest := m.Type.Tag.Find(name); rest != nil {
				return append([]int{i}, rest...)
			}
		}
	}
	return nil
}
