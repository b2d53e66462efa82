package game

import "math/big"

// TowerPar returns the Frame–Stewart number of moves for a tower of any size,
// which is 2^disks − 1 on three rods. It panics with fewer than [MinRods] rods.
func TowerPar(disks, rods int) *big.Int {
	if rods < MinRods {
		panic("game: a tower needs at least three rods")
	}
	// Each further disk adds a power of two, and 2^t is added C(t+rods−3, t) times.
	par := new(big.Int)
	for t, repeats := 0, 1; disks > 0; t++ {
		added := min(repeats, disks)
		par.Add(par, new(big.Int).Lsh(big.NewInt(int64(added)), uint(t)))
		disks -= added
		repeats = repeats * (t + rods - 2) / (t + 1)
	}
	return par
}
