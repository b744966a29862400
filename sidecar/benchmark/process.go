package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"time"

	"github.com/prometheus/procfs"
)

const patience = 15 * time.Second

// process is a running sidecar, with the stock settings but for a chess clock and what lets ten matches start at once.
type process struct {
	pid int
	dir string
}

// withSidecar runs a sidecar in a new folder, and a bridge in session with it, during some work.
func (b *bench) withSidecar(work func(*process, *bridge) error) error {
	dir, err := os.MkdirTemp("", "parlor-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	return b.withSidecarIn(dir, work)
}

func (b *bench) withSidecarIn(dir string, work func(*process, *bridge) error) error {
	p := &process{dir: dir}
	log, err := os.Create(filepath.Join(dir, "log"))
	if err != nil {
		return err
	}
	defer log.Close()
	cmd := exec.Command(b.binary, "serve", "--supervised", "--data", dir)
	cmd.Env = append(os.Environ(), "PARLOR_CHESS_CLOCK=30+5", "PARLOR_CHESS_FIRST_MOVE_TIME=3600", "PARLOR_CHESS_IDLE_TIME=86400",
		"PARLOR_WEB_LISTEN=127.0.0.1:0", "PARLOR_SETTLERS_MAX_WORLDS=10", "PARLOR_SETTLERS_PLAYERS_TO_START=1000", "PARLOR_SETTLERS_GAME_START_COUNTDOWN=0")
	cmd.Stderr = log
	input, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	p.pid = cmd.Process.Pid
	err = p.serve(work)
	if err = errors.Join(err, input.Close(), cmd.Wait()); err != nil {
		return fmt.Errorf("%w\nThe sidecar's log:\n%s", err, p.log())
	}
	return nil
}

func (p *process) serve(work func(*process, *bridge) error) error {
	if err := await("the sidecar", func() bool { return bytes.Contains(p.log(), []byte("Waiting for the bridge")) }); err != nil {
		return err
	}
	server, err := connect(p.dir)
	if err != nil {
		return err
	}
	defer server.close()
	return work(p, server)
}

func (p *process) log() []byte {
	text, _ := os.ReadFile(filepath.Join(p.dir, "log"))
	return text
}

// website returns the address of the site.
func (p *process) website() string {
	return string(regexp.MustCompile(`Serving the website.*?(http://[\d.:]+)`).FindSubmatch(p.log())[1])
}

// fetch reads a page of the site, which must be there.
func fetch(url string) error {
	response, err := http.Get(url)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if _, err = io.Copy(io.Discard, response.Body); response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s answered %s", url, response.Status)
	}
	return err
}

// peakMB returns the most memory that has ever been resident.
func (p *process) peakMB() (float64, error) {
	proc, err := procfs.NewProc(p.pid)
	if err != nil {
		return 0, err
	}
	status, err := proc.NewStatus()
	return float64(status.VmHWM) / 1e6, err
}

// busy returns the time that the sidecar's threads have spent on a core.
func (p *process) busy() (total time.Duration, err error) {
	threads, err := procfs.AllThreads(p.pid)
	for _, thread := range threads {
		times, readErr := thread.Schedstat()
		total, err = total+time.Duration(times.RunningNanoseconds), errors.Join(err, readErr)
	}
	return total, err
}

// saves returns how many records the sidecar has written.
func (p *process) saves() (float64, error) {
	response, err := http.Get(string(regexp.MustCompile(`http://127\.0\.0\.1:\d+`).Find(p.log())) + "/metrics")
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	found := regexp.MustCompile(`(?m)^parlor_save_seconds_count (\S+)`).FindSubmatch(page)
	if found == nil {
		return 0, errors.Join(errors.New("/metrics counts no saves"), err)
	}
	return strconv.ParseFloat(string(found[1]), 64)
}

func await(what string, done func() bool) error {
	for deadline := time.Now().Add(patience); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			return fmt.Errorf("gave up waiting for %s", what)
		}
	}
	return nil
}
