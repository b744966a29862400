package selftest

import (
	"errors"
	"fmt"
	"time"

	"github.com/parlormc/parlor/pkg/game"
)

const (
	yes  = "yes"
	no   = "no"
	skip = "skip"

	// personsPatience ends a self-test that its operator has walked away from.
	personsPatience = 5 * time.Minute

	errDeclined skipped = "it was skipped by request"
)

var errDenied = errors.New("the player who was asked said no")

// answer is a use of /parlor selftest answer. One that was typed may name no question.
type answer struct {
	by       game.PlayerID
	verdict  string
	question int
}

// ask puts a question whose right answer is yes. The operator can skip one that is put to the second player.
func (s *session) ask(whom game.Player, question game.Text) error {
	s.nextQuestion()
	s.tell(whom, game.T("<gold><0></gold> <1> <2> <3>", question,
		s.button(yes, game.T("<green>[Yes]")), s.button(no, game.T("<red>[No]")), s.skipButton()))
	if whom != s.Operator.Player {
		s.tell(s.Operator.Player, game.T("<0> has been asked a question. <1>", whom.Name, s.skipButton()))
	}
	return s.await(func() error {
		switch s.answerOf(whom) {
		case yes:
			return nil
		case no:
			return final{errDenied}
		case skip:
			return errDeclined
		}
		if s.answerOf(s.Operator.Player) == skip {
			return errDeclined
		}
		return errors.New("no answer came")
	})
}

// task has the operator do something, and waits until a look has no complaint. Their word alone passes nothing.
func (s *session) task(instruction game.Text, look func() error) error {
	s.nextQuestion()
	s.tell(s.Operator.Player, game.T("<gold><0></gold> <1> <2>", instruction, s.button(no, game.T("<red>[It doesn't work]")), s.skipButton()))
	return s.await(func() error {
		complaint := look()
		if isSettled(complaint) {
			return complaint
		}
		switch s.answerOf(s.Operator.Player) {
		case no:
			return final{fmt.Errorf("the operator says that it doesn't work: %w", complaint)}
		case skip:
			return errDeclined
		}
		return complaint
	})
}

// nextQuestion keeps a late click on an old button, or a typed answer from before, from counting.
func (s *session) nextQuestion() {
	s.serial++
	for found := true; found; {
		_, found = take[answer](s, nil)
	}
}

func (s *session) await(look func() error) error {
	for deadline := time.Now().Add(personsPatience); ; {
		if outcome := look(); isSettled(outcome) {
			return outcome
		}
		if time.Now().After(deadline) {
			s.cancel(errIgnored)
			return errIgnored
		}
		if err := s.pause(lookGap); err != nil {
			return err
		}
	}
}

func (s *session) answerOf(player game.Player) string {
	given, _ := take(s, func(a answer) bool { return a.by == player.ID && (a.question == 0 || a.question == s.serial) })
	return given.verdict
}

func (s *session) button(verdict string, words game.Text) game.Text {
	return game.Link(words, fmt.Sprintf("parlor selftest answer %s %d", verdict, s.serial))
}

func (s *session) skipButton() game.Text { return s.button(skip, game.T("<gray>[Skip]")) }
