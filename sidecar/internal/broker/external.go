package broker

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
)

// ErrUnreachable is a failure to connect that may pass by itself.
var ErrUnreachable = errors.New("NATS does not answer")

// External is how to reach a NATS server that this process does not run.
type External struct {
	URLs         []string
	User         string
	Password     string
	PasswordFile string
	// CAFile holds the certificates to trust in place of the system's, and makes TLS a must.
	CAFile string
}

// CheckURLs quotes no URL, since a wrong one may hold a password.
func CheckURLs(urls []string) error {
	for i, text := range urls {
		u, err := url.Parse(text)
		if err != nil || u.Scheme != "nats" && u.Scheme != "tls" || u.Hostname() == "" || u.User != nil {
			return fmt.Errorf("write URL %d as nats://host:4222 or tls://host:4222, and the login in its own keys", i+1)
		}
	}
	return nil
}

// Connect returns a connection that mends itself for as long as it is open.
// Its errors name the remedy, and only [ErrUnreachable] is worth another try.
func (e External) Connect(log *slog.Logger) (*nats.Conn, error) {
	options, err := e.options(log)
	if err != nil {
		return nil, err
	}
	urls := strings.Join(e.URLs, ",")
	conn, err := nats.Connect(urls, options...)
	switch {
	case err == nil:
		return conn, nil
	case errors.Is(err, nats.ErrAuthorization):
		return nil, fmt.Errorf("NATS at %s refused the user %q; check nats.user and nats.password", urls, e.User)
	case errors.As(err, new(*tls.CertificateVerificationError)):
		return nil, fmt.Errorf("NATS at %s is not trusted: %w; check nats.ca_file, and that the certificate names that host", urls, err)
	case errors.Is(err, nats.ErrSecureConnWanted):
		return nil, fmt.Errorf("NATS at %s offers no TLS; give it a certificate, or use nats:// and no nats.ca_file", urls)
	}
	return nil, fmt.Errorf("%w at %s: %w; start it, or check nats.urls", ErrUnreachable, urls, err)
}

func (e External) options(log *slog.Logger) ([]nats.Option, error) {
	if e.PasswordFile != "" {
		data, err := os.ReadFile(e.PasswordFile)
		if err != nil {
			return nil, fmt.Errorf("%w; check nats.password_file", err)
		}
		e.Password = strings.TrimRight(string(data), "\r\n")
	}
	options := []nats.Option{
		nats.Name("parlor-sidecar"),
		nats.UserInfo(e.User, e.Password),
		nats.MaxReconnects(-1),
		nats.ReconnectWait(250 * time.Millisecond),
		nats.IgnoreAuthErrorAbort(),
		// Nothing waits out an outage, to land after its room has given it up.
		nats.ReconnectBufSize(-1),
		// A node that freezes is left within three pings.
		nats.PingInterval(2 * time.Second),
		nats.DisconnectErrHandler(func(_ *nats.Conn, err error) {
			if err != nil {
				log.Warn("Lost NATS, and is connecting again", "cause", err)
			}
		}),
		nats.ReconnectHandler(func(c *nats.Conn) { log.Info("NATS is back", "url", c.ConnectedUrlRedacted()) }),
		logErrors(log),
	}
	if e.CAFile == "" {
		return options, nil
	}
	pem, err := os.ReadFile(e.CAFile)
	if err != nil {
		return nil, fmt.Errorf("%w; check nats.ca_file", err)
	}
	trusted := x509.NewCertPool()
	if !trusted.AppendCertsFromPEM(pem) {
		return nil, fmt.Errorf("%s holds no certificate; set nats.ca_file to a PEM file", e.CAFile)
	}
	return append(options, nats.Secure(&tls.Config{RootCAs: trusted, MinVersion: tls.VersionTLS12})), nil
}

func logErrors(log *slog.Logger) nats.Option {
	return nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { log.Warn("NATS: " + err.Error()) })
}
