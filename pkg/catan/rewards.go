package catan

import (
	"fmt"
	"strings"

	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
)

const topPlaces = 10

// reward has other plugins told of a result, and the owner's commands run for each winner.
func (l *lobby) reward(result match.Result) {
	if l.Errands == nil {
		l.Errands = map[string]game.Errand{}
	}
	event := game.Errand{Event: "settlers.draw", Data: map[string]string{"world": result.World}}
	var names, ids []string
	for _, f := range result.Players {
		if !result.Won(f) {
			continue
		}
		name := f.SafeName()
		names, ids = append(names, name), append(ids, string(f.ID))
		fill := strings.NewReplacer("{player}", name, "{team}", f.Team.String())
		for i, command := range l.settings.VictoryCommands {
			key := fmt.Sprintf("reward/%s/%s/%03d", result.World, f.ID, i)
			l.Errands[key] = game.Errand{Player: f.ID, Command: strings.TrimPrefix(fill.Replace(strings.TrimSpace(command)), "/")}
		}
	}
	if result.Winner != nil {
		event.Event = "settlers.victory"
		event.Data["team"] = result.Winner.String()
		event.Data["players"], event.Data["uuids"] = strings.Join(names, ","), strings.Join(ids, ",")
	}
	l.Errands["event/"+result.World] = event
}

func top(call game.Call) error {
	ranked := match.Results().In(call).Top(standings.ByWins, 0, topPlaces)
	if len(ranked) == 0 {
		call.Reply(game.T("No match has been finished yet. Start one with /set.q."))
	}
	for i, r := range ranked {
		call.Reply(game.T("<gold><0>.</gold> <1>: <2> won of <3>", i+1, r.Name, r.Won, r.Played()))
	}
	return nil
}
