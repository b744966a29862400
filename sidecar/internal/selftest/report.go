package selftest

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

type verdict string

const (
	passed  verdict = "PASS"
	failed  verdict = "FAIL"
	notMade verdict = "SKIP"
)

type result struct {
	Verdict verdict `json:"verdict"`
	Reason  string  `json:"reason,omitempty"`
}

func resultOf(err error) result {
	var why skipped
	switch {
	case err == nil:
		return result{Verdict: passed}
	case errors.As(err, &why):
		return result{notMade, string(why)}
	}
	return result{failed, oneLine(err.Error())}
}

func oneLine(words string) string { return strings.Join(strings.Fields(words), " ") }

// line is for chat, where the reason follows the check's name.
func (r result) line(name string) game.Text {
	words := strings.TrimSuffix(name+": "+r.Reason, ": ")
	switch r.Verdict {
	case passed:
		return game.T("<green><0></green> <1>", r.Verdict, words)
	case failed:
		return game.T("<red><0></red> <1>", r.Verdict, words)
	default:
		return game.T("<gray><0> <1>", r.Verdict, words)
	}
}

func (t *Tester) reportPath() string { return filepath.Join(t.Config.Dir, ReportFile) }

// report tells the log, the file and the operator. In chat the failures come last, where they can be read.
func (s *session) report(early skipped) {
	log, all := s.tester.Config.Log, slices.Concat(checks(), lastChecks())
	var table strings.Builder
	lines := map[verdict][]game.Text{}
	for _, c := range all {
		r := s.Results[c.id]
		lines[r.Verdict] = append(lines[r.Verdict], r.line(c.title))
		row := strings.TrimSuffix(fmt.Sprintf("%s  %-10s  %s: %s", r.Verdict, c.id, c.title, r.Reason), ": ")
		fmt.Fprintln(&table, row)
		log.Info("Self-test: " + row)
	}
	good, bad, left := len(lines[passed]), len(lines[failed]), len(lines[notMade])
	summary := fmt.Sprintf("%d passed, %d failed, %d skipped", good, bad, left)
	ending := game.T("<green>The self-test found nothing wrong.</green> Passed: <0>. Skipped: <1>.", good, left)
	if early != "" {
		summary += " (" + string(early) + ")"
		ending = game.T("<yellow>The self-test ended early.</yellow> Passed: <0>. Skipped: <1>.", good, left)
	}
	if bad > 0 {
		ending = game.T("<red>The self-test failed.</red> Passed: <0>. Failed: <1>. Skipped: <2>.", good, bad, left)
	}

	path := s.tester.reportPath()
	where := game.T("The report is in <0>. It names no player and holds no password.", path)
	text := fmt.Sprintf("Parlor self-test, %s\n%s\n\n%s\n%s", time.UnixMilli(s.Since).UTC().Format(time.RFC3339), summary, s.versions(), &table)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		log.Warn("The self-test's report could not be written", "cause", err)
		where = game.T("<red>The report could not be written, but the log has it: <0>", err)
	}
	log.Info("The self-test is over: "+summary, "report", path)
	s.commit(func(tx game.Tx) {
		for _, line := range slices.Concat(lines[passed], lines[notMade], lines[failed], []game.Text{ending, where}) {
			if s.Operator.IsPlayer() {
				tx.Tell(s.Operator.ID, line)
			}
		}
		tx.Close()
	})
}

// versions has nothing from config.yml or the environment, where the secrets are.
func (s *session) versions() string {
	config := s.tester.Config
	text := fmt.Sprintf("Sidecar:  Parlor %s, %s, %s/%s\n", config.Version, runtime.Version(), runtime.GOOS, runtime.GOARCH)
	if hello := config.Bridge.Bridge(); hello != nil {
		text += fmt.Sprintf("Bridge:   Parlor %s, on %s for Minecraft %s\n", hello.Version, hello.Host, hello.Minecraft)
	}
	probed, err := s.send(wire.Probe{})
	if err != nil || len(probed.Software) == 0 {
		return text + fmt.Sprintf("Server:   it did not say (%v)\n", err)
	}
	text += fmt.Sprintf("Server:   %s\nJava:     %s\nPlugins:  %d\n", oneLine(probed.Software[0]), oneLine(probed.Java), len(probed.Software)-1)
	for _, plugin := range probed.Software[1:] {
		text += "          " + oneLine(plugin) + "\n"
	}
	return text
}
