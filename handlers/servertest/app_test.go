package servertest

import (
	"context"
	"encoding/json"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/handlers"
	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
	"github.com/pencilmark/pencilmark/store/storetest"
)

const (
	easyPuzzle    = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	easySolution  = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
	hardPuzzle    = ".7.62...8...3.4..98....96..1.69..27...........94..68.1..81....73..2.7...9...45.2."
	chainPuzzle   = "6.4..........39.87.9.48........75..375.....282..96........14.7.12.79..........8.9"
	longestPuzzle = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"
)

// app is a real server on a real database.
type app struct {
	*handlers.Server
	handlers.Config
	tb      testing.TB
	URL     string
	keyless bool
}

// newApp starts a server; each change may alter its configuration first.
func newApp(tb testing.TB, changes ...func(*handlers.Config)) *app {
	tb.Helper()
	config := handlers.Config{Store: storetest.New(tb), Config: access.Config{OwnerKeys: []string{teacherKey}}}
	for _, change := range changes {
		change(&config)
	}
	if config.Recorder == nil {
		config.Recorder = recorder.New(config.Store, recorder.DefaultMaxSteps)
	}
	ctx, cancel := context.WithCancel(context.Background())
	a := &app{Server: handlers.New(ctx, config), Config: config, tb: tb}
	listener := httptest.NewServer(a)
	a.URL = listener.URL
	tb.Cleanup(func() {
		cancel()
		listener.Close()
		config.Recorder.Close()
	})
	return a
}

// ServeHTTP gives every request to a personal server the owner's key, a browser's too.
func (a *app) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if a.Classroom == nil && !a.keyless {
		r.Header.Set("Authorization", "Bearer "+teacherKey)
		r.RemoteAddr = "127.0.0.1:1" // httptest.NewRequest makes up one on another machine
	}
	a.Server.ServeHTTP(w, r)
}

// behind serves the app at another address, where each request goes through a function first.
func (a *app) behind(first func(*http.Request)) (url string) {
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		first(r)
		a.ServeHTTP(w, r)
	}))
	a.tb.Cleanup(func() {
		front.CloseClientConnections()
		front.Close()
	})
	return front.URL
}

// signedOut returns the same server at an address where requests arrive as they were sent.
func (a *app) signedOut() *app {
	plain := &app{Server: a.Server, Config: a.Config, tb: a.tb, keyless: true}
	plain.URL = plain.behind(func(*http.Request) {})
	return plain
}

var noRedirects = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// do sends a request; headers are names and values in turn.
func (a *app) do(method, path, body string, headers ...string) reply {
	a.tb.Helper()
	request, err := http.NewRequest(method, a.URL+path, strings.NewReader(body))
	if err != nil {
		a.tb.Fatal(err)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := noRedirects.Do(request)
	if err != nil {
		a.tb.Fatal(err)
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		a.tb.Fatal(err)
	}
	return reply{a.tb, method + " " + path, response.StatusCode, response.Header, string(text)}
}

func (a *app) GET(path string, headers ...string) reply {
	a.tb.Helper()
	return a.do(http.MethodGet, path, "", headers...)
}

func (a *app) postJSON(path string, body any, headers ...string) reply {
	a.tb.Helper()
	text, err := json.Marshal(body)
	if err != nil {
		a.tb.Fatal(err)
	}
	return a.do(http.MethodPost, path, string(text), append(headers, "Content-Type", "application/json")...)
}

func (a *app) postForm(path string, form url.Values, headers ...string) reply {
	a.tb.Helper()
	return a.do(http.MethodPost, path, form.Encode(), append(headers, "Content-Type", "application/x-www-form-urlencoded")...)
}

// postFile sends a form with a file, and a paste field that is left blank.
func (a *app) postFile(path, name, content string, headers ...string) reply {
	a.tb.Helper()
	var body strings.Builder
	form := multipart.NewWriter(&body)
	file, _ := form.CreateFormFile("file", name) // a Builder never fails
	_, _ = io.WriteString(file, content)
	_ = form.WriteField("puzzle", "\r\n")
	_ = form.Close()
	return a.do(http.MethodPost, path, body.String(), append(headers, "Content-Type", form.FormDataContentType())...)
}

type object = map[string]any

// finish records a run through the API, as the owner, and waits for its end.
func (a *app) finish(request object) store.Run {
	a.tb.Helper()
	id := decode[object](a.postJSON("/api/runs", request).want(http.StatusCreated))["id"].(string)
	return a.finished(id)
}

// finished waits for the end of the owner's run.
func (a *app) finished(id string) store.Run {
	a.tb.Helper()
	a.Recorder.Wait(a.tb.Context(), id)
	run, err := a.Store.Run(a.tb.Context(), store.Owner, id)
	if err != nil {
		a.tb.Fatal(err)
	}
	return run
}
