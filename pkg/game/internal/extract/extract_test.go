package extract_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/parlormc/parlor/internal/po"
	"github.com/parlormc/parlor/pkg/game/internal/extract"
)

func TestASloppyGameIsFoundOut(t *testing.T) {
	t.Chdir("testdata/sloppy")
	source, err := extract.Load()
	if err != nil {
		t.Fatal(err)
	}
	template := source.Template().Format("", "")
	for _, want := range []string{
		"#. <0> name; <1> square(0)", "#: pkg/game/internal/extract/testdata/sloppy/sloppy.go\n",
		"msgid \"one card\"\nmsgid_plural \"<0> cards\"", "msgid \"1 ace\"\nmsgid_plural \"<0> aces\"",
		"msgctxt \"a suit\"\nmsgid \"clubs\"", `msgid "Deal \\<n> cards"`,
		`msgid "A \"hand\""`, `msgid "<0> dealt <1>."`, "#. On the website; <0> .Dealer; <1> (len .Cards)",
	} {
		if !strings.Contains(template, want) {
			t.Errorf("the template lacks %s:\n%s", want, template)
		}
	}
	if strings.Contains(template, "that name is taken") || source.Output != "locales/messages.pot" {
		t.Errorf("%s has the texts of shared packages:\n%s", source.Output, template)
	}
	outdated := po.Parse(strings.NewReplacer(`"Hello, <0>."`, `"Hi"`, `"ace"`, `""`).Replace(template))
	if got := extract.Differences(outdated, source.Template()); !slices.Equal(got, []string{`"Hello, <0>."`, `"Hi"`, `"ace"`}) {
		t.Errorf("an outdated list differs in %s", got)
	}

	code, err := os.ReadFile("sloppy.go")
	if err != nil {
		t.Fatal(err)
	}
	bypasses := strings.Join(source.Bypasses([]string{"sloppy.square"}), "\n")
	if !strings.Contains(bypasses, "page.html: Good luck: ") {
		t.Errorf("a page's bare words are not in:\n%s", bypasses)
	}
	for i, line := range strings.Split(string(code), "\n") {
		if strings.HasSuffix(line, "// bypass") != strings.Contains(bypasses, fmt.Sprintf("sloppy.go:%d:", i+1)) {
			t.Errorf("line %d is misjudged in:\n%s", i+1, bypasses)
		}
	}
}
