// Package config reads config.yml into declared settings, and writes it with
// their defaults and comments when there is none. It must not import any game.
package config

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/natefinch/atomic"
	"gopkg.in/yaml.v3"

	"github.com/parlormc/parlor/pkg/game"
)

const commentWidth = 76

// Section is the settings under one top-level key.
type Section struct {
	Name     string
	Settings []game.Setting
}

// Load puts the file's values into the settings, and reports all of its
// mistakes, one a line. A setting that the file leaves out keeps its default.
func Load(path string, sections []Section) error {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return writeDefaults(path, sections)
	}
	if err != nil {
		return err
	}
	return read(path, data, sections)
}

func writeDefaults(path string, sections []Section) error {
	var out bytes.Buffer
	out.WriteString("# Parlor reads this file at start and on /parlor reload. A key left out takes\n")
	out.WriteString("# its default, and deleting the file brings all the defaults back.\n")
	for _, section := range sections {
		if len(section.Settings) > 0 {
			fmt.Fprintf(&out, "\n%s:\n", section.Name)
		}
		for _, setting := range section.Settings {
			if err := writeSetting(&out, setting); err != nil {
				return err
			}
		}
	}
	return atomic.WriteFile(path, &out)
}

func writeSetting(out *bytes.Buffer, setting game.Setting) error {
	writeComment(out, setting.Doc)
	if presets, nested := setting.Value.(*[]game.Preset); nested {
		return writePresets(out, setting, *presets)
	}
	return writeValue(out, "  "+setting.Key, setting.Value)
}

func writeValue(out *bytes.Buffer, indentedKey string, value any) error {
	var node yaml.Node
	if err := node.Encode(value); err != nil {
		return err
	}
	if node.Kind == yaml.SequenceNode {
		node.Style = yaml.FlowStyle
	}
	text, err := yaml.Marshal(&node)
	fmt.Fprintf(out, "%s: %s", indentedKey, text)
	return err
}

func writeComment(out *bytes.Buffer, doc string) {
	line := "  #"
	for word := range strings.FieldsSeq(doc) {
		if len(line)+len(word) > commentWidth {
			fmt.Fprintln(out, line)
			line = "  #"
		}
		line += " " + word
	}
	fmt.Fprintln(out, line)
}
