package gametest

// runner runs the engine's mailboxes on the spot, in the test's goroutine.
type runner struct {
	depth int
	later []func()
}

func (r *runner) spawn(run func()) {
	r.depth++
	run()
	for r.depth == 1 && len(r.later) > 0 {
		next := r.later[0]
		r.later = r.later[1:]
		next()
	}
	r.depth--
}

// spawnLater is always called from a mailbox, and runs its work when the outermost one has ended.
func (r *runner) spawnLater(work func()) { r.later = append(r.later, work) }
