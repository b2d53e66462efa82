package account

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"

	"github.com/hanoi/hanoi/internal/store"
)

// A Form is a change to an account that must not happen twice.
type Form string

// The forms that leave a receipt. Pages ask after the exported ones.
const (
	PasswordForm          Form = "password"
	DeleteForm            Form = "delete"
	SignUpForm            Form = "sign-up"
	joinForm              Form = "join"
	recoverForm           Form = "recover"
	newCodeForm           Form = "new-code"
	resetForm             Form = "reset"
	signOutForm           Form = "sign-out"
	signOutEverywhereForm Form = "sign-out-everywhere"
)

func (f Form) leavesAGuest() bool {
	return f == DeleteForm || f == signOutForm || f == signOutEverywhereForm
}

// A submission is a form with the fields that decide what it does.
type submission struct {
	form   Form
	fields []string
}

func (sent submission) digest(token string) string {
	return keyed(token, fmt.Sprintf("form %q %q", sent.form, sent.fields))
}

// newReceipt is for whoever holds a token once the form has done its work.
func (s *Service) newReceipt(token string, sent submission) *store.Receipt {
	return &store.Receipt{TokenHash: hash(token), Form: string(sent.form), Digest: sent.digest(token), Seed: rand.Text(), MadeAt: s.now().UnixMilli()}
}

// receipt returns a visitor's receipt, which is empty if they have none.
func (s *Service) receipt(ctx context.Context, v *Visitor) (store.Receipt, error) {
	receipt, err := s.store.Receipt(ctx, v.TokenHash, s.ago(store.ReceiptLifetime))
	if errors.Is(err, store.ErrNotFound) {
		return store.Receipt{}, nil
	}
	return receipt, err
}

// JustSent reports whether a form is the last that did something for a visitor, in the last ten minutes.
func (s *Service) JustSent(ctx context.Context, v *Visitor, form Form) (bool, error) {
	receipt, err := s.receipt(ctx, v)
	return receipt.Form == string(form) && form.leavesAGuest() == (v.PlayerID == 0), err
}

// once runs a form's work, unless this browser has just sent the very same. The
// visitor then ends up as the first one left them.
func (s *Service) once(ctx context.Context, v *Visitor, sent submission, work func() error) error {
	if repeats, err := s.repeats(ctx, v, sent); repeats || err != nil {
		return err
	}
	failure := work()
	if failure == nil {
		return nil
	}
	// The other half of a double click may have got there first.
	if repeats, err := s.repeats(ctx, v, sent); repeats || err != nil {
		return err
	}
	return failure
}

// repeatsPerToken bounds the comparisons that fail, each of which could be a guess at a password.
const repeatsPerToken = 10

func (s *Service) repeats(ctx context.Context, v *Visitor, sent submission) (bool, error) {
	latest, err := s.latest(ctx, v)
	if err != nil {
		return false, err
	}
	receipt, err := s.receipt(ctx, &latest)
	if err != nil || receipt.Form != string(sent.form) || sent.form.leavesAGuest() != (latest.PlayerID == 0) {
		return false, err
	}
	throttles := []store.Throttle{{KeyHash: hash("repeat " + v.TokenHash + receipt.Seed), Limit: repeatsPerToken, Window: store.ReceiptLifetime}}
	if wait, err := s.store.Attempt(ctx, s.now().UnixMilli(), throttles); err != nil || wait > 0 {
		return false, err
	}
	if !sameHash(sent.digest(latest.Token), receipt.Digest) {
		return false, nil
	}
	*v = latest
	return true, s.store.Refund(ctx, throttles)
}
