package match

import "github.com/parlormc/parlor/pkg/catan/rules"

// needsBot reports whether a bot should be playing for a team.
func (t matchTx) needsBot(team rules.Colour) bool {
	return t.options().Bots && len(t.peopleOf(team)) == 0
}
