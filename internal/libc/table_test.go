package libc

import (
	"maps"
	"testing"

	"stackglass/internal/libcdecl"
	"stackglass/internal/machine"
)

func TestEveryDeclaredFunctionHasABodyAndEveryBodyIsDeclared(t *testing.T) {
	unused := maps.Clone(bodies())
	for _, name := range libcdecl.Names() {
		f := libcdecl.Lookup(name)
		if libcdecl.IsVariable(name) {
			continue
		}
		if bodies()[f.Base].run == nil {
			t.Errorf("%s has no body", name)
		}
		delete(unused, f.Base)
		for _, parameter := range f.Parameters {
			if parameter.Name == "" || parameter.Type == libcdecl.Void {
				t.Errorf("%s has a parameter with no name or an unknown type: %v", name, parameter)
			}
		}
	}
	for name := range unused {
		t.Errorf("%s is not declared", name)
	}
}

func TestSizeClasses(t *testing.T) {
	sizeOf := map[uint64]uint64{}
	for least := uint64(1); least <= mapThreshold; least++ {
		class, size := sizeClass(least)
		if class >= sizeClasses || size < least || size%alignment != 0 || size > least+least/stepsPerDoubling+alignment {
			t.Fatalf("%d bytes get class %d, of size %d", least, class, size)
		}
		if other, known := sizeOf[class]; known && other != size {
			t.Fatalf("class %d has the sizes %d and %d", class, other, size)
		}
		sizeOf[class] = size
	}
	if Size%machine.PageSize != 0 {
		t.Errorf("the library's memory is %d bytes, not whole pages", Size)
	}
}
