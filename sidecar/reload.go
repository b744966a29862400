package sidecar

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/parlormc/parlor/internal/engine"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/catalogue"
	"github.com/parlormc/parlor/sidecar/internal/hub"
	"github.com/parlormc/parlor/sidecar/internal/setup"
)

// maxProblems is how many fit in chat. The log has them all.
const maxProblems = 8

// errReloaded ends a term, so that the next opens the rooms under new settings.
var errReloaded = errors.New("the settings were reloaded")

func (h *host) requestReload(answer engine.Answer) {
	select {
	case h.reloads <- answer:
	default:
		answer([]game.Text{game.T("<red>A reload is under way. Try again in a moment.")}, false)
	}
}

func (h *host) loadMessages() catalogue.Catalogue {
	// The stock is quick to read again, and large to keep.
	stock := catalogue.NewStock(append([]game.Game{h.network().AddTo(h.operatorCommands())}, h.games...))
	words := catalogue.Load(h.config.Dir, stock, h.own.Policy.Language)
	for _, problem := range words.Problems {
		h.config.Log.Warn(problem)
	}
	return words
}

// reload applies the messages at once. Rooms read settings as they please, so
// for those they must stop, which is done only if the file has changed.
func (h *host) reload(rooms *engine.Engine, answer engine.Answer) error {
	if text, _ := os.ReadFile(filepath.Join(h.config.Dir, setup.ConfigFile)); string(text) == h.own.Text {
		lines := append(h.reloadMessages(), game.T("<gray>config.yml has not changed."))
		answer(lines, len(h.words.Problems) == 0)
		return nil
	}

	rooms.Stop()
	h.own.StopGames()
	undo := keepSettings(h.games)
	h.defaults()
	var lines []game.Text
	fresh, err := setup.Configure(h.config, h.games)
	if err == nil {
		lines = append(lines, game.T("<green>Reloaded config.yml."))
		if !reflect.DeepEqual(fresh.Process, h.own.Process) {
			lines = append(lines, game.T("<yellow>Changes under sidecar: and nats:, and to web.listen, wait for the sidecar's next start."))
		}
		h.own.Hosting = fresh.Hosting
	} else {
		h.config.Log.Warn("config.yml was not reloaded: " + err.Error())
		lines = append(lines, game.T("<red>config.yml was not reloaded, so the settings stay as they were:"))
		lines = append(lines, listProblems(strings.Split(err.Error(), "\n"))...)
		fresh.StopGames()
		undo()
		if err := h.own.StartGames(h.config, h.games); err != nil {
			answer(lines, false)
			return &SetupError{Err: err}
		}
	}
	// The settings may have changed the server's language.
	lines = append(h.reloadMessages(), lines...)
	answer(lines, err == nil && len(h.words.Problems) == 0)
	return errReloaded
}

func (h *host) reloadMessages() []game.Text {
	h.words = h.loadMessages()
	h.bridge.Declare(h.hosted(), h.own.Policy.Part(), h.words)
	lines := []game.Text{game.T("<green>Reloaded the messages, of which <0> are edited.", h.words.Edited)}
	if len(h.words.Problems) > 0 {
		lines = append(lines, game.T("<yellow>These keep their stock text:"))
		lines = append(lines, listProblems(h.words.Problems)...)
	}
	return lines
}

func listProblems(problems []string) (lines []game.Text) {
	for _, problem := range problems[:min(len(problems), maxProblems)] {
		lines = append(lines, game.T("<gray><0>", problem))
	}
	if len(problems) > maxProblems {
		lines = append(lines, game.T("<gray>The log has <0> more.", len(problems)-maxProblems))
	}
	return lines
}

// keepSettings returns a function that puts the games' settings back as they are now.
func keepSettings(games []game.Game) func() {
	var places, values []reflect.Value
	for _, g := range games {
		for _, setting := range g.Settings {
			place := reflect.ValueOf(setting.Value).Elem()
			places, values = append(places, place), append(values, reflect.ValueOf(place.Interface()))
		}
	}
	return func() {
		for i, place := range places {
			place.Set(values[i])
		}
	}
}

// hosted returns the games that run, with the sidecar's own commands.
func (h *host) hosted() []game.Game {
	own := hub.AddTo(h.operatorCommands(), h.isStandalone)
	if h.own.IsShared() {
		own = h.network().AddTo(own)
	}
	return append(slices.Clip(h.own.Games), own)
}
