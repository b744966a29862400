package selftest

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	storageSlots = 36
	ballToken    = "snowball"
	// gift is what the operator is given, and keeps.
	gift = "minecraft:feather"
)

// plainName is one that a command can't misread.
var plainName = regexp.MustCompile(`^[\w.]{1,16}$`)

func (s *session) visitOf(player game.PlayerID, entrance voxel.Pos) game.Visit {
	return game.Visit{
		Player: player, Since: time.Now().UnixMilli(), World: scratchWorld, Site: stage, Range: 4,
		Entrance: new(standing(entrance)), Stash: true, Team: kindName,
	}
}

func (s *session) hands(balls int) game.Hands {
	token := func(key, item string, count int) game.Token {
		return game.Token{Key: key, Count: count, Item: item, Name: label()}
	}
	return game.Hands{
		Player: s.Operator.ID,
		Tokens: []game.Token{token(ballToken, "minecraft:snowball", balls), token("map", "minecraft:filled_map", 1)},
		Head:   new(token("helmet", "minecraft:leather_helmet", 1)),
	}
}

func (s *session) visit() error {
	s.keep(parts{
		"wall": blocks(wall, "minecraft:red_concrete"), "bullseye": over(block(bullseye, gold)),
		// Were it to arrive with the seat, it would push the operator off.
		"slab": block(seatSpot, "minecraft:oak_slab"),
		"guard": game.Guard{
			Region: region(stage.Grow(voxel.Pos{X: 16, Y: 8, Z: 16})),
			Deny:   []game.Action{game.Build}, Relay: []game.Action{game.Break, game.Use, game.Drop},
		},
	})
	return s.leaveHome()
}

func (s *session) isOnStage(id game.PlayerID) func() error {
	return func() error {
		switch player, err := s.player(id); {
		case err != nil:
			return err
		case player.Location.World != scratchWorld:
			return errors.New("the player was not brought to the scratch world; does a plugin refuse the teleport?")
		case player.Dead:
			return errors.New("the player is dead")
		case player.Mode != "survival":
			return fmt.Errorf("the player is in %s mode", player.Mode)
		case len(player.Items) > 0:
			return errors.New("the player still has things of their own")
		}
		return nil
	}
}

// carries returns a look at the operator's tokens.
func (s *session) carries(balls int) func() error {
	want := slices.Concat([]string{"helmet", "map"}, slices.Repeat([]string{ballToken}, balls))
	return func() error {
		player, err := s.player(s.Operator.ID)
		if err == nil && !slices.Equal(slices.Sorted(slices.Values(player.Tokens)), want) {
			return fmt.Errorf("the operator has the tokens %v, and should have %v", player.Tokens, want)
		}
		return err
	}
}

func (s *session) tokens() error { return s.eventually(soon, s.carries(1)) }

func (s *session) operatorsName() (string, error) {
	if !plainName.MatchString(s.Operator.Name) {
		return "", skipped("the operator's name can't be put in a command")
	}
	return s.Operator.Name, nil
}

func (s *session) death() error {
	name, err := s.operatorsName()
	if err != nil {
		return err
	}
	err = s.ask(s.Operator.Player, game.T("The next check kills you. Your things are safe, but other plugins may count the death. Go ahead?"))
	if errors.Is(err, errDenied) {
		return errDeclined
	} else if err != nil {
		return err
	}
	if err := s.kill(name); err != nil {
		return err
	}
	if err := s.eventually(soon, hears[game.Died](s, "no death was reported", nil)); err != nil {
		return err
	}
	return s.task(game.T("Respawn. You should come back here, with the snowball and the map."), func() error {
		return cmp.Or(s.isOnStage(s.Operator.ID)(), s.carries(1)(), s.hasNoLooseItems())
	})
}

// kill is safe only while the operator's things are put away.
func (s *session) kill(name string) error {
	if err := cmp.Or(s.isOnStage(s.Operator.ID)(), s.isStashed()); err != nil {
		return fmt.Errorf("it was not safe to kill the operator: %w", err)
	}
	// A command that the bridge has begun runs even if it is withdrawn, so a cancel must wait for it.
	checking := s.ctx
	s.ctx = s.job
	defer func() { s.ctx = checking }()
	return s.command("minecraft:kill %s", name)
}

// overflow leaves it to the round trip to see that the gift is delivered.
func (s *session) overflow() error {
	name, err := s.operatorsName()
	if err != nil {
		return err
	}
	switch player, err := s.player(s.Operator.ID); {
	case err != nil:
		return err
	case player.Waiting:
		return skipped("other items were already waiting for the operator")
	}
	s.show(parts{"hands": s.hands(storageSlots - 1)})
	if err := s.eventually(soon, s.carries(storageSlots-1)); err != nil {
		return err
	}
	s.tell(s.Operator.Player, game.T("<gold>Stand still for a moment. You are being given a feather, which you will find at home."))
	s.Trip.Given = true
	if err := s.command("minecraft:give %s %s 1", name, gift); err != nil {
		return err
	}
	err = s.eventually(3*soon, func() error {
		player, err := s.player(s.Operator.ID)
		if err == nil && !player.Waiting {
			return errors.New("the feather was not kept for the operator")
		}
		return err
	})
	s.Trip.Kept = err == nil
	return err
}

// notices asks about the one that the gift has caused.
func (s *session) notices() error {
	return s.ask(s.Operator.Player, game.T("Were you just told, in this language, that what you were given is kept for you?"))
}
