package main

import (
	"bufio"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/solver/solvertest"
)

// selfSigned writes a certificate for 127.0.0.1 and its key, and returns a browser that trusts it.
func selfSigned(t *testing.T) (certFile, keyFile string, browser *http.Client) {
	t.Helper()
	key, keyErr := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	template := &x509.Certificate{IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, NotAfter: time.Now().Add(time.Hour)}
	cert, certErr := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	private, privateErr := x509.MarshalPKCS8PrivateKey(key)
	certPEM := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: cert})
	certFile, keyFile = filepath.Join(t.TempDir(), "cert.pem"), filepath.Join(t.TempDir(), "key.pem")
	err := errors.Join(keyErr, certErr, privateErr, os.WriteFile(certFile, certPEM, 0o600),
		os.WriteFile(keyFile, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private}), 0o600))
	if err != nil {
		t.Fatal(err)
	}
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(certPEM)
	jar, _ := cookiejar.New(nil)
	transport := &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}, ForceAttemptHTTP2: true}
	return certFile, keyFile, &http.Client{Jar: jar, Transport: transport, Timeout: time.Minute}
}

// teachOverTLS signs in at an https address, starts a class, and follows it.
func teachOverTLS(t *testing.T, browser *http.Client, origin string) {
	t.Helper()
	browser.CheckRedirect = func(next *http.Request, _ []*http.Request) error {
		if cookies := next.Response.Cookies(); len(cookies) == 0 || !cookies[0].Secure {
			t.Errorf("signing in sets the cookies %v, want a Secure one", cookies)
		}
		return nil
	}
	wantStatus(t, browser, origin+"/profile/teacher?key="+teacherKey, http.StatusOK)
	send := func(method, path, body string) io.Reader {
		t.Helper()
		request, _ := http.NewRequestWithContext(t.Context(), method, origin+path, strings.NewReader(body))
		request.Header.Set("Origin", origin)
		response, err := browser.Do(request) //nolint:bodyclose // closed as the test ends
		if err != nil || response.StatusCode >= http.StatusBadRequest {
			t.Fatalf("%s: %v, %v", path, response, err)
		}
		t.Cleanup(func() { _ = response.Body.Close() })
		return response.Body
	}
	ask := func(method, path, body string) string {
		t.Helper()
		text, _ := io.ReadAll(send(method, path, body))
		return string(text)
	}
	run := fromJSON[apiRun](t, ask(http.MethodPost, "/api/runs", `{"method": "queens", "n": 4}`))
	code := fromJSON[struct{ Code string }](t, ask(http.MethodPost, "/api/classes", `{"run": "`+run.ID+`"}`)).Code
	if !strings.Contains(ask(http.MethodGet, "/classes/"+code, ""), origin) {
		t.Errorf("students are not sent to %s", origin)
	}
	events := bufio.NewReader(send(http.MethodGet, "/api/classes/"+code+"/events", ""))
	ask(http.MethodPost, "/api/classes/"+code+"/step", `{"step": 2}`)
	for line := ""; !strings.Contains(line, `"step":2`); {
		var err error
		if line, err = events.ReadString('\n'); err != nil {
			t.Fatal("the move never reached a follower:", err)
		}
	}
}

func TestServeOverTLS(t *testing.T) {
	t.Parallel()
	cert, key, browser := selfSigned(t)
	s := serve(t, newDatabase(t), append([]string{"--tls-cert", cert, "--tls-key", key}, classroomFlags...)...)
	teachOverTLS(t, browser, s.URL)

	for want, args := range map[string][]string{
		"go together":                   {"--tls-cert", cert},
		"a PEM certificate and its key": {"--tls-cert", key, "--tls-key", cert},
	} {
		got := pencilmark(t, "", append(args, "--db", newDatabase(t), "--addr", "127.0.0.1:0")...)
		if got.status == exitDone || !strings.Contains(got.stderr, want) {
			t.Errorf("%v gave %+v", args, got)
		}
	}
}

func TestTheDocumentedNginxSetUp(t *testing.T) {
	t.Parallel()
	nginx, err := exec.LookPath("nginx")
	if err != nil {
		solvertest.Missing(t, "nginx")
	}
	cert, key, browser := selfSigned(t)
	s, dir, secure, plain := serve(t, newDatabase(t), classroomFlags...), t.TempDir(), freeAddress(t), freeAddress(t)
	var folders strings.Builder
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		fmt.Fprintf(&folders, " %s_temp_path %q;", kind, filepath.Join(dir, kind))
	}
	config := documentedNginx(t, map[string]string{
		"listen 443 ssl;":     "listen " + secure + " ssl; listen " + plain + ";",
		"/etc/ssl/sudoku.crt": cert,
		"/etc/ssl/sudoku.key": key,
		"127.0.0.1:8981":      s.Addr,
		"http {":              "http {" + folders.String(),
	})
	if err := os.WriteFile(filepath.Join(dir, "nginx.conf"), []byte(config), 0o600); err != nil {
		t.Fatal(err)
	}
	proxy := exec.CommandContext(t.Context(), nginx, "-p", dir, "-c", "nginx.conf", "-g", "daemon off; master_process off; pid nginx.pid; error_log stderr;")
	proxy.Stderr = t.Output()
	if err := proxy.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = proxy.Wait() })
	waitForListener(t, plain)

	teachOverTLS(t, browser, "https://"+secure)
	wantStatus(t, http.DefaultClient, "http://"+plain+"/profile/teacher?key="+teacherKey, http.StatusForbidden)
	wantStatus(t, http.DefaultClient, "http://"+plain+"/join", http.StatusOK)
}

// documentedNginx returns the manual's configuration, with some texts replaced.
func documentedNginx(t *testing.T, replacements map[string]string) string {
	t.Helper()
	manual, err := os.ReadFile("../../docs/server.md")
	if err != nil {
		t.Fatal(err)
	}
	_, config, _ := strings.Cut(string(manual), "```nginx\n")
	config, _, _ = strings.Cut(config, "```")
	for old, text := range replacements {
		if strings.Count(config, old) != 1 {
			t.Fatalf("the manual's nginx.conf should hold %q once", old)
		}
		config = strings.Replace(config, old, text, 1)
	}
	return config
}

func freeAddress(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().String()
}

func waitForListener(t *testing.T, address string) {
	t.Helper()
	for start := time.Now(); time.Since(start) < 30*time.Second; time.Sleep(20 * time.Millisecond) {
		if conn, err := net.Dial("tcp", address); err == nil {
			_ = conn.Close()
			return
		}
	}
	t.Fatal("nothing listens on", address)
}
