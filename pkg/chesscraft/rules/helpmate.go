package rules

// helpmateBudget is how many positions mayMate looks at. It runs whenever a flag
// falls, and in most games uses them all.
const helpmateBudget = 200

// mayMate reports false only if no series of legal moves lets side mate. It follows
// every line until the game ends, the material is too little or the pawns are
// locked. When there are too many lines to follow, a mate is taken to be possible.
func (p *position) mayMate(side Colour) bool {
	seen := map[string]bool{p.identity(): true}
	budget := helpmateBudget
	for queue := []*position{p}; len(queue) > 0; queue = queue[1:] {
		now := queue[0]
		if now.judge() == (Outcome{Ending: Checkmate, Winner: side}) {
			return true
		}
		if !now.board.canMate(side) || now.lockedAgainst(side) {
			continue
		}
		if budget -= len(now.legal); budget < 0 {
			return true
		}
		for _, m := range now.legal {
			next := newPosition(now.source.Update(now.sourceMove(m)), nil)
			if identity := next.identities[0]; !seen[identity] {
				seen[identity] = true
				queue = append(queue, next)
			}
		}
	}
	return false
}
