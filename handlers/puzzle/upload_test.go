package puzzle

import (
	"io"
	"testing"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/storetest"
)

func TestAFewStudentsCannotKeepAllTheUploadSpace(t *testing.T) {
	t.Parallel()
	st := storetest.New(t)
	var all uploads
	defer all.removeAll()
	send := func(owner store.ProfileID, room int64) error {
		u, err := all.add(owner, room)
		if err == nil {
			u.file, err = st.Scratch(func(io.Writer) error { return nil })
		}
		return err
	}
	var refused int
	for i := range 6 * maxUploadsEach {
		if store.CodeOf(send(store.ProfileID(10+i/maxUploadsEach), maxCollectionBytes)) == store.TooMany {
			refused++
		}
	}
	if refused == 0 {
		t.Fatal("six students did not fill the space")
	}
	for _, owner := range []store.ProfileID{store.Owner, 20, 21, 22, 23, 24} {
		if err := send(owner, maxCollectionBytes); err != nil {
			t.Errorf("profile %d: %v", owner, err)
		}
	}
	if held := len(all.held) - 1; held*maxCollectionBytes > maxUploadsBytes {
		t.Errorf("the students hold %d full uploads", held)
	}
}
