package sidecar_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"gopkg.in/yaml.v3"

	"github.com/parlormc/parlor/sidecar/cli"
	"github.com/parlormc/parlor/sidecar/internal/rcon/rcontest"
)

// container is a service of docker-compose.yml as it is written, with no variable filled in.
type container struct {
	Build           struct{ Target string }
	StopGracePeriod time.Duration `yaml:"stop_grace_period"`
	Ports, Networks []string
	Environment     map[string]string
}

func containers(t *testing.T) map[string]container {
	var file struct{ Services map[string]container }
	check(t, yaml.Unmarshal(must(os.ReadFile("../docker-compose.yml")), &file))
	return file.Services
}

func TestJavaIsNotKilledLongBeforeItsContainer(t *testing.T) {
	server := containers(t)["minecraft"]
	spare := server.StopGracePeriod - must(time.ParseDuration(server.Environment["STOP_DURATION"]+"s"))
	if spare <= 0 || spare > 15*time.Second {
		t.Errorf("STOP_DURATION ends %v before stop_grace_period", spare)
	}
}

func TestNoPasswordOfTheComposeFileHasADefault(t *testing.T) {
	required := regexp.MustCompile(`^\$\{\w+:\?[^}]+\}$`)
	for _, name := range []string{"minecraft", "sidecar"} {
		for key, value := range containers(t)[name].Environment {
			if strings.Contains(key, "PASSWORD") && !required.MatchString(value) {
				t.Errorf("%s of %s is %q, which does not insist on a value in .env", key, name, value)
			}
		}
	}
}

func TestOnlyTheGameAndTheSiteArePublished(t *testing.T) {
	all := containers(t)
	_, site, _ := strings.Cut(all["sidecar"].Environment["PARLOR_WEB_LISTEN"], "0.0.0.0")
	wantEqual(t, "the ports", strings.Join(slices.Concat(all["minecraft"].Ports, all["sidecar"].Ports, all["nats"].Ports), " "),
		"${MINECRAFT_PORT:-25565}:25565 ${WEB_PORT:-127.0.0.1:8765}"+site)
	wantEqual(t, "the sidecar is on a network that can publish", slices.Contains(all["sidecar"].Networks, "default"), true)
}

func TestTheImagesFollowTheSource(t *testing.T) {
	dockerfile := string(must(os.ReadFile("../deploy/Dockerfile")))
	goVersion := regexp.MustCompile(`(?m)^go (\d+\.\d+)`).FindSubmatch(must(os.ReadFile("../go.mod")))[1]
	wantWords(t, dockerfile, "FROM golang:"+string(goVersion)+"-", "ENV SYNC_SKIP_NEWER_IN_DESTINATION=false")
	for _, name := range []string{"minecraft", "sidecar"} {
		wantWords(t, dockerfile, " AS "+containers(t)[name].Build.Target+"\n")
	}
}

func TestTheSidecarsContainerReachesTheServerByRCON(t *testing.T) {
	d := compose(t, "docker-compose.yml")
	wantEqual(t, "the server's password", d.services["minecraft"].Environment["RCON_PASSWORD"], rcontest.Password)
	server := rcontest.Start(t, func(command string) string {
		return map[string]string{"version Parlor": "Parlor version 9.9", "op Ann": "Made Ann a server operator"}[command]
	})
	_, d.ports["minecraft:25575"], _ = strings.Cut(server.Addr, ":")
	for _, variable := range d.environment("sidecar") {
		name, value, _ := strings.Cut(variable, "=")
		t.Setenv(name, value)
	}
	parlor := func(args ...string) string {
		var out strings.Builder
		root := cli.Root(race())
		root.SetArgs(args)
		root.SetOut(&out)
		// The doctor also misses the sidecar, which is not started.
		_ = root.ExecuteContext(t.Context())
		return out.String()
	}

	wantWords(t, parlor("rcon", "op", "Ann"), "Made Ann a server operator")
	wantWords(t, parlor("doctor", "--data", t.TempDir()), "answers RCON at "+server.Addr, "version 9.9")
}
