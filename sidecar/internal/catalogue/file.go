package catalogue

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/natefinch/atomic"

	"github.com/parlormc/parlor/internal/textfile"
	"github.com/parlormc/parlor/pkg/phrase"
)

// File is the catalogue's name in the data folder.
const File = "messages.txt"

const preamble = `# Every message that players see. Change the "text:" lines, and leave the
# "stock:" lines as they are. /parlor reload applies your changes.
#
# <0>, <1> and so on stand for names and numbers: move them or leave them out.
# Other tags are MiniMessage, such as <red> or <bold>. Write \< for a plain <.
# An upgrade adds new messages at the end. A deleted entry comes back as stock.
`

// entry is a message as the file has it.
type entry struct {
	// line is that of the stock, and textLine that of the text, or 0 if there is none.
	line, textLine int
	text           string
}

// loading is one reading of the file.
type loading struct {
	Catalogue
	path    string
	entries map[string]*entry
	order   []string
}

// Load reads the catalogue in a data folder, adds the messages that it lacks,
// and writes the bridge's notices. Whatever is wrong leaves the stock wording.
func Load(dir string, sections []Section) Catalogue {
	l := &loading{path: filepath.Join(dir, File), entries: map[string]*entry{}}
	l.wording = map[string][]byte{}
	known := index(sections)
	l.Messages = len(known)
	data, err := os.ReadFile(l.path)
	switch text := textfile.Decode(data); {
	case errors.Is(err, fs.ErrNotExist):
		err = l.complete(preamble, sections)
	case strings.ContainsRune(text, 0):
		l.report(1, "the file is not UTF-8; save it as UTF-8")
	case err == nil:
		l.parse(text)
		l.apply(known)
		err = l.complete(text, sections)
	}
	if err := errors.Join(err, l.writeNotices(dir)); err != nil {
		l.Problems = append(l.Problems, fmt.Sprintf("%v; let the sidecar's user read and write in %s", err, dir))
	}
	return l.Catalogue
}

func (l *loading) parse(text string) {
	var open *entry
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		label, value, _ := strings.Cut(line, ":")
		value = strings.TrimSpace(value)
		switch {
		case line == "" || line[0] == '#':
		case label == "stock":
			open = &entry{line: i + 1}
			if first := l.entries[value]; first != nil {
				l.report(i+1, fmt.Sprintf("this message is already on line %d, which counts; remove one of the two", first.line))
			} else {
				l.entries[value], l.order = open, append(l.order, value)
			}
		case label == "text" && open != nil:
			open.textLine, open.text, open = i+1, value, nil
		default:
			l.report(i+1, `write a "stock:" line and then one "text:" line, with <newline> for a break`)
		}
	}
}

func (l *loading) apply(known map[string][]string) {
	for _, key := range l.order {
		switch e := l.entries[key]; {
		case e.text == key:
		case known[key] == nil:
			l.report(e.line, "this version has no message with this stock wording; move the text to the entry that replaced it, and remove this one")
		case e.textLine == 0:
			l.report(e.line, `this message has no text; add a "text:" line below it`)
		case !utf8.ValidString(e.text):
			l.report(e.textLine, "this line is not UTF-8; save the file as UTF-8")
		default:
			if err := check(e.text, key); err != nil {
				l.report(e.textLine, err.Error())
				continue
			}
			l.Edited++
			for _, stock := range known[key] {
				// The spaces at a stock's ends join it to its neighbours.
				own := stock[:len(stock)-len(strings.TrimLeft(stock, " "))] + e.text + stock[len(strings.TrimRight(stock, " ")):]
				l.wording[string(encode(stock))] = encode(own)
				if capital := phrase.Word(stock).Capital(); known[keyOf(string(capital))] == nil {
					l.wording[string(encode(capital))] = encode(phrase.Word(own).Capital())
				}
			}
		}
	}
}

// complete only ever appends, so that the owner's lines stay as they wrote them.
func (l *loading) complete(text string, sections []Section) error {
	var added strings.Builder
	for _, section := range sections {
		heading := "\n\n# " + section.Name + "\n"
		for _, stock := range section.Messages {
			if key := keyOf(stock); l.entries[key] == nil {
				fmt.Fprintf(&added, "%s\nstock: %s\ntext:  %s\n", heading, key, key)
				l.entries[key], heading = &entry{}, ""
			}
		}
	}
	if added.Len() == 0 {
		return nil
	}
	return atomic.WriteFile(l.path, strings.NewReader(text+added.String()))
}

func (l *loading) report(line int, problem string) {
	l.Problems = append(l.Problems, fmt.Sprintf("%s:%d: %s", l.path, line, problem))
}
