package extract

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"slices"
	"strings"

	"github.com/parlormc/parlor/internal/po"
	"github.com/parlormc/parlor/pkg/phrase"
)

const (
	gamePackage   = module + "pkg/game"
	phrasePackage = module + "pkg/phrase"
	// maxNotes is how many uses of a message have their arguments shown to translators.
	maxNotes = 3
)

// listing is one pass over the source.
type listing struct {
	*Source
	file    string
	entries []po.Entry
	index   map[po.Key]int
}

// Template returns every constant that is used as a text's markup, a phrase's word or a command's help,
// and the sentences of embedded pages.
func (s *Source) Template() po.File {
	l := &listing{Source: s, index: map[po.Key]int{}}
	for _, file := range s.files {
		l.file = s.path(file.moduleDir, file)
		ast.Inspect(file.File, l.visit)
	}
	for _, page := range s.pages {
		l.visitPage(page)
	}
	return po.File{Entries: l.entries}
}

func (l *listing) visit(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.CallExpr:
		if l.visitCall(node) {
			return false
		}
	case *ast.CompositeLit:
		switch fields := l.fields(node); typeName(l.info.TypeOf(node)) {
		case phrasePackage + ".Plural":
			l.add(po.Entry{Key: po.Key{ID: fields["One"]}, Plural: fields["Other"]}, nil)
			return false
		case gamePackage + ".Command":
			l.addHelp(fields["Help"])
		}
	}
	expr, _ := node.(ast.Expr)
	known := l.info.Types[expr]
	if known.Value != nil && slices.Contains([]string{gamePackage + ".markup", phrasePackage + ".Word"}, typeName(known.Type)) {
		l.add(po.Entry{Key: po.Key{ID: l.constant(expr)}}, nil)
	}
	return known.Value == nil
}

// visitCall reports whether the call makes a text, and so has been dealt with.
func (l *listing) visitCall(call *ast.CallExpr) bool {
	var e po.Entry
	var rest, args []ast.Expr
	switch l.callee(call) {
	case gamePackage + ".T", phrasePackage + ".New":
		e.ID, args = l.constant(call.Args[0]), call.Args[1:]
	case gamePackage + ".TC", phrasePackage + ".NewC":
		e.Context, e.ID, args = l.constant(call.Args[0]), l.constant(call.Args[1]), call.Args[2:]
	case gamePackage + ".TN", phrasePackage + ".NewN":
		e.ID, e.Plural, rest, args = l.constant(call.Args[1]), l.constant(call.Args[2]), call.Args[:1], call.Args[3:]
	}
	if e.ID == "" {
		// A function that builds commands takes their help by that name.
		if signature, ok := l.info.TypeOf(call.Fun).(*types.Signature); ok {
			for i := range min(signature.Params().Len(), len(call.Args)) {
				if signature.Params().At(i).Name() == "help" {
					l.addHelp(l.constant(call.Args[i]))
				}
			}
		}
		return false
	}
	l.add(e, args)
	for _, inner := range slices.Concat(rest, args) {
		ast.Inspect(inner, l.visit)
	}
	return true
}

func (l *listing) addHelp(help string) {
	l.add(po.Entry{Key: po.Key{ID: string(phrase.Literal(help))}, Notes: []string{"The help of a command"}}, nil)
}

func (l *listing) add(e po.Entry, args []ast.Expr) {
	if e.ID == "" {
		return
	}
	if _, seen := l.index[e.Key]; !seen {
		l.index[e.Key], l.entries = len(l.entries), append(l.entries, e)
	}
	known := &l.entries[l.index[e.Key]]
	known.Plural = cmp.Or(known.Plural, e.Plural)
	if !slices.Contains(known.Files, l.file) && len(known.Files) < maxNotes {
		known.Files = append(known.Files, l.file)
	}
	if note := l.describe(args); note != "" && !slices.Contains(known.Notes, note) && len(known.Notes) < maxNotes {
		known.Notes = append(known.Notes, note)
	}
}

// describe tells a translator what stands in each placeholder, with the type of one that is a name.
func (l *listing) describe(args []ast.Expr) string {
	var notes []string
	for i, arg := range args {
		note := fmt.Sprintf("<%d> %.48s", i, strings.Join(strings.Fields(types.ExprString(arg)), " "))
		if t := l.info.TypeOf(arg); hasMethod(t, "Phrase") {
			note += " [" + types.TypeString(t, (*types.Package).Name) + "]"
		}
		notes = append(notes, strings.TrimSpace(note))
	}
	return strings.Join(notes, "; ")
}

// fields returns those of a struct's literal that are constant strings.
func (l *listing) fields(literal *ast.CompositeLit) map[string]string {
	fields := map[string]string{}
	if structure, ok := l.info.TypeOf(literal).Underlying().(*types.Struct); ok {
		for i, element := range literal.Elts {
			name := structure.Field(i).Name()
			if pair, keyed := element.(*ast.KeyValueExpr); keyed {
				name, element = types.ExprString(pair.Key), pair.Value
			}
			fields[name] = l.constant(element)
		}
	}
	return fields
}

func (l *listing) constant(expr ast.Expr) string {
	if value := l.info.Types[expr].Value; value != nil && value.Kind() == constant.String {
		return constant.StringVal(value)
	}
	return ""
}

func typeName(t types.Type) string { return types.Unalias(t).String() }

// Differences returns the messages that are in only one of two templates.
func Differences(a, b po.File) (messages []string) {
	count := map[string]int{}
	for _, e := range slices.Concat(a.Entries, b.Entries) {
		count[strings.TrimSpace(fmt.Sprintf("%s %q %s", e.Context, e.ID, e.Plural))]++
	}
	for message, n := range count {
		if n == 1 {
			messages = append(messages, message)
		}
	}
	slices.Sort(messages)
	return messages
}
