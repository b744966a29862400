package po

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Lines splits a text at the line ends of any system.
func Lines(text string) []string {
	return strings.Split(strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n"), "\n")
}

// Parse reads a file, whose text the entries' strings may share. The library's parser
// passes over mistakes and fuzzy marks in silence, and knows no lines.
func Parse(text string) (f File) {
	f.Entries = slices.Grow(f.Entries, strings.Count(text, "\nmsgid "))
	lines := Lines(text)
	start, translated, obsolete := 0, false, false
	for i, line := range lines {
		line = strings.TrimSpace(line)
		if translated && (strings.HasPrefix(line, "#") || strings.HasPrefix(line, "msgid") || strings.HasPrefix(line, "msgctxt")) ||
			line == "" && obsolete && !translated {
			f.add(start+1, lines[start:i])
			start, translated, obsolete = i, false, false
		}
		lines[i], translated, obsolete = line, translated || strings.HasPrefix(line, "msgstr"), obsolete || strings.HasPrefix(line, "#~")
	}
	f.add(start+1, lines[start:])
	return f
}

// add reads the lines of one entry, given the number of the first.
func (f *File) add(first int, lines []string) {
	var e Entry
	// field is the one that a line without a keyword goes on with.
	var field *string
	fuzzy, empty := false, true
	for i, line := range lines {
		if line == "" || line[0] == '#' {
			e.comment(line)
			fuzzy = fuzzy || strings.HasPrefix(line, "#,") && strings.Contains(line, "fuzzy")
			continue
		}
		keyword, words, problem := statement(line)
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
		if empty = false; keyword != "" {
			field = e.field(keyword)
			*field = words
		} else if field != nil {
			*field += words
		}
	}
	switch {
	case empty:
	case e.Line == 0 || e.Texts == nil:
		f.Problems = append(f.Problems, Problem{max(e.Line, first), "write a msgid line, and then a msgstr line"})
	case e.ID != "":
		if fuzzy || strings.Join(e.Texts, "") == "" {
			e.Texts = nil
		}
		f.Entries = append(f.Entries, e)
	case e.Context == "":
		f.readHeader(e)
	}
}

func (e *Entry) comment(line string) {
	if files, ok := strings.CutPrefix(line, "#:"); ok {
		e.Files = slices.AppendSeq(e.Files, strings.FieldsSeq(files))
	} else if note, ok := strings.CutPrefix(line, "#."); ok {
		e.Notes = append(e.Notes, strings.TrimSpace(note))
	}
}

func (e *Entry) field(keyword string) *string {
	switch keyword {
	case "msgctxt":
		return &e.Context
	case "msgid":
		return &e.ID
	case "msgid_plural":
		return &e.Plural
	}
	form := max(slices.Index(formKeywords, keyword), 0)
	for len(e.Texts) <= form {
		e.Texts = append(e.Texts, "")
	}
	return &e.Texts[form]
}

var (
	keywords     = []string{"", "msgid", "msgstr", "msgctxt", "msgid_plural"}
	formKeywords = strings.Fields("msgstr[0] msgstr[1] msgstr[2] msgstr[3] msgstr[4] msgstr[5] msgstr[6] msgstr[7] msgstr[8] msgstr[9]")
)

func statement(line string) (keyword, words, problem string) {
	if !utf8.ValidString(line) {
		return "", "", "this line is not UTF-8; save the file as UTF-8"
	}
	if quote := strings.IndexByte(line, '"'); quote >= 0 {
		keyword = strings.TrimRight(line[:quote], " \t\f")
		words, err := strconv.Unquote(line[quote:])
		if err == nil && (slices.Contains(keywords, keyword) || slices.Contains(formKeywords, keyword)) {
			return keyword, words, ""
		}
	}
	return "", "", `write msgid or msgstr and then the words in straight double quotes, with \" for a quote and \\ for a backslash`
}

func (f *File) readHeader(header Entry) {
	for line := range strings.Lines(header.Texts[0]) {
		name, value, _ := strings.Cut(line, ":")
		if !strings.EqualFold(name, "Plural-Forms") {
			continue
		}
		// A template's own header has placeholders, which tools replace.
		if value = strings.TrimSpace(value); value != "" && !strings.Contains(value, "INTEGER") {
			if f.Rule = NewRule(value); f.Rule == nil {
				f.Problems = append(f.Problems, Problem{header.Line, "Plural-Forms can't be read; write it as in: nplurals=2; plural=(n != 1);"})
			}
		}
		return
	}
}
