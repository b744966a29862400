// Package po reads and writes gettext catalogues, and checks translations of Parlor's
// markup. It imports nothing of Parlor, and only it imports the gettext library.
package po

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/leonelquinteros/gotext"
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

var statement = regexp.MustCompile(`^(msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d\])?\s*(".*")$`)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Lines splits a text at the line ends of any system.
func Lines(text string) []string { return strings.Split(lineEnds.Replace(text), "\n") }

// Parse reads a file. The library passes over mistakes and fuzzy marks in silence, and knows
// no lines, so it is given one entry at a time, and only those that are well formed.
func Parse(text string) (f File) {
	var lines []string
	first, translated := 1, false
	for i, line := range Lines(text) {
		line = strings.TrimSpace(line)
		if translated && (strings.HasPrefix(line, "#") || strings.HasPrefix(line, "msgid") || strings.HasPrefix(line, "msgctxt")) ||
			line == "" && slices.ContainsFunc(lines, func(l string) bool { return strings.HasPrefix(l, "#~") }) && !translated {
			f.add(first, lines)
			lines, first, translated = nil, i+1, false
		}
		lines, translated = append(lines, line), translated || strings.HasPrefix(line, "msgstr")
	}
	f.add(first, lines)
	return f
}

func (f *File) add(first int, lines []string) {
	var e Entry
	var statements []string
	fuzzy, translated := false, false
	for i, line := range lines {
		if files, ok := strings.CutPrefix(line, "#:"); ok {
			e.Files = append(e.Files, strings.Fields(files)...)
		} else if note, ok := strings.CutPrefix(line, "#."); ok {
			e.Notes = append(e.Notes, strings.TrimSpace(note))
		}
		fuzzy = fuzzy || strings.HasPrefix(line, "#,") && strings.Contains(line, "fuzzy")
		if line == "" || line[0] == '#' {
			continue
		}
		keyword, problem := checkLine(line)
		switch {
		case keyword == "msgid" && e.Line != 0:
			f.Problems = append(f.Problems, Problem{e.Line, "this msgid has no msgstr; add one below it"})
			f.add(first+i, lines[i:])
			return
		case problem != "":
			f.Problems = append(f.Problems, Problem{first + i, problem})
			return
		case keyword == "msgid":
			e.Line = first + i
		}
		statements, translated = append(statements, line), translated || strings.HasPrefix(keyword, "msgstr")
	}
	switch {
	case statements == nil:
	case e.Line == 0 || !translated:
		f.Problems = append(f.Problems, Problem{max(e.Line, first), "write a msgid line, and then a msgstr line"})
	default:
		f.read(e, strings.Join(statements, "\n"), fuzzy)
	}
}

func checkLine(line string) (keyword, problem string) {
	if !utf8.ValidString(line) {
		return "", "this line is not UTF-8; save the file as UTF-8"
	}
	if parts := statement.FindStringSubmatch(line); parts != nil {
		if _, err := strconv.Unquote(parts[2]); err == nil {
			return parts[1], ""
		}
	}
	return "", `write msgid or msgstr and then the words in straight double quotes, with \" for a quote and \\ for a backslash`
}

func (f *File) read(e Entry, statements string, fuzzy bool) {
	parsed := gotext.NewPo()
	parsed.Parse([]byte(statements))
	byContext := parsed.GetDomain().GetCtxTranslations()
	byContext[""] = parsed.GetDomain().GetTranslations()
	for context, byID := range byContext {
		for id, found := range byID {
			if id == "" {
				continue
			}
			e.Key, e.Plural = Key{context, id}, found.PluralID
			for i := range len(found.Trs) {
				e.Texts = append(e.Texts, found.Trs[i])
			}
			if fuzzy || strings.Join(e.Texts, "") == "" {
				e.Texts = nil
			}
			f.Entries = append(f.Entries, e)
			return
		}
	}
	// A template's own header has placeholders, which tools replace.
	if header := parsed.PluralForms; header != "" && !strings.Contains(header, "INTEGER") {
		if f.Rule = NewRule(header); f.Rule == nil {
			f.Problems = append(f.Problems, Problem{e.Line, "Plural-Forms can't be read; write it as in: nplurals=2; plural=(n != 1);"})
		}
	}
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
	for _, e := range f.Entries {
		out.WriteString("\n")
		e.format(&out, forms)
	}
	return out.String()
}

// Unlike strconv's quotes, gettext's know no \u.
var escaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\t", `\t`)

func (e Entry) format(out *strings.Builder, forms int) {
	write := func(keyword, text string) { fmt.Fprintf(out, "%s \"%s\"\n", keyword, escaper.Replace(text)) }
	for _, note := range e.Notes {
		fmt.Fprintln(out, "#.", note)
	}
	if len(e.Files) > 0 {
		fmt.Fprintln(out, "#:", strings.Join(e.Files, " "))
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
