package match

// TeamOptions are the settings for absence and for latecomers.
type TeamOptions struct{}

// DefaultTeamOptions returns them as they are when an owner changes nothing.
func DefaultTeamOptions() TeamOptions { return TeamOptions{} }
