package stylecfg

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/parlormc/parlor/pkg/stylecfg/internal/spelling"
)

// section is a YAML mapping. Its methods note what is wrong and carry on.
type section struct {
	// path is what leads a key in messages: "materials.white.".
	path     string
	line     int
	entries  []entry
	problems *problems
	// known is the keys that mean something here.
	known []string
}

// entry is a key and its value. The zero entry stands for a key that is absent.
type entry struct {
	key   string
	line  int
	value *yaml.Node
	// owner is the mapping that the key is written in, which a merge makes differ.
	owner *yaml.Node
}

// newSection lists a mapping's own entries, and then those that << merges in.
func newSection(mapping *yaml.Node, path string, line int, p *problems) section {
	s := section{path: path, line: line, problems: p}
	merges := 0
	for queue, i := []*yaml.Node{mapping}, 0; i < len(queue); i++ {
		for pair := range slices.Chunk(queue[i].Content, 2) {
			key, value := resolve(pair[0]), resolve(pair[1])
			if len(s.entries) == maxKeys {
				p.add(key.Line, "a section has more than %d keys: remove some", maxKeys)
				return s
			}
			if key.Tag != "!!merge" {
				s.entries = append(s.entries, entry{keyText(key), key.Line, value, queue[i]})
				continue
			}
			merged := []*yaml.Node{value}
			if value.Kind == yaml.SequenceNode {
				merged = value.Content
			}
			for _, node := range merged {
				merges++
				switch node = resolve(node); {
				case merges > maxMerges:
					p.add(key.Line, "<<: more than %d sections are merged: write the keys out", maxMerges)
					return s
				case node.Kind != yaml.MappingNode:
					p.add(key.Line, "<<: found %s: give it an alias of a section, such as *white", describe(node))
				case !slices.Contains(queue, node):
					queue = append(queue, node)
				}
			}
		}
	}
	return s
}

// optional returns the entry of a key in any letter case, unless it has no value.
func (s section) optional(key string) entry {
	if found := s.find(key); found.value != nil && !isBlank(found.value) {
		return found
	}
	return entry{}
}

// required is optional for a key that must be there. The example shows its form.
func (s section) required(key, example string) entry {
	found := s.find(key)
	if found.value == nil {
		s.missing(key, example)
	} else if isBlank(found.value) {
		s.problems.add(found.line, `%s%s has no value: write it like "%s: %s"`, s.path, key, key, example)
		return entry{}
	}
	return found
}

func (s section) find(key string) entry {
	var first entry
	for _, e := range s.entries {
		switch {
		case !strings.EqualFold(e.key, key):
		case first.value == nil:
			first = e
		default:
			s.repeated(first, e)
		}
	}
	return first
}

// repeated refuses to guess which of two values for one key was meant.
func (s section) repeated(first, again entry) {
	same := first.value.Kind == yaml.ScalarNode && again.value.Kind == yaml.ScalarNode && first.value.Value == again.value.Value
	if first.owner == again.owner && !same {
		s.problems.add(again.line, "%s%s is already set on line %d: remove one of the two", s.path, again.key, first.line)
	}
}

func (s section) missing(key, example string) {
	for _, e := range s.entries {
		if s.meantFor(e) == key {
			s.problems.add(e.line, "%s%s is missing, and %s is not a known key: did you mean %s?", s.path, key, spelling.Quote(e.key), key)
			return
		}
	}
	s.problems.add(s.line, `%s%s is missing: add it, like "%s: %s"`, s.path, key, key, example)
}

// expecting returns s with the keys that it can have.
func (s section) expecting(keys []string) section {
	s.known = keys
	return s
}

func (s section) knows(e entry) bool {
	return slices.ContainsFunc(s.known, func(key string) bool { return strings.EqualFold(key, e.key) })
}

// meantFor returns the known key that an unknown one is a slip for, or "".
func (s section) meantFor(e entry) string {
	if s.knows(e) {
		return ""
	}
	key, _ := spelling.Nearest(strings.ToLower(e.key), s.known)
	return key
}

// warnOfUnknownKeys passes over a key that an error already speaks of, and one
// that is there to hold an anchor.
func (s section) warnOfUnknownKeys() {
	for _, e := range s.entries {
		if len(s.problems.warnings) == maxProblems {
			return
		}
		blamed := func(p Problem) bool { return p.Line == e.line && strings.Contains(p.Text, spelling.Quote(e.key)) }
		if s.knows(e) || e.value.Anchor != "" && s.meantFor(e) == "" || slices.ContainsFunc(s.problems.errors, blamed) {
			continue
		}
		remedy := "remove it, or start the line with #"
		if key := s.meantFor(e); key != "" {
			remedy = "did you mean " + key + "?"
		}
		s.problems.warn(e.line, "%s is not a known key, and is ignored: %s", spelling.Quote(s.path+e.key), remedy)
	}
}

// child returns the section under a required key.
func (s section) child(key, example string) (section, bool) {
	e := s.required(key, example)
	if e.value == nil {
		return section{}, false
	}
	if e.value.Kind != yaml.MappingNode {
		s.problems.add(e.line, `%s%s: found %s: write it like "%s: %s"`, s.path, key, describe(e.value), key, example)
		return section{}, false
	}
	return newSection(e.value, s.path+key+".", e.line, s.problems), true
}

func resolve(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

// keyText cuts a key short, since an alias can repeat a huge one at no cost to the file.
func keyText(node *yaml.Node) string { return node.Value[:min(len(node.Value), maxKeyBytes)] }

func isBlank(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.Value == "" }

func describe(node *yaml.Node) string {
	switch node.Kind {
	case yaml.SequenceNode:
		return "a list"
	case yaml.MappingNode:
		return "a section of keys"
	default:
		return spelling.Quote(node.Value)
	}
}
