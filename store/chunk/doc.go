// Package chunk packs the trace of a search into small pieces, each of which can
// be replayed alone, so that any step is one read away. It is part of the
// Pencilmark application, not of its library, and knows nothing of SQL.
//
// # Format, version 1
//
//	4 bytes  "PMCK"
//	1 byte   the version
//	4 bytes  CRC-32C of all that follows, little-endian
//	the rest one zstd frame, of at most 128 KiB when unpacked:
//	         the length of the state, as an unsigned varint
//	         the state before the first step (see SearchState.MarshalBinary)
//	         the moves of up to 16,384 steps
//
// A move is one byte:
//
//	0        backtrack
//	1 to 32  guess that digit, or that column
//	33       solution
//	34       exhausted
//	128+c    not a step: the next move is the first in cell c, 0 to 80
//
// Only backtrack-fewest names cells, and only when the cell is not the one last
// entered at that depth; at the start, those are the empty cells in reading order.
package chunk
