package selftest

import (
	"errors"

	"github.com/parlormc/parlor/pkg/game"
)

// volunteer is a use of /parlor selftest join.
type volunteer struct{ game.Player }

func (s *session) enlist(player game.Player) {
	switch {
	case player.ID == s.Operator.ID || !s.Operator.IsPlayer() || s.witness.ID != "" && s.witness != player || s.recruited != nil:
		s.tell(player, game.T("This self-test has no place for you."))
	default:
		s.witness = player
		s.tell(player, game.T("You are the self-test's second player. Stay where you are. You will be asked what you see in chat, and taken to the scratch world for a moment."))
	}
}

// recruit waits for a second player, the first time that one is needed.
func (s *session) recruit() error {
	switch {
	case s.recruited != nil:
	case s.witness.ID != "":
		s.recruited = new(error)
	case len(s.call.Online()) < 2:
		s.recruited = new(error(skipped("it takes a second player, and nobody else was online")))
	default:
		err := s.task(game.T("Three checks need a second player. Have another operator type /parlor selftest join."), func() error {
			if s.witness.ID == "" {
				return errors.New("nobody joined")
			}
			return nil
		})
		if err != nil {
			err = skipped("it takes a second player, and nobody joined")
		}
		s.recruited = &err
	}
	return *s.recruited
}

func (s *session) chat() error {
	if err := s.recruit(); err != nil {
		return err
	}
	if err := s.ask(s.Operator.Player, game.T("Say anything in chat. Do you see your own line?")); err != nil {
		return err
	}
	return s.ask(s.witness, game.T("<0> has just said something in chat. Was it hidden from you?", s.Operator.Name))
}

func (s *session) deathMessage() error {
	if err := s.recruit(); err != nil {
		return err
	}
	return s.ask(s.witness, game.T("<0> has just died. Was the news of it hidden from you?", s.Operator.Name))
}

func (s *session) teammates() error {
	if err := s.recruit(); err != nil {
		return err
	}
	var taken error
	if s.commit(func(tx game.Tx) { taken = tx.Claim(s.witness.ID) }); taken != nil {
		return skipped("the second player is in a game")
	}
	defer func() {
		s.shown = nil
		s.commit(func(tx game.Tx) { tx.Release(s.witness.ID) })
	}()
	s.show(parts{"witness": s.visitOf(s.witness.ID, on(11, 9)), "map": chequeredMap(s.Operator.ID, s.witness.ID)})
	if s.eventually(atLength, s.isOnStage(s.witness.ID)) != nil {
		return skipped("the second player did not arrive")
	}
	return s.ask(s.Operator.Player, game.T("Hold the map. Does it mark <0>, by name?", s.witness.Name))
}
