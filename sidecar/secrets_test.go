package sidecar_test

import (
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/nats-io/nats.go"

	"github.com/parlormc/parlor/sidecar"
	"github.com/parlormc/parlor/sidecar/internal/broker"
)

const secret = "hunter2"

func wantNoSecret(t *testing.T, where, text string, secrets ...string) {
	t.Helper()
	for _, each := range secrets {
		if text == "" || strings.Contains(text, each) {
			t.Errorf("%s is empty or shows %s: %s", where, each, text)
		}
	}
}

// allItSays gathers a sidecar's status, health, metrics, diagnosis and log.
func allItSays(r *running, config sidecar.Config) string {
	b := newBridge(r)
	b.handshake()
	said := b.status()
	url := regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(said)
	for _, page := range []string{"/healthz", "/metrics"} {
		answer := must(http.Get(url + page))
		said += string(must(io.ReadAll(answer.Body)))
		check(r.t, answer.Body.Close())
	}
	said += fmt.Sprint(sidecar.Diagnose(r.t.Context(), config, race()))
	wantWords(r.t, said, "NATS:", `"role":"active"`, "parlor_build_info", "{NATS nats://")
	return said + r.logged()
}

func TestNoSecretOfTheBuiltInNATSIsShownOrReadableByOthers(t *testing.T) {
	t.Parallel()
	dir := folderWith(t, "nats: {password: "+secret+"}")
	start(t, dir, race()).stop()
	backup := filepath.Join(dir, "old.zip")
	check(t, os.WriteFile(backup, nil, 0o600))
	// As a careless copy leaves them.
	for _, name := range []string{"config.yml", "link.json", "state", "state/login.json", "old.zip"} {
		check(t, os.Chmod(filepath.Join(dir, name), 0o755))
	}

	r := start(t, dir, race())
	_, err := nats.Connect(r.address.URL, nats.UserInfo("sidecar", r.address.Password))
	wantWords(t, fmt.Sprint(err), "Authorization")
	r.awaitLog("authentication error")
	wantWords(t, parlor(t, "backup", "--data", dir, "--force", backup), "Backed up")
	wantWords(t, parlor(t, "backup", "--data", dir, filepath.Join(dir, "new.zip")), "Backed up")

	secrets := []string{secret, r.address.Password, must(broker.Running(dir)).Password}
	wantNoSecret(t, "the sidecar", allItSays(r, sidecar.Config{Dir: dir}), secrets...)
	var holders []string
	check(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		data, _ := os.ReadFile(filepath.Join(dir, name))
		if name == "state" || filepath.Ext(name) == ".zip" || regexp.MustCompile(strings.Join(secrets, "|")).Match(data) {
			holders = append(holders, name)
			if mode := must(entry.Info()).Mode(); mode&0o007 != 0 && runtime.GOOS != "windows" {
				t.Errorf("%s has the mode %v", name, mode)
			}
		}
		return err
	}))
	wantEqual(t, "what holds a secret", fmt.Sprint(holders), "[config.yml link.json new.zip old.zip state state/login.json]")
}

func TestNoSecretOfAnOwnersNATSIsShown(t *testing.T) {
	t.Parallel()
	d, dir := compose(t, "docker-compose.yml"), folderWith(t, "")
	d.startNATS("nats")
	config := d.config(dir)
	r := d.startSidecar(dir)
	r.serving()

	var own string
	for _, variable := range config.Environment {
		if value, found := strings.CutPrefix(variable, "PARLOR_NATS_PASSWORD="); found {
			own = value
		}
	}
	wantNoSecret(t, "the sidecar", allItSays(r, config), own)
	wantNoSecret(t, "a refusal", lastFinding(t, d.config(dir, "PARLOR_NATS_PASSWORD="+secret)), secret)
}

func TestAMistakeBesideASecretIsNamedWithoutIt(t *testing.T) {
	for _, lines := range []string{
		`password: "hunter2`, "password: @hunter2", "password: *hunter2", "password: !!int hunter2", "password: hunter2: x",
		"password:\n    @hunter2", "password:hunter2\n  user: a", "{password:hunter2}", "password=hunter2: x", "\tpassword: hunter2",
		"urls: nats://a:hunter2@127.0.0.1:1", "urls: [nats://a:hunter2@127.0.0.1:1]", `urls: ["nats://a:hunter2@127.0.0.1:1]`,
	} {
		finding := lastFinding(t, sidecar.Config{Dir: folderWith(t, "nats:\n  "+lines)})
		wantWords(t, finding, "[config] ", "config.yml:")
		wantNoSecret(t, lines, finding, secret)
	}
	broken := sidecar.Config{Dir: folderWith(t, ""), Environment: []string{"PARLOR_NATS_URLS=[nats://a:hunter2@127.0.0.1:1"}}
	wantWords(t, lastFinding(t, broken), "PARLOR_NATS_URLS")
	wantNoSecret(t, "the variable's mistake", lastFinding(t, broken), secret)
}
