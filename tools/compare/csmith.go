package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"
)

// About one Csmith program in seven loops for hours. Nearly all the rest take a few milliseconds.
const (
	csmithTimeout = 2 * time.Second
	csmithCPU     = 200 * time.Millisecond
)

// compareCsmith goes through the seeds in order until count programs have ended natively in every build.
func (c *comparison) compareCsmith(count, seed int, include string) error {
	first := seed
	for done := 0; done < count; seed++ {
		builds, err := c.buildCsmith(seed, include)
		if err != nil {
			return err
		}
		for _, b := range builds {
			if err := c.compare(b); err != nil {
				return err
			}
		}
		if builds != nil {
			done++
		}
	}
	if count > 0 {
		fmt.Printf("Csmith seeds %d to %d: %d programs end, %d do not\n", first, seed-1, count, seed-first-count)
	}
	return nil
}

// buildCsmith returns nil for a program that does not end soon.
func (c *comparison) buildCsmith(seed int, include string) (builds []*build, err error) {
	path := filepath.Join(c.cache, fmt.Sprintf("csmith-%d.c", seed))
	if _, err := os.Stat(path); err != nil {
		if err := tool(c.cache, "csmith", "--seed", strconv.Itoa(seed), "-o", path+".new"); err != nil {
			return nil, err
		}
		if err := os.Rename(path+".new", path); err != nil {
			return nil, err
		}
	}
	for _, flags := range c.variants {
		b, err := c.build(path, slices.Concat(flags, []string{"-I" + include}), csmithTimeout)
		switch {
		case err != nil || b.Native.TimedOut || b.Native.CPU > csmithCPU:
			return nil, err
		case b.Problem != "":
			return nil, errors.New(b.Name + ": " + b.Problem)
		}
		builds = append(builds, b)
	}
	return builds, nil
}
