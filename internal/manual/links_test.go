// Package manual has no code. Its tests check the repository's Markdown files.
package manual

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

var (
	codeBlock   = regexp.MustCompile("(?ms)^ *```.*?^ *```")
	codeSpan    = regexp.MustCompile("`[^`\n]*`")
	heading     = regexp.MustCompile(`(?m)^#+ (.*)`)
	punctuation = regexp.MustCompile(`\]\(.*?\)|[^\pL\pN _-]`)
	link        = regexp.MustCompile(`(?m)(?:\]\(|^\[[^\]]+\]: |(?:src|href)=")([^\s)"]+)`)
)

func TestEveryRelativeLinkLeadsSomewhere(t *testing.T) {
	for _, broken := range brokenLinks(t, os.DirFS("../..")) {
		t.Error(broken)
	}
}

func TestMissingFilesAndHeadingsAreFound(t *testing.T) {
	files := fstest.MapFS{
		"README.md": {Data: []byte("# Top\n" +
			"[a](#top) [b](docs/a.md#players-make-run) [c](docs/a.md#again-1) [d](docs) [e](https://example.com/x.md) `[f](code.md)`\n" +
			"[g](gone.md) [h](docs/a.md#comment) <img src=\"gone.png\">\n")},
		"docs/a.md": {Data: []byte("# Players' `make run`\n## Again\n## Again\n```sh\n# comment\n```\n[i](../README.md) [j](#top)\n")},
	}
	want := []string{
		"README.md links to gone.md, which does not exist",
		"README.md links to docs/a.md#comment, which is not a heading",
		"README.md links to gone.png, which does not exist",
		"docs/a.md links to #top, which is not a heading",
	}
	if got := brokenLinks(t, files); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// brokenLinks describes each relative link whose file or heading is missing.
func brokenLinks(t *testing.T, files fs.FS) (broken []string) {
	t.Helper()
	for _, page := range pages(t, files) {
		for _, match := range link.FindAllStringSubmatch(codeSpan.ReplaceAllString(prose(t, files, page), ""), -1) {
			if strings.Contains(match[1], ":") {
				continue
			}
			file, anchor, _ := strings.Cut(match[1], "#")
			target := page
			if file != "" {
				target = path.Join(path.Dir(page), file)
			}
			if _, err := fs.Stat(files, target); err != nil {
				broken = append(broken, fmt.Sprintf("%s links to %s, which does not exist", page, match[1]))
			} else if anchor != "" && path.Ext(target) == ".md" && !slices.Contains(anchors(prose(t, files, target)), anchor) {
				broken = append(broken, fmt.Sprintf("%s links to %s, which is not a heading", page, match[1]))
			}
		}
	}
	return broken
}

// pages lists the Markdown files, leaving out those that a build fetches or makes.
func pages(t *testing.T, files fs.FS) (names []string) {
	t.Helper()
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains([]string{".git", "bin", "build", "data", "dist", "node_modules", "target"}, entry.Name()):
			return fs.SkipDir
		case path.Ext(name) == ".md":
			names = append(names, name)
		}
		return nil
	})
	if err != nil || len(names) == 0 {
		t.Fatalf("found %d pages (%v)", len(names), err)
	}
	return names
}

// prose returns a page without its code blocks, in which nothing is a link or a heading.
func prose(t *testing.T, files fs.FS, page string) string {
	t.Helper()
	text, err := fs.ReadFile(files, page)
	if err != nil {
		t.Fatal(err)
	}
	return codeBlock.ReplaceAllString(string(text), "")
}

// anchors names a page's headings as GitHub does, which numbers those that repeat.
func anchors(text string) (names []string) {
	seen := map[string]int{}
	for _, match := range heading.FindAllStringSubmatch(text, -1) {
		name := strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-")
		if seen[name]++; seen[name] > 1 {
			name = fmt.Sprintf("%s-%d", name, seen[name]-1)
		}
		names = append(names, name)
	}
	return names
}
