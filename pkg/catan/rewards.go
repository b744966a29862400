package catan

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/game"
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

type standing struct {
	name         string
	wins, played int
}

func top(call game.Call) error {
	results, err := call.Results(match.ResultsTopic)
	if err != nil {
		return err
	}
	standings := map[game.PlayerID]standing{}
	for _, data := range results {
		var result match.Result
		if err := json.Unmarshal(data, &result); err != nil {
			return err
		}
		for _, f := range result.Players {
			s := standings[f.ID]
			if s.name, s.played = f.Name, s.played+1; result.Won(f) {
				s.wins++
			}
			standings[f.ID] = s
		}
	}
	if len(standings) == 0 {
		call.Reply(game.T("No match has been finished yet. Start one with /set.q."))
	}
	ranked := slices.SortedFunc(maps.Values(standings), func(a, b standing) int {
		return cmp.Or(b.wins-a.wins, a.played-b.played, cmp.Compare(a.name, b.name))
	})
	for i, s := range ranked[:min(len(ranked), topPlaces)] {
		call.Reply(game.T("<gold><0>.</gold> <1>: <2> won of <3>", i+1, s.name, s.wins, s.played))
	}
	return nil
}
