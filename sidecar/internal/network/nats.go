package network

import (
	"context"
	"encoding/json"
	"time"

	"github.com/nats-io/nats.go"
)

// askTimeout is how long a frozen sidecar holds a player up. One that is not running is known at once.
const askTimeout = 3 * time.Second

// No bridge's login reaches this subject.
func subject(server string) string { return "parlor." + server + ".booking" }

// Ask sends a booking to a server's active sidecar.
func Ask(ctx context.Context, conn *nats.Conn, server string, b Booking) (answer Answer, err error) {
	ctx, cancel := context.WithTimeout(ctx, askTimeout)
	defer cancel()
	data, err := json.Marshal(b)
	if err != nil {
		return answer, err
	}
	reply, err := conn.RequestWithContext(ctx, subject(server), data)
	if err != nil {
		return answer, err
	}
	err = json.Unmarshal(reply.Data, &answer)
	return answer, err
}

// Listen has the bookings for a server answered, one at a time, until the subscription ends.
func Listen(conn *nats.Conn, server string, answer func(Booking) Answer) (*nats.Subscription, error) {
	return conn.Subscribe(subject(server), func(request *nats.Msg) {
		var b Booking
		if json.Unmarshal(request.Data, &b) != nil {
			return
		}
		// Whoever asked gives up in time if no answer comes.
		if data, err := json.Marshal(answer(b)); err == nil {
			_ = request.Respond(data)
		}
	})
}
