package check

import "strings"

// The reader needs none of these words. They settle what structure cannot, such as
// whether “C A” is a move to C, or a program that has its two rods the wrong way round.
var (
	beforeSource = setOf("from source src origin start von vom van de del desde du depuis da dal dalla fra från z ze с со из от з із від από من از 从 從 由 từ dari จาก")
	beforeTarget = setOf("to onto into on target dest destination dst goal nach zu zum zur auf naar a al hacia hasta à au vers sur para alla su til till na на в к до στο إلى الى به 到 至 向 往 sang đến ke ไป ไปยัง")
	afterSource  = setOf("から より से থেকে 에서 dan den ten tan ról ről")
	afterTarget  = setOf("へ に まで पर को तक में 로 으로 ya ye ra re")
	beforeDisk   = setOf("disk disc ring plate disco disque scheibe schijf krążek dysk диск кольцо ディスク 盤 盘 子 원반 원판 डिस्क القرص قرص đĩa cakram")

	smallestDisk = setOf("top topmost smallest")

	backwards = setOf("left l counterclockwise anticlockwise counter anti ccw back backward backwards")
	forwards  = setOf("right r clockwise cw forward forwards")

	// rodPlaces holds the names that belong to the first, the middle and the last of three rods.
	rodPlaces = []map[string]bool{
		setOf("left first one source src start origin beg begin initial 左 甲"),
		setOf("middle mid centre center second two spare aux auxiliary helper temp tmp temporary via buffer intermediate 中 乙"),
		setOf("right third three last target dest destination dst goal end finish final 右 丙"),
	}
)

func setOf(list string) map[string]bool {
	set := map[string]bool{}
	for _, key := range strings.Fields(list) {
		set[key] = true
	}
	return set
}

// placeOf returns the rod, from 1 to 3, that a name such as “left peg” suggests, or 0.
func placeOf(name string) int {
	for key := range strings.FieldsSeq(name) {
		for i, names := range rodPlaces {
			if names[key] {
				return i + 1
			}
		}
	}
	return 0
}

// A role is what the words around a rod make of it.
type role int

const (
	source role = 1
	target role = -1
)

func roleBy(key string, sources, targets map[string]bool) role {
	switch {
	case sources[key]:
		return source
	case targets[key]:
		return target
	}
	return 0
}

// roleOf looks at the words beside a rod, the nearest first.
func roleOf(before, after []word) role {
	for _, w := range after[:min(len(after), 2)] {
		if r := roleBy(w.key, afterSource, afterTarget); r != 0 {
			return r
		}
	}
	for i := len(before) - 1; i >= max(len(before)-4, 0) && before[i].kind != number; i-- {
		if r := roleBy(before[i].key, beforeSource, beforeTarget); r != 0 && (before[i].kind != letter || before[i].text == "a") {
			return r
		}
	}
	return 0
}

func arrowIn(gap string) int {
	if strings.ContainsAny(gap, "<←⇐⟵⬅") == strings.ContainsAny(gap, ">→⇒⟶⟹➔➜➡↦⇨▶►") {
		return 0
	}
	if strings.ContainsAny(gap, "<←⇐⟵⬅") {
		return -2
	}
	return 2
}

// direction says how firmly a line marks a move from its i-th word to its later j-th: up to 2, or down to −2 for the other way.
func direction(line []word, i, j int) int {
	for k := i + 1; k <= j && j-i <= 3 && (k == j || line[k].kind == plain); k++ {
		if arrow := arrowIn(line[k].gap); arrow != 0 {
			return arrow
		}
	}
	first, second := roleOf(line[:i], line[i+1:j]), roleOf(line[i+1:j], line[j+1:])
	if first == target && second == 0 { // as in “steps to take: A C”
		return 0
	}
	return int(first - second)
}
