// Package yamlfile parses the YAML that owners write, for config.yml and for
// styles, and finds the line at fault. It knows the keys of neither.
package yamlfile

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"github.com/parlormc/parlor/internal/textfile"
)

// A broken file is parsed many times over to find the line at fault, unless it is larger than this.
const maxSearchedBytes = 128 << 10

// Mistake is why a file is not YAML.
type Mistake struct {
	// Lines are the file's lines, up to the one at fault.
	Lines []string
	// Cause is the parser's own words. It is empty if the mistake is that the text is not UTF-8.
	Cause string
	// NeedsQuotes says that the line would do, were it not for characters of its value that mean something to YAML.
	NeedsQuotes bool
}

// Line returns the number and the text of the line at fault.
func (m *Mistake) Line() (int, string) {
	return len(m.Lines), strings.Trim(m.Lines[len(m.Lines)-1], " \n")
}

// Parse returns the documents that hold anything. It stops at nodes, because
// YAML's own types would turn 35:0 into a time, 010 into eight and N into false.
func Parse(data []byte) ([]*yaml.Node, *Mistake) {
	// The replacement lets the parser pass a stray byte in a comment.
	text := strings.ToValidUTF8(textfile.Decode(data), string(utf8.RuneError))
	// Text copied from a web page brings no-break and zero-width spaces, which YAML takes for letters.
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u200b", "", "\ufeff", "").Replace(strings.TrimRight(text, "\x00\x1a"))
	documents, err := parse(text)
	if err != nil {
		return nil, locate(text, err)
	}
	if line := firstUnreadable(documents); line > 0 {
		return nil, mistakeAt(text, line, "")
	}
	return documents, nil
}

func parse(text string) ([]*yaml.Node, error) {
	var documents []*yaml.Node
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		document := new(yaml.Node)
		if err := decoder.Decode(document); errors.Is(err, io.EOF) {
			return documents, nil
		} else if err != nil {
			return nil, err
		}
		if root := document.Content[0]; root.Kind != yaml.ScalarNode || root.Value != "" {
			documents = append(documents, document)
		}
	}
}

// firstUnreadable returns the line of a key or a value with a byte that was not UTF-8, or 0.
func firstUnreadable(nodes []*yaml.Node) int {
	for _, node := range nodes {
		if strings.ContainsRune(node.Value, utf8.RuneError) {
			return node.Line
		}
		if line := firstUnreadable(node.Content); line > 0 {
			return line
		}
	}
	return 0
}

func locate(text string, err error) *Mistake {
	cause, line := strings.TrimPrefix(err.Error(), "yaml: "), 0
	if _, err := fmt.Sscanf(cause, "line %d:", &line); err == nil {
		_, cause, _ = strings.Cut(cause, ": ")
	}
	// The parser names no line, or the one where the enclosing list or section
	// began. The culprit ends the shortest start of the file that fails in the same way.
	if lines := slices.Collect(strings.Lines(text)); len(text) <= maxSearchedBytes {
		line = 1 + sort.Search(len(lines), func(last int) bool {
			_, again := parse(strings.Join(lines[:last+1], ""))
			return again != nil && again.Error() == err.Error()
		})
	}
	m := mistakeAt(text, line, cause)
	if last := len(m.Lines) - 1; len(text) <= maxSearchedBytes {
		_, again := parse(strings.Join(m.Lines[:last], "") + withoutSymbols(m.Lines[last]))
		m.NeedsQuotes = again == nil || again.Error() != err.Error()
	}
	if _, culprit := m.Line(); strings.Contains(cause, "control characters") || strings.HasPrefix(culprit, string(utf8.RuneError)) {
		m.Cause = ""
	}
	return m
}

var (
	// valueOfLine leaves out a key or a list's dash, the brackets around a list, and a comment.
	valueOfLine = regexp.MustCompile(`(?s)^(\s*(?:- +|[^\s:][^:]*: +)\[?|\s+)(.*?)(\]?(?: +#.*|\s*))$`)
	symbol      = regexp.MustCompile("[][{}%@*&!`'\"?|>]|:(?: |$)")
)

// withoutSymbols returns a line whose value is no more than words.
func withoutSymbols(line string) string {
	if parts := valueOfLine.FindStringSubmatch(line); parts != nil {
		return parts[1] + symbol.ReplaceAllString(parts[2], "x") + parts[3]
	}
	return line
}

func mistakeAt(text string, line int, cause string) *Mistake {
	lines := slices.Collect(strings.Lines(text))
	return &Mistake{Lines: lines[:min(max(line, 1), len(lines))], Cause: cause}
}
