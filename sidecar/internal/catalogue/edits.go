package catalogue

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/natefinch/atomic"

	"github.com/parlormc/parlor/internal/po"
	"github.com/parlormc/parlor/internal/textfile"
)

// File is the one in the data folder that has the owner's wording for every language at once.
const File = "messages.txt"

const preamble = `# Every message that players see. Change the "text:" lines, and leave the
# "stock:" lines as they are. /parlor reload applies your changes.
#
# A text that you change here is shown to everybody, whatever their language.
# To change or add one language, see the folder locales/stock.
#
# <0>, <1> and so on stand for names and numbers: move them or leave them out.
# Other tags are MiniMessage, such as <red> or <bold>. Write \< for a plain <.
# The text <silent> hides a message.
# An upgrade adds new messages at the end. A deleted entry comes back as stock.
`

const (
	notUTF8 = "the file is not UTF-8; save it as UTF-8"
	twice   = "this message is already on line %d, which counts; remove one of the two"
)

// edit is a message as the file has it.
type edit struct {
	// line is that of the stock, and textLine that of the text, or 0 if there is none.
	line, textLine int
	stock, text    string
	// applied says that the text is the owner's own, and fit to be shown.
	applied bool
}

// readEdits reads the file, and adds the messages that it lacks.
func (l *loading) readEdits() error {
	path := filepath.Join(l.dir, File)
	// Messages of the same wording share an entry, whatever their contexts. A plural has its own.
	known := map[string][]po.Key{}
	for _, m := range l.stock.messages {
		for _, stock := range wordingsOf(m) {
			known[lineOf(stock)] = append(known[lineOf(stock)], po.Key{Context: m.Context, ID: stock})
		}
	}
	l.Messages = len(known)
	data, err := os.ReadFile(path)
	switch text := textfile.Decode(data); {
	case errors.Is(err, fs.ErrNotExist):
		return l.complete(path, preamble, nil)
	case strings.ContainsRune(text, 0):
		l.report(path, 1, notUTF8)
	case err == nil:
		edits := l.parse(path, text)
		for _, e := range edits {
			l.apply(path, e, known)
		}
		l.carryOver(edits, known)
		return l.complete(path, text, edits)
	}
	return err
}

func (l *loading) parse(path, text string) (edits []*edit) {
	var open *edit
	lines := map[string]int{}
	for i, line := range po.Lines(text) {
		line = strings.TrimSpace(line)
		label, value, _ := strings.Cut(line, ":")
		value = strings.TrimSpace(value)
		switch {
		case line == "" || line[0] == '#':
		case label == "stock":
			open = &edit{line: i + 1, stock: value}
			if first := lines[value]; first != 0 {
				l.report(path, i+1, fmt.Sprintf(twice, first))
			} else {
				lines[value], edits = i+1, append(edits, open)
			}
		case label == "text" && open != nil:
			open.textLine, open.text, open = i+1, value, nil
		default:
			l.report(path, i+1, `write a "stock:" line and then one "text:" line, with <newline> for a break`)
		}
	}
	return edits
}

func (l *loading) apply(path string, e *edit, known map[string][]po.Key) {
	messages := known[e.stock]
	if messages == nil && reworded[e.stock] != nil {
		// A saved room may still have the old one.
		messages = []po.Key{{ID: e.stock}}
	}
	switch {
	case e.text == e.stock:
	case messages == nil:
		l.report(path, e.line, whyNotShown(e.stock))
	case e.textLine == 0:
		l.report(path, e.line, `this message has no text; add a "text:" line below it`)
	case !utf8.ValidString(e.text):
		l.report(path, e.textLine, "this line is not UTF-8; save the file as UTF-8")
	default:
		if err := po.CheckMarkup(e.text, e.stock); err != nil {
			l.report(path, e.textLine, err.Error())
			return
		}
		l.Edited++
		e.applied = true
		for _, key := range messages {
			l.edits.set(key, editOf(key, e.text, ""), count{})
		}
	}
}

// carryOver gives the edits in a file that 0.1.0 wrote to their successors, unless those have their own.
func (l *loading) carryOver(edits []*edit, known map[string][]po.Key) {
	if !slices.ContainsFunc(edits, func(e *edit) bool { return known[e.stock] == nil && reworded[e.stock] != nil }) {
		// In a later file, a message that has only been split stands for itself alone.
		return
	}
	isEdited := func(key po.Key) bool { return l.edits.get(key).forms != nil }
	for _, e := range edits {
		for _, next := range reworded[e.stock] {
			own := e.stock
			if e.applied {
				own = e.text
			} else if !isEdited(po.Key{ID: next.name}) {
				continue
			}
			for _, key := range known[next.stock] {
				if !isEdited(key) {
					l.edits.set(key, editOf(key, next.renumber(own), next.gained), count{})
					l.edits.names[key] = next.name
				}
			}
		}
	}
}

func editOf(key po.Key, own, gained string) string {
	if own != po.Silent {
		// The spaces at a stock's ends join it to its neighbours.
		own = key.ID[:len(key.ID)-len(strings.TrimLeft(key.ID, " "))] + own + gained + key.ID[len(strings.TrimRight(key.ID, " ")):]
	}
	return own
}

// complete only ever appends, so that the owner's lines stay as they wrote them.
func (l *loading) complete(path, text string, edits []*edit) error {
	present := map[string]bool{}
	for _, e := range edits {
		present[e.stock] = true
	}
	var added strings.Builder
	heading := ""
	for _, m := range l.stock.messages {
		for _, stock := range wordingsOf(m) {
			if stock = lineOf(stock); present[stock] {
				continue
			}
			if len(m.Files) > 0 && m.Files[0] != heading {
				heading = m.Files[0]
				fmt.Fprintf(&added, "\n\n# %s\n", strings.TrimSuffix(strings.TrimPrefix(heading, "pkg/"), ".go"))
			}
			fmt.Fprintf(&added, "\nstock: %s\ntext:  %s\n", stock, stock)
			present[stock] = true
		}
	}
	if added.Len() == 0 {
		return nil
	}
	return atomic.WriteFile(path, strings.NewReader(text+added.String()))
}

func wordingsOf(m po.Entry) []string {
	if m.Plural == "" {
		return []string{m.ID}
	}
	return []string{m.ID, m.Plural}
}

// lineOf returns a stock message as one line of the file.
func lineOf(stock string) string {
	return strings.TrimSpace(strings.ReplaceAll(stock, "\n", "<newline>"))
}
