package rules

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/phrase"
)

const (
	knightCards = 14
	pointCards  = 5
)

// Play is a development card, with the choice that it calls for.
type Play struct {
	Card Item
	// Hex is where a [Knight] sends the robber.
	Hex Hex
	// Victim is which of the [Match.Victims] a knight robs. Without a choice, it is the first.
	Victim *Colour
	// Luck is any random number, and decides which of the victim's resources the knight takes.
	Luck uint32
	// Resource is what a [Monopoly] takes.
	Resource Resource
}

// CanPlay returns why a settler may not play a card now, whatever they choose with it, or nil.
func (m *Match) CanPlay(id string, card Item, now time.Duration) error {
	if !card.IsCard() {
		return phrase.New("that is not a development card")
	}
	s, err := m.holder(id, card, 1)
	if err != nil {
		return err
	}
	if wait := m.Teams[s.Team].NextCard - now; wait > 0 && card != VictoryPoint {
		return phrase.New("your team has just played a card: wait <0> s", int((wait+time.Second-1)/time.Second))
	}
	return nil
}

// Play plays a card from a settler's hands. A knight moves the robber, and steals one
// refined resource from a rival who has built there; road building gives two roads; year of plenty gives four rupees; monopoly takes one refined
// resource from all rivals' hands and chests; a victory point scores. All but the
// last start the team's cooldown, and wait for it.
func (m *Match) Play(id string, play Play, now time.Duration) error {
	switch err := m.CanPlay(id, play.Card, now); {
	case err != nil:
		return err
	case play.Card == Knight && !within(play.Hex, Hexes):
		return errNowhere
	case play.Card == Knight && play.Hex == m.Robber:
		return phrase.New("the robber is already here: send him to another hex")
	case play.Card == Monopoly && !within(play.Resource, Resources):
		return phrase.New("choose a resource to take")
	}
	s := m.Settler(id)
	team := &m.Teams[s.Team]
	s.Hands[play.Card]--
	played := Played{By: s.by(), Play: play}
	switch play.Card {
	case Knight:
		m.moveRobber(play.Hex)
		team.Knights++
		if victims := m.Victims(s.Team, play.Hex); len(victims) > 0 {
			victim := victims[0]
			if play.Victim != nil && slices.Contains(victims, *play.Victim) {
				victim = *play.Victim
			}
			played.Gain, played.Count, played.Robbed[victim] = m.steal(victim, play.Luck), 1, 1
		}
	case RoadBuilding:
		played.Gain, played.Count = Road, 2
	case YearOfPlenty:
		played.Gain, played.Count = Rupee, 2*RupeePrice
	case Monopoly:
		played.Gain = play.Resource.Refined()
		played.Robbed = m.rob(s.Team, played.Gain)
		played.Count = sum(played.Robbed[:])
	default:
		team.PointCards++
	}
	played.Overflow = m.give(s, played.Gain, played.Count)
	if play.Card != VictoryPoint {
		team.NextCard = now + seconds(m.Config.CardCooldown)
	}
	m.tell(played)
	m.confer(LargestArmy, &m.LargestArmy, MinLargestArmy, func(t *Team) int { return t.Knights })
	m.judge(s.Team)
	return nil
}

// rob empties all rivals' hands and chests of an item, and returns what each team lost.
func (m *Match) rob(thief Colour, item Item) (lost [Colours]int) {
	for team := range Colour(Colours) {
		if team == thief {
			continue
		}
		for _, place := range m.holdings(team) {
			lost[team] += place[item]
			place[item] = 0
		}
	}
	return lost
}

func (m *Match) draw(random *rand.Rand) Item {
	card := Item(pick(m.Deck[:], random.IntN(m.Deck.Cards())))
	m.Deck[card]--
	return card
}
