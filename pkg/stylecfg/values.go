package stylecfg

import (
	"fmt"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/parlormc/parlor/pkg/stylecfg/internal/spelling"
)

// read returns an entry's parsed value: fallback if the entry is absent, and the
// zero value if it is wrong. The parser's error must read on from the quoted value.
func read[T any](s section, e entry, fallback T, parse func(string) (T, error)) T {
	var zero T
	if e.value == nil {
		return fallback
	}
	if e.value.Kind != yaml.ScalarNode {
		s.problems.add(e.line, "%s%s: found %s: write a single value", s.path, e.key, describe(e.value))
		return zero
	}
	if len(e.value.Value) > maxValueBytes {
		s.problems.add(e.line, "%s%s: %s is too long: use at most %d bytes", s.path, e.key, describe(e.value), maxValueBytes)
		return zero
	}
	value, err := parse(strings.TrimSpace(e.value.Value))
	if err != nil {
		s.problems.add(e.line, "%s%s: %s %v", s.path, e.key, spelling.Quote(e.value.Value), err)
		return zero
	}
	return value
}

func between(least, most int) func(string) (int, error) {
	return func(text string) (int, error) {
		n, err := strconv.Atoi(strings.TrimSuffix(text, ".0"))
		if err != nil || n < least || n > most {
			return 0, fmt.Errorf("is not allowed: use a whole number from %d to %d", least, most)
		}
		return n, nil
	}
}
