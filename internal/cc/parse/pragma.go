package parse

import (
	"slices"
	"sort"
	"strconv"
	"strings"

	"stackglass/internal/cc/cpp"
)

// pack is a pragma, and the limit on alignment that holds after it.
type pack struct {
	before int // index of the token that follows it
	pragma *cpp.Token
	limit  int64
}

// readPacks follows #pragma pack through the file. As in gcc, a pragma that means nothing here is ignored.
func (p *parser) readPacks() {
	var limit int64
	var saved []int64
	for i := range p.packs {
		pragma := p.packs[i].pragma
		words := strings.FieldsFunc(pragma.Text, func(r rune) bool { return strings.ContainsRune("(), \t", r) })
		switch {
		case len(words) == 0 || words[0] != "pack":
		case len(words) == 1:
			limit = 0
		case words[1] == "pop" && len(saved) > 0:
			limit, saved = saved[len(saved)-1], saved[:len(saved)-1]
		default:
			if words[1] == "push" {
				saved = append(saved, limit)
			}
			n, err := strconv.ParseInt(words[len(words)-1], 0, 64)
			if err == nil && slices.Contains([]int64{0, 1, 2, 4, 8, 16}, n) {
				limit = n
			} else if err == nil || words[1] != "push" {
				p.c.Warning(pragma.Span, "csyntax.pragma-pack")
			}
		}
		p.packs[i].limit = limit
	}
}

// packLimit returns the limit that holds at a token.
func (p *parser) packLimit(index int) int64 {
	after := sort.Search(len(p.packs), func(i int) bool { return p.packs[i].before > index })
	if after == 0 {
		return 0
	}
	return p.packs[after-1].limit
}
