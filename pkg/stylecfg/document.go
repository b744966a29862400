package stylecfg

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"sort"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/parlormc/parlor/pkg/stylecfg/internal/spelling"
)

// parseDocument returns a file's top section. It stops at nodes, because YAML's
// own types would turn 35:0 into a time, 010 into eight and N into false.
func parseDocument(data []byte, p *problems) (section, bool) {
	text := plainText(data)
	documents, err := parseYAML(text)
	if err != nil {
		explainSyntax(text, err, p)
		return section{}, false
	}
	if len(documents) == 0 {
		p.add(0, "the file is empty: write a style in it, or delete it")
		return section{}, false
	}
	switch root := documents[0].Content[0]; {
	case len(documents) > 1:
		p.add(documents[1].Line, "a second document starts here, and a file holds one style: remove the --- line")
	case root.Kind != yaml.MappingNode:
		p.add(root.Line, `found %s: write one "key: value" a line, with a space after the colon`, describe(root))
	default:
		return newSection(root, "", root.Line, p), true
	}
	return section{}, false
}

// parseYAML returns the first two documents that hold anything.
func parseYAML(text string) ([]*yaml.Node, error) {
	var documents []*yaml.Node
	for decoder := yaml.NewDecoder(strings.NewReader(text)); len(documents) < 2; {
		document := new(yaml.Node)
		if err := decoder.Decode(document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		if len(document.Content) > 0 && !isBlank(document.Content[0]) {
			documents = append(documents, document)
		}
	}
	return documents, nil
}

func explainSyntax(text string, err error, p *problems) {
	cause, line := strings.TrimPrefix(err.Error(), "yaml: "), 0
	if _, err := fmt.Sscanf(cause, "line %d:", &line); err == nil {
		_, cause, _ = strings.Cut(cause, ": ")
	}
	lines := slices.Collect(strings.Lines(text))
	// The parser names no line, or the one where the enclosing list or section
	// began. The culprit ends the shortest start of the file that fails in the same way.
	if len(text) <= maxSearchedBytes {
		line = 1 + sort.Search(len(lines), func(last int) bool {
			_, again := parseYAML(strings.Join(lines[:last+1], ""))
			return again != nil && again.Error() == err.Error()
		})
	}
	line = min(max(line, 1), len(lines))
	culprit := spelling.Quote(strings.Trim(lines[line-1], " \n"))
	if strings.Contains(cause, "control characters") {
		p.add(line, "%s has a character that can't be read: save the file as plain text", culprit)
		return
	}
	p.add(line, "the YAML is broken at or after %s (%.100s): indent with spaces, put one after each key's colon, "+
		"close every bracket and quote, and put quotes around values with symbols in them", culprit, cause)
}
