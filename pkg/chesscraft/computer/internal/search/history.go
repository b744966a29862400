package search

const maxHistory = 1 << 13

// byArrival has an entry for each side, kind and destination.
type byArrival [1024]int16

// arrival indexes a byArrival.
func (p *position) arrival(m move) int { return (p.turn<<9 | p.kindAt(m.from())<<6 | m.to()) & 1023 }

// history learns which moves refute others, so that they are tried early.
type history struct {
	quiets       [2][4][64 * 64]int16 // by side, and whether each of the move's squares is attacked
	captures     [8]byArrival         // by victim
	continuation [1024]byArrival      // by the arrival of one of the last two moves
}

// nudge moves an entry less the nearer it is to its limit.
func nudge(entry *int16, bonus int) {
	*entry += int16(bonus - int(*entry)*abs(bonus)/maxHistory)
}

func (h *history) quiet(f *frame, m move) *int16 {
	attacked := f.unsafe[none]
	return &h.quiets[f.position.turn&1][attacked>>m.from()&1*2+attacked>>m.to()&1][m&0xfff]
}

// quietHistory is within three times maxHistory of zero.
func (s *Engine) quietHistory(f *frame, m move) int {
	arrival := f.position.arrival(m)
	return int(*s.quiet(f, m)) + int(f.follows[0][arrival]) + int(f.follows[1][arrival])
}

// learn credits the move that refuted f's position, and debits those tried before it.
func (s *Engine) learn(f *frame, best move, tried []move, depth int) {
	p, bonus := &f.position, min(170*depth-70, 1400)
	quiet := !p.tactical(best)
	if quiet && f.killers[0] != best {
		f.killers = [2]move{best, f.killers[0]}
	}
	credit := func(m move, bonus int) {
		switch arrival := p.arrival(m); {
		case p.tactical(m):
			nudge(&s.captures[p.victim(m)][arrival], bonus)
		case quiet:
			nudge(s.quiet(f, m), bonus)
			nudge(&f.follows[0][arrival], bonus)
			nudge(&f.follows[1][arrival], bonus)
		}
	}
	credit(best, bonus)
	for _, m := range tried {
		credit(m, -bonus)
	}
}
