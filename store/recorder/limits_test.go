package recorder

import (
	"testing"

	"github.com/pencilmark/pencilmark/store"
)

func TestAFewStudentsCannotTakeEveryPlace(t *testing.T) {
	t.Parallel()
	r := New(nil, DefaultMaxSteps)
	r.Limit(Limits{Running: 4, RunningCells: 100})
	takeAll := func(owner store.ProfileID) (taken int) {
		for ; ; taken++ {
			if _, err := r.admit(owner, true); err != nil {
				return taken
			}
		}
	}
	for student := range store.ProfileID(100) {
		if taken := takeAll(10 + student); taken < busyShare || student == 0 && taken != 100 {
			t.Fatalf("student %d got %d places", student, taken)
		}
	}
	if taken := takeAll(store.Owner); taken < keptForTeacher {
		t.Errorf("the teacher got %d places", taken)
	}
}
