package selftest

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
	"github.com/parlormc/parlor/sidecar/internal/setup"
)

// firingLine is where the operator faces the wall from beyond their reach.
func firingLine() voxel.Pos { return on(8, 4) }

func (s *session) toFiringLine() {
	s.emit(game.Teleport{Player: s.Operator.ID, To: standing(firingLine())})
}

func (s *session) againFromAfar() {
	s.toFiringLine()
	s.tell(s.Operator.Player, game.T("Try again from here, while you look at the red wall."))
}

func (s *session) zone() error {
	s.show(parts{"zone": game.Zone{Region: region(voxel.Span(firingLine(), firingLine()).Grow(voxel.Pos{X: 1, Y: 1, Z: 1}))}})
	s.toFiringLine()
	return s.eventually(soon, hears(s, "the operator was not reported in the zone", func(m game.Moved) bool { return len(m.Zones) > 0 }))
}

func (s *session) idle() error {
	s.show(parts{"idle": game.IdleWatch{Player: s.Operator.ID, Seconds: 2}})
	return s.task(game.T("Touch neither mouse nor keys for two seconds."), hears(s, "no idleness was reported", func(i game.Idle) bool { return i.Idle }))
}

// showTarget has a key for each check, so that a click that was meant for the last one is refused.
func (s *session) showTarget(key string) {
	s.show(parts{key: game.Target{Region: region(wall), Reach: 64}})
}

func (s *session) farClick() error {
	s.showTarget("click")
	complaint := errors.New("no click was reported")
	return s.task(game.T("From afar, left-click the gold block in the red wall."), func() error {
		switch click, found := take[game.Click](s, nil); {
		case !found:
		case click.Pos != bullseye:
			complaint = fmt.Errorf("the last click landed at %v, and the gold is at %v", click.Pos, bullseye)
		case !facesWallFromAfar(click.Location):
			s.againFromAfar()
		default:
			return nil
		}
		return complaint
	})
}

func (s *session) drop() error {
	return s.isNoClick(game.Drop, game.T("Hold the snowball, look at the red wall, and press the key that drops an item."))
}

func (s *session) use() error {
	return s.isNoClick(game.Use, game.T("Hold the snowball, look at the red wall, and right-click."))
}

// isNoClick counts only an action that was aimed at the wall, since no other's swing could be taken for a click.
func (s *session) isNoClick(action game.Action, instruction game.Text) error {
	s.showTarget(string(action))
	return s.task(instruction, func() error {
		for len(s.heard) > 0 {
			if _, isAnswer := s.heard[0].(answer); isAnswer {
				break
			}
			attempt, _ := s.heard[0].(game.Attempt)
			s.heard = s.heard[1:]
			switch {
			case attempt.Action != action || attempt.Token != ballToken:
			case facesWallFromAfar(attempt.Sender.Location):
				return s.hearsNoClick()
			default:
				s.againFromAfar()
			}
		}
		return fmt.Errorf("no %s of the snowball was reported", action)
	})
}

func (s *session) hearsNoClick() error {
	if err := s.pause(settling); err != nil {
		return err
	}
	if _, clicked := take[game.Click](s, nil); clicked {
		return final{errors.New("the swing of the arm was taken for a click")}
	}
	return nil
}

func (s *session) guard() error {
	// It breaks at one blow.
	const slime voxel.State = "minecraft:slime_block"
	spot := on(10, 6)
	s.show(parts{"slime": block(spot, slime)})
	err := s.task(game.T("Try to break the slime block."), func() error {
		if _, tried := take(s, func(a game.Attempt) bool { return a.Action == game.Break && a.Pos != nil && *a.Pos == spot }); tried {
			return nil
		}
		return cmp.Or(s.holds(scratchWorld, spot, slime)(), errors.New("no attempt was reported"))
	})
	if err != nil {
		return err
	}
	return s.holds(scratchWorld, spot, slime)()
}

func (s *session) touch() error {
	s.show(parts{"sheep": game.Entity{Type: "minecraft:sheep", At: standing(on(7, 6))}})
	return s.task(game.T("Right-click the sheep."), hears[game.Touched](s, "no click on the sheep was reported", nil))
}

func (s *session) menu() error {
	const slot = 4
	instruction := game.T("Click the diamond.")
	s.show(parts{"menu": game.Menu{
		Player: s.Operator.ID, Title: instruction, Rows: 1,
		Buttons: []game.Button{{Slot: slot, Item: "minecraft:diamond", Name: label()}},
	}})
	return s.task(instruction, func() error {
		if _, chosen := take(s, func(c game.Choice) bool { return c.Slot == slot }); chosen {
			return nil
		}
		if _, closed := take[game.Dismissed](s, nil); closed {
			return final{s.askWhyClosed()}
		}
		return errors.New("no click on the button was reported")
	})
}

// askWhyClosed tells a menu that did not work from one that was not tried.
func (s *session) askWhyClosed() error {
	s.show(nil)
	err := s.ask(s.Operator.Player, game.T("The menu has closed. Did you close it without clicking the diamond?"))
	if errors.Is(err, errDenied) {
		return errors.New("the menu closed, and no click on its button was reported")
	}
	return cmp.Or(err, error(errDeclined))
}

func (s *session) seat() error {
	const slack = 0.05
	at := standing(seatSpot)
	at.Y += 0.5
	s.show(parts{
		"seat": game.Seat{Player: s.Operator.ID, At: at, Exit: standing(firingLine())},
		"aim":  game.Aim{Player: s.Operator.ID},
	})
	complaint := errors.New("no click was reported")
	err := s.task(game.T("You are seated. Left-click the red wall."), func() error {
		if _, stood := take[game.Stood](s, nil); stood {
			return final{errors.New("the operator left the seat before they had clicked")}
		}
		aimed, found := take[game.Aimed](s, nil)
		eyes := aimed.Sight.From.Sub(at.Point())
		switch _, hit := aimed.Sight.Enters(wall.Extent()); {
		case !found:
		case math.Hypot(eyes.X, eyes.Z) > slack:
			complaint = fmt.Errorf("the eyes were at %v from the seat", eyes)
		case math.Abs(eyes.Y-game.SeatedEyes) > slack:
			return final{fmt.Errorf("the eyes are %.2f above the seat", eyes.Y)}
		case !hit:
			complaint = errors.New("the line of sight missed the wall")
		default:
			return nil
		}
		return complaint
	})
	if err != nil {
		return err
	}
	return s.task(game.T("Sneak to get up."), hears[game.Stood](s, "no getting up was reported", nil))
}

// policy names a command that no server has, so that trying it is harmless.
func (s *session) policy() error {
	if s.Operator.Has(setup.MayTypeAnything) {
		return s.ask(s.Operator.Player, game.T("Type /nothing. Does the server say that it knows no such command?"))
	}
	return s.ask(s.Operator.Player, game.T("Type /nothing. Are you told that you can't use it in a match?"))
}
