package rules

// News is something that happened in a match: one of the types in this file.
type News interface{ isNews() }

// News returns what has happened since it was last called, in order. News is not
// saved, so it should be collected after every action, a bot's step included.
func (m *Match) News() []News {
	news := m.news
	m.news = nil
	return news
}

func (m *Match) tell(news News) { m.news = append(m.news, news) }

// By is whom a piece of news is about.
type By struct {
	Settler string
	Team    Colour
}

func (s *Settler) by() By { return By{s.ID, s.Team} }

// Rolled is any roll but a 7.
type Rolled struct {
	Total int
	// Paid is what went into each team's chests.
	Paid [Colours]Items
	// Blocked is whether the robber stood on a hex of that number.
	Blocked bool
}

// RolledSeven is a 7. The refined resources in a team's chests, taken as a whole, lose the
// configured share, rounded down. So do overfull hands.
type RolledSeven struct {
	// Chests is what each team's chests lost.
	Chests [Colours]Items
	Hands  []Loss
	// Robber is where he went.
	Robber Hex
}

// Loss is what a 7 took from one settler's hands.
type Loss struct {
	By
	Items Items
}

// Built is a piece placed: a [Road] at Edge, or a [Settlement] or [City] at Corner.
type Built struct {
	By
	Piece  Item
	Corner Corner
	Edge   Edge
}

// Crafted is a recipe made. Which card was drawn is its owner's secret.
type Crafted struct {
	By
	Recipe  RecipeID
	Product Item
	Count   int
}

// Played is a card played.
type Played struct {
	By
	Play
	// Gain and Count are what it brought, if anything. Overflow of them went to the wreck.
	Gain            Item
	Count, Overflow int
	// Robbed is how many each team lost to a monopoly or a knight.
	Robbed [Colours]int
}

// Harvested is one raw resource gained.
type Harvested struct {
	By
	Resource Resource
}

// Wielded is a novelty weapon used on the robber, and used up.
type Wielded struct {
	By
	Weapon Item
	// Rupees is how many he dropped. Overflow of them went to the wreck.
	Rupees, Overflow int
}

// Found is a stone tool or a rare item that turned up in a harvest.
type Found struct {
	By
	Item Item
	// Overflow is whether it went to the wreck, for want of room.
	Overflow bool
}

// AwardPassed is an award changing hands. From or To is nil for nobody.
type AwardPassed struct {
	Award    Award
	From, To *Colour
	// Size is the most roads in a row, or the most knights, that any team now has.
	Size int
}

// TradeProposed is a trade opened.
type TradeProposed struct {
	By
	Partner string
}

// TradeCancelled is a trade closed by one side, or by that side's leaving.
type TradeCancelled struct {
	By
	Partner string
}

// OfferPosted is an offer put to everybody.
type OfferPosted struct {
	By
	Offer OpenOffer
}

// Traded is a swap: each of the settlers gave the items of the same index.
type Traded struct {
	Settlers [2]By
	Gave     [2]Items
}

// Ended is the end of the match, and its last news. Open trades close with it.
type Ended struct{ Result }

func (Rolled) isNews()         {}
func (RolledSeven) isNews()    {}
func (Built) isNews()          {}
func (Crafted) isNews()        {}
func (Played) isNews()         {}
func (Harvested) isNews()      {}
func (Wielded) isNews()        {}
func (OfferPosted) isNews()    {}
func (Found) isNews()          {}
func (AwardPassed) isNews()    {}
func (TradeProposed) isNews()  {}
func (TradeCancelled) isNews() {}
func (Traded) isNews()         {}
func (Ended) isNews()          {}
