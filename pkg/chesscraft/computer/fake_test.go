package computer

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

const fakeFlag = "-fake-engine"

func TestMain(m *testing.M) {
	if len(os.Args) == 4 && os.Args[1] == fakeFlag {
		if err := runFake(os.Args[2], os.Args[3]); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(3)
		}
		return
	}
	os.Exit(m.Run())
}

// runFake is the test binary as an engine that opens with e4, and shows its habit
// in any other position. It copies what it is told to the test, over a connection
// that closes when it dies.
func runFake(habit, address string) error {
	if habit == "hangs behind a script" {
		child := exec.Command(os.Args[0], fakeFlag, "hangs", address)
		child.Stdin, child.Stdout, child.Stderr = os.Stdin, os.Stdout, os.Stderr
		return child.Run()
	}
	test, err := net.Dial("tcp", address)
	if err != nil {
		return err
	}
	defer test.Close()
	hang := func() { _, _ = io.Copy(io.Discard, test) }
	if habit == "is mute" {
		hang()
	}
	opening := false
	for input := bufio.NewScanner(os.Stdin); input.Scan(); {
		fmt.Fprintln(test, input.Text())
		switch word, _, _ := strings.Cut(input.Text(), " "); {
		case word == "uci":
			fmt.Print("Fake 1.0\r\noption name Skill Level type spin default 20\r\n\r\n uciok \r\n")
		case word == "isready":
			fmt.Println("readyok")
		case word == "position":
			opening = strings.HasSuffix(input.Text(), new(rules.Game).FEN())
		case word != "go":
		case opening:
			fmt.Println("bestmove e2e4")
		case habit == "hangs":
			hang()
		case habit == "dies":
			return errors.New("out of memory")
		case habit == "floods lines":
			flood(strings.Repeat("info string "+strings.Repeat("z", 500)+"\n", 50))
		case habit == "floods one line":
			flood(strings.Repeat("z", 5000))
		default:
			fmt.Println(habit)
		}
	}
	return nil
}

func flood(text string) {
	for {
		fmt.Print(text)
	}
}

// fake watches the processes of a fake engine.
type fake struct {
	Engine
	listener *net.TCPListener
}

func newFake(t *testing.T, habit string) *fake {
	t.Helper()
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	return &fake{Engine{Command: os.Args[0], Args: []string{fakeFlag, habit, listener.Addr().String()}}, listener}
}

// process waits for the next one to start, and returns what it is told.
func (f *fake) process(t *testing.T) *bufio.Scanner {
	t.Helper()
	giveUp := time.Now().Add(time.Minute)
	_ = f.listener.SetDeadline(giveUp)
	conn, err := f.listener.Accept()
	if err != nil {
		t.Fatalf("no engine started: %v", err)
	}
	t.Cleanup(func() { conn.Close() })
	_ = conn.SetDeadline(giveUp)
	return bufio.NewScanner(conn)
}

func untilThinking(t *testing.T, told *bufio.Scanner) {
	t.Helper()
	for told.Scan() {
		if strings.HasPrefix(told.Text(), "go ") {
			return
		}
	}
	t.Fatalf("the engine was never told to think: %v", told.Err())
}

func untilDead(t *testing.T, told *bufio.Scanner) (lines []string) {
	t.Helper()
	for told.Scan() {
		lines = append(lines, told.Text())
	}
	if os.IsTimeout(told.Err()) {
		t.Fatal("the engine is still running")
	}
	return lines
}
