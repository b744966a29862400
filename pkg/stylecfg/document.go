package stylecfg

import (
	"gopkg.in/yaml.v3"

	"github.com/parlormc/parlor/internal/yamlfile"
	"github.com/parlormc/parlor/pkg/stylecfg/internal/spelling"
)

// parseDocument returns a file's top section.
func parseDocument(data []byte, p *problems) (section, bool) {
	documents, mistake := yamlfile.Parse(data)
	if mistake != nil {
		explainSyntax(mistake, p)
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

func explainSyntax(mistake *yamlfile.Mistake, p *problems) {
	line, text := mistake.Line()
	culprit := spelling.Quote(text)
	if mistake.Cause == "" {
		p.add(line, "%s has a character that can't be read: save the file as UTF-8", culprit)
		return
	}
	p.add(line, "the YAML is broken at or after %s (%.100s): indent with spaces, put one after each key's colon, "+
		"close every bracket and quote, and put quotes around values with symbols in them", culprit, mistake.Cause)
}
