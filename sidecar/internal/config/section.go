package config

import (
	"os"
	"slices"

	"github.com/agnivade/levenshtein"
	"gopkg.in/yaml.v3"
)

// LoadSection is [Load] for one section of a file that must exist. It passes over
// the other sections, but not over a misspelling of this one or a key that has strayed from it.
func LoadSection(path string, section Section) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	r := &reader{path: path}
	return r.documents(data, func(root *yaml.Node) {
		if root.Kind == yaml.MappingNode {
			var kept []*yaml.Node
			for pair := range slices.Chunk(root.Content, 2) {
				if pair[1].Kind != yaml.MappingNode && !isEmpty(pair[1]) || levenshtein.ComputeDistance(pair[0].Value, section.Name) <= 2 {
					kept = append(kept, pair...)
				}
			}
			root.Content = kept
		}
		r.each(root, "", []string{section.Name}, func(_ int, _ string, value *yaml.Node) { r.section(section, value) })
	})
}
