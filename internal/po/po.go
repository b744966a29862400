// Package po reads and writes gettext catalogues, and checks translations of Parlor's
// markup. It imports nothing of Parlor, and only it imports the gettext library.
package po

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/leonelquinteros/gotext/plurals"
)

// A game keeps its Template and its catalogues in a Folder.
const (
	Folder   = "locales"
	Template = "messages.pot"
)

// Key is what tells one message from another.
type Key struct{ Context, ID string }

// Entry is a message, with its translation if it has one.
type Entry struct {
	Key
	// Plural is the stock wording for any count but one, if the message has a count.
	Plural string
	// Texts has one translation for each plural form. It is empty for an untranslated or fuzzy entry.
	Texts []string
	// Notes are for translators, and Files are where the message is in the source.
	Notes, Files []string
	Line         int
}

// Rule picks among a language's plural forms.
type Rule struct {
	// Header is the value of Plural-Forms.
	Header string
	Forms  int
	form   plurals.Expression
}

// Form returns the index of the plural form for a count.
func (r *Rule) Form(n int) int {
	// A rule may divide by zero only for counts beyond those that NewRule tried. They get the first form.
	defer func() { _ = recover() }()
	return min(max(r.form.Eval(uint32(max(n, -n))), 0), r.Forms-1)
}

// Problem is a mistake, with its remedy.
type Problem struct {
	Line int
	Text string
}

// File is a catalogue or a template.
type File struct {
	// Rule is nil if the header has none.
	Rule    *Rule
	Entries []Entry
	// Problems are those of entries that were left out.
	Problems []Problem
}

var pluralForms = regexp.MustCompile(`^nplurals *= *([1-9]) *; *plural *= *([^;]+?) *;?$`)

// NewRule reads the value of a Plural-Forms header, or returns nil.
func NewRule(header string) (rule *Rule) {
	parts := pluralForms.FindStringSubmatch(header)
	if parts == nil {
		return nil
	}
	// The library panics on some expressions that it can't read or work out.
	defer func() {
		if recover() != nil {
			rule = nil
		}
	}()
	forms, _ := strconv.Atoi(parts[1])
	form, err := plurals.Compile(parts[2])
	if err != nil {
		return nil
	}
	for n := range uint32(200) {
		if i := form.Eval(n); i < 0 || i >= forms {
			return nil
		}
	}
	return &Rule{header, forms, form}
}

// usualEntrySize is in bytes, with its comments.
const usualEntrySize = 256

// Format writes the file, under some lines of comment. A template has no language.
func (f File) Format(comment, language string) string {
	var out strings.Builder
	for line := range strings.Lines(comment) {
		fmt.Fprintln(&out, "#", strings.TrimSpace(line))
	}
	out.WriteString("msgid \"\"\nmsgstr \"\"\n\"MIME-Version: 1.0\\n\"\n\"Content-Type: text/plain; charset=UTF-8\\n\"\n")
	forms := 2
	if language != "" {
		fmt.Fprintf(&out, "\"Language: %s\\n\"\n", language)
	}
	if f.Rule != nil {
		fmt.Fprintf(&out, "\"Plural-Forms: %s\\n\"\n", f.Rule.Header)
		forms = f.Rule.Forms
	}
	out.Grow(len(f.Entries) * usualEntrySize)
	for _, e := range f.Entries {
		out.WriteString("\n")
		e.format(&out, forms)
	}
	return out.String()
}

// Unlike strconv's quotes, gettext's know no \u.
var escaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\t", `\t`)

func (e Entry) format(out *strings.Builder, forms int) {
	line := func(parts ...string) {
		for _, part := range parts {
			out.WriteString(part)
		}
		out.WriteByte('\n')
	}
	write := func(keyword, text string) { line(keyword, ` "`, escaper.Replace(text), `"`) }
	for _, note := range e.Notes {
		line("#. ", note)
	}
	if len(e.Files) > 0 {
		line("#: ", strings.Join(e.Files, " "))
	}
	if e.Context != "" {
		write("msgctxt", e.Context)
	}
	write("msgid", e.ID)
	texts := slices.Concat(e.Texts, make([]string, forms))
	if e.Plural == "" {
		write("msgstr", texts[0])
		return
	}
	write("msgid_plural", e.Plural)
	for i := range forms {
		write(fmt.Sprintf("msgstr[%d]", i), texts[i])
	}
}
