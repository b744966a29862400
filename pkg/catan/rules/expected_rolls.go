package rules

// ExpectedRolls returns how often a total from 2 to 12 comes up, on average, in as many rolls as there have been.
func (m *Match) ExpectedRolls(total int) float64 {
	odds, seven := 1.0/11, 1.0/11
	if m.Config.TileNumbers {
		odds, seven = float64(waysToRoll(total))/36, float64(waysToRoll(7))/36
	}
	early := min(m.Rolls, m.Config.RollsWithoutSeven)
	expected := float64(m.Rolls-early) * odds
	if total != 7 {
		expected += float64(early) * odds / (1 - seven)
	}
	return expected
}
