// Notices prints NOTICES.txt: the licences of all that a release bundles.
package main

import (
	"bytes"
	_ "embed"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

//go:embed preamble.txt
var preamble string

var legalFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)(\.txt|\.md)?$`)

func main() {
	text, err := notices()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(text)
}

// notices prints each text once, under the names of all the modules that share it.
func notices() (string, error) {
	modules, err := linkedModules()
	if err != nil {
		return "", err
	}
	// Some systems' Go has no LICENSE beside it, and this module's is the same.
	modules["Go's standard library"] = modules["golang.org/x/sys"]
	// The font of the website's pictures has a copyright of its own.
	modules["The Go fonts"] = filepath.Join(modules["golang.org/x/image"], "font", "gofont", "ttfs")
	var texts []string
	users := map[string][]string{}
	for _, name := range slices.Sorted(maps.Keys(modules)) {
		found, err := legalTexts(modules[name])
		if err != nil {
			return "", err
		}
		for _, text := range found {
			if users[gist(text)] == nil {
				texts = append(texts, text)
			}
			users[gist(text)] = append(users[gist(text)], name)
		}
	}
	out, rule := bytes.NewBufferString(preamble), strings.Repeat("=", 79)
	for _, text := range texts {
		fmt.Fprintf(out, "\n%s\n%s\n%[1]s\n\n%[3]s\n", rule, strings.Join(users[gist(text)], "\n"), text)
	}
	return out.String(), nil
}

func gist(text string) string { return strings.Join(strings.Fields(text), " ") }

// linkedModules returns the folder of each module that is in the sidecar on any system.
func linkedModules() (map[string]string, error) {
	modules := map[string]string{}
	for _, system := range []string{"linux", "darwin", "windows"} {
		list := exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}",
			"github.com/parlormc/parlor/sidecar/cmd/parlor")
		list.Env, list.Stderr = append(os.Environ(), "GOOS="+system, "GOARCH=amd64", "CGO_ENABLED=0"), os.Stderr
		out, err := list.Output()
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(string(out)) {
			if name, dir, ok := strings.Cut(strings.TrimSpace(line), " "); ok {
				modules[name] = dir
			}
		}
	}
	return modules, nil
}

func legalTexts(dir string) (texts []string, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if legalFile.MatchString(entry.Name()) || filepath.Base(dir) == "ttfs" && entry.Name() == "README" {
			data, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			if err != nil {
				return nil, err
			}
			texts = append(texts, strings.Trim(strings.ReplaceAll(string(data), "\r", ""), "\n"))
		}
	}
	if texts == nil {
		return nil, fmt.Errorf("%s has no licence file, so it can't be bundled", dir)
	}
	return texts, nil
}
