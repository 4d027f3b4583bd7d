package cpp

import (
	"slices"
	"strings"

	"stackglass/internal/i18n"
	"stackglass/internal/libcdecl"
	"stackglass/internal/source"
)

// Headers that people ask for, by why they are not here.
const (
	cPlusPlusHeaders = `iostream iomanip fstream sstream istream ostream string string_view vector array list deque queue stack
		map set unordered_map unordered_set bitset algorithm numeric functional iterator utility tuple memory limits
		random chrono thread mutex exception stdexcept typeinfo type_traits bits/stdc++.h iostream.h`
	windowsHeaders = `windows.h conio.h tchar.h io.h direct.h process.h dos.h winsock.h winsock2.h crtdbg.h intrin.h
		stdafx.h pch.h mmsystem.h winbase.h windef.h winuser.h graphics.h`
	unsupportedHeaders = `complex.h fenv.h stdatomic.h threads.h pthread.h semaphore.h dirent.h dlfcn.h execinfo.h getopt.h
		termios.h regex.h poll.h netdb.h ucontext.h curses.h ncurses.h omp.h immintrin.h x86intrin.h emmintrin.h xmmintrin.h
		sys/socket.h sys/ioctl.h sys/select.h sys/resource.h sys/ptrace.h netinet/in.h arpa/inet.h`
)

// reportMissing says why a header is not to be found.
func (p *preprocessor) reportMissing(h header) {
	isIn := func(list string) bool { return slices.Contains(strings.Fields(list), strings.ToLower(h.name)) }
	offered := libcdecl.Headers()
	cName := strings.TrimPrefix(h.name, "c") + ".h"
	message, fix := i18n.M("cpp.missing-header", "Name", h.name), i18n.M("cpp.fix-missing-header")
	beside, _, _ := p.find(header{name: h.name, isQuoted: true})
	switch {
	case beside != nil && !h.isNext:
		fix = i18n.M("cpp.fix-use-quotes", "Name", h.name)
	case isIn(cPlusPlusHeaders):
		message, fix = i18n.M("cpp.cplusplus-header", "Name", h.name), i18n.M("cpp.fix-cplusplus")
	case slices.Contains(offered, h.name+".h"):
		fix = i18n.M("cpp.did-you-mean", "Name", "<"+h.name+".h>")
	case slices.Contains(offered, cName):
		message, fix = i18n.M("cpp.cplusplus-header", "Name", h.name), i18n.M("cpp.did-you-mean", "Name", "<"+cName+">")
	case isIn(windowsHeaders):
		message, fix = i18n.M("cpp.windows-header", "Name", h.name), i18n.M("cpp.fix-windows")
	case isIn(unsupportedHeaders):
		message, fix = i18n.M("cpp.unsupported-header", "Name", h.name), i18n.Message{}
	default:
		// The ending would make any two short names look alike.
		for i, name := range offered {
			offered[i] = strings.TrimSuffix(name, ".h")
		}
		stem, _, _ := strings.Cut(h.name, ".")
		if near := source.Nearest(stem, offered); near != "" {
			fix = i18n.M("cpp.did-you-mean", "Name", "<"+near+".h>")
		}
	}
	p.failWithFix(h.span, message, fix)
}
