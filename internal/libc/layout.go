package libc

// The library's own memory, as offsets from its base. A word has 8 bytes of room at either width.
const (
	errnoAt         = 0
	environAt       = errnoAt + 8
	standardAt      = environAt + 8
	tokenAt         = standardAt + 3*8 // where strtok goes on
	streamCountAt   = tokenAt + 8      // the most that have been open
	heapAt          = streamCountAt + 8
	freeListsAt     = heapAt + 3*8
	randomAt        = freeListsAt + 8*sizeClasses
	dateAt          = randomAt + 4*(randomWords+1)
	dateTextAt      = dateAt + 64
	localeAt        = dateTextAt + 64
	conventionsAt   = localeAt + 8
	shiftStateAt    = conventionsAt + lconvRoom
	nameCountAt     = shiftStateAt + 8 // how many names tmpnam has given
	nameAt          = nameCountAt + 8
	actionAt        = nameAt + 24
	errorTextsAt    = actionAt + 8
	handlersAt      = errorTextsAt + (errorTexts+1)*errorTextSize
	quickHandlersAt = handlersAt + handlerListSize
	ctypeAt         = quickHandlersAt + handlerListSize
	streamsAt       = ctypeAt + 3*ctypeTableSize
	buffersAt       = (streamsAt + maxStreams*streamSize + bufferSize - 1) &^ (bufferSize - 1)

	// Size is the bytes of memory that the library needs, a whole number of pages.
	Size = buffersAt + maxStreams*bufferSize
)
