package sidecar_test

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/parlormc/parlor/sidecar"
	"github.com/parlormc/parlor/sidecar/internal/broker"
	"github.com/parlormc/parlor/sidecar/internal/rcon/rcontest"
)

// service is what a container of the Compose files is started with.
type service struct {
	Command     []string
	Environment map[string]string
	Extends     struct{ Service string }
}

// deployment runs the Compose files' services without containers. Only the
// addresses and folders differ: each becomes one of the test's own.
type deployment struct {
	t        *testing.T
	services map[string]service
	// ports has a loopback port for each "host:port" of the files.
	ports  map[string]string
	stores map[string]string
}

func compose(t *testing.T, files ...string) *deployment {
	d := &deployment{t, map[string]service{}, map[string]string{}, map[string]string{}}
	// Passwords that look like numbers are the hard case for NATS's parser.
	dotEnv := map[string]string{"SIDECAR_PASSWORD": "12e4ab", "BRIDGE_PASSWORD": "0034", "CLUSTER_PASSWORD": "5k", "RCON_PASSWORD": rcontest.Password}
	for _, file := range files {
		var parsed struct{ Services map[string]service }
		check(t, yaml.Unmarshal(must(os.ReadFile("../"+file)), &parsed))
		earlier := maps.Clone(d.services)
		for name, s := range parsed.Services {
			merged := map[string]string{}
			maps.Copy(merged, earlier[cmp.Or(s.Extends.Service, name)].Environment)
			for key, value := range s.Environment {
				merged[key] = os.Expand(value, func(variable string) string { return dotEnv[strings.Split(variable, ":")[0]] })
			}
			d.services[name] = service{Command: s.Command, Environment: merged}
		}
	}
	for _, node := range []string{"nats", "nats2", "nats3"} {
		for _, port := range []string{":4222", ":6222"} {
			probe := listenLow()
			defer probe.Close()
			d.ports[node+port] = fmt.Sprint(probe.Addr().(*net.TCPAddr).Port)
		}
		d.stores[node] = t.TempDir()
	}
	return d
}

// listenLow takes a port below those that the system hands out, so that it stays free once it is closed.
func listenLow() net.Listener {
	for {
		probe, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", 10_000+rand.IntN(22_000)))
		if !errors.Is(err, syscall.EADDRINUSE) {
			return must(probe, err)
		}
	}
}

func (d *deployment) localise(name, text string) string {
	text = strings.NewReplacer("0.0.0.0:8765", "127.0.0.1:0", "0.0.0.0", name, "127.0.0.1:9464", "127.0.0.1:0", "/etc/parlor", "../deploy/nats").Replace(text)
	for address, port := range d.ports {
		text = strings.ReplaceAll(text, address, "127.0.0.1:"+port)
	}
	return text
}

func (d *deployment) environment(name string) (list []string) {
	for key, value := range d.services[name].Environment {
		list = append(list, key+"="+d.localise(name, value))
	}
	return list
}

// startNATS runs the nats-server that go.mod pins. Its stop is a kill.
func (d *deployment) startNATS(name string, options ...string) *running {
	binary := strings.TrimSpace(string(must(exec.Command("go", "tool", "-n", "nats-server").Output())))
	args := strings.Fields(d.localise(name, strings.Join(d.services[name].Command, " ")))
	local := []string{"--addr", "127.0.0.1", "--port", d.ports[name+":4222"], "--http_port", "-1", "--store_dir", d.stores[name]}
	r := &running{t: d.t}
	process := exec.Command(binary, slices.Concat(args, local, options)...)
	process.Env, process.Stderr = d.environment(name), r
	check(d.t, process.Start())
	r.stop = func() {
		_ = process.Process.Kill()
		_ = process.Wait()
	}
	d.t.Cleanup(r.stop)
	r.awaitLog("Server is ready")
	return r
}

func (d *deployment) config(dir string, overrides ...string) sidecar.Config {
	return sidecar.Config{Dir: dir, Environment: append(d.environment("sidecar"), overrides...)}
}

// startSidecar returns at once. Its address is the one that the Minecraft service is given.
func (d *deployment) startSidecar(dir string, overrides ...string) *running {
	r := launch(d.t, d.config(dir, overrides...), patience, race())
	given := d.services["minecraft"].Environment
	r.address = broker.Address{
		URL:      d.localise("minecraft", given["PARLOR_BRIDGE_URLS"]),
		Server:   given["PARLOR_BRIDGE_SERVER_ID"],
		User:     given["PARLOR_BRIDGE_USER"],
		Password: given["PARLOR_BRIDGE_PASSWORD"],
	}
	return r
}

func (r *running) serving() *running {
	r.t.Helper()
	r.awaitLog("Waiting for the bridge")
	return r
}
