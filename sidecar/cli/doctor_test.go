package cli_test

import (
	"errors"
	"net"
	"os"
	"strings"
	"testing"

	"github.com/parlormc/parlor/sidecar/internal/rcon"
	"github.com/parlormc/parlor/sidecar/internal/rcon/rcontest"
)

func TestDoctorAsksTheServerThatItsFolderBelongsTo(t *testing.T) {
	for name, test := range map[string]struct{ password, answer, want string }{
		"the plugin":       {rcontest.Password, "Parlor version §a0.1.0\nHosts games", "ok    plugin   version 0.1.0\n"},
		"no plugin":        {rcontest.Password, "This server is not running any plugin by that name.", "FAIL  plugin   the server has not loaded Parlor;"},
		"a wrong password": {"guess", "", "refused the password from server.properties"},
		"no password":      {"", "", "skip  server   no RCON password"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			t.Setenv(rcon.PasswordVariable, "")
			_, port, _ := net.SplitHostPort(rcontest.Start(t, func(string) string { return test.answer }).Addr)
			if err := errors.Join(
				os.MkdirAll("plugins/Parlor", 0o750),
				os.WriteFile("plugins/Parlor/config.yml", nil, 0o600),
				os.WriteFile("server.properties", []byte("rcon.port="+port+"\nrcon.password="+test.password), 0o600),
			); err != nil {
				t.Fatal(err)
			}

			got, err := execute(t, "", "doctor")

			if !strings.HasPrefix(got, "ok    config ") || !strings.Contains(got, "FAIL  NATS") || !strings.Contains(got, test.want) || err == nil {
				t.Errorf("got %v and:\n%s", err, got)
			}
		})
	}
}
