package squeeze

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"testing"
)

func pack(t *testing.T, packer func(io.Writer) io.WriteCloser, text []byte) *bytes.Buffer {
	t.Helper()
	var packed bytes.Buffer
	w := packer(&packed)
	_, err := w.Write(text)
	if err := errors.Join(err, w.Close()); err != nil {
		t.Fatal(err)
	}
	return &packed
}

func FuzzUnpacksToTheSameText(f *testing.F) {
	for _, seed := range []string{"", "a", "abc", "abcabcabd"} {
		f.Add([]byte(seed))
	}
	f.Add(bytes.Repeat([]byte("rod "), 17_000)) // more than one block
	f.Fuzz(func(t *testing.T, text []byte) {
		reader, err := gzip.NewReader(pack(t, NewWriter, text))
		if err != nil {
			t.Fatal(err)
		}
		if got, err := io.ReadAll(reader); err != nil || !bytes.Equal(got, text) {
			t.Fatalf("got %d bytes of %d, %v", len(got), len(text), err)
		}
	})
}

func TestAScriptIsSmallerThanWithTheStandardLibrary(t *testing.T) {
	text, err := os.ReadFile("../../static/vendor/htmx.js")
	if err != nil {
		t.Fatal(err)
	}
	standard := pack(t, func(w io.Writer) io.WriteCloser {
		best, _ := gzip.NewWriterLevel(w, gzip.BestCompression) // fails only for a bad level
		return best
	}, text).Len()
	if ours := pack(t, NewWriter, text).Len(); ours > standard*97/100 {
		t.Errorf("%d bytes, against %d", ours, standard)
	} else {
		t.Logf("%d bytes, against %d", ours, standard)
	}
}
