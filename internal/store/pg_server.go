package store

import (
	"context"
	"errors"
	"fmt"
)

// The PostgreSQL servers that would start well and then fail requests.
var (
	ErrPooled  = errors.New("it is behind a pooler in transaction or statement mode, which loses prepared statements and locks")
	ErrNotUTF8 = errors.New("its encoding is not UTF-8")
)

func (s *Store) checkServer(ctx context.Context) error {
	var encoding string
	if err := s.writer.db.GetContext(ctx, &encoding, `SHOW server_encoding`); err != nil {
		return err
	}
	if encoding != "UTF8" {
		return fmt.Errorf("%w but %s", ErrNotUTF8, encoding)
	}
	return s.checkOwnBackends(ctx)
}

// checkOwnBackends has two connections take turns. Each must keep one server process to itself,
// where a pooler would hand one process to both, or several to one.
func (s *Store) checkOwnBackends(ctx context.Context) error {
	first, err := s.writer.db.Connx(ctx)
	if err != nil {
		return err
	}
	defer first.Close()
	second, err := s.writer.db.Connx(ctx)
	if err != nil {
		return err
	}
	defer second.Close()

	const ask = `SELECT pg_backend_pid()`
	var own, other, ownAgain int
	for range 5 {
		if err := errors.Join(first.GetContext(ctx, &own, ask), first.GetContext(ctx, &ownAgain, ask), second.GetContext(ctx, &other, ask)); err != nil {
			return err
		}
		if own != ownAgain || own == other {
			return ErrPooled
		}
	}
	return nil
}
