package rcon

import (
	"net"
	"time"
)

// Over returns a client that is logged in on conn.
func Over(conn net.Conn, timeout time.Duration) *Client {
	return &Client{timeout: timeout, conn: &connection{Conn: conn}}
}
