package check

import (
	"cmp"
	"slices"
	"strings"
)

// The reader needs none of these words. They settle what structure cannot, such as
// whether “C A” is a move to C, or a program that has its two rods the wrong way round.
var (
	beforeSource = setOf("from source src origin start origen origem origine départ depart quelle von vom van de del desde du depuis da dal dalla fra från z ze с со из от з із від από من از 从 從 由 từ dari จาก")
	beforeTarget = setOf("to onto into on target dest destination dst goal destino arrivée arrivee ziel nach zu zum zur auf naar a al hacia hasta à au vers sur para pra pro ao alla su til till na на в к до στο إلى الى به 到 至 向 往 sang đến ke ไป ไปยัง")
	afterSource  = setOf("から より से থেকে 에서 dan den ten tan ról ről")
	afterTarget  = setOf("へ に まで पर को तक में 로 으로 ya ye ra re")
	beforeEither = setOf("do") // “from” in Portuguese, “to” in Polish
	beforeDisk   = setOf("disk disc ring plate disco disque scheibe schijf krążek dysk диск кольцо ディスク 盤 盘 子 원반 원판 डिस्क القرص قرص đĩa cakram")

	smallestDisk = setOf("top topmost smallest")
	one          = setOf("one uno um un eins один واحد एक")

	backwards = setOf("left l counterclockwise anticlockwise counter anti ccw back backward backwards")
	forwards  = setOf("right r clockwise cw forward forwards")

	// These name the first, a middle and the last rod: by its part in the game, or by where it stands among three.
	rodParts = []map[string]bool{
		setOf("source src origin start beg begin initial origen origem origine inicio início inicial fuente fonte départ depart début " +
			"quelle anfang источник начальный исходный المصدر البداية स्रोत 源 始 スタート"),
		setOf("spare aux auxiliary helper temp tmp temporary via buffer intermediate auxiliar auxiliaire intermedio intermediário " +
			"temporal hilf hilfe hilfs ablage вспомогательный промежуточный المساعد الوسيط सहायक 辅 輔 補"),
		setOf("target dest destination dst goal end finish final destino meta fin fim arrivée arrivee cible " +
			"ziel ende цель конечный целевой الهدف الوجهة लक्ष्य गंतव्य 标 標 ゴール"),
	}
	rodSides = []map[string]bool{
		setOf("left first one izquierda izquierdo esquerda esquerdo gauche links левый اليسار الأيسر बायाँ बाएँ 左 甲"),
		setOf("middle mid centre center second two centro medio meio milieu mitte средний الوسط الأوسط बीच मध्य 中 乙"),
		setOf("right third three last derecha derecho direita direito droite rechts правый اليمين الأيمن दायाँ दाएँ 右 丙"),
	}
	// gluedParts name a rod only before a noun, as in “toPole”.
	gluedParts = []map[string]bool{setOf("from"), setOf("with using other"), setOf("to")}
	rodNouns   = strings.Fields("rod peg pole post tower stack stab turm")
)

func setOf(list string) map[string]bool {
	set := map[string]bool{}
	for _, key := range strings.Fields(list) {
		set[key] = true
	}
	return set
}

func isDirection(key string) bool { return beforeSource[key] || beforeTarget[key] }

// placeOf returns the rod, from 1 to 3, that a name such as “left peg” suggests, or 0.
func placeOf(name string) int { return cmp.Or(placeAmong(rodSides, name), placeAmong(rodParts, name)) }

func placeAmong(places []map[string]bool, name string) int {
	for key := range strings.FieldsSeq(name) {
		stem := key
		for _, noun := range rodNouns {
			stem = strings.TrimSuffix(stem, noun)
		}
		for i, names := range places {
			if names[stem] || stem != key && gluedParts[i][stem] {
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
	isEither := func(w word) bool { return beforeEither[w.key] }
	if first == 0 && slices.ContainsFunc(line[max(i-2, 0):i], isEither) {
		first = -second
	} else if second == 0 && slices.ContainsFunc(line[i+1:j], isEither) {
		second = -first
	}
	if first == target && second == 0 { // as in “steps to take: A C”
		return 0
	}
	return int(first - second)
}
