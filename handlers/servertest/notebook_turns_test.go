package servertest

import (
	"net/http"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/pencilmark/pencilmark/handlers/cells"
)

func TestLargeNotebooksQueueAndHoldUpNoSmallOne(t *testing.T) {
	a := newApp(t)
	large := strings.Repeat("a", cells.LargeNotebook+1)
	var begun atomic.Int64
	var readers sync.WaitGroup
	release := make(chan struct{})
	finish := sync.OnceFunc(func() {
		close(release)
		readers.Wait()
	})
	defer finish()
	var refused atomic.Bool
	for range cells.LargeWaitingAtOnce + 1 {
		readers.Go(func() {
			_, err := cells.InTurn(large, func(string) (bool, error) {
				begun.Add(1)
				<-release
				return true, nil
			})
			if err != nil {
				refused.Store(true)
			}
		})
	}
	for !refused.Load() || begun.Load() == 0 {
		runtime.Gosched()
	}

	a.postNotebook("# Small\n")
	a.postJSON("/api/notebooks", object{"source": large}).want(http.StatusTooManyRequests, "limit of 64 large notebooks")
	if n := begun.Load(); n != cells.LargeParsedAtOnce {
		t.Errorf("%d large notebooks are being parsed at once", n)
	}
	finish()
	a.postNotebook(large)
}
