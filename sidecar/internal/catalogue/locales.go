package catalogue

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/natefinch/atomic"

	"github.com/parlormc/parlor/internal/po"
	"github.com/parlormc/parlor/internal/textfile"
)

// stockFolder, in the folder of the owner's catalogues, has Parlor's own for them to copy from.
const stockFolder = "stock"

const stockComment = `Parlor writes this file at every start, so changes to it are lost. To change a text in one
language, copy its entry to a file such as de.po in the folder above, and type /parlor reload.
Parlor's own translations were made by a language model.`

var (
	catalogueName = regexp.MustCompile(`^([a-z]{2,4}(?:_[a-z0-9]{2,4})?)\.po$`)
	englishRule   = po.NewRule("nplurals=2; plural=(n != 1);")
)

// readLocales reads the owner's catalogue for each language that has one.
func (l *loading) readLocales() (err error) {
	folder := filepath.Join(l.dir, po.Folder)
	if err := os.MkdirAll(filepath.Join(folder, stockFolder), 0o755); err != nil {
		return err
	}
	files, err := os.ReadDir(folder)
	for _, file := range files {
		path, name := filepath.Join(folder, file.Name()), nameOf(file.Name())
		if found := catalogueName.FindStringSubmatch(name); found != nil {
			err = errors.Join(err, l.readLocale(path, found[1]))
		} else if strings.Contains(name+".", ".po.") && !strings.HasPrefix(name, ".") {
			l.report(path, 1, "this file is not read; name it for its language, as in fr.po or pt_BR.po")
		}
	}
	return err
}

func (l *loading) readLocale(path, language string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	text := textfile.Decode(data)
	if strings.ContainsRune(text, 0) {
		l.report(path, 1, notUTF8)
		return nil
	}
	file := po.Parse(text)
	for _, problem := range file.Problems {
		l.report(path, problem.Line, problem.Text)
	}
	shipped := l.stock.shipped
	rule := cmp.Or(file.Rule, shipped[language].rule, shipped[baseOf(language)].rule, englishRule)
	if l.own[language] == nil {
		l.own[language] = newLayer(map[po.Key]int{})
	}
	lines := map[po.Key]int{}
	for _, e := range file.Entries {
		e, known := l.stock.match(e)
		switch err := e.Check(rule); {
		case e.Texts == nil:
		case !known:
			l.report(path, e.Line, "this version has no message with this msgid and msgctxt; move the text to the entry that replaced it, and remove this one")
		case lines[e.Key] != 0:
			l.report(path, e.Line, fmt.Sprintf(twice, lines[e.Key]))
		case err != nil:
			l.report(path, e.Line, err.Error())
		default:
			l.own[language].add(e, rule)
			lines[e.Key] = e.Line
			l.Edited++
		}
	}
	return nil
}

// writeStock writes one template for all the games, and one catalogue for each language that they ship.
func (l *loading) writeStock() error {
	write := func(name, text string) error {
		path := filepath.Join(l.dir, po.Folder, stockFolder, name)
		if present, err := os.ReadFile(path); err == nil && string(present) == text {
			return nil
		}
		return atomic.WriteFile(path, strings.NewReader(text))
	}
	file := po.File{Entries: slices.Clone(l.stock.messages)}
	err := write(po.Template, file.Format(stockComment, ""))
	for name, language := range l.stock.shipped {
		file.Rule = language.rule
		for i, message := range file.Entries {
			file.Entries[i].Texts = language.texts.get(message.Key).forms
		}
		err = cmp.Or(err, write(gettextName(name)+".po", file.Format(stockComment, gettextName(name))))
	}
	return err
}
