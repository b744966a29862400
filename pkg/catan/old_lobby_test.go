package catan_test

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/catan"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

// oldLobby saves whatever it is given, as the lobby of 0.1.0 would have.
type oldLobby struct{ json.RawMessage }

func (*oldLobby) Handle(game.Tx, game.Event) error { return nil }
func (*oldLobby) Describe(game.Scene)              {}

func TestALobbyOfTheFirstReleaseGoesOn(t *testing.T) {
	for phase, stop := range map[string]bool{"waiting": false, "blocked": true} {
		t.Run(phase, func(t *testing.T) {
			t.Parallel()
			now, old := catan.New(), catan.New()
			lobbies := game.Kind[*oldLobby]{Name: "settlers-lobby", Version: 1, New: func() *oldLobby { return new(oldLobby) }}
			old.Rooms[0] = lobbies
			old.Commands = []game.Command{{Name: "fill", Run: func(call game.Call) error {
				return lobbies.Update(call, "lobby", func(l *oldLobby, tx game.Tx) error {
					ann, bob := call.Online()[0], call.Online()[1]
					l.RawMessage = fmt.Appendf(nil, `{"queue":[{"id":%q,"name":"Bob","team":"red"}],"phase":%q,"matches":["settlers_1"],"started":1}`, bob.ID, phase)
					if !stop {
						tx.After("phase", time.Minute)
					}
					start := map[string]any{"rules": map[string]any{"hex_radius": 16, "points_to_win": 10, "resource_timer": 86400, "refine_amount": 4}, "players": []game.Player{ann}}
					tx.Send(game.RoomID{Kind: "settlers-match", Name: "settlers_1"}, "start", start)
					return tx.Claim(bob.ID)
				})
			}}}
			config := gametest.Config{Settings: settings{"bots": false}}
			server := config.New(t, old)
			tb := &table{Server: server, t: t, ann: server.Join("Ann"), bob: server.Join("Bob")}
			tb.console("fill")

			for _, s := range now.Settings {
				if value, changed := map[string]int{"hex_radius": 16, "max_worlds": map[bool]int{true: 1, false: 2}[stop]}[s.Key]; changed {
					*s.Value.(*int) = value
				}
			}
			if err := now.Start(game.Env{}); err != nil {
				t.Fatal(err)
			}
			tb.Crash(0, now)
			tb.says("the status", tb.console("set.status"), "Queue: 1/8 Bob", "Matches: 1/", "Ann")
			wait := time.Minute + 10*time.Second
			if stop {
				tb.console("set.stop settlers_1")
				wait = 10 * time.Second
			}
			tb.Advance(wait)

			if tb.bob.Location.World != "settlers_2" || teamOfPlayer(tb.bob) != "red" {
				t.Errorf("Bob is in %s, and heard %q", tb.bob.Location.World, tb.bob.Heard())
			}
		})
	}
}
