package class

import (
	"log/slog"
	"sync"

	"github.com/pencilmark/pencilmark/store"
)

// backlog is how many events a follower may fall behind before it skips to the latest.
const backlog = 32

// hub sends each class's events to its followers. An event is drawn once, and
// they all share its bytes.
type hub struct {
	draw func(code string) ([]byte, error) // the event for a class as it stands now

	mu    sync.Mutex
	rooms map[string]*room
}

// room is a class that is being followed or announced to.
type room struct {
	users int // guarded by the hub

	mu        sync.Mutex // held while drawing, so that events keep their order
	latest    []byte
	followers map[*follower]bool
}

type follower struct {
	profile store.ProfileID
	events  chan []byte // closed when the follower is dismissed
}

// enter returns a class's room, which lasts until everyone has left.
func (h *hub) enter(code string) (r *room, leave func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	r = h.rooms[code]
	if r == nil {
		r = &room{followers: map[*follower]bool{}}
		h.rooms[code] = r
	}
	r.users++
	return r, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		r.users--
		if r.users == 0 {
			delete(h.rooms, code)
		}
	}
}

// inRoom runs do with a class's room to itself.
func (h *hub) inRoom(code string, do func(*room)) {
	r, leave := h.enter(code)
	defer leave()
	r.mu.Lock()
	defer r.mu.Unlock()
	do(r)
}

// follow passes a class's events to read, the present one first, until read returns.
func (h *hub) follow(code string, profile store.ProfileID, read func(<-chan []byte) error) (err error) {
	_, leave := h.enter(code)
	defer leave()
	f := &follower{profile, make(chan []byte, backlog)}
	h.inRoom(code, func(r *room) {
		if r.latest == nil {
			r.latest, err = h.draw(code)
		}
		f.events <- r.latest
		r.followers[f] = true
	})
	defer h.inRoom(code, func(r *room) { delete(r.followers, f) })
	if err != nil {
		return err
	}
	return read(f.events)
}

// announce tells a class's followers how it stands now. It waits for none of them.
func (h *hub) announce(code string) {
	h.inRoom(code, func(r *room) {
		r.latest = nil
		if len(r.followers) == 0 {
			return
		}
		var err error
		if r.latest, err = h.draw(code); err != nil {
			if store.CodeOf(err) == 0 {
				slog.Error("drawing a class's step", "error", err)
			}
			r.dismiss(everyone) // they come back, and are told what is wrong
		}
		for f := range r.followers {
			f.send(r.latest)
		}
	})
}

func (f *follower) send(event []byte) {
	for full := len(f.events) == backlog; full; {
		select {
		case <-f.events:
		default:
			full = false
		}
	}
	f.events <- event // there is room: only the holder of the room's lock sends
}

func everyone(store.ProfileID) bool { return true }

// dismiss ends the streams of some of a class's followers.
func (h *hub) dismiss(code string, whom func(store.ProfileID) bool) {
	h.inRoom(code, func(r *room) { r.dismiss(whom) })
}

func (r *room) dismiss(whom func(store.ProfileID) bool) {
	for f := range r.followers {
		if whom(f.profile) {
			delete(r.followers, f)
			close(f.events)
		}
	}
}

// following returns how many screens follow a class, and whose they are.
func (h *hub) following(code string) (screens int, profiles map[store.ProfileID]bool) {
	profiles = map[store.ProfileID]bool{}
	h.inRoom(code, func(r *room) {
		screens = len(r.followers)
		for f := range r.followers {
			profiles[f.profile] = true
		}
	})
	return screens, profiles
}
