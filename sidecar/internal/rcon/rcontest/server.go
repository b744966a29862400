// Package rcontest is an RCON server for tests, with vanilla's habits and any
// mishap that a test asks for.
package rcontest

import (
	"encoding/binary"
	"net"
	"slices"
	"sync"
	"testing"
)

// Password is the one that a [Server] accepts.
const Password = "open sesame"

// Answers that are mishaps.
const (
	HangUp  = "\x00hang up"
	Silence = "\x00silence"
)

// Server listens on loopback until its test ends.
type Server struct {
	Addr   string
	answer func(command string) string

	mu       sync.Mutex
	commands []string
}

// Start returns a server that calls answer for one command at a time.
func Start(t *testing.T, answer func(command string) string) *Server {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	s := &Server{Addr: listener.Addr().String(), answer: answer}
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			go s.serve(conn)
		}
	}()
	return s
}

// Commands returns all that have been given, but for empty ones.
func (s *Server) Commands() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.commands)
}

func (s *Server) serve(conn net.Conn) {
	defer conn.Close()
	request := make([]byte, 1460)
	for {
		n, _ := conn.Read(request)
		if n < 14 || int(binary.LittleEndian.Uint32(request)) != n-4 {
			return
		}
		id, text := binary.LittleEndian.Uint32(request[4:]), string(request[12:n-2])
		if request[8] == 3 {
			if text != Password {
				id = ^uint32(0)
			}
			send(conn, id, 2, "")
			continue
		}
		switch answer := s.run(text); answer {
		case HangUp:
			return
		case Silence:
		case "":
			send(conn, id, 0, "")
		default:
			for piece := range slices.Chunk([]rune(answer), 4096) {
				send(conn, id, 0, string(piece))
			}
		}
	}
}

func (s *Server) run(command string) string {
	if command == "" {
		return ""
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.commands = append(s.commands, command)
	return s.answer(command)
}

func send(conn net.Conn, id, kind uint32, text string) {
	packet, _ := binary.Append(nil, binary.LittleEndian, []uint32{uint32(len(text) + 10), id, kind})
	_, _ = conn.Write(append(packet, text+"\x00\x00"...))
}
