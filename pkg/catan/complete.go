package catan

import (
	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
)

func completeOthers(call game.Call) (names []string) {
	if len(call.Args()) == 1 && call.Sender().Has(mayManage) {
		for _, player := range call.Online() {
			names = append(names, player.Name)
		}
	}
	return names
}

func (s *settlers) completeWorld(call game.Call) []string {
	if len(call.Args()) == 1 {
		return call.Rooms(s.matches.Name)
	}
	return nil
}

func (s *settlers) completeToWorld(call game.Call) []string {
	if len(call.Args()) == 2 {
		return call.Rooms(s.matches.Name)
	}
	return completeOthers(call)
}

func (s *settlers) completeToTeam(call game.Call) []string {
	switch len(call.Args()) {
	case 2:
		return rules.ColourNames()
	case 3:
		return call.Rooms(s.matches.Name)
	}
	return completeOthers(call)
}

func (s *settlers) completePartner(call game.Call) (names []string) {
	if len(call.Args()) == 1 {
		// Somebody outside a match simply has no partners.
		_ = s.inMatchOf(call, call.Sender().Player, func(m *match.Room, tx game.Tx) error {
			names = m.Partners(tx, call.Sender().ID)
			return nil
		})
	}
	return names
}
