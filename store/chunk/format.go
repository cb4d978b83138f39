package chunk

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"sync"

	"github.com/klauspost/compress/zstd"
)

const (
	magic      = "PMCK"
	version    = 2
	headerSize = len(magic) + 1 + 4
	chunkBytes = 1 << 17 // of moves, after which no further step starts
	maxPayload = 1 << 19 // twice what the largest state and its moves need
)

// Steps is the most steps that a chunk holds.
const Steps = 1 << 14

// ErrDamaged is in the chain of every error about bytes that are not a sound chunk.
var ErrDamaged = errors.New("the saved trace is damaged")

func damaged(cause error) error { return fmt.Errorf("%w: %w", ErrDamaged, cause) }

// The coders are pooled, so that an idle server gives their memory back.
var (
	encoders = sync.Pool{New: func() any {
		return must(zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithEncoderCRC(false), zstd.WithWindowSize(chunkBytes)))
	}}
	decoders = sync.Pool{New: func() any {
		return must(zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(maxPayload)))
	}}
)

// must is for calls that no input can make fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func checksum(data []byte) uint32 { return crc32.Checksum(data, crc32.MakeTable(crc32.Castagnoli)) }

func pack(state, moves []byte) []byte {
	return seal(compress(slices.Concat(binary.AppendUvarint(nil, uint64(len(state))), state, moves)))
}

func compress(payload []byte) []byte {
	encoder := encoders.Get().(*zstd.Encoder)
	defer encoders.Put(encoder)
	return encoder.EncodeAll(payload, nil)
}

// seal puts the header before a zstd frame.
func seal(frame []byte) []byte {
	return append(binary.LittleEndian.AppendUint32(append([]byte(magic), version), checksum(frame)), frame...)
}

func unpack(data []byte) (state, moves []byte, err error) {
	if len(data) < headerSize || !bytes.HasPrefix(data, []byte(magic)) || data[len(magic)] == 0 {
		return nil, nil, damaged(errors.New("a chunk has no header"))
	}
	if v := data[len(magic)]; v > version {
		return nil, nil, fmt.Errorf("the trace was saved in format %d by a newer Pencilmark, and this one reads up to format %d", v, version)
	}
	frame := data[headerSize:]
	if binary.LittleEndian.Uint32(data[len(magic)+1:]) != checksum(frame) {
		return nil, nil, damaged(errors.New("a chunk does not match its checksum"))
	}
	decoder := decoders.Get().(*zstd.Decoder)
	defer decoders.Put(decoder)
	payload, err := decoder.DecodeAll(frame, nil)
	if err != nil {
		return nil, nil, damaged(fmt.Errorf("a chunk cannot be unpacked: %w", err))
	}
	length, size := binary.Uvarint(payload)
	if size <= 0 || length > uint64(len(payload)-size) {
		return nil, nil, damaged(errors.New("a chunk's state is cut short"))
	}
	return payload[size:][:length], payload[size:][length:], nil
}
