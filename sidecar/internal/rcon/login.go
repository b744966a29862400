package rcon

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"strings"
	"time"

	"github.com/magiconair/properties"
	"github.com/spf13/pflag"
)

// PasswordVariable is the environment variable that holds the password.
const PasswordVariable = "PARLOR_RCON_PASSWORD"

// AddrVariable is the environment variable that stands in for --addr.
const AddrVariable = "PARLOR_RCON_ADDR"

const (
	defaultProperties = "server.properties"
	defaultHost       = "127.0.0.1"
	defaultPort       = "25575"
)

// ErrNoPassword means that no place had a password.
var ErrNoPassword = errors.New("no RCON password was found; set " + PasswordVariable +
	", give --password-file, or run this in the folder of a server.properties that has rcon.password")

// Login is a server's address and password.
type Login struct {
	Addr, Password string
	// Source names where the password was found.
	Source string
}

// Options say how to reach a server. None holds the password, as other users can read a process's arguments.
type Options struct {
	Addr, PasswordFile, Properties string
	Timeout                        time.Duration
}

// AddFlags lets a command's flags set the options.
func (o *Options) AddFlags(flags *pflag.FlagSet) {
	flags.StringVar(&o.Addr, "addr", "", "RCON's `host:port` (default: "+AddrVariable+", then server.properties, or "+defaultHost+":"+defaultPort+")")
	flags.StringVar(&o.PasswordFile, "password-file", "", "a `file` that holds RCON's password (default: "+PasswordVariable+", then server.properties)")
	flags.StringVar(&o.Properties, "properties", "", "the server's server.properties `file` (default: the one in this folder, if any)")
	flags.DurationVar(&o.Timeout, "timeout", 30*time.Second, "how long to wait for each answer")
}

// Client returns a client that has not connected yet.
func (o Options) Client() (*Client, error) {
	if o.Timeout <= 0 {
		return nil, errors.New("--timeout must be more than 0, such as 30s")
	}
	login, err := o.Login()
	if err != nil {
		return nil, err
	}
	return New(login, o.Timeout), nil
}

// Login finds the address and the password.
func (o Options) Login() (Login, error) {
	path := cmp.Or(o.Properties, defaultProperties)
	server, err := readProperties(path)
	if errors.Is(err, fs.ErrNotExist) && o.Properties == "" {
		server, err = properties.NewProperties(), nil
	}
	if err != nil {
		return Login{}, fmt.Errorf("%w; give --properties a server.properties that this user can read", err)
	}
	port := cmp.Or(server.GetString("rcon.port", ""), defaultPort)
	login := Login{Addr: cmp.Or(o.Addr, os.Getenv(AddrVariable), listenHost(server))}
	if _, _, err := net.SplitHostPort(login.Addr); err != nil {
		login.Addr = net.JoinHostPort(strings.Trim(login.Addr, "[]"), port)
	}
	switch {
	case o.PasswordFile != "":
		data, err := os.ReadFile(o.PasswordFile)
		if login.Password, login.Source = strings.TrimRight(string(data), "\r\n"), o.PasswordFile; login.Password == "" {
			return login, fmt.Errorf("--password-file needs a file with the password in it: %w", cmp.Or(err, errors.New(o.PasswordFile+" is empty")))
		}
	case os.Getenv(PasswordVariable) != "":
		login.Password, login.Source = os.Getenv(PasswordVariable), PasswordVariable
	default:
		if login.Password, login.Source = server.GetString("rcon.password", ""), path; login.Password == "" {
			return login, ErrNoPassword
		}
	}
	return login, nil
}

func readProperties(path string) (*properties.Properties, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	server, err := (&properties.Loader{Encoding: properties.UTF8, DisableExpansion: true}).LoadBytes(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return server, nil
}

// listenHost knows Paper's rcon.ip, which falls back on server-ip.
func listenHost(server *properties.Properties) string {
	host := cmp.Or(server.GetString("rcon.ip", ""), server.GetString("server-ip", ""))
	if host == "" || net.ParseIP(host).IsUnspecified() {
		return defaultHost
	}
	return host
}
