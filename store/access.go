package store

// ProfileID names whoever owns a thing, or asks for it.
type ProfileID int64

// The profiles that every database has.
const (
	Owner  ProfileID = 1 // the one person of personal mode, and the classroom's teacher
	Course ProfileID = 2 // owns the lessons' runs, which everyone may read
)

// Nobody is a visitor with no profile yet, who owns nothing.
const Nobody ProfileID = 0

// IsStudent reports whether a profile is one that quotas apply to.
func (id ProfileID) IsStudent() bool { return id > Course }

// runVisible is the condition under which the profile :who may read a run.
// Its query also needs [heldShares].
//
// These conditions compare with +:who. Given a bare parameter of 0 or 1, as the
// owner is, SQLite plans the statement afresh each time that it runs.
const runVisible = `runs.deleted_at IS NULL AND (runs.owner_id IN (:who, 2) OR ` + runLent + ` OR ` + runHandedIn + `)`

// notebookVisible is the condition under which the profile :who may read a
// notebook. Whoever may read one must also be able to read its runs, which the
// view notebook_runs lists. Only its owner may change it or see its versions.
// Its query also needs [heldShares].
const notebookVisible = `notebooks.deleted_at IS NULL AND (notebooks.owner_id = +:who OR ` + notebookLent + `)`
