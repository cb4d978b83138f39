package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"syscall"
	"time"

	"github.com/pencilmark/pencilmark/handlers"
	"github.com/pencilmark/pencilmark/store/recorder"
)

func init() {
	command[serveCmd]("serve", "Serve the notebook, and print its address. This is the default.", `default:"withargs"`)
}

type serveCmd struct {
	databaseFlag
	stepLimitFlag
	Addr string `placeholder:"HOST:PORT" default:"127.0.0.1:8981" help:"Where to listen."`
}

// shutdownGrace is how long open requests get to finish after Ctrl-C.
const shutdownGrace = time.Second

func (c *serveCmd) Run(e *env) error {
	if _, _, err := net.SplitHostPort(c.Addr); err != nil {
		return usageError{fmt.Errorf("--addr %q is not HOST:PORT, such as 127.0.0.1:8981", c.Addr)}
	}
	if !handlers.IsLoopback(c.Addr) {
		return usageError{fmt.Errorf("%s can be reached from other machines, and personal mode has no sign-in: use 127.0.0.1, or add --classroom", c.Addr)}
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
	rec := recorder.New(st, c.MaxSteps)
	defer rec.Close()
	rec.Tend()

	server := &http.Server{
		Handler:           handlers.New(e.ctx, handlers.Config{Store: st, Recorder: rec}),
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       2 * time.Minute,
	}
	fmt.Fprintf(e.stdout, "Pencilmark is at http://%s\n", listener.Addr())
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
	go func() { failed <- server.Serve(listener) }()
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
