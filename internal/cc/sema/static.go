package sema

import (
	"stackglass/internal/cc/ast"
	"stackglass/internal/cc/constant"
	"stackglass/internal/ctype"
)

func isReadOnly(t *ctype.Type) bool {
	return t.Innermost().Qualifiers&(ctype.Const|ctype.Volatile) == ctype.Const
}

// encodeStatic turns the stores that initialise a static object into its bytes and relocations.
func (c *Checker) encodeStatic(symbol *ast.Symbol, stores []ast.Store) {
	data := &ast.Data{Size: symbol.Type.Size()}
	for _, store := range stores {
		data.Size = max(data.Size, store.Offset+store.Size*int64(1-min(store.BitWidth, 1)))
		value := c.constants.Static(store.Value)
		if c.isBad(value) {
			continue
		}
		if !c.encodeStore(data, store, value) {
			c.notStatic(symbol, store.Value)
			return
		}
		if c.budget.bytes+int64(len(data.Bytes)) > maxInitializedBytes {
			c.Error(store.Value.Span(), "cinit.byte-limit", "Limit", maxInitializedBytes>>20).Fix("cinit.fix-use-loop")
			c.budget.bytes = maxInitializedBytes
			return
		}
		if symbol.Type.IsScalar() && isReadOnly(symbol.Type) {
			c.constants[symbol] = value
		}
	}
	c.budget.bytes += int64(len(data.Bytes))
	symbol.Data, symbol.IsReadOnly = data, isReadOnly(symbol.Type)
}

func (c *Checker) notStatic(symbol *ast.Symbol, value ast.Expr) {
	report := c.Error(value.Span(), "cinit.not-constant").Fix("cinit.fix-not-constant")
	if address := baseOf(value); address != nil && symbol.Owner != nil {
		report.Fix("cinit.fix-local-address")
	}
}

// remember notes the value of a const local variable, which gcc lets the initialiser of a static one use.
func (c *Checker) remember(symbol *ast.Symbol, init *ast.Initializer) {
	if init != nil && len(init.Stores) == 1 && symbol.Type.IsScalar() && isReadOnly(symbol.Type) && constant.Is(init.Stores[0].Value) {
		c.constants[symbol] = init.Stores[0].Value
	}
}

// encodeStore reports whether the value is one that the linker can know.
func (c *Checker) encodeStore(data *ast.Data, store ast.Store, value ast.Expr) bool {
	if !value.Type().IsScalar() {
		contents := constant.Contents(value)
		if contents != nil {
			c.merge(data, store.Offset, contents.Bytes[:min(int64(len(contents.Bytes)), store.Size)])
			for _, relocation := range contents.Relocations {
				relocation.Offset += store.Offset
				data.Relocations = append(data.Relocations, relocation)
			}
		}
		return contents != nil
	}
	if number, ok := value.(*ast.Integer); ok && store.BitWidth > 0 {
		field := uint64(cut(number.Value, store.BitWidth, false))
		var bytes [9]byte
		for i := range 8 {
			bytes[i] = byte(field << store.BitOffset >> (8 * i))
		}
		bytes[8] = byte(field >> (64 - store.BitOffset))
		c.merge(data, store.Offset, bytes[:])
		return true
	}
	if constant.Is(value) {
		c.merge(data, store.Offset, constant.Bytes(value))
		return true
	}
	place, ok := constant.AddressOf(value)
	// In a function, a compound literal is automatic: only its value can be used.
	if target := place.Symbol; !ok || store.BitWidth > 0 || target != nil && target.Name == "" && target.Owner != nil {
		return false
	}
	place.Offset = store.Offset
	data.Relocations = append(data.Relocations, place)
	return true
}

// merge sets the bits of bytes in data, which grows only as far as its last byte that is not zero, and only just past its limit.
func (c *Checker) merge(data *ast.Data, offset int64, bytes []byte) {
	for len(bytes) > 0 && bytes[len(bytes)-1] == 0 {
		bytes = bytes[:len(bytes)-1]
	}
	if len(bytes) == 0 {
		return
	}
	end, room := offset+int64(len(bytes)), maxInitializedBytes-c.budget.bytes
	if missing := min(end, room+1) - int64(len(data.Bytes)); missing > 0 {
		data.Bytes = append(data.Bytes, make([]byte, missing)...)
	}
	for i := 0; i < len(bytes) && end <= room; i++ {
		data.Bytes[offset+int64(i)] |= bytes[i]
	}
}
