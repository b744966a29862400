package stylecfg

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// parseDocument returns a file's top section. It stops at nodes, because YAML's
// own types would turn 35:0 into a time, 010 into eight and N into false.
func parseDocument(data []byte, p *problems) (section, bool) {
	if utf8.Valid(data) {
		// Text copied from a web page brings no-break spaces, which YAML takes for letters.
		data = bytes.ReplaceAll(data, []byte("\u00a0"), []byte(" "))
	}
	var root *yaml.Node
	for decoder := yaml.NewDecoder(bytes.NewReader(data)); ; {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			explainSyntax(data, err, p)
			return section{}, false
		}
		if len(document.Content) == 0 || isBlank(document.Content[0]) {
			continue
		}
		if root != nil {
			p.add(document.Line, "a second document starts here, and a file holds one style: remove the --- line")
			return section{}, false
		}
		root = document.Content[0]
	}
	switch {
	case root == nil:
		p.add(0, "the file is empty: write a style in it, or delete it")
	case root.Kind != yaml.MappingNode:
		p.add(root.Line, `found %s: write one "key: value" a line, with a space after the colon`, describe(root))
	default:
		return newSection(root, "", root.Line, p), true
	}
	return section{}, false
}

func explainSyntax(data []byte, err error, p *problems) {
	cause, line := strings.TrimPrefix(err.Error(), "yaml: "), 0
	if _, err := fmt.Sscanf(cause, "line %d:", &line); err == nil {
		_, cause, _ = strings.Cut(cause, ": ")
	} else if line = unreadableLine(data); line > 0 {
		p.add(line, "this line has a character that can't be read: save the file as UTF-8 plain text")
		return
	}
	// The parser reports where the enclosing list or section began, at times a line early.
	p.add(max(line, 1), "the YAML is broken here or below (%s): indent with spaces, "+
		"close every bracket and quote, and put quotes around values with symbols in them", cause)
}

// unreadableLine finds the line that the parser leaves out of its encoding errors.
func unreadableLine(data []byte) int {
	isControl := func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }
	for i, line := range bytes.Split(data, []byte("\n")) {
		if !utf8.Valid(line) || bytes.ContainsFunc(line, isControl) {
			return i + 1
		}
	}
	return 0
}
