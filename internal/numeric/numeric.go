// Package numeric holds the arithmetic and the spelling of addresses that every layer needs.
package numeric

import "fmt"

// RoundUp returns the least multiple that is not below n, which must not be negative.
func RoundUp[T int | int64 | uint64](n, multiple T) T {
	return (n + multiple - 1) / multiple * multiple
}

// Hex spells an address or a register's value.
func Hex(value uint64) string { return fmt.Sprintf("%#x", value) }
