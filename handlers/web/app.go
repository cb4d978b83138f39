// Package web reads requests, renders replies and words errors, for every handler.
package web

import (
	"context"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
)

// App is what every handler works with.
type App struct {
	Store    *store.Store
	Recorder *recorder.Recorder // also runs any work that outlives a request
	Life     context.Context    // ends when the server is shutting down
}
