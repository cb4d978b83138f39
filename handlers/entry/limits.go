package entry

import "time"

// GenerateTime is how long a request may look for a puzzle.
const GenerateTime = 30 * time.Second
