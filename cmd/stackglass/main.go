// Command stackglass runs C and x86 assembly one instruction at a time, and shows what every byte of the call stack is.
package main

import (
	"os"

	"stackglass/internal/cli"
)

func main() {
	collectSmallHeapsLess()
	os.Exit(cli.Main(os.Args[1:]))
}
