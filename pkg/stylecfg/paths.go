package stylecfg

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/voxel"
)

// ReadFile reads a board or a set from anywhere on the disk. A board finds its
// set in the piece_styles folder beside its own, and then among the stock sets.
// A set comes on a plain open board with no name, of the smallest odd squares
// that strict allows. Strict refuses a piece that is exactly as wide as a square.
//
// The style is whole unless the problems have [Problems.Failed].
func ReadFile(path string, strict bool) (Style, Problems) {
	dir, base := filepath.Dir(path), filepath.Base(path)
	top, p, ok := open([]file{{diskSource(dir), base}})
	if !ok {
		return Style{}, p.list()
	}
	name, _ := styleName(base)
	name = cmp.Or(name, base)
	folder, roots := placeOf(dir)
	r := newReader(list(append(roots, stockSource()), setFolder))
	r.strict = strict
	has := func(keys ...string) bool { return slices.ContainsFunc(top.entries, top.expecting(keys).knows) }
	if has("pieces", "materials") || folder == setFolder && !has("square_size") {
		set := readSet(name, top, r.catalog)
		return Style{Board: plainBoard(set), Set: set}, p.list()
	}
	return r.style(name, top)
}

func diskSource(dir string) source {
	return source{files: os.DirFS(dir), prefix: filepath.ToSlash(dir)}
}

// placeOf returns the name of the folder that a file in dir counts as in, and where its sets may be.
func placeOf(dir string) (folder string, roots []source) {
	nameOf := func(dir string) string {
		// Without a working directory the name stays unknown, and a file's keys still tell its kind.
		whole, _ := filepath.Abs(dir)
		return strings.ToLower(filepath.Base(whole))
	}
	if nameOf(dir) == customFolder {
		dir = filepath.Join(dir, "..")
	}
	return nameOf(dir), []source{diskSource(filepath.Join(dir, "..")), diskSource(dir)}
}

func plainBoard(set Set) Board {
	const frame voxel.State = "minecraft:oak_planks"
	width, height := set.extents()
	return Board{
		SquareSize: max(minSquareSize, (width.blocks+1)|1), FrameWidth: minFrameWidth, Height: max(minHeight, height.blocks),
		WhiteSquare: "minecraft:smooth_stone", BlackSquare: "minecraft:green_terracotta",
		Frame: frame, Panel: frame, Enclosure: voxel.Air, Struts: voxel.Air,
		PieceStyle: set.Name, HighlightStyle: HighlightNone,
	}
}

// FindFiles returns path if it is a file, and otherwise the style files at any
// depth within it. Where there are board_styles or piece_styles folders, the
// YAML files outside them are taken for a plugin's settings, and left out.
func FindFiles(path string) ([]string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w: name a style file, or a folder of them", path, withoutPath(err))
	}
	if !info.IsDir() {
		return []string{path}, nil
	}
	var inFolders, others []string
	err = fs.WalkDir(os.DirFS(path), ".", func(within string, e fs.DirEntry, err error) error {
		found := filepath.Join(path, within)
		if err != nil {
			return fmt.Errorf("%s: the folder can't be read (%w): change its permissions", found, withoutPath(err))
		}
		if _, isStyle := styleName(e.Name()); !isStyle {
			return nil
		}
		if folder, _ := placeOf(filepath.Dir(found)); folder == boardFolder || folder == setFolder {
			inFolders = append(inFolders, found)
		} else {
			others = append(others, found)
		}
		return nil
	})
	switch {
	case err != nil:
		return nil, err
	case inFolders != nil:
		return inFolders, nil
	case others == nil:
		return nil, fmt.Errorf("%s: there is no .yml or .yaml file in this folder: name a style file, or a folder of them", path)
	}
	return others, nil
}
