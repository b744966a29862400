package chesscraft

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/parlormc/parlor/pkg/game"
)

const (
	hallKind = "chess-hall"
	hallName = "main"

	// The body of these two is the table's marker, or "".
	tableAdded   = "added"
	tableRemoved = "removed"
)

// hall is the one room that knows what builders have marked: tables and leaderboards.
type hall struct {
	Tables []string `json:"tables,omitempty"`
	// Markers has the table of each tagged entity. It is "" once that is removed,
	// so that the tag doesn't bring it back at the next start.
	Markers      map[string]string `json:"markers"`
	Leaderboards []leaderboard     `json:"leaderboards,omitempty"`

	chess *chess
}

func (h *hall) Handle(tx game.Tx, event game.Event) error {
	switch event := event.(type) {
	case game.Resumed:
		h.rank(tx)
		// A table that is missing was lost, not removed, so its tag may make it again.
		isLost := func(name string) bool {
			return name != "" && !tx.HasRoom(h.chess.tables.ID(name)) && !tx.IsSetAside(h.chess.tables.ID(name))
		}
		h.Tables = slices.DeleteFunc(h.Tables, isLost)
		maps.DeleteFunc(h.Markers, func(_, name string) bool { return isLost(name) })
		if len(h.Tables) == 0 {
			h.chess.greeting.Do(func() { h.chess.log.Info(howToAdopt().String()) })
		}
	case game.Attempt:
		return needs(mayRank, func(tx game.Tx, sender game.Sender) error {
			h.takeDown(tx, sender, event.Key)
			return nil
		})(tx, event.Sender)
	case game.Message:
		if event.Topic == resultsTopic {
			h.rank(tx)
			return nil
		}
		return h.heard(event)
	}
	return nil
}

func (h *hall) heard(message game.Message) error {
	var marker string
	if err := json.Unmarshal(message.Body, &marker); err != nil {
		return err
	}
	name := message.From.Name
	h.Tables = slices.DeleteFunc(h.Tables, func(each string) bool { return each == name })
	if message.Topic == tableAdded {
		h.Tables = append(h.Tables, name)
	} else {
		name = ""
	}
	if marker != "" {
		h.Markers[marker] = name
	}
	return nil
}

func (c *chess) inHall(call game.Call, change func(*hall, game.Tx) error) error {
	return c.halls.Update(call, hallName, change)
}
