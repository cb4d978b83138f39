package store

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Scratch is a file that lasts until it is closed. It lies beside the database,
// since the system's temporary folder may be held in memory.
type Scratch struct {
	file *os.File
	size int64
}

// Scratch returns a file with whatever fill writes.
func (s *Store) Scratch(fill func(io.Writer) error) (*Scratch, error) {
	file, err := os.CreateTemp(filepath.Dir(s.path), filepath.Base(s.path)+"-scratch-")
	if err != nil {
		return nil, unwritable(s.path)
	}
	return keepScratch(file, fill)
}

// ScratchBackup returns a file that holds a [Store.Backup].
func (s *Store) ScratchBackup(ctx context.Context) (*Scratch, error) {
	process, err := s.alive.hold()
	if err != nil {
		return nil, err
	}
	path := s.path + "-scratch-" + process + "-" + newID()
	if err := s.Backup(ctx, path); err != nil {
		return nil, err
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, errors.Join(err, os.Remove(path))
	}
	return keepScratch(file, func(io.Writer) error { return nil })
}

func keepScratch(file *os.File, fill func(io.Writer) error) (*Scratch, error) {
	_ = os.Remove(file.Name()) // where the system allows it, so that not even a crash leaves the file
	scratch := &Scratch{file: file}
	err := fill(file)
	if err == nil {
		scratch.size, err = file.Seek(0, io.SeekEnd)
	}
	if err == nil {
		return scratch, nil
	}
	_ = scratch.Close()
	if disk, ok := errors.AsType[*fs.PathError](err); ok && disk.Path == file.Name() {
		err = diskFailing(disk.Err)
	}
	return nil, err
}

// Size returns the file's length.
func (f *Scratch) Size() int64 { return f.size }

// ReadAt may be called by several readers at once.
func (f *Scratch) ReadAt(p []byte, at int64) (int, error) { return f.file.ReadAt(p, at) }

// Close removes the file.
func (f *Scratch) Close() error {
	defer os.Remove(f.file.Name())
	return f.file.Close()
}
