// Package libc is the C library.
package libc

import "math"

// Wait is the result of a read that needs input which has not come yet.
const Wait = math.MinInt64
