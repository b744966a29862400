package config

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
	"gopkg.in/yaml.v3"

	"github.com/parlormc/parlor/internal/yamlfile"
	"github.com/parlormc/parlor/pkg/game"
)

var (
	startsWithKey = regexp.MustCompile(`^\s*\w+:`)
	// leadingZeros make a number octal to YAML.
	leadingZeros = regexp.MustCompile(`^([-+]?)0[0_]*(\d)`)
	// notAComment is a place, a tag or a colour in a command, where YAML would cut it short.
	notAComment = regexp.MustCompile(`^#(?:\d|\{|\w+:\w|[[:xdigit:]]{6})`)
	// control can be in a quoted key, and would break the line of its mistake.
	control = regexp.MustCompile(`\p{Cc}`)
)

const needsQuotes = `a text with braces, brackets, quotes, ": " or " #" in it needs a pair of single quotes around it, as in ['say Winner: {player}']`

// unquoted is an item of a list, or a text, in which YAML has found keys, a list or a comment.
type unquoted struct{ *yaml.Node }

func (unquoted) Error() string { return needsQuotes }

// reader gathers the mistakes of one file.
type reader struct {
	path     string
	mistakes []error
}

func read(path string, data []byte, sections []Section) error {
	r := &reader{path: path}
	var names []string
	for _, section := range sections {
		names = append(names, section.Name)
	}
	return r.documents(data, func(root *yaml.Node) {
		r.each(root, "", names, func(i int, _ string, value *yaml.Node) { r.section(sections[i], value) })
	})
}

// documents visits the root of each document in a file, and returns all the mistakes found.
func (r *reader) documents(data []byte, visit func(root *yaml.Node)) error {
	documents, mistake := yamlfile.Parse(data)
	if mistake != nil {
		return r.notYAML(mistake)
	}
	for _, document := range documents {
		visit(document.Content[0])
	}
	return errors.Join(r.mistakes...)
}

// notYAML quotes the line that breaks the file, since the parser knows no key to name.
func (r *reader) notYAML(mistake *yamlfile.Mistake) error {
	n, near := mistake.Line()
	if mistake.Cause == "" {
		return fmt.Errorf("%s:%d: this line has a character that can't be read; save it as UTF-8", r.path, n)
	}
	for _, line := range slices.Backward(mistake.Lines) {
		if startsWithKey.MatchString(line) {
			// A secret may be on a line of its own, below its key.
			if secretKey.MatchString(line) {
				near = line
			}
			break
		}
	}
	if mistake.NeedsQuotes {
		return fmt.Errorf("%s:%d: near %.60q: %s", r.path, n, conceal(strings.TrimSpace(near)), needsQuotes)
	}
	return fmt.Errorf(`%s:%d: near %.60q: %s; write "key: value", with the keys of a section indented alike, by spaces and not tabs`,
		r.path, n, conceal(strings.TrimSpace(near)), namedByParser.ReplaceAllString(mistake.Cause, "'...'"))
}

func (r *reader) section(section Section, node *yaml.Node) {
	r.each(node, section.Name, keysOf(section.Settings), func(i int, key string, value *yaml.Node) {
		if setting := section.Settings[i]; setting.PresetKeys != nil {
			r.presets(section, setting, key, value)
		} else {
			r.assign(setting, key, value)
		}
	})
}

func (r *reader) assign(setting game.Setting, key string, value *yaml.Node) {
	err := assign(setting, value)
	if item, ok := errors.AsType[unquoted](err); ok {
		value = item.Node
	}
	if err != nil {
		r.report(value, key, err.Error())
	}
}

func keysOf(settings []game.Setting) (keys []string) {
	for _, setting := range settings {
		keys = append(keys, setting.Key)
	}
	return keys
}

// isEmpty looks at the kind too, since a list or a mapping can be given any tag.
func isEmpty(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.Tag == "!!null" }

// each visits the values of a mapping whose keys must be among known.
func (r *reader) each(node *yaml.Node, parent string, known []string, visit func(i int, key string, value *yaml.Node)) {
	if isEmpty(node) {
		return
	}
	if node.Kind != yaml.MappingNode {
		r.report(node, cmp.Or(parent, "the file"), `expected lines of "key: value", with the keys `+strings.Join(known, ", "))
		return
	}
	seen := map[string]int{}
	for pair := range slices.Chunk(node.Content, 2) {
		name, value := pair[0], pair[1]
		key := strings.TrimPrefix(parent+"."+conceal(name.Value), ".")
		i := slices.Index(known, name.Value)
		switch {
		case i < 0:
			r.report(name, key, "there is no such key; "+suggest(name.Value, known))
		case seen[key] > 0:
			r.report(name, key, fmt.Sprintf("it is already set on line %d; remove one of the two", seen[key]))
		default:
			seen[key] = name.Line
			visit(i, key, value)
		}
	}
}

func (r *reader) report(at *yaml.Node, key, mistake string) {
	r.mistakes = append(r.mistakes, fmt.Errorf("%s:%d: %s: %s", r.path, at.Line, control.ReplaceAllString(key, "?"), mistake))
}

func suggest(key string, known []string) string {
	for _, each := range known {
		if levenshtein.ComputeDistance(strings.ToLower(key), strings.ToLower(each)) <= 2 {
			return "did you mean " + each + "?"
		}
	}
	return "the keys here are " + strings.Join(known, ", ")
}

func assign(setting game.Setting, node *yaml.Node) error {
	number, wanted := 0.0, ""
	node = cmp.Or(node.Alias, node)
	typed := quoteValue(setting.Key, node.Value)
	if node.Kind != yaml.ScalarNode {
		typed = "this value"
	}
	switch setting.Value.(type) {
	case *bool, *int, *float64:
		// Quotes around a number or a truth value change nothing.
		node = &yaml.Node{Kind: node.Kind, Value: leadingZeros.ReplaceAllString(node.Value, "$1$2")}
	case *string:
		if node.Style == yaml.FlowStyle {
			return unquoted{node}
		}
	case *[]string:
		for _, item := range node.Content {
			cutShort := item.Style == 0 && notAComment.MatchString(item.LineComment)
			if node.Kind == yaml.SequenceNode && (cmp.Or(item.Alias, item).Kind != yaml.ScalarNode || cutShort) {
				return unquoted{item}
			}
		}
	}
	err := node.Decode(setting.Value)
	switch value := setting.Value.(type) {
	case *bool:
		wanted = "true or false"
	case *int:
		number, wanted = float64(*value), "a whole number"
		if node.ShortTag() == "!!float" {
			err = strconv.ErrSyntax
		}
	case *float64:
		number, wanted = *value, "a number"
		if math.IsNaN(number) || math.IsInf(number, 0) {
			err = strconv.ErrRange
		}
	case *[]string:
		wanted = `a list, such as ["first", "second"]`
	default:
		wanted = "one line of text"
	}
	bounded := setting.Min != 0 || setting.Max != 0
	if bounded {
		wanted += fmt.Sprintf(" from %s to %s", plain(setting.Min), plain(setting.Max))
	}
	if inRange := number >= setting.Min && number <= setting.Max; err != nil || node.ShortTag() == "!!null" || bounded && !inRange {
		return fmt.Errorf("%s is not allowed; write %s", typed, wanted)
	}
	if setting.Check != nil {
		err = setting.Check()
	}
	// The check of a list names the item at fault.
	if err != nil && node.Kind == yaml.ScalarNode {
		return fmt.Errorf("%s is not allowed; %w", typed, err)
	}
	return err
}

func plain(number float64) string { return strconv.FormatFloat(number, 'f', -1, 64) }
