package puzzle

import (
	"context"
	"crypto/rand"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
)

// The limits on collections that wait on disk between their preview and their report.
const (
	maxCollectionBytes = 64 << 20
	maxUploadsEach     = 3
	maxUploadsBytes    = 1 << 30
	uploadLife         = 30 * time.Minute
)

// upload is a collection in a scratch file, and what has come of importing it.
type upload struct {
	id, name string
	owner    store.ProfileID
	size     int64
	room     int64 // its share of maxUploadsBytes
	expiry   *time.Timer

	mu    sync.Mutex
	file  *store.Scratch // nil until it has arrived
	state importState
}

// importState is zero until the import starts.
type importState struct {
	store.ImportReport
	tags  []string
	stop  context.CancelFunc
	ended bool
	err   error
}

func (u *upload) path() string { return "/puzzles/import/" + u.id }

func (u *upload) open() io.Reader { return io.NewSectionReader(u.file, 0, u.size) }

func (u *upload) change(edit func(*importState)) {
	u.mu.Lock()
	defer u.mu.Unlock()
	edit(&u.state)
}

func (u *upload) current() importState {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.state
}

func (u *upload) importing() bool {
	state := u.current()
	return state.stop != nil && !state.ended
}

// atRest reports whether the file has arrived, and is not being imported.
func (u *upload) atRest() bool {
	u.mu.Lock()
	arrived := u.file != nil
	u.mu.Unlock()
	return arrived && !u.importing()
}

// uploads is all that a server holds, oldest first.
type uploads struct {
	mu   sync.Mutex
	held []*upload
}

// add makes an empty upload with room for so many bytes. An owner's oldest makes way.
func (all *uploads) add(owner store.ProfileID, room int64) (*upload, error) {
	all.mu.Lock()
	defer all.mu.Unlock()
	own := slices.DeleteFunc(slices.Clone(all.held), func(u *upload) bool { return u.owner != owner })
	if len(own) >= maxUploadsEach {
		idle := slices.IndexFunc(own, func(u *upload) bool { return !u.importing() })
		if idle < 0 {
			return nil, store.Errorf(store.TooMany, "You have %d imports going on, which is the limit: wait for one to end.", maxUploadsEach)
		}
		all.discard(own[idle])
	}
	room = max(room, 1<<20) // which also bounds the number of open files
	if owner != store.Owner && !all.makeRoom(owner, room) {
		return nil, store.Errorf(store.TooMany, "The server holds its limit of %s of uploads, and you have your share: try again in a few minutes.", web.SizeWords(maxUploadsBytes))
	}
	u := &upload{id: rand.Text(), owner: owner, room: room}
	u.expiry = time.AfterFunc(uploadLife, func() {
		if !u.importing() { // its end starts the timer again
			all.remove(u)
		}
	})
	all.held = append(all.held, u)
	return u, nil
}

// makeRoom finds room for a student's upload. While there is too little, whoever holds the most loses
// their oldest that is at rest, provided that they hold more than the student would. The teacher's do not count.
func (all *uploads) makeRoom(owner store.ProfileID, room int64) bool {
	for {
		taken, holds := room, map[store.ProfileID]int64{owner: room}
		for _, u := range all.held {
			if u.owner != store.Owner {
				taken += u.room
				holds[u.owner] += u.room
			}
		}
		if taken <= maxUploadsBytes {
			return true
		}
		var loser *upload
		most := holds[owner]
		for _, u := range all.held {
			if holds[u.owner] > most && u.atRest() {
				loser, most = u, holds[u.owner]
			}
		}
		if loser == nil {
			return false
		}
		all.discard(loser)
	}
}

func (all *uploads) find(owner store.ProfileID, id string) (*upload, error) {
	all.mu.Lock()
	defer all.mu.Unlock()
	for _, u := range all.held {
		if u.id == id && u.owner == owner {
			return u, nil
		}
	}
	return nil, store.Errorf(store.NotFound, "That upload is no longer held: one is kept for %.0f minutes, less if others need the room, and not past a restart. "+
		"What it had imported is saved, and importing the file again adds only the rest.", uploadLife.Minutes())
}

func (all *uploads) remove(u *upload) {
	all.mu.Lock()
	defer all.mu.Unlock()
	all.discard(u)
}

func (all *uploads) removeAll() {
	all.mu.Lock()
	defer all.mu.Unlock()
	for len(all.held) > 0 {
		all.discard(all.held[0])
	}
}

func (all *uploads) discard(u *upload) {
	all.held = slices.DeleteFunc(all.held, func(other *upload) bool { return other == u })
	u.expiry.Stop()
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.file != nil {
		_ = u.file.Close()
	}
}
