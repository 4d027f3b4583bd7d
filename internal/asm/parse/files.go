package parse

import (
	"path/filepath"

	"stackglass/internal/i18n"
	"stackglass/internal/source"
)

// Files finds the files that a text includes.
type Files struct {
	// ReadFile is nil if there are no files to be had.
	ReadFile func(path string) ([]byte, error)
	Dirs     []string
	Encoding string

	decoded map[string]*source.File
}

// Read looks for name beside the file that asks for it, then in the current directory, then in Dirs.
func (f *Files) Read(name string, from *source.File) (path string, data []byte, found bool) {
	if f == nil || f.ReadFile == nil {
		return "", nil, false
	}
	for _, dir := range append([]string{filepath.Dir(from.Name), ""}, f.Dirs...) {
		if path = name; !filepath.IsAbs(name) {
			path = filepath.Join(dir, name)
		}
		if data, err := f.ReadFile(path); err == nil {
			return path, data, true
		}
	}
	return "", nil, false
}

// Source is Read for text. It returns nil if there is no such text, and the same file each time that there is.
func (f *Files) Source(name string, from *source.File) *source.File {
	path, data, found := f.Read(name, from)
	if !found {
		return nil
	}
	if f.decoded == nil {
		f.decoded = map[string]*source.File{}
	}
	if f.decoded[path] == nil {
		f.decoded[path], _ = source.Decode(path, data, f.Encoding)
	}
	return f.decoded[path]
}

// Include takes the name of a text file, and has read read it.
func (p *Parser) Include(read func(*source.File)) {
	span := p.Peek().Span
	name := string(p.ExpectString())
	failed := p.Failed()
	p.End()
	if failed {
		return
	}
	if file := p.Files.Source(name, span.File); file == nil {
		p.missingFile(name, span)
	} else if p.Spend(includeCost, span) {
		p.Nest(span, func() { read(file) })
	}
}

// includeCost keeps a file from being opened without end.
const includeCost = 1024

func (p *Parser) missingFile(name string, span source.Span) {
	p.Log.Fatal(span, i18n.M("asm.missing-file", "Name", name), i18n.M("asm.fix-missing-file"))
}

// IncludeBinary takes "file" [, skip [, count]] and adds those bytes.
func (p *Parser) IncludeBinary() {
	span := p.Peek().Span
	name := string(p.ExpectString())
	if p.Failed() || !p.Spend(includeCost, span) {
		return
	}
	_, data, found := p.Files.Read(name, span.File)
	if !found {
		p.missingFile(name, span)
	}
	if p.Accept(",") {
		data = data[min(uint64(p.Constant()), uint64(len(data))):]
	}
	if p.Accept(",") {
		data = data[:min(uint64(p.Constant()), uint64(len(data)))]
	}
	p.Object.Bytes(data, span)
}
