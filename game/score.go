package game

// The terms of [Score].
const (
	BaseScore     = 10_000
	ExtraMoveCost = 10
	MinScore      = 1
	MaxScore      = 99_999
)

// Score returns the points for a win: [BaseScore], less one for each whole
// second and [ExtraMoveCost] for each move over par.
func Score(moves, par int, ms int64) int {
	points := BaseScore - ms/1000 - ExtraMoveCost*int64(moves-par)
	return int(min(max(points, MinScore), MaxScore))
}

// Stars returns three at par, two within one and a half times par, otherwise one.
func Stars(moves, par int) int {
	switch {
	case moves <= par:
		return 3
	case moves <= par+par/2:
		return 2
	default:
		return 1
	}
}
