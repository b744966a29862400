package match

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

const (
	campZone = "camp-zone"
	// respawnTimer is followed by a player's id.
	respawnTimer = "respawn/"
	// leastCamp is how far a camp's zone reaches even if nobody is safe in it, since a respawn is
	// noticed by an arrival there.
	leastCamp = 2
	// campHeight is how far a camp's zone reaches up and down, which takes in a wreck's masts.
	campHeight = 32
)

// ProtectionOptions are the settings for who is safe when players can fight.
type ProtectionOptions struct {
	// RespawnSeconds is how long a player is safe after a respawn.
	RespawnSeconds int
	// CampRadius is how many blocks from their team's landing a player is safe, or 0 for nowhere.
	CampRadius int
}

// DefaultProtectionOptions returns them as they are when an owner changes nothing.
func DefaultProtectionOptions() ProtectionOptions {
	return ProtectionOptions{RespawnSeconds: 10, CampRadius: 8}
}

// protection is who can neither be hurt nor hurt others just now.
type protection struct {
	Safety map[game.PlayerID]safety `json:"safety,omitempty"`
}

// safety is what protects one player.
type safety struct {
	InCamp bool `json:"in_camp,omitempty"`
	// Dead lasts until they are seen in their camp, where their seconds of safety start again.
	Dead bool `json:"dead,omitempty"`
	// Respawned lasts for as long as their timer runs.
	Respawned bool `json:"respawned,omitempty"`
}

// protects reports whether anybody can be safe. A match that names no mode began without these rules.
func (r *Room) protects() bool { return r.options().PvP && r.Mode != "" }

func (r *Room) isSafe(id game.PlayerID) bool {
	s := r.Safety[id]
	return r.protects() && (s.Respawned || s.InCamp && r.options().Protection.CampRadius > 0)
}

func (t matchTx) updateProtection(event game.Event) {
	maps.DeleteFunc(t.Safety, func(id game.PlayerID, _ safety) bool { return t.Game.Settler(string(id)) == nil })
	switch event := event.(type) {
	case game.Died:
		// They come back to life in their camp, and must be safe before the server has said so.
		t.changeSafety(event.Player.ID, func(s *safety, _ rules.Colour) {
			s.Dead, s.InCamp = s.Dead || !s.InCamp, true
			t.startRespawnTimer(event.Player.ID, s)
		})
	case game.Moved:
		t.changeSafety(event.Sender.ID, func(s *safety, team rules.Colour) {
			s.InCamp = slices.Contains(event.Zones, keyOf(campZone, team))
			if s.InCamp && s.Dead {
				s.Dead = false
				t.startRespawnTimer(event.Sender.ID, s)
			}
		})
	case game.Timer:
		if id, ok := strings.CutPrefix(event.Name, respawnTimer); ok {
			t.changeSafety(game.PlayerID(id), func(s *safety, _ rules.Colour) { s.Respawned = false })
		}
	}
}

func (t matchTx) startRespawnTimer(id game.PlayerID, s *safety) {
	if seconds := t.options().Protection.RespawnSeconds; seconds > 0 {
		s.Respawned = true
		t.tx.After(respawnTimer+string(id), time.Duration(seconds)*time.Second)
	}
}

// changeSafety tells a player if the change makes them safe, or no longer so.
func (t matchTx) changeSafety(id game.PlayerID, change func(*safety, rules.Colour)) {
	p, settler, err := t.player(id)
	if _, known := t.Safety[id]; err != nil || !known && !t.protects() {
		return
	}
	s, wasSafe := t.Safety[id], t.isSafe(id)
	change(&s, settler.Team)
	if t.Safety == nil {
		t.Safety = map[game.PlayerID]safety{}
	}
	t.Safety[id] = s
	switch safe := t.isSafe(id); {
	case safe == wasSafe || t.Game.Result != nil:
	case !safe:
		t.hint(p, game.T("<yellow>You are no longer safe from rivals."))
	case s.Respawned:
		t.hint(p, game.T("<green>For a moment you can't be hurt, and can't attack."))
	default:
		t.hint(p, game.T("<green>In your camp you can't be hurt, and can't attack."))
	}
}

func (v *sceneBuilder) describeCamps() {
	if !v.protects() {
		return
	}
	radius := max(v.options().Protection.CampRadius, leastCamp)
	for team := range rules.Colour(rules.Colours) {
		feet, _ := v.island.Landing(team)
		box := voxel.Span(feet, feet).Grow(voxel.Pos{X: radius, Y: campHeight, Z: radius})
		v.scene.Put(keyOf(campZone, team), game.Zone{Region: game.Region{World: v.world, Box: box}})
	}
}
