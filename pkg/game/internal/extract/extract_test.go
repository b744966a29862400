package extract_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game/internal/extract"
)

func TestASloppyGameIsFoundOut(t *testing.T) {
	t.Chdir("testdata/sloppy")
	source, err := extract.Load()
	if err != nil {
		t.Fatal(err)
	}
	outdated := strings.NewReplacer("\"Hello, <0>.\"\n", "\"Hi\"\n", "\"ace\"\n", "").Replace(source.List())
	if got := extract.Differences(outdated, source.List()); !slices.Equal(got, []string{`"Hello, <0>."`, `"Hi"`, `"ace"`}) {
		t.Errorf("an outdated list differs in %s", got)
	}

	code, err := os.ReadFile("sloppy.go")
	if err != nil {
		t.Fatal(err)
	}
	bypasses := strings.Join(source.Bypasses([]string{"sloppy.square"}), "\n")
	for i, line := range strings.Split(string(code), "\n") {
		if strings.HasSuffix(line, "// bypass") != strings.Contains(bypasses, fmt.Sprintf("sloppy.go:%d:", i+1)) {
			t.Errorf("line %d is misjudged in:\n%s", i+1, bypasses)
		}
	}
}
