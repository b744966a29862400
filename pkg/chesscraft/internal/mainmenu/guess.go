package mainmenu

import (
	"regexp"
	"strings"

	"github.com/parlormc/parlor/pkg/game"
)

// movePattern matches what looks like a move in any of the usual notations, whether or not it is legal.
var movePattern = regexp.MustCompile(`^(?i)(\d{1,3}\.{1,3} ?)?([kqrbnpsltdca]?[a-h]?[1-8]?[ x:-]?[a-h][1-8](=?[qrbnsltdca])?|[o0]-?[o0](-?[o0])?)[+#!?]{0,3}$`)

// Guess returns the command that was left out before a move, or before a player's name.
func Guess(call game.Call) string {
	const longestMove = 20
	typed := strings.Join(call.Args(), " ")
	if len(typed) <= longestMove && movePattern.MatchString(typed) {
		return "chess move " + typed
	}
	for _, player := range call.Online() {
		if player.ID != call.Sender().ID && strings.EqualFold(player.Name, call.Args()[0]) {
			return "chess challenge " + typed
		}
	}
	return ""
}
