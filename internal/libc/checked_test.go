package libc_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"stackglass/internal/libcdecl"
)

// callProgram returns NASM source that makes a call, and prints its result and buffer, which starts out as "abc".
// An argument in backquotes is a string.
func callProgram(function string, arguments ...string) string {
	data, code := "", ""
	for i, argument := range slices.Backward(arguments) {
		if argument[0] == '`' {
			data += fmt.Sprintf("text%d: db %s, 0\n", i, argument)
			argument = fmt.Sprint("text", i)
		}
		code += "push " + argument + "\n"
	}
	return "extern printf, " + function + "\nglobal main\nsection .data\nreport: db '%d [%s]', 0\nbuffer: db 'abc'\ntimes 61 db 0\n" + data +
		"section .text\nmain: enter 0, 0\n" + code + "call " + function +
		"\ncmp eax, buffer\njne print\nmov eax, 1\nprint: push buffer\npush eax\npush report\ncall printf\nleave\nret\n"
}

// glibc has none of these, so the results are those that Microsoft documents. A pointer to the buffer shows as 1.
func TestVisualCFunctions(t *testing.T) {
	const stopped = "libc.does-not-fit"
	for call, want := range map[string]string{
		"strcpy_s buffer 6 `stack`":                   "0 [stack]",
		"strcpy_s buffer 5 `stack`":                   stopped,
		"strncpy_s buffer 5 `stack` 2":                "0 [st]",
		"strncpy_s buffer 5 `stack` -1":               "80 [stac]",
		"strncpy_s buffer 0 `stack` -1":               stopped,
		"strcat_s buffer 6 `de`":                      "0 [abcde]",
		"strcat_s buffer 5 `de`":                      stopped,
		"strcat_s buffer 2 ``":                        stopped,
		"strncat_s buffer 5 `de` 1":                   "0 [abcd]",
		"memcpy_s buffer 2 `xy` 2":                    "0 [xyc]",
		"memcpy_s buffer 1 `xy` 2":                    stopped,
		"sprintf_s buffer 4 `%d` 123":                 "3 [123]",
		"sprintf_s buffer 3 `%d` 123":                 stopped,
		"printf_s `%d:` 7":                            "7:2 [abc]",
		"gets_s buffer 9":                             "1 [hello 65]",
		"gets_s buffer 8":                             stopped,
		"scanf_s `%s%d` buffer 6 buffer+5":            "2 [helloA]",
		"scanf_s `%s%d` buffer 5 buffer+5":            "0 []",
		"scanf_s `%*s%c%[0-9]` buffer 1 buffer+1 3":   "2 [ 65]",
		"sscanf_s `x,66` `%c,%hhd` buffer 1 buffer+1": "2 [xBc]",
		"strtok_s buffer `b` buffer+8":                "1 [a]",
		"fopen_s buffer+8 `new` `w`":                  "0 [abc]",
		"fopen_s buffer `absent` `r`":                 "2 []",
		"localtime_s buffer `\\x21\\x00\\x00\\x00`":   "0 [!]",
	} {
		fields := strings.Fields(call)
		p := runToEnd(t, "call.asm", callProgram(fields[0], fields[1:]...), "hello 65\n")
		if got := string(p.Console.Bytes()) + p.Outcome().Message.ID; got != want {
			t.Errorf("%s: got %q, want %q", call, got, want)
		}
	}
}

func TestEveryFunctionEndsWhateverItsArguments(t *testing.T) {
	choices := []string{"0", "1", "-1", "7", "0x7fffffff", "0x80000000", "buffer", "buffer", "buffer+1", "`%ls%n`", "`\\xed\\x95`"}
	r := rand.New(rand.NewPCG(1, 2))
	for _, name := range libcdecl.Names() {
		for i := 0; i < 2 && libcdecl.IsFunction(name); i++ {
			arguments := make([]string, 9)
			for j := range arguments {
				arguments[j] = choices[r.IntN(len(choices))]
			}
			if p := runToEnd(t, "call.asm", callProgram(name, arguments...), "input\n"); p.Outcome() == nil {
				t.Errorf("%s%v does not end", name, arguments)
			}
		}
	}
}
