package store

import (
	"errors"
	"fmt"
)

// Code says what kind of fault an [Error] is.
type Code int

// The kinds of fault.
const (
	Invalid     Code = iota + 1 // the input is wrong
	NotFound                    // it does not exist, or this profile may not see it
	Forbidden                   // this profile may see it but not do that
	Conflict                    // it changed meanwhile, or something still needs it
	TooLarge                    // past a limit on size
	TooMany                     // past a limit on rate or number
	Unavailable                 // the disk or the database cannot do it now
	Damaged                     // what was saved cannot be read
)

// Error is a fault that a person can be told about. Any other error is logged
// and shown as "internal".
type Error struct {
	Code    Code
	Message string // a sentence for a person
}

func (e *Error) Error() string { return e.Message }

// Errorf returns an [*Error].
func Errorf(code Code, format string, args ...any) error {
	return &Error{code, fmt.Sprintf(format, args...)}
}

// CodeOf returns the code of an [*Error], and 0 for any other error.
func CodeOf(err error) Code {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Code
	}
	return 0
}
