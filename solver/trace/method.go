package trace

// Method is a way of solving.
type Method string

// The methods. The first two reason; the other four search.
const (
	Intuitive       Method = "intuitive"
	Candidates      Method = "candidates"
	Recursive       Method = "backtrack"
	BacktrackLists  Method = "backtrack-lists"
	BacktrackFewest Method = "backtrack-fewest"
	Queens          Method = "queens"
)

// IsSearch reports whether the method is one of the four searches.
func (m Method) IsSearch() bool {
	return m == Recursive || m == BacktrackLists || m == BacktrackFewest || m == Queens
}
