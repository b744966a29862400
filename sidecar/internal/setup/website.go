package setup

import (
	"errors"
	"net/url"
	"strings"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/broker"
)

const stockWebListen = "127.0.0.1:8765"

// MayMoveWebsite reports whether the site may take any port when its own is in use, as by another
// server on the machine. It may not once the owner has chosen a port, or has pointed an address at it.
func (s *Settings) MayMoveWebsite() bool { return s.WebListen == stockWebListen && s.Website.URL == "" }

func (s *Settings) declareWeb() []game.Setting {
	return []game.Setting{{
		Key: "listen", Value: &s.WebListen,
		Doc: "Where the read-only website is served. Only this machine can reach 127.0.0.1; write 0.0.0.0:8765 to let anybody. " +
			`The log names the address. "off" serves no site.`,
		Check: func() error {
			if _, _, err := broker.SplitListen(s.WebListen); err != nil && s.WebListen != "off" {
				return errors.New(`write a host and a port, such as 127.0.0.1:8765, or "off"`)
			}
			return nil
		},
	}, {
		Key: "url", Value: &s.Website.URL, Check: func() error { return checkWebURL(s.Website.URL) },
		Doc: "The address at which players reach the website, such as https://example.org/games. Once it is set, chat links to results and players' pages.",
	}, {
		Key: "title", Value: &s.Website.Title,
		Doc: "The name that heads the website, such as your server's.",
		Check: func() error {
			if strings.TrimSpace(s.Website.Title) == "" {
				return errors.New("write a name, such as Parlor")
			}
			return nil
		},
	}, {
		Key: "join_address", Value: &s.Website.JoinAddress,
		Doc: "What players type in Minecraft to join, such as play.example.org. The home page shows it.",
	}}
}

func checkWebURL(text string) error {
	if text == "" {
		return nil
	}
	parsed, err := url.Parse(text)
	if err != nil || parsed.Scheme != "http" && parsed.Scheme != "https" || parsed.Hostname() == "" || parsed.User != nil ||
		strings.ContainsAny(text, `?# "`) || strings.Contains(strings.TrimRight(parsed.Path, "/"), "//") || !game.FitsLink(text) {
		return errors.New("write an address that starts with https:// or http://, in ASCII and with no query, such as https://example.org/games")
	}
	return nil
}
