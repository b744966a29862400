package bots

import (
	"math"

	"github.com/parlormc/parlor/pkg/catan/rules"
)

// playCards plays the cards that can be played from anywhere.
func (t *botStep) playCards() {
	for card := rules.VictoryPoint; card > rules.Knight; card-- {
		for range t.me.Hands[card] {
			play := rules.Play{Card: card}
			if card == rules.Monopoly {
				play.Resource = t.rivalsRichest()
			}
			_ = t.m.Play(t.ID, play, t.now)
		}
	}
}

// rivalsRichest guesses what rivals have most of from the board, since a person can't see into their chests either.
func (t *botStep) rivalsRichest() (richest rules.Resource) {
	var income [rules.Resources]float64
	for h := range rules.Hex(rules.Hexes) {
		if r, yields := t.m.Layout.Tiles[h].Terrain.Yields(); t.Seen[h] && yields {
			_, rivals := t.payouts(h)
			if income[r] += rivals; income[r] > income[richest] {
				richest = r
			}
		}
	}
	return richest
}

// sendKnight sets out for the hex where the robber would hurt rivals most, if the bot can play a knight.
func (t *botStep) sendKnight() bool {
	if t.me.Hands[rules.Knight] == 0 || t.now < t.m.Teams[t.me.Team].NextCard {
		return false
	}
	scale, best, most := t.m.Config.Scale(), rules.Hex(0), math.Inf(-1)
	for h := range rules.Hex(rules.Hexes) {
		own, rivals := t.payouts(h)
		if worth := t.estimate(rivals) - 2*own - t.secondsTo(scale.Hex(h))/3; h != t.m.Robber && worth > most {
			best, most = h, worth
		}
	}
	t.walk(scale.Hex(best), Errand{Task: Knighting, Hex: best})
	return true
}

// payouts returns what a hex pays the bot's team, and its rivals, in 36 rolls, as far as the bot knows.
func (t *botStep) payouts(h rules.Hex) (own, rivals float64) {
	if !t.Seen[h] {
		return 0, 0
	}
	for _, c := range h.Corners() {
		b := t.m.Buildings[c]
		if b == nil {
			continue
		}
		paid := t.m.Ways(h)
		if b.City {
			paid *= 2
		}
		if b.Team == t.me.Team {
			own += paid
		} else {
			rivals += paid
		}
	}
	return own, rivals
}
