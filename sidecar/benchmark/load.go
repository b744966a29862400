package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"sort"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	loadGames, loadMatches, matchPlayers = 200, 10, 40
	inputsPerSecond                      = 1000
	warmUp                               = 5 * time.Second

	// At a higher rate than this, a settler's harvests would come sooner than the rules allow.
	highestRate, rateStep = 6000, 100
	inTimeMs              = 25
)

func (b *bench) measureIdle(found figures) error {
	return b.withSidecar(func(p *process, server *bridge) (err error) {
		if err := server.createBoards(0, 10); err != nil {
			return err
		}
		time.Sleep(warmUp)
		found["idle_rss_mb"], err = p.peakMB()
		return err
	})
}

func (b *bench) measureLoad(found figures) error {
	return b.withSidecar(func(p *process, server *bridge) error {
		games, settlers, err := server.populate(inputsPerSecond, warmUp+b.duration)
		if err != nil {
			return err
		}
		if _, err := offer(inputsPerSecond, warmUp, games, settlers); err != nil {
			return err
		}
		busyBefore, errBusy := p.busy()
		savesBefore, errSaves := p.saves()
		began := time.Now()
		waits, err := offer(inputsPerSecond, b.duration, games, settlers)
		took := time.Since(began).Seconds()
		if err := errors.Join(err, errBusy, errSaves); err != nil {
			return err
		}
		busy, errBusy := p.busy()
		saves, errSaves := p.saves()
		found["load_rss_mb"], err = p.peakMB()
		found["load_answer_ms_p50"], found["load_answer_ms_p99"] = percentile(waits, 0.5), percentile(waits, 0.99)
		found["load_answer_ms_max"] = percentile(waits, 1)
		found["load_inputs_per_s"], found["load_saves_per_s"] = float64(len(waits))/took, (saves-savesBefore)/took
		found["load_cores"] = (busy - busyBefore).Seconds() / took
		return errors.Join(err, errBusy, errSaves)
	})
}

// measureRate finds by bisection the highest rate, in whole steps, that is answered in time. Each
// trial has a new sidecar, so that it meets no backlog, and no game that an earlier one made long.
func (b *bench) measureRate(found figures) (err error) {
	steps := sort.Search(highestRate/rateStep, func(i int) bool {
		inTime := false
		if err == nil {
			inTime, err = b.tryRate((i + 1) * rateStep)
		}
		return !inTime
	})
	found["highest_inputs_per_s"] = float64(steps * rateStep)
	return err
}

func (b *bench) tryRate(rate int) (inTime bool, err error) {
	duration := b.duration / 5
	err = b.withSidecar(func(_ *process, server *bridge) error {
		games, settlers, err := server.populate(rate, warmUp+duration)
		if err != nil {
			return err
		}
		waits, err := offer(rate, warmUp, games, settlers)
		// A sidecar that is this far behind would only take long to say so again.
		if err == nil && percentile(waits, 0.5) < 10*inTimeMs {
			waits, err = offer(rate, duration, games, settlers)
		}
		if errors.Is(err, errUnanswered) {
			fmt.Fprintf(os.Stderr, "  %d a second: %v\n", rate, err)
			return nil
		} else if err != nil {
			return err
		}
		p99 := percentile(waits, 0.99)
		fmt.Fprintf(os.Stderr, "  %d a second: %.1f ms at p99\n", rate, p99)
		inTime = p99 <= inTimeMs
		return nil
	})
	return inTime, err
}

// populate starts games that are long enough for a rate of inputs over some time.
func (b *bridge) populate(rate int, duration time.Duration) (games, settlers []actor, err error) {
	plies := int(duration.Seconds()*float64(rate))/(4*loadGames) + 2
	if err := b.createBoards(0, loadGames); err != nil {
		return nil, nil, err
	}
	for n := range loadGames {
		g, err := b.startChess(n, plies)
		if err != nil {
			return nil, nil, err
		}
		games = append(games, g)
	}
	for n := range loadMatches {
		match, err := b.startMatch(n+1, matchPlayers)
		if err != nil {
			return nil, nil, err
		}
		for _, s := range match {
			settlers = append(settlers, s)
		}
	}
	// Otherwise one match at a time would have all the inputs.
	rand.New(rand.NewPCG(1, 0)).Shuffle(len(settlers), func(i, j int) { settlers[i], settlers[j] = settlers[j], settlers[i] })
	return games, settlers, nil
}

// offer has so many inputs a second fall due at random, whether or not earlier ones have been
// answered, and shares them equally between groups of actors. It returns the
// wait for each answer, counted from when its input was due.
func offer(rate int, duration time.Duration, groups ...[]actor) ([]time.Duration, error) {
	inputs := int(duration.Seconds() * float64(rate))
	waits, dues := make([]time.Duration, inputs), make([]time.Time, inputs)
	acting, ctx := errgroup.WithContext(context.Background())
	queues := map[actor]chan int{}
	for _, each := range slices.Concat(groups...) {
		queue := make(chan int, inputs/len(groups)/loadGames+1)
		queues[each] = queue
		acting.Go(func() error {
			for i := range queue {
				if err := errors.Join(ctx.Err(), each.act()); err != nil {
					return err
				}
				waits[i] = time.Since(dues[i])
			}
			return nil
		})
	}
	random, due := rand.New(rand.NewPCG(2, 0)), time.Now()
	for i := 0; i < inputs && ctx.Err() == nil; i++ {
		due = due.Add(time.Duration(random.ExpFloat64() * float64(time.Second) / float64(rate)))
		time.Sleep(time.Until(due))
		group := groups[i%len(groups)]
		dues[i] = due
		queues[group[i/len(groups)%len(group)]] <- i
	}
	for _, queue := range queues {
		close(queue)
	}
	return waits, acting.Wait()
}
