package store

import (
	"context"
	"time"
)

// ReceiptLifetime is how long a form that is sent again is known for a repeat.
const ReceiptLifetime = 10 * time.Minute

// A Receipt is the latest form that a token's holder sent. The schema says what each field holds.
type Receipt struct {
	TokenHash string `db:"token_hash"`
	Form      string `db:"form"`
	Digest    string `db:"digest"`
	Seed      string `db:"seed"`
	MadeAt    int64  `db:"made_at"`
}

// Receipt returns a token's receipt, if it was made after a moment.
func (s *Store) Receipt(ctx context.Context, tokenHash string, after int64) (r Receipt, err error) {
	err = s.reader.get(ctx, &r, `SELECT token_hash, form, digest, seed, made_at FROM receipts WHERE token_hash = ? AND made_at > ?`, tokenHash, after)
	return r, err
}

func (t *tx) saveReceipt(r *Receipt) error {
	if r == nil {
		return nil
	}
	return t.exec(`
		INSERT INTO receipts (token_hash, form, digest, seed, made_at) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT (token_hash) DO UPDATE
		SET form = excluded.form, digest = excluded.digest, seed = excluded.seed, made_at = excluded.made_at`,
		r.TokenHash, r.Form, r.Digest, r.Seed, r.MadeAt)
}

// sweepReceipts deletes the receipts and retired tokens that nothing reads any more.
func (t *tx) sweepReceipts(now time.Time) (more bool, err error) {
	spent := now.Add(-ReceiptLifetime).UnixMilli()
	for _, table := range []string{"receipts", "retired_tokens"} {
		swept, err := t.count(`DELETE FROM `+table+` WHERE made_at <= ? AND token_hash IN (
			SELECT token_hash FROM `+table+` WHERE made_at <= ?`+oneStep+`)`, spent, spent)
		if err != nil {
			return false, err
		}
		more = more || swept == stepRows
	}
	return more, nil
}
