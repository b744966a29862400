package bots

import "github.com/parlormc/parlor/pkg/catan/rules"

// Tally is where the refined resources of simulated matches came from, and which of them were sold.
type Tally struct {
	// Paid is by the dice, Refined is from harvests, and Sold is for rupees.
	Paid, Refined, Sold [rules.Resources]int
	// Trades counts the swaps between teams.
	Trades int
}

func (t *Tally) count(m *rules.Match, news rules.News) {
	switch news := news.(type) {
	case rules.Rolled:
		for team := range news.Paid {
			for r := range rules.Resource(rules.Resources) {
				t.Paid[r] += news.Paid[team][r.Refined()]
			}
		}
	case rules.Crafted:
		for r := range rules.Resource(rules.Resources) {
			if news.Recipe == rules.Refine(r) {
				t.Refined[r]++
			} else if news.Recipe == rules.Sell(r) {
				t.Sold[r] += m.Rate(news.Team, r)
			}
		}
	case rules.Traded:
		t.Trades++
	}
}

// Add counts another tally in.
func (t *Tally) Add(other Tally) {
	for r := range rules.Resources {
		t.Paid[r] += other.Paid[r]
		t.Refined[r] += other.Refined[r]
		t.Sold[r] += other.Sold[r]
	}
	t.Trades += other.Trades
}

// DiceShare returns the share of all paid and refined resources that the dice paid, from 0 to 1.
func (t *Tally) DiceShare() float64 {
	return float64(total(t.Paid)) / float64(max(1, total(t.Paid)+total(t.Refined)))
}

// SoldShare returns one resource's share of all that was sold to buy others, from 0 to 1.
func (t *Tally) SoldShare(r rules.Resource) float64 {
	return float64(t.Sold[r]) / float64(max(1, total(t.Sold)))
}

func total(counts [rules.Resources]int) (n int) {
	for _, count := range counts {
		n += count
	}
	return n
}
