// Package extract finds a game's stock messages in its source, and the words
// for players that would get past the catalogue.
package extract

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// listed is a package as `go list` describes it.
type listed struct {
	ImportPath, Dir, Export string
	GoFiles, Imports        []string
	Module                  struct{ Path, Dir string }
}

// Source is the package in the working folder, with those that it imports from its
// own module, and the shared packages below pkg/game that any of them import.
type Source struct {
	dir       string
	positions *token.FileSet
	files     []sourceFile
	info      *types.Info
}

type sourceFile struct {
	*ast.File
	// moduleDir is the root of the file's module, and own says that this is the game's.
	moduleDir string
	own       bool
}

// Load reads the source, with the help of the go command.
func Load() (*Source, error) {
	// With -e it works before the list that the package embeds has been written.
	list := exec.Command("go", "list", "-e", "-deps", "-export", "-json=ImportPath,Dir,Export,GoFiles,Imports,Module")
	list.Stderr = os.Stderr
	out, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w", err)
	}
	var packages []listed
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var p listed
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		packages = append(packages, p)
	}
	root := packages[len(packages)-1]
	s := &Source{dir: root.Dir, positions: token.NewFileSet(), info: &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Uses: map[*ast.Ident]types.Object{}, Defs: map[*ast.Ident]types.Object{},
	}}
	config := types.Config{Importer: importer.ForCompiler(s.positions, "gc", func(path string) (io.ReadCloser, error) {
		i := slices.IndexFunc(packages, func(p listed) bool { return p.ImportPath == path })
		if i < 0 || packages[i].Export == "" {
			return nil, fmt.Errorf("%s does not compile", path)
		}
		return os.Open(packages[i].Export)
	})}
	// Backwards, a package comes before all that it imports.
	imported := map[string]bool{}
	for _, p := range slices.Backward(packages) {
		own := p.Module == root.Module
		if !own && (!imported[p.ImportPath] || !strings.HasPrefix(p.ImportPath, gamePackage+"/")) {
			continue
		}
		if err := s.add(config, p, own); err != nil {
			return nil, err
		}
		for _, path := range p.Imports {
			imported[path] = true
		}
	}
	return s, nil
}

func (s *Source) add(config types.Config, p listed, own bool) error {
	var files []*ast.File
	for _, name := range p.GoFiles {
		file, err := parser.ParseFile(s.positions, filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		files, s.files = append(files, file), append(s.files, sourceFile{file, p.Module.Dir, own})
	}
	_, err := config.Check(p.ImportPath, s.positions, files, s.info)
	return err
}

// path returns the file of a node, from a folder and with slashes.
func (s *Source) path(from string, node ast.Node) string {
	path, _ := filepath.Rel(from, s.positions.Position(node.Pos()).Filename)
	return filepath.ToSlash(path)
}
