package process

import (
	"encoding/binary"
	"math"
	"sort"
)

// MaxOutput is the most bytes that a program may write to the console.
const MaxOutput = 64 << 20

// The console's streams, with the numbers of their descriptors.
const (
	Stdin = iota
	Stdout
	Stderr
)

// Console is a program's input and output, as logs that only grow.
type Console struct {
	// OnOutput, if set, is given each write the first time that it happens. It must not keep data.
	OnOutput func(stream int, data []byte)

	input     []byte
	pieceEnds []int
	closed    bool

	output []byte
	// writes holds two varints for each write: the steps since the last, and its length and stream.
	writes     []byte
	writeCount int
	lastStep   uint64
	bookmarks  []bookmark
}

// bookmark is a place to start reading writes from.
type bookmark struct {
	step           uint64 // of the write before
	writes, output int    // offsets
}

const writesPerBookmark = 128

// Chunk is what one write put out.
type Chunk struct {
	Step   uint64
	Stream int
	Data   []byte
}

// AddInput adds a piece of input. A read never goes past the end of a piece, so it
// gets the same bytes however much input has come since.
func (c *Console) AddInput(data []byte) {
	if len(data) > 0 && !c.closed {
		c.input = append(c.input, data...)
		c.pieceEnds = append(c.pieceEnds, len(c.input))
	}
}

// CloseInput says that no more input will come.
func (c *Console) CloseInput() { c.closed = true }

// available returns the rest of the piece at position. It is empty at the end of input.
func (c *Console) available(position int64) (data []byte, waits bool) {
	i := sort.SearchInts(c.pieceEnds, int(position)+1)
	if i == len(c.pieceEnds) {
		return nil, !c.closed
	}
	return c.input[position:c.pieceEnds[i]], false
}

// write logs data, which starts at position in the output, unless an earlier execution has.
func (c *Console) write(position int64, step uint64, stream int, data []byte) {
	logged := int64(len(c.output)) - position
	if logged >= int64(len(data)) {
		return
	}
	data, step = data[max(logged, 0):], max(step, c.lastStep)
	if c.writeCount%writesPerBookmark == 0 {
		c.bookmarks = append(c.bookmarks, bookmark{c.lastStep, len(c.writes), len(c.output)})
	}
	c.writes = binary.AppendUvarint(c.writes, step-c.lastStep)
	c.writes = binary.AppendUvarint(c.writes, uint64(len(data)<<1|(stream-Stdout)))
	c.output, c.lastStep = append(c.output, data...), step
	c.writeCount++
	if c.OnOutput != nil {
		c.OnOutput(stream, data)
	}
}

// Bytes returns both streams as they were written. [Snapshot.Output] is an offset into it. Do not change it.
func (c *Console) Bytes() []byte { return c.output }

// Output returns every write so far.
func (c *Console) Output() []Chunk { return c.OutputOf(0, math.MaxUint64) }

// OutputOf returns the writes of the steps from first to last, both included.
func (c *Console) OutputOf(first, last uint64) []Chunk {
	var at bookmark
	if i := sort.Search(len(c.bookmarks), func(i int) bool { return c.bookmarks[i].step >= first }); i > 0 {
		at = c.bookmarks[i-1]
	}
	next := func() uint64 {
		value, size := binary.Uvarint(c.writes[at.writes:])
		at.writes += size
		return value
	}
	var chunks []Chunk
	for at.writes < len(c.writes) {
		if at.step += next(); at.step > last {
			break
		}
		packed, start := int(next()), at.output
		at.output += packed >> 1
		if at.step >= first {
			chunks = append(chunks, Chunk{at.step, Stdout + packed&1, c.output[start:at.output:at.output]})
		}
	}
	return chunks
}
