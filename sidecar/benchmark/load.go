package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	loadGames, loadMatches, matchPlayers = 200, 10, 40
	inputsPerSecond                      = 1000
	warmUp                               = 5 * time.Second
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
		warmInputs, inputs := int(warmUp.Seconds()*inputsPerSecond), int(b.duration.Seconds()*inputsPerSecond)
		games, settlers, err := server.populate((warmInputs+inputs)/(4*loadGames) + 2)
		if err != nil {
			return err
		}
		if _, err := offer(warmInputs, games, settlers); err != nil {
			return err
		}
		busyBefore, errBusy := p.busy()
		savesBefore, errSaves := p.saves()
		began := time.Now()
		waits, err := offer(inputs, games, settlers)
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

func (b *bridge) populate(plies int) (games, settlers []actor, err error) {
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

// offer has inputs fall due at random, whether or not earlier ones have been
// answered, and shares them equally between groups of actors. It returns the
// wait for each answer, counted from when its input was due.
func offer(inputs int, groups ...[]actor) ([]time.Duration, error) {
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
		due = due.Add(time.Duration(random.ExpFloat64() * float64(time.Second) / inputsPerSecond))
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
