package cli

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false, "rewrite the expected output in testdata")

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"stackglass": func() {
		status := Main(os.Args[1:])
		// A script can tell only failure from success, so it finds the status here.
		_ = os.WriteFile("status", fmt.Append(nil, status), 0o600)
		os.Exit(status)
	}})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata", UpdateScripts: *update,
		Setup: func(env *testscript.Env) error {
			env.Setenv("LC_ALL", "en_US.UTF-8")
			return os.CopyFS(filepath.Join(env.WorkDir, "examples"), os.DirFS("../../examples"))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": func(ts *testscript.TestScript, _ bool, args []string) {
				if got := ts.ReadFile("status"); got != args[0] {
					ts.Fatalf("got status %s, want %s", got, args[0])
				}
			},
			"json": checkJSON, "quoted": checkQuoted,
		},
	})
}

// checkQuoted takes a page at the root, and how many of the first lines of standard output it shows.
func checkQuoted(ts *testscript.TestScript, _ bool, args []string) {
	page, err := os.ReadFile(filepath.Join("../..", args[0]))
	ts.Check(err)
	count, err := strconv.Atoi(args[1])
	ts.Check(err)
	if shown := strings.Join(strings.Split(ts.ReadFile("stdout"), "\n")[:count], "\n"); !strings.Contains(string(page), shown) {
		ts.Fatalf("%s does not show:\n%s", args[0], shown)
	}
}

// checkJSON takes pairs of a dotted path into standard output, and the value there.
func checkJSON(ts *testscript.TestScript, _ bool, args []string) {
	var root any
	ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &root))
	for ; len(args) >= 2; args = args[2:] {
		value := root
		for key := range strings.SplitSeq(args[0], ".") {
			if list, isList := value.([]any); isList && key == "length" {
				value = len(list)
			} else if index, err := strconv.Atoi(key); isList && err == nil {
				value = list[index]
			} else if member, has := value.(map[string]any)[key]; has {
				value = member
			} else {
				ts.Fatalf("%s: there is no %s", args[0], key)
			}
		}
		if got := fmt.Sprint(value); got != args[1] {
			ts.Fatalf("%s: got %s, want %s", args[0], got, args[1])
		}
	}
}
