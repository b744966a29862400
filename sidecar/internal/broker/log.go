package broker

import (
	"fmt"
	"log/slog"
)

// serverLog passes on what is wrong, and keeps the rest of the server's chatter out of the owner's log.
type serverLog struct {
	log *slog.Logger
	// fatal gets the first reason for which the server can't go on.
	fatal chan string
}

func (l serverLog) Fatalf(format string, args ...any) {
	select {
	case l.fatal <- fmt.Sprintf(format, args...):
	default:
		l.Errorf(format, args...)
	}
}

func (l serverLog) Errorf(format string, args ...any) {
	l.log.Error("NATS: " + fmt.Sprintf(format, args...))
}

func (l serverLog) Warnf(format string, args ...any) {
	// The passwords are generated and kept in private files, so bcrypt would add only delay.
	if format != "Plaintext passwords detected, use nkeys or bcrypt" {
		l.log.Warn("NATS: " + fmt.Sprintf(format, args...))
	}
}

func (serverLog) Noticef(string, ...any) {}
func (serverLog) Debugf(string, ...any)  {}
func (serverLog) Tracef(string, ...any)  {}
