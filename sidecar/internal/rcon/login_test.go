package rcon_test

import (
	"os"
	"testing"

	"github.com/parlormc/parlor/sidecar/internal/rcon"
)

func TestWhereTheLoginIsFound(t *testing.T) {
	const server = "#Minecraft\nserver-ip=\nrcon.port=2000\nrcon.password=a\\:b\\=${c}\\u00e9\n"
	for name, test := range map[string]struct {
		properties, variable string
		options              rcon.Options
		want                 rcon.Login
		failure              string
	}{
		"server.properties": {properties: server, want: rcon.Login{Addr: "127.0.0.1:2000", Password: "a:b=${c}é", Source: "server.properties"}},
		"its address":       {properties: server + "server-ip=::1", variable: "v", want: rcon.Login{Addr: "[::1]:2000", Password: "v", Source: rcon.PasswordVariable}},
		"any address":       {properties: "rcon.ip=0.0.0.0", variable: "v", want: rcon.Login{Addr: "127.0.0.1:25575", Password: "v", Source: rcon.PasswordVariable}},
		"a host alone":      {variable: "v", options: rcon.Options{Addr: "paper"}, want: rcon.Login{Addr: "paper:25575", Password: "v", Source: rcon.PasswordVariable}},
		"flags first": {
			properties: server, variable: "v", options: rcon.Options{Addr: "paper:1", PasswordFile: "secret"},
			want: rcon.Login{Addr: "paper:1", Password: " filed", Source: "secret"},
		},
		"nowhere":            {failure: rcon.PasswordVariable},
		"an empty password":  {properties: "rcon.password=", failure: "--password-file"},
		"a missing file":     {variable: "v", options: rcon.Options{PasswordFile: "absent"}, failure: "absent"},
		"missing properties": {variable: "v", options: rcon.Options{Properties: "absent"}, failure: "--properties"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			t.Setenv(rcon.PasswordVariable, test.variable)
			for file, text := range map[string]string{"secret": " filed\r\n", "server.properties": test.properties} {
				if text == "" {
					continue
				}
				if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			got, err := test.options.Login()
			if test.failure != "" {
				wantFailure(t, err, test.failure)
			} else if got != test.want || err != nil {
				t.Errorf("got %+v and %v, want %+v", got, err, test.want)
			}
		})
	}
}
