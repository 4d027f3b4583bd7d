package abi

// The fields of System V's va_list, by offset. Under the other conventions it is a plain pointer into the stack.
const (
	// ListIntegerOffset and ListFloatOffset are 4 bytes each: how far into the save area the next register of that class is.
	ListIntegerOffset = 0
	ListFloatOffset   = 4
	// ListStackPointer points to the next argument on the stack, and ListSaveArea to the save area.
	ListStackPointer = 8
	ListSaveArea     = 16
)

// A variadic System V function keeps its argument registers in a save area: the general ones first, then the xmm ones.
const (
	SavedIntegerSize = 8
	SavedFloatSize   = 16
	SavedIntegersEnd = 6 * SavedIntegerSize
	SaveAreaSize     = SavedIntegersEnd + 8*SavedFloatSize
)
