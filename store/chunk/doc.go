// Package chunk packs the trace of a search into small pieces, each of which can
// be replayed alone, so that any step is one read away. It is part of the
// Pencilmark application, not of its library, and knows nothing of SQL.
//
// # Format, version 2
//
//	4 bytes  "PMCK"
//	1 byte   the version
//	4 bytes  CRC-32C of all that follows, little-endian
//	the rest one zstd frame, of at most 512 KiB when unpacked:
//	         the length of the state, as an unsigned varint
//	         the state before the first step (see SearchState.MarshalBinary)
//	         the moves of up to 16,384 steps (see solver/trace/search_move.go)
//
// Version 1 has the same moves, after a state that lacks the count of choices.
// [Upgrade] turns it into version 2.
package chunk
