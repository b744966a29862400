package extract

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"regexp"
	"slices"
	"strings"
)

// Bypasses returns the places in and below the working folder where words reach
// players without being in the list. Exempt are prefixes of files whose errors
// players never see, and names of types that are notation, such as "rules.Square".
func (s *Source) Bypasses(exempt []string) (found []string) {
	worded := s.wordedVariables()
	for _, file := range s.files {
		path := s.path(s.dir, file)
		if strings.HasPrefix(path, "../") {
			continue
		}
		report := func(at ast.Expr, advice string) {
			found = append(found, fmt.Sprintf("%s:%d: %.60s: %s", path, s.positions.Position(at.Pos()).Line, types.ExprString(at), advice))
		}
		for node := range ast.Preorder(file.File) {
			call, ok := node.(*ast.CallExpr)
			if !ok {
				continue
			}
			var args []ast.Expr
			switch s.callee(call) {
			case "errors.New", "fmt.Errorf":
				if !slices.ContainsFunc(exempt, func(prefix string) bool { return strings.HasPrefix(path, prefix) }) {
					report(call, "use game.T or phrase.New, or exempt the file if players never see its errors")
				}
			case gamePackage + ".T", phrasePackage + ".New":
				args = call.Args[1:]
			case gamePackage + ".TC", phrasePackage + ".NewC":
				args = call.Args[2:]
			case gamePackage + ".TN", phrasePackage + ".NewN":
				args = call.Args[3:]
			case gamePackage + ".Plain", gamePackage + ".Capital":
				args = call.Args
			}
			for _, arg := range args {
				if advice := s.judge(arg, worded, exempt); advice != "" {
					report(arg, advice)
				}
			}
		}
	}
	return append(found, s.bareWords()...)
}

func (s *Source) judge(arg ast.Expr, worded map[types.Object]bool, exempt []string) string {
	t := s.info.TypeOf(arg)
	switch arg := arg.(type) {
	case *ast.Ident:
		if worded[s.info.Uses[arg]] {
			return "it holds words, so make it a text"
		}
	case *ast.CallExpr:
		if method, ok := arg.Fun.(*ast.SelectorExpr); ok && hasMethod(s.info.TypeOf(method.X), method.Sel.Name) &&
			(method.Sel.Name == "String" || method.Sel.Name == "Error") && isNamed(s.info.TypeOf(method.X), exempt) {
			return "pass the value itself, so that it can be translated"
		}
	}
	switch {
	case s.hasWords(arg):
		return "make these words a text"
	case isNamed(t, exempt) && hasMethod(t, "String") && !hasMethod(t, "Phrase") && !hasMethod(t, "Error"):
		return "give its type a Phrase method, or exempt the type if it is notation"
	}
	return ""
}

// wordedVariables returns the strings that are somewhere set to constant words.
func (s *Source) wordedVariables() map[types.Object]bool {
	worded := map[types.Object]bool{}
	for _, file := range s.files {
		for node := range ast.Preorder(file.File) {
			if set, ok := node.(*ast.AssignStmt); ok && len(set.Lhs) == len(set.Rhs) {
				for i, left := range set.Lhs {
					if name, ok := left.(*ast.Ident); ok && s.hasWords(set.Rhs[i]) {
						worded[s.info.ObjectOf(name)] = true
					}
				}
			}
		}
	}
	return worded
}

// A permission node or a command with dots is no word.
var word = regexp.MustCompile(`(?:^|\s)\pL{2,}(?:$|[\s,:]|\.$|\.\s)`)

// hasWords reports whether an expression is a plain string made with constant words.
func (s *Source) hasWords(expr ast.Expr) bool {
	known := s.info.Types[expr]
	if basic, ok := known.Type.(*types.Basic); !ok || basic.Info()&types.IsString == 0 {
		return false
	}
	if known.Value != nil {
		return word.MatchString(constant.StringVal(known.Value))
	}
	switch expr := expr.(type) {
	case *ast.BinaryExpr:
		return s.hasWords(expr.X) || s.hasWords(expr.Y)
	case *ast.CallExpr:
		return slices.Contains([]string{"fmt.Sprint", "fmt.Sprintf", "strings.Join"}, s.callee(expr)) && slices.ContainsFunc(expr.Args, s.hasWords)
	}
	return false
}

func (s *Source) callee(call *ast.CallExpr) string {
	if selector, ok := call.Fun.(*ast.SelectorExpr); ok {
		if function, ok := s.info.Uses[selector.Sel].(*types.Func); ok {
			return function.FullName()
		}
	}
	return ""
}

// isNamed reports whether a type may be words, as against numbers or notation.
func isNamed(t types.Type, exempt []string) bool {
	name := types.TypeString(t, (*types.Package).Name)
	return !slices.Contains(exempt, name) && name != "voxel.Pos" && name != "strings.Builder"
}

func hasMethod(t types.Type, name string) bool {
	return t != nil && types.NewMethodSet(t).Lookup(nil, name) != nil
}
