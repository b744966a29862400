package rules

// ReturnHands moves all that a settler carries to their team's wreck, and returns it. They stay in
// the match, but their trade and their open offer end, since they have nothing left to give.
func (m *Match) ReturnHands(id string) (returned Items) {
	s, err := m.actor(id)
	if err != nil {
		return returned
	}
	m.cancelTrade(id)
	m.WithdrawOffer(id)
	returned, s.Hands = s.Hands, Items{}
	m.Teams[s.Team].Wreck.add(returned)
	return returned
}
