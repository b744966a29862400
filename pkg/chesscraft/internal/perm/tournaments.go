package perm

// The nodes for tournaments.
const (
	JoinTournament      = "chess.tournament.join"
	TournamentStandings = "chess.tournament.standings"
	CreateTournament    = "chess.tournament.create"
	StartTournament     = "chess.tournament.start"
	CancelTournament    = "chess.tournament.cancel"
)
