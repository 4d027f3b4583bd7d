// Package source holds the user's text: files, places in them, and diagnostics about those places.
package source

import (
	"path/filepath"
	"sort"
	"strconv"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"stackglass/internal/i18n"
)

// File is one source text.
type File struct {
	Name string
	// Text is UTF-8, except for bytes that were not, which pass through as they do in gcc.
	Text       string
	lineStarts []int
}

// NewFile indexes text that is already decoded.
func NewFile(name, text string) *File {
	starts := make([]int, 1, strings.Count(text, "\n")+1)
	for i := range len(text) {
		if text[i] == '\n' {
			starts = append(starts, i+1)
		}
	}
	return &File{Name: name, Text: text, lineStarts: starts}
}

// Decode makes a file from its bytes. A byte order mark overrides encodingName,
// and with neither the bytes are kept as they are.
func Decode(name string, data []byte, encodingName string) (*File, error) {
	chosen := encoding.Nop
	if encodingName != "" {
		var err error
		if chosen, err = htmlindex.Get(encodingName); err != nil {
			return nil, i18n.M("source.unknown-encoding", "Name", encodingName)
		}
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(chosen.NewDecoder()), data)
	if err != nil {
		return nil, i18n.M("source.undecodable", "File", name)
	}
	return NewFile(name, string(text)), nil
}

// LineCount returns the number of lines.
func (f *File) LineCount() int { return len(f.lineStarts) }

// Line returns line n, counted from 1, without its line ending.
func (f *File) Line(n int) Span {
	start, end := f.lineStarts[n-1], len(f.Text)
	if n < len(f.lineStarts) {
		end = f.lineStarts[n] - 1
	}
	if end > start && f.Text[end-1] == '\r' {
		end--
	}
	return Span{File: f, Start: start, End: end}
}

// Span is a range of a file. The zero Span is nowhere.
type Span struct {
	File       *File
	Start, End int // byte offsets into File.Text; End is exclusive
}

// Text returns the text of the range.
func (s Span) Text() string { return s.File.Text[s.Start:s.End] }

// Line returns the line that the range starts on, counted from 1.
func (s Span) Line() int { return sort.SearchInts(s.File.lineStarts, s.Start+1) }

// Place names the line that the range starts on, as in add.asm:12. It leaves out the folder.
func (s Span) Place() string { return filepath.Base(s.File.Name) + ":" + strconv.Itoa(s.Line()) }
