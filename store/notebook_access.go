package store

// notebookVisible is the condition under which the profile :who may read a
// notebook. Whoever may read one must also be able to read its runs, which the
// view notebook_runs lists. Only its owner may change it or see its versions.
// Its query also needs [heldShares].
const notebookVisible = `notebooks.deleted_at IS NULL AND (notebooks.owner_id = :who OR ` + notebookLent + `)`
