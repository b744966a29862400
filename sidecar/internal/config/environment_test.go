package config_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/config"
)

func TestSettingsFromTheEnvironment(t *testing.T) {
	for _, c := range []struct{ variable, want string }{
		{"PARLOR_MY_GAME_LAPS=7", `7 "red" ["a"]`},
		{"PARLOR_MY_GAME_LAPS=", `3 "red" ["a"]`},
		{"PARLOR_MY_GAME_FLAGCOLOUR=#f00: null", `3 "#f00: null" ["a"]`},
		{"PARLOR_MY_GAME_PRIZE_LIST=tls://a:1, tls://b:2", `3 "red" ["tls://a:1" "tls://b:2"]`},
		{`PARLOR_MY_GAME_PRIZE_LIST=["say a, b"]`, `3 "red" ["say a, b"]`},
		{"PARLOR_MY_GAME_LAPS=70", `PARLOR_MY_GAME_LAPS: "70" is not allowed; write a whole number from 1 to 9`},
		{"PARLOR_MY_GAME_PRIZE_LIST=[a", "write a list"},
		{"PARLOR_MY_GAME_LAP=7", "PARLOR_MY_GAME_LAP is no setting; did you mean PARLOR_MY_GAME_LAPS?"},
	} {
		laps, colour, prizes := 3, "red", []string{"a"}
		warnings, err := config.Override([]string{"PARLOR_RCON_PASSWORD=x", c.variable}, []config.Section{{Name: "my-game", Settings: []game.Setting{
			{Key: "laps", Value: &laps, Min: 1, Max: 9}, {Key: "flagColour", Value: &colour}, {Key: "prize_list", Value: &prizes},
		}}})
		got := fmt.Sprintf("%d %q %q", laps, colour, prizes)
		if err != nil || len(warnings) > 0 {
			got = fmt.Sprint(err, warnings)
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%s: got %s, want %s", c.variable, got, c.want)
		}
	}
}
