package uci

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"sync"
	"time"
)

const (
	// These are in bytes, and far beyond what an engine prints in a minute's search.
	maxLine   = 64 << 10
	maxAnswer = 8 << 20

	// quoted is how many bytes of an engine's own words go into an error.
	quoted = 200
)

var errFlood = errors.New("it flooded its output")

// process is a program that is spoken to in lines.
type process struct {
	cmd    *exec.Cmd
	input  io.Writer
	output *bufio.Scanner
	stderr tail // to be read only after Kill
	kill   sync.Once
}

func startProcess(command string, args []string) (*process, error) {
	p := &process{cmd: exec.Command(command, args...)}
	p.cmd.Stderr = &p.stderr
	// A child that escapes the kill could hold stderr open for ever.
	p.cmd.WaitDelay = 100 * time.Millisecond
	isolate(p.cmd)
	input, err := p.cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	output, err := p.cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	p.input, p.output = input, bufio.NewScanner(output)
	p.output.Buffer(nil, maxLine)
	if err := p.cmd.Start(); err != nil {
		return nil, fmt.Errorf("it did not start: %w", err)
	}
	return p, nil
}

// Kill ends the program and waits for that. It may be called again, and from any
// goroutine.
func (p *process) Kill() {
	p.kill.Do(func() {
		terminate(p.cmd.Process)
		// Wait closes the pipes, which frees a blocked ask. Its error tells of the kill.
		_ = p.cmd.Wait()
	})
}

// ask sends lines, and returns the rest of the first line that begins with the
// word until. The lines before that go to hear, unless it is nil.
func (p *process) ask(ctx context.Context, lines, until string, hear func(string)) (string, error) {
	spare := context.AfterFunc(ctx, p.Kill)
	// If the program has gone, reading finds that out, along with its last words.
	_, _ = io.WriteString(p.input, lines+"\n")
	answer, err := p.read(until, hear)
	if !spare() {
		err = fmt.Errorf("it did not answer in time: %w", ctx.Err())
	}
	if err == nil {
		return answer, nil
	}
	p.Kill()
	if last := cmp.Or(strings.TrimSpace(string(p.stderr)), answer); last != "" {
		err = fmt.Errorf("%w, after saying %.*q", err, quoted, last)
	}
	return "", fmt.Errorf("waiting for %s: %w (%s)", until, err, p.cmd.ProcessState)
}

// read returns the last line that it heard along with any error.
func (p *process) read(until string, hear func(string)) (line string, err error) {
	for size := 0; p.output.Scan(); {
		if size += len(p.output.Bytes()) + 1; size > maxAnswer {
			return line, errFlood
		}
		line = strings.Join(strings.Fields(p.output.Text()), " ")
		if word, rest, _ := strings.Cut(line, " "); word == until {
			return rest, nil
		}
		if hear != nil {
			hear(line)
		}
	}
	if errors.Is(p.output.Err(), bufio.ErrTooLong) {
		return line, errFlood
	}
	return line, errors.New("it quit")
}

// tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(data []byte) (int, error) {
	all := append(*t, data[max(len(data)-quoted, 0):]...)
	*t = all[max(len(all)-quoted, 0):]
	return len(data), nil
}
