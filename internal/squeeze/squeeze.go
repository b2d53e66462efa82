// Package squeeze writes gzip that is about 3% smaller than compress/gzip's best. On
// plain http a browser takes nothing better, and a first load has a budget.
//
// It takes the cheapest way through all the repeats in a text, at the prices
// that the last way would give each code, as Zopfli does.
package squeeze

import (
	"io"
	"math"
	"math/bits"
	"slices"

	"github.com/andybalholm/brotli/flate"
	"github.com/andybalholm/brotli/matchfinder"
)

// The first three are DEFLATE's own.
const (
	shortest = 3
	longest  = 258
	window   = 1 << 15
	tries    = 512 // earlier places to compare each with
	rounds   = 4
)

// NewWriter returns a gzip writer.
func NewWriter(w io.Writer) io.WriteCloser {
	return &matchfinder.Writer{Dest: w, Encoder: flate.NewGZIPEncoder(), BlockSize: 1 << 16, MatchFinder: finder{}}
}

// A step is a repeat of earlier text or, with no distance, one byte as it is.
type step struct{ length, distance int }

type finder struct{}

func (finder) Reset() {}

func (finder) FindMatches(matches []matchfinder.Match, text []byte) []matchfinder.Match {
	repeats := findRepeats(text)
	var way []step
	for range rounds {
		way = cheapestWay(text, repeats, pricesOf(text, way))
	}
	unmatched := 0
	for _, s := range way {
		if s.distance == 0 {
			unmatched++
			continue
		}
		matches = append(matches, matchfinder.Match{Unmatched: unmatched, Length: s.length, Distance: s.distance})
		unmatched = 0
	}
	return append(matches, matchfinder.Match{Unmatched: unmatched})
}

// findRepeats lists for each place the repeats that begin there, each longer and further than the last.
func findRepeats(text []byte) [][]step {
	repeats, places := make([][]step, len(text)), map[[shortest]byte][]int{}
	for i := 0; i+shortest <= len(text); i++ {
		start, best := [shortest]byte(text[i:]), 0
		earlier := places[start]
		for _, place := range slices.Backward(earlier[max(len(earlier)-tries, 0):]) {
			if i-place > window || best == longest {
				break
			}
			length := shortest
			for length < longest && i+length < len(text) && text[place+length] == text[i+length] {
				length++
			}
			if length > best {
				repeats[i], best = append(repeats[i], step{length, i - place}), length
			}
		}
		places[start] = append(earlier, i)
	}
	return repeats
}

func cheapestWay(text []byte, repeats [][]step, p prices) (way []step) {
	cost, last := slices.Repeat([]float64{math.Inf(1)}, len(text)+1), make([]step, len(text)+1)
	cost[0] = 0
	offer := func(from int, s step, price float64) {
		if to := from + s.length; cost[from]+price < cost[to] {
			cost[to], last[to] = cost[from]+price, s
		}
	}
	for i, b := range text {
		offer(i, step{1, 0}, p.symbols[b])
		length := shortest
		for _, repeat := range repeats[i] {
			far, farBits := distanceCode(repeat.distance)
			for ; length <= repeat.length; length++ {
				long, longBits := lengthCode(length)
				offer(i, step{length, repeat.distance}, p.symbols[long]+p.distances[far]+float64(longBits+farBits))
			}
		}
	}
	for i := len(text); i > 0; i -= last[i].length {
		way = append(way, last[i])
	}
	slices.Reverse(way)
	return way
}

// prices are in bits, by code. Bytes and lengths share one alphabet.
type prices struct{ symbols, distances []float64 }

func pricesOf(text []byte, way []step) prices {
	symbols, distances := make([]float64, 286), make([]float64, 30)
	for _, s := range way {
		if s.distance == 0 {
			symbols[text[0]]++
		} else {
			long, _ := lengthCode(s.length)
			far, _ := distanceCode(s.distance)
			symbols[long]++
			distances[far]++
		}
		text = text[s.length:]
	}
	return prices{entropy(symbols), entropy(distances)}
}

// entropy turns counts into bits. An unused code counts as half used, so that it can still be chosen.
func entropy(counts []float64) []float64 {
	total := 0.0
	for _, count := range counts {
		total += max(count, 0.5)
	}
	for i, count := range counts {
		counts[i] = math.Log2(total / max(count, 0.5))
	}
	return counts
}

// lengthCode and distanceCode follow RFC 1951, section 3.2.5.
func lengthCode(length int) (code, extraBits int) {
	if length == longest {
		return 285, 0
	}
	extraBits = max(bits.Len(uint(length-shortest))-3, 0)
	return 257 + 4*extraBits + (length-shortest)>>extraBits, extraBits
}

func distanceCode(distance int) (code, extraBits int) {
	extraBits = max(bits.Len(uint(distance-1))-2, 0)
	return 2*extraBits + (distance-1)>>extraBits, extraBits
}
