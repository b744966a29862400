package selftest

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

const (
	mapSide = 128
	// lentToken is the bridge's key for a lent map.
	lentToken = "parlor:map"
)

// These say what only a person can see. They are asked about together, and singly after a no.

func sidebarSight() game.Text  { return game.T("A sidebar at the right says Parlor.") }
func bannerSight() game.Text   { return game.T("A bar at the top says Parlor.") }
func namesSight() game.Text    { return game.T("Your name is green in the list of players.") }
func outlineSight() game.Text  { return game.T("Green sparks outline the red wall.") }
func mapSight() game.Text      { return game.T("The map in your hotbar shows a chequered pattern.") }
func daylightSight() game.Text { return game.T("The sun is overhead.") }
func signSight() game.Text     { return game.T("The sign in front of you says Parlor.") }
func paceSight() game.Text     { return game.T("You walk faster than usual.") }

func sight(statement func() game.Text) func(*session) error {
	return func(s *session) error {
		operator := s.Operator.Player
		s.show(s.sightParts())
		if s.sights == nil {
			for _, each := range []func() game.Text{sidebarSight, bannerSight, namesSight, outlineSight, mapSight, daylightSight, signSight, paceSight} {
				s.tell(operator, game.T("<gray>•</gray> <0>", each()))
			}
			s.sights = new(s.ask(operator, game.T("Is all of that true?")))
		}
		if !errors.Is(*s.sights, errDenied) {
			return *s.sights
		}
		return s.ask(operator, game.T("<0> Is that true?", statement()))
	}
}

func (s *session) sightParts() parts {
	id, name := s.Operator.ID, label()
	viewers := []game.PlayerID{id}
	all := parts{
		"sidebar": game.Sidebar{Players: viewers, Title: name, Lines: []game.Line{{Text: game.Plain(s.tester.Config.Version)}}},
		"banner":  game.Banner{Player: id, Text: name},
		"names":   game.NameColors{Players: viewers, Colors: map[string]string{s.Operator.Name: "green"}},
		"outline": game.Outline{Player: id, Region: region(wall)},
		"map":     chequeredMap(id),
		"pace":    game.Pace{Player: id, Speed: 0.3},
	}
	maps.Copy(all, signParts())
	return all
}

func chequeredMap(viewers ...game.PlayerID) game.Map {
	const square, white, green = 16, 34, 6
	pixels := make([]byte, mapSide*mapSide)
	for i := range pixels {
		pixels[i] = []byte{white, green}[(i%mapSide/square+i/mapSide/square)%2]
	}
	return game.Map{Players: viewers, Area: floor, Pixels: pixels, ShowOthers: true}
}

func (s *session) placeholders() error {
	if hello := s.tester.Config.Bridge.Bridge(); hello == nil || !hello.Placeholders {
		return skipped("PlaceholderAPI is not installed")
	}
	number := fmt.Sprint(1000 + s.Since%9000)
	s.show(parts{"placeholders": wire.PlaceholdersPart{Values: map[string]string{"selftest": number}}})
	return s.ask(s.Operator.Player, game.T("Type <click:suggest_command:'/papi parse me %parlor_selftest%'><u>/papi parse me %parlor_selftest%</u></click>. Is the answer <0>?", number))
}

// lentMap comes before the visit, which takes the map back.
func (s *session) lentMap() error {
	before, err := s.player(s.Operator.ID)
	if err != nil {
		return err
	}
	if !hasRoom(before) {
		return skipped("the operator's inventory has no free slot")
	}
	s.emit(game.LendMap{
		Player: s.Operator.ID, Scale: 1, Name: label(),
		Lent: game.T("The self-test has lent you a map."), NoRoom: game.T("You have no room for a map."),
	})
	err = s.eventually(soon, func() error {
		now, err := s.player(s.Operator.ID)
		if err == nil && !slices.Contains(now.Tokens, lentToken) {
			return errors.New("the map did not arrive")
		}
		return err
	})
	if err != nil {
		return err
	}
	return s.ask(s.Operator.Player, game.T("Hold the map. Does it show the land around you, in its colours?"))
}

func hasRoom(player *wire.ProbedPlayer) bool {
	for slot := range storageSlots {
		if _, taken := player.Items[slot]; !taken {
			return true
		}
	}
	return false
}
