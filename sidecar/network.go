package sidecar

import (
	"context"

	"github.com/parlormc/parlor/internal/engine"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/internal/network"
)

// network returns this server's part in sending players to other servers, under the present settings.
func (h *host) network() *network.Network {
	conn := h.nats.Conn
	return network.Config{
		Settings: h.own.Network,
		Games:    h.own.Games,
		Ask: func(ctx context.Context, server string, b network.Booking) (network.Answer, error) {
			return network.Ask(ctx, conn, server, b)
		},
	}.New()
}

// dormant returns the games whose rooms are kept but not run. A backup may bring a network's rooms to a lone server.
func (h *host) dormant() []game.Game {
	if h.own.IsShared() {
		return h.own.Dormant
	}
	return append([]game.Game{h.network().AddTo(game.Game{})}, h.own.Dormant...)
}

// takeBookings answers lobbies until stop is called.
func (h *host) takeBookings(rooms *engine.Engine) (stop func(), err error) {
	if !h.own.IsShared() {
		return func() {}, nil
	}
	own, bridge := h.network(), h.bridge
	listening, err := network.Listen(h.nats.Conn, h.own.ServerID, func(b network.Booking) (answer network.Answer) {
		if bridge.Bridge() != nil {
			// After a failure, the answer is that of a server that is down.
			_ = rooms.Do(func(call game.Call) error {
				answer = own.Answer(call, b)
				return nil
			})
		}
		return answer
	})
	return func() { _ = listening.Unsubscribe() }, err
}
