package cli_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parlormc/parlor/sidecar/cli"
	"github.com/parlormc/parlor/sidecar/internal/rcon"
	"github.com/parlormc/parlor/sidecar/internal/rcon/rcontest"
)

func execute(t *testing.T, input string, args ...string) (string, error) {
	var out strings.Builder
	root := cli.Root()
	root.SetArgs(args)
	root.SetIn(strings.NewReader(input))
	root.SetOut(&out)
	err := root.ExecuteContext(t.Context())
	return out.String(), err
}

func TestRCONTakesACommandOrLinesOfThem(t *testing.T) {
	t.Setenv(rcon.PasswordVariable, rcontest.Password)
	server := rcontest.Start(t, func(command string) string {
		if command == "crash" {
			return rcontest.HangUp
		}
		return "did " + command
	})
	for _, test := range []struct{ words, input, want, failure string }{
		{words: "/tp Ann 0 64 -5 --addr", want: "did tp Ann 0 64 -5 --addr\n"},
		{input: "one\n\n /two \r\nexit\nthree\n", want: "did one\ndid two\n"},
		{input: "one\ncrash\nthree\n", want: "did one\n", failure: "line 2: the connection"},
		{words: "--password x", failure: "unknown flag: --password"},
	} {
		got, err := execute(t, test.input, append([]string{"rcon", "--addr", server.Addr}, strings.Fields(test.words)...)...)
		if got != test.want || (err == nil) != (test.failure == "") || !strings.Contains(fmt.Sprint(err), test.failure) {
			t.Errorf("%+v: got %q and %v", test, got, err)
		}
	}
}
