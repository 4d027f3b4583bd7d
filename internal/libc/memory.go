package libc

import (
	"encoding/binary"

	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// memory is guest memory as one step sees it, in which all the writes happen or none.
//
// Most steps write little. Each write is checked at once, held back, and made at
// the end. A step that writes much, or maps memory, takes a snapshot and writes directly.
type memory struct {
	m    *machine.Machine
	held []heldWrite
	data []byte // of the held writes, in order

	before  *machine.State // set once writes are direct
	events  []machine.Event
	onEvent func(machine.Event)
}

type heldWrite struct{ address, size uint64 }

const (
	maxHeldWrites = 32
	maxHeldBytes  = 64 << 10
	// maxTransfer is the most bytes that one call holds at a time on the host.
	maxTransfer = 64 << 20
)

// writeDirectly makes the held writes, and all that follow, at once.
func (g *memory) writeDirectly() {
	if g.before != nil {
		return
	}
	g.before = g.m.Snapshot()
	if g.onEvent = g.m.OnEvent; g.onEvent != nil {
		g.m.OnEvent = func(event machine.Event) { g.events = append(g.events, event) }
	}
	g.release()
}

func (g *memory) release() {
	data := g.data
	for _, w := range g.held {
		g.m.Write(w.address, data[:w.size])
		data = data[w.size:]
	}
	g.held, g.data = g.held[:0], g.data[:0]
}

func (g *memory) commit() {
	g.release()
	if g.before != nil {
		g.m.OnEvent, g.before = g.onEvent, nil
		for _, event := range g.events {
			g.onEvent(event)
		}
	}
}

func (g *memory) rollBack() {
	if g.before != nil {
		g.m.Restore(g.before)
		g.m.OnEvent, g.before = g.onEvent, nil
	}
}

// overlay puts the held writes into bytes that were read from address.
func (g *memory) overlay(address uint64, into []byte) {
	data := g.data
	for _, w := range g.held {
		if w.address-address < uint64(len(into)) {
			copy(into[w.address-address:], data[:w.size])
		} else if address-w.address < w.size {
			copy(into, data[address-w.address:w.size])
		}
		data = data[w.size:]
	}
}

func (g *memory) readInto(address uint64, into []byte) {
	g.m.Read(address, into)
	g.overlay(address, into)
}

func (g *memory) read(address, size uint64) []byte {
	g.m.Require(address, size, program.Read)
	if size > machine.MaxResident {
		panic(overMemoryLimit())
	}
	data := make([]byte, size)
	g.readInto(address, data)
	return data
}

func (g *memory) load(address uint64, size int) uint64 {
	var word [8]byte
	g.readInto(address, word[:size])
	return binary.LittleEndian.Uint64(word[:])
}

func (c *call) write(address uint64, data []byte) {
	c.checkRoom(address, uint64(len(data)))
	c.m.Require(address, uint64(len(data)), program.Write)
	if len(c.held) == maxHeldWrites || len(c.data)+len(data) > maxHeldBytes {
		c.writeDirectly()
	}
	if c.before == nil {
		c.held, c.data = append(c.held, heldWrite{address, uint64(len(data))}), append(c.data, data...)
		return
	}
	if c.m.Write(address, data); c.m.Resident() > machine.MaxResident {
		panic(overMemoryLimit())
	}
}

func overMemoryLimit() *Answer {
	return &Answer{Kind: OverLimit, Message: i18n.M("process.memory-limit", "Limit", machine.MaxResident>>20)}
}

// requireTransfer ends the run if a line or a formatted text has grown past the limit.
func (c *call) requireTransfer(size int) {
	if size > maxTransfer {
		panic(&Answer{Kind: OverLimit, Message: i18n.M("libc.text-limit", "Name", c.name, "Limit", maxTransfer>>20)})
	}
}

func (c *call) store(address uint64, size int, value uint64) {
	var word [8]byte
	binary.LittleEndian.PutUint64(word[:], value)
	c.write(address, word[:size])
}

func (c *call) wordAt(address uint64) uint64  { return c.load(address, c.word) }
func (c *call) setWord(address, value uint64) { c.store(address, c.word, value) }

// setWords writes words one after another.
func (c *call) setWords(address uint64, values ...uint64) {
	var room [128]byte
	data := room[:0]
	for _, value := range values {
		data = binary.LittleEndian.AppendUint64(data, value)[:len(data)+c.word]
	}
	c.write(address, data)
}

// nthWord returns the address of a word in an array of them.
func (c *call) nthWord(address uint64, n int) uint64 { return address + uint64(n*c.word) }

func (c *call) wrap(value uint64) uint64 { return x86.Truncate(value, c.word) }

func (c *call) writeString(address uint64, text []byte) { c.write(address, append(text, 0)) }

// move copies as memmove does, a piece at a time.
func (c *call) move(to, from, size uint64) {
	c.checkRoom(to, size)
	c.m.Require(from, size, program.Read)
	c.m.Require(to, size, program.Write)
	piece := make([]byte, min(size, maxHeldBytes))
	for done := uint64(0); done < size; done += uint64(len(piece)) {
		piece = piece[:min(uint64(len(piece)), size-done)]
		offset := done
		if to > from {
			offset = size - done - uint64(len(piece))
		}
		c.readInto(from+offset, piece)
		c.write(to+offset, piece)
	}
}

func (c *call) fill(to uint64, value byte, size uint64) {
	c.checkRoom(to, size)
	c.m.Require(to, size, program.Write)
	piece := make([]byte, min(size, maxHeldBytes))
	for i := range piece {
		piece[i] = value
	}
	for done := uint64(0); done < size; done += maxHeldBytes {
		c.write(to+done, piece[:min(maxHeldBytes, size-done)])
	}
}

const (
	eof     = -1
	noLimit = ^uint64(0)
)

// cursor reads bytes in order, and faults only at a byte that is really asked for.
type cursor struct {
	g           *memory
	start, next uint64 // addresses
	seen        uint64 // the end of the bytes that were asked for
	window      [128]byte
	at, size    int // in the window
}

func (g *memory) cursorAt(address uint64) cursor {
	return cursor{g: g, start: address, next: address, seen: address}
}

func (r *cursor) current() byte {
	if r.at >= r.size {
		r.refill()
	}
	r.seen = r.next + 1
	return r.window[r.at]
}

func (r *cursor) refill() {
	r.at, r.size = 0, int(r.g.m.Reachable(r.next, uint64(len(r.window)), program.Read))
	if r.size == 0 {
		r.g.m.Require(r.next, 1, program.Read)
	}
	r.g.m.Peek(r.next, r.window[:r.size])
	r.g.overlay(r.next, r.window[:r.size])
}

func (r *cursor) advance() { r.at, r.next = r.at+1, r.next+1 }

// peek is current for a string.
func (r *cursor) peek() int {
	if b := r.current(); b != 0 {
		return int(b)
	}
	return eof
}

// finish reads the bytes that were asked for as the program would, so that the step is seen to have read those and no more.
func (r *cursor) finish() []byte { return r.g.read(r.start, r.seen-r.start) }

// until returns the bytes from address on, at most limit of them, before the first that stops it.
func (g *memory) until(address, limit uint64, stops func(byte) bool) []byte {
	r := g.cursorAt(address)
	for r.next-address < limit && !stops(r.current()) {
		r.advance()
	}
	return r.finish()[:r.next-address]
}

func (g *memory) textUpTo(address, limit uint64) []byte {
	return g.until(address, limit, func(b byte) bool { return b == 0 })
}

func (g *memory) text(address uint64) []byte { return g.textUpTo(address, noLimit) }
