package build

import "errors"

// GAS is a placeholder so that the front end compiles: the code generator's author replaces this file.
func GAS([]Input, Options) (string, error) { return "", errors.ErrUnsupported }
