package network

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/lobby"
)

const (
	// polling names both the asking of the signs' servers and the timer that starts it.
	polling = "poll"
	pollGap = 5 * time.Second
)

// addSign makes a sign a join sign for the game on its second line.
func (n *Network) addSign(call game.Call, marked game.Marked) error {
	to, err := n.Settings.destination(strings.TrimSpace(marked.Lines[1]))
	if err != nil {
		return err
	}
	err = n.departures.Update(call, roomName, func(d *departures, tx game.Tx) error {
		tx.After(polling, 0)
		return d.Signs.Add(marked, to.name)
	})
	if err == nil {
		call.Reply(game.T("<green>A right-click on that sign now joins the queue for <0>. To take it down, break it twice.", to.name))
	}
	return err
}

func (d *departures) handleSigns(tx game.Tx, event game.Event) {
	switch event := event.(type) {
	case game.Attempt:
		if name := d.Signs.Attempted(tx, event, mayPutUpSign); name != "" {
			// A booking waits for the network, which a room must not.
			tx.Emit(game.Perform{Player: event.Sender.ID, Line: playCommand + " " + name})
		}
	case game.Resumed:
		d.poll(tx)
	case game.Timer:
		if event.Name == polling {
			d.poll(tx)
		}
	case game.Finished:
		d.Answers, _ = event.Result.(map[string]Answer)
		tx.After(polling, pollGap)
	}
}

func (d *departures) poll(tx game.Tx) {
	n := d.network
	shown := slices.DeleteFunc(slices.Clone(n.Settings.destinations), func(to destination) bool {
		return !slices.ContainsFunc(d.Signs, func(sign lobby.JoinSign) bool { return sign.Queue == to.name })
	})
	if len(shown) == 0 {
		return
	}
	tx.Go(polling, func(ctx context.Context) any {
		answers := map[string]Answer{}
		for _, to := range shown {
			answers[to.name] = n.book(ctx, to, nil)
		}
		return answers
	})
}

func (d *departures) Describe(scene game.Scene) { d.Signs.Describe(scene, d.signLines) }

func (d *departures) signLines(name string) []game.Line {
	lines := []game.Line{{Text: game.TC("sign", "<b>Play")}, {Text: game.Plain(name)}}
	answer := d.Answers[name]
	players := game.Line{Text: game.TC("sign", "Players: <0>", answer.Players)}
	switch _, err := d.network.Settings.destination(name); {
	case err != nil || answer.Status == Closed:
		return append(lines, game.Line{Text: game.TC("sign", "Closed")})
	case answer.Status == Open:
		return append(lines, players, game.Line{Text: game.TC("sign", "Click to join")})
	case answer.Status == Full:
		return append(lines, players, game.Line{Text: game.TC("sign", "Full")})
	}
	return append(lines, game.Line{Text: game.TC("sign", "Offline")})
}
