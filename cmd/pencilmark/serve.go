package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/pencilmark/pencilmark/handlers"
	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/store/recorder"
)

type serveCmd struct {
	databaseFlag
	stepLimitFlag
	Addr            string `placeholder:"HOST:PORT" help:"Where to listen: by default 127.0.0.1:8981, or with --classroom, port 8981 of every interface."`
	Classroom       bool   `help:"Serve a class: other devices may connect, and each browser has a private profile."`
	TeacherKey      string `placeholder:"KEY" help:"A key of your own choice for the owner, who is a classroom's teacher (or set PENCILMARK_TEACHER_KEY)."`
	TLSCert         string `name:"tls-cert" placeholder:"FILE" help:"Serve HTTPS with this PEM certificate, followed by its chain."`
	TLSKey          string `name:"tls-key" placeholder:"FILE" help:"The certificate's PEM private key."`
	InsecureTeacher bool   `help:"Accept the teacher from other machines over plain HTTP, where anyone who reads the network can become the teacher."`
	NoBrowser       bool   `help:"Do not open a browser when started from a terminal."`
}

// shutdownGrace is how long open requests get to finish after Ctrl-C.
const shutdownGrace = time.Second

// A small heap may triple between collections, which makes pages quicker. Near heapGoal
// the collector works harder, which with SQLite's own memory keeps a classroom under 300 MB.
const (
	heapGrowth = 200 // per cent
	heapGoal   = 230 << 20
)

// check fills in the address, and refuses flags that do not go together.
func (c *serveCmd) check() error {
	if c.Classroom {
		c.Addr = cmp.Or(c.Addr, ":8981")
	}
	c.Addr = cmp.Or(c.Addr, "127.0.0.1:8981")
	if _, _, err := net.SplitHostPort(c.Addr); err != nil {
		return fmt.Errorf("--addr %q is not HOST:PORT, such as 127.0.0.1:8981", c.Addr)
	}
	switch {
	case (c.TLSCert == "") != (c.TLSKey == ""):
		return errors.New("--tls-cert and --tls-key go together: give both")
	case !c.Classroom && !access.IsLoopback(c.Addr):
		return fmt.Errorf("%s can be reached from other machines, and personal mode is for this one: use 127.0.0.1, or add --classroom", c.Addr)
	}
	return nil
}

func (c *serveCmd) Run(e *env) error {
	if err := c.check(); err != nil {
		return usageError{err}
	}
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		defer debug.SetGCPercent(debug.SetGCPercent(heapGrowth))
		defer debug.SetMemoryLimit(debug.SetMemoryLimit(heapGoal))
	}
	tlsConfig, err := c.loadTLS()
	if err != nil {
		return err
	}
	listener, err := listen(c.Addr)
	if err != nil {
		return err
	}
	defer listener.Close()
	st, err := c.openStore(e)
	if err != nil {
		return err
	}
	defer st.Close()
	if err := st.CheckWritable(e.ctx); err != nil {
		return err
	}
	if c.Classroom {
		release, err := st.ClaimClassroom()
		if err != nil {
			return err
		}
		defer release()
	}
	rec := recorder.New(st, c.MaxSteps)
	defer rec.Close()
	rec.Tend()

	config := handlers.Config{Store: st, Recorder: rec, Config: access.Config{InsecureTeacher: c.InsecureTeacher}}
	linkKey := c.addKeys(e, &config)
	at := endpoint{listener.Addr().(*net.TCPAddr).AddrPort(), tlsConfig}
	var link string
	if c.Classroom {
		config.Classroom, link = openClassroom(e, at, linkKey)
	} else {
		link = announce(e, at, linkKey)
	}
	if isTerminal(e.stdout) && !c.NoBrowser {
		defer openBrowser(link)()
	}
	server := &http.Server{
		Handler:           handlers.New(e.ctx, config),
		TLSConfig:         tlsConfig,
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       2 * time.Minute,
	}
	fmt.Fprintf(e.stderr, "It keeps your work in %s. Press Ctrl-C to stop.\n", st.Path())
	return serveUntil(e.ctx, server, listener)
}

func listen(addr string) (net.Listener, error) {
	listener, err := net.Listen("tcp", addr)
	switch {
	case errors.Is(err, syscall.EADDRINUSE):
		return nil, fmt.Errorf("the address %s is already in use: stop the program that has it, or choose another port with --addr", addr)
	case err != nil:
		return nil, fmt.Errorf("cannot listen on %s (%w): choose another address with --addr", addr, errors.Unwrap(err))
	}
	return listener, nil
}

// serveUntil serves until ctx ends, which is the usual way out and no error.
func serveUntil(ctx context.Context, server *http.Server, listener net.Listener) error {
	failed := make(chan error, 1)
	go func() {
		if server.TLSConfig != nil {
			failed <- server.ServeTLS(listener, "", "")
		} else {
			failed <- server.Serve(listener)
		}
	}()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if server.Shutdown(grace) != nil {
		_ = server.Close()
	}
	return nil
}
