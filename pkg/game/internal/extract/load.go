// Package extract finds a game's stock messages in its source, and the words
// for players that would get past the catalogue.
package extract

import (
	"bytes"
	"encoding/json"
	"errors"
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
	"regexp"
	"slices"
	"strings"

	"github.com/parlormc/parlor/internal/po"
)

// listed is a package as `go list` describes it.
type listed struct {
	ImportPath, Dir, Export string
	GoFiles, EmbedPatterns  []string
	EmbedFiles              []string
	Module                  struct{ Path, Dir string }
}

// Source is the package in the working folder, with those that it imports from its own
// module. Parlor's shared packages are part of the sidecar's source, and of no game's.
type Source struct {
	// Output is the file, from the working folder, that the package embeds its messages from.
	Output    string
	dir       string
	positions *token.FileSet
	files     []sourceFile
	pages     []pageFile
	info      *types.Info
}

type sourceFile struct {
	*ast.File
	// moduleDir is the root of the file's module.
	moduleDir string
}

const (
	module = "github.com/parlormc/parlor/"
	// listFile is where a game that has no folder of locales embeds its messages from.
	listFile = "messages.list"
)

var (
	shared = regexp.MustCompile(`^` + module + `(sidecar|internal|pkg/(game|phrase|voxel))(/|$)`)
	tools  = regexp.MustCompile(`^` + module + `pkg/game/(gametest|listmessages|internal/extract)$`)
)

// list returns packages, each after all that it imports.
func list(patterns ...string) (packages []listed, err error) {
	// With -e it works before the file that the package embeds has been written.
	list := exec.Command("go", append([]string{"list", "-e", "-deps", "-export", "-json=ImportPath,Dir,Export,GoFiles,EmbedPatterns,EmbedFiles,Module"}, patterns...)...)
	list.Stderr = os.Stderr
	out, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w", err)
	}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var p listed
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		packages = append(packages, p)
	}
	return packages, nil
}

// Load reads the source, with the help of the go command.
func Load() (*Source, error) {
	packages, err := list(".")
	if err != nil {
		return nil, err
	}
	root := packages[len(packages)-1]
	isSidecar := root.ImportPath == module+"sidecar"
	if isSidecar {
		if packages, err = list(module+"pkg/game/...", "."); err != nil {
			return nil, err
		}
	}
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
	if s.Output = po.Folder + "/" + po.Template; slices.Contains(root.EmbedPatterns, listFile) {
		s.Output = listFile
	}
	// The order of imports changes too often for that of a file which people merge.
	for _, p := range slices.SortedFunc(slices.Values(packages), func(a, b listed) int { return strings.Compare(a.ImportPath, b.ImportPath) }) {
		if p.Dir == root.Dir || p.Module == root.Module && shared.MatchString(p.ImportPath) == isSidecar && !tools.MatchString(p.ImportPath) {
			if err := s.add(config, p); err != nil {
				return nil, err
			}
		}
	}
	return s, nil
}

func (s *Source) add(config types.Config, p listed) error {
	var files []*ast.File
	for _, name := range p.GoFiles {
		file, err := parser.ParseFile(s.positions, filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		files, s.files = append(files, file), append(s.files, sourceFile{file, p.Module.Dir})
	}
	_, err := config.Check(p.ImportPath, s.positions, files, s.info)
	return errors.Join(err, s.addPages(p))
}

// path returns the file of a node, from a folder and with slashes.
func (s *Source) path(from string, node ast.Node) string {
	path, _ := filepath.Rel(from, s.positions.Position(node.Pos()).Filename)
	return filepath.ToSlash(path)
}
