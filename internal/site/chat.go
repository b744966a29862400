package site

import (
	"time"

	"github.com/parlormc/parlor/internal/engine"
	"github.com/parlormc/parlor/internal/results"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/web"
)

// relistAfter bounds how fast a player can add choices, which are stored for good.
const relistAfter = time.Minute

// Commands returns those by which players keep off the site. They need no permission.
func Commands(current func() *Site) []game.Command {
	return []game.Command{{
		Name: "parlor web", Help: "Show the website's address, and whether you are on it", PlayersOnly: true,
		Run: func(call game.Call) error { return current().describe(call) },
	}, {
		Name: "parlor web hide", Help: "Keep your name and games off the website", PlayersOnly: true,
		Run: func(call game.Call) error { return current().choose(call, true) },
	}, {
		Name: "parlor web show", Help: "Let the website show your name and games again", PlayersOnly: true,
		Run: func(call game.Call) error { return current().choose(call, false) },
	}}
}

func (s *Site) describe(call game.Call) error {
	unlisted, err := s.config.Index.Unlisted()
	if err != nil {
		return err
	}
	if url := s.PageURL("/"); url != "" {
		call.Reply(game.T("Live games, replays and leaderboards: <u><0></u>", game.WebLink(game.Plain(url), url)))
	}
	if _, off := unlisted[call.Sender().ID]; off {
		call.Reply(game.T("Your name and games are kept off the website. <0> undoes that.", suggest("parlor web show")))
	} else {
		call.Reply(game.T("The website may show your name and games. <0> keeps them off it.", suggest("parlor web hide")))
	}
	return nil
}

func suggest(command string) game.Text {
	return game.Suggestion(game.T("<aqua>/<0></aqua>", command), command)
}

func (s *Site) choose(call game.Call, off bool) error {
	unlisted, err := s.config.Index.Unlisted()
	if err != nil {
		return err
	}
	player, now := call.Sender().ID, s.config.Now().UTC()
	since, wasOff := unlisted[player]
	if wasOff && !off && now.Sub(since).Abs() < relistAfter {
		return game.T("You left the website less than a minute ago. Try again in a minute.")
	}
	if wasOff != off {
		if err := s.engine.Load().SetUnlisted(results.Unlisting{Player: player, Unlisted: off, At: now}); err != nil {
			return err
		}
	}
	return s.describe(call)
}

// PageURL implements [engine.Website].
func (s *Site) PageURL(path string, about ...game.PlayerID) string {
	if s.config.URL == "" {
		return ""
	}
	if unlisted, err := s.config.Index.Unlisted(); err != nil || (audience{unlisted: unlisted}).Unlisted(about...) {
		return ""
	}
	return s.config.URL + path
}

// Recorded implements [engine.Website]. It tells a game's players its link, if it has a page.
func (s *Site) Recorded(topic, id string) {
	part := s.sectionOf(topic)
	if part == nil || s.config.URL == "" {
		return
	}
	err := engine.CatchPanic(func() error {
		number, err := s.config.Index.NumberOf(topic, id)
		if err != nil {
			return err
		}
		shown, err := s.audience()
		if err != nil {
			return err
		}
		for _, g := range s.standings(shown, topic).After(number-1, 1) {
			url := s.config.URL + web.ResultPath(part.name, number)
			for player := range g.Entries {
				text := game.T("<gray>This game on the web: <u><0></u>", game.WebLink(game.Plain(url), url))
				s.config.Output.Emit(game.Say{Player: player, Place: game.Chat, Text: text})
			}
		}
		return nil
	})
	if err != nil {
		s.config.Log.Warn("The players of a game could not be told its link", "topic", topic, "cause", err)
	}
}

func (s *Site) sectionOf(topic string) *section {
	for _, part := range s.games {
		if part.hasResults() && part.results.Topic.Name == topic {
			return part
		}
	}
	return nil
}
