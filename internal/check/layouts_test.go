package check

import (
	"fmt"
	"math/bits"
	"regexp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/game"
)

// A move is what a program prints, legal or not.
type move struct{ disk, from, to int }

func solution(disks, from, to int) []move {
	if disks == 0 {
		return nil
	}
	spare := 6 - from - to
	return slices.Concat(solution(disks-1, from, spare), []move{{disks, from, to}}, solution(disks-1, spare, to))
}

// A layout is one way in which a program prints its moves.
type layout struct {
	move       string // with the blanks that fill knows
	smallest   string // for disk 1, if that differs
	rods       string // parted by |; A|B|C if empty
	sources    string // the rods as sources, if that differs
	labels     string // of the disks, from the smallest
	head, tail string
	between    string // a line end if empty
	least      int    // the fewest disks that show its structure
}

// nothing stands between moves that run together.
const nothing = "\x00"

var blank = regexp.MustCompile(`\{[^{}" ]+\}`)

func (l layout) namesDisks() bool {
	return strings.Contains(strings.ReplaceAll(l.move, "{drawing}", ""), "{d")
}

func (l layout) print(disks int, moves []move) string {
	or := func(text, otherwise string) string {
		if text == "" {
			return otherwise
		}
		return text
	}
	rods := strings.Split(or(l.rods, "A|B|C"), "|")
	sources := strings.Split(or(l.sources, strings.Join(rods, "|")), "|")
	position := []byte(game.Tower(disks, 1))
	fill := func(pattern string, step int, m move) string {
		return blank.ReplaceAllStringFunc(pattern, func(name string) string {
			stack := func(rod int) string {
				return strings.ReplaceAll(fmt.Sprint(game.Position(position).Stack(rod)), " ", ", ")
			}
			switch name = strings.Trim(name, "{}"); name {
			case "d":
				if l.labels != "" {
					return strings.Split(l.labels, "|")[m.disk-1]
				}
				return fmt.Sprint(m.disk)
			case "d0":
				return fmt.Sprint(m.disk - 1)
			case "dLargestFirst":
				return fmt.Sprint(disks + 1 - m.disk)
			case "from":
				return sources[m.from-1]
			case "to":
				return rods[m.to-1]
			case "via":
				return rods[(8-m.from-m.to)%3]
			case "indent":
				return strings.Repeat("| ", disks-m.disk)
			case "n":
				return fmt.Sprint(disks)
			case "total":
				return fmt.Sprint(len(moves))
			case "ms":
				return fmt.Sprintf("%03d", step*step*37%1000)
			case "1", "2", "3":
				return stack(int(name[0] - '0'))
			case "drawing":
				return drawing(game.Position(position))
			case "th":
				if step%10 > 3 || step%100/10 == 1 {
					return "th"
				}
				return []string{"th", "st", "nd", "rd"}[step%10]
			case "i0":
				return fmt.Sprint(step - 1)
			}
			return fmt.Sprintf("%"+strings.TrimPrefix(name, "i")+"d", step)
		})
	}
	head, lines := fill(l.head, 0, move{}), make([]string, len(moves))
	for i, m := range moves {
		position[m.disk-1] = byte('0' + m.to)
		if lines[i] = fill(l.move, i+1, m); m.disk == 1 && l.smallest != "" {
			lines[i] = fill(l.smallest, i+1, m)
		}
	}
	return head + strings.Join(lines, strings.TrimPrefix(or(l.between, "\n"), nothing)) + fill(l.tail, 0, move{})
}

func drawing(p game.Position) (text string) {
	for level := p.Disks() - 1; level >= 0; level-- {
		for rod := 1; rod <= 3; rod++ {
			disk := "|"
			if stack := p.Stack(rod); level < len(stack) {
				disk = fmt.Sprint("<", stack[level], ">")
			}
			text += fmt.Sprintf("%6s", disk)
		}
		text += "\n"
	}
	return text + "------------------"
}

// nthMove gives a perfect game's moves without holding them all.
func nthMove(n int) move {
	return move{bits.TrailingZeros(uint(n)) + 1, (n&(n-1))%3 + 1, ((n|(n-1))+1)%3 + 1}
}

const oneToThree, sides = "1|2|3", "left|middle|right"

var layouts = map[string]layout{
	"a sentence":              {move: "Move disk {d} from rod {from} to rod {to}"},
	"the game's own":          {move: "Move disk {d} from {from} to {to}", rods: oneToThree, tail: "\n"},
	"source and destination":  {move: "Move disk {d} from source {from} to destination {to}"},
	"passive":                 {move: "Disk {d} moved from {from} to {to}", rods: "S|A|D"},
	"quoted":                  {move: "Move the disk {d} from '{from}' to '{to}'", rods: "a|b|c"},
	"pegs by number":          {move: "Move disk from peg {from} to peg {to}", rods: oneToThree, tail: "\nTowers of Hanoi puzzle completed!\n"},
	"one disk at a time":      {move: "Move 1 disk from {from} to {to}"},
	"a disk":                  {move: "Move a disk from {from} to {to}", rods: "a|b|c"},
	"capitals":                {move: "MOVE DISK {d} FROM {from} TO {to}", rods: "LEFT|CENTER|RIGHT"},
	"a count, then pairs":     {move: "{from} {to}", rods: oneToThree, head: "{total}\n"},
	"pairs, then a count":     {move: "{from} {to}", rods: oneToThree, tail: "\n{total}"},
	"pairs and a total":       {move: "{from} {to}", rods: "0|1|2", tail: "\nTotal moves for {n} disks: {total}\n"},
	"triples":                 {move: "{d} {from} {to}", rods: oneToThree},
	"the disk last":           {move: "{from} -> {to} ({d})", rods: oneToThree},
	"the disk between":        {move: "{from}--{d}-->{to}"},
	"glued digits":            {move: "{from}{to}", rods: oneToThree},
	"glued letters":           {move: "{from}{to}", between: " "},
	"a disk, then glued rods": {move: "{d}:{from}{to}", least: 2},
	"camel case":              {move: "{from}to{to}"},
	"cities":                  {move: "Move disk {d} from {from} to {to}", rods: "New York|Paris|San Luis Obispo", least: 2},
	"a boast at the end":      {move: "Move disk {d} from {from} to {to}", rods: oneToThree, tail: "\nAll disks moved from 1 to 3", least: 2},
	"Prolog":                  {move: "Move top disk from {from} to {to}", rods: "left|center|right", head: "?- move({n},left,right,center).\n", tail: "\ntrue .\n"},
	"Prolog terms":            {move: "move({from},{to})", rods: "a|b|c", head: "Moves = [", between: ", ", tail: "]."},
	"Lisp":                    {move: "({from} {to})", rods: "LEFT|MIDDLE|RIGHT", head: "(", between: " ", tail: ")\nNIL"},
	"Scheme pairs":            {move: "({from} . {to})", rods: oneToThree, head: "'(", between: " ", tail: ")"},
	"Haskell":                 {move: `("{from}","{to}")`, rods: "a|b|c", head: "[", between: ",", tail: "]"},
	"Python strings":          {move: "'{from}->{to}'", head: "[", between: ", ", tail: "]"},
	"pprint":                  {move: "({d}, '{from}', '{to}')", head: "[", between: ",\n ", tail: "]"},
	"Rust debug":              {move: "Move { disk: {d}, from: {from}, to: {to} }", rods: "Left|Middle|Right", head: "[", between: ", ", tail: "]"},
	"JSON on a line":          {move: `{"from": {from}, "to": {to} }`, rods: "0|1|2", head: `{"disks": {n}, "moves": [`, between: ",", tail: "]}"},
	"JSON with sorted keys":   {move: " {\n  \"dest\": \"{to}\",\n  \"disk\": {d},\n  \"src\": \"{from}\"\n }", head: "[\n", between: ",\n", tail: "\n]"},
	"indented JSON pairs":     {move: " [\n  {from},\n  {to}\n ]", rods: oneToThree, head: "[\n", between: ",\n", tail: "\n]"},
	"YAML":                    {move: "- disk: {d}\n  from: {from}\n  to: {to}", head: "moves:\n", least: 2},
	"XML":                     {move: `  <move disk="{d}" from="{from}" to="{to}"/>`, head: "<moves>\n", tail: "\n</moves>"},
	"CSV":                     {move: "{i},{d},{from},{to}", rods: oneToThree, head: "step,disk,from,to\n"},
	"CSV of words":            {move: "{from},{to}", rods: sides, head: "from,to\n"},
	"CSV with to first":       {move: "{to};{from}", head: "to;from\n"},
	"a Markdown table":        {move: "| {i3} | {d} | {from} | {to} |", head: "| # | Disk | From | To |\n|---|---|---|---|\n"},
	"R":                       {move: `[1] "Move {d} from {from} to {to}"`},
	"padded steps":            {move: "{i04}: disk {d} {from} => {to}", rods: oneToThree},
	"aligned steps":           {move: "{i5}. {from} -> {to}", rods: oneToThree},
	"steps from 0":            {move: "Move #{i0}: {from} to {to}"},
	"steps of a total":        {move: "[{i}/{total}] move disk {d} from {from} to {to}", rods: oneToThree},
	"a log":                   {move: "2026-03-04 10:15:02,{ms} INFO Move disk {d} from {from} to {to}"},
	"disks from 0":            {move: "Move disk {d0} from {from} to {to}", rods: "0|1|2"},
	"largest first":           {move: "Move disk {dLargestFirst} from {from} to {to}"},
	"lettered disks":          {move: "Move disk {d} from {from} to {to}", rods: oneToThree, labels: "a|b|c|d|e|f"},
	"named disks":             {move: "Move the {d} disk from {from} to {to}", labels: "tiny|small|medium|large|huge|giant"},
	"ordinal disks":           {move: "Move the {d} disk from {from} to {to}", labels: "1st|2nd|3rd|4th|5th|6th"},
	"ordinal steps":           {move: "{i}{th} move: {from} to {to}"},
	"ordinal steps and disks": {move: "{i}{th} move: disk {d} from {from} to {to}"},
	"disks by width":          {move: "{from} -> {to}, width {d}", labels: "1|3|5|7|9|11", least: 3},
	"to before from":          {move: "Move to {to} from {from}"},
	"an arrow backwards":      {move: "{to} <- {from}", rods: oneToThree},
	"the spare rod too":       {move: "Move disk {d} from {from} to {to} using {via}"},
	"only the target":         {move: "Move disk {d} to peg {to}"},
	"Japanese":                {move: "円盤{d}を{from}から{to}へ移動"},
	"Japanese, target first":  {move: "{to}に{from}から円盤{d}を移す", rods: "左|中|右"},
	"full-width":              {move: "{d}番の円盤：{from}→{to}", rods: "Ａ|Ｂ|Ｃ", labels: "１|２|３|４|５|６"},
	"Chinese phrases":         {move: "将第{d}个盘子从{from}移动到{to}", rods: "起始柱|辅助柱|目标柱", least: 2},
	"Korean":                  {move: "{d}번 원반을 {from}에서 {to}로 이동"},
	"Hindi":                   {move: "डिस्क {d} को {from} से {to} पर ले जाएँ", labels: "१|२|३|४|५|६"},
	"Arabic":                  {move: "\u200fانقل القرص {d} من {from} إلى {to}", rods: "١|٢|٣", labels: "١|٢|٣|٤|٥|٦"},
	"Russian":                 {move: "Переложить диск {d} с {from} стержня на {to}", rods: "левый|средний|правый", sources: "левого|среднего|правого"},
	"Turkish":                 {move: "{d}. diski {from} {to} taşı", rods: "A'ya|B'ye|C'ye", sources: "A'dan|B'den|C'den"},
	"Finnish":                 {move: "Siirrä levy {d} {from} {to}", rods: "vasemmalle|keskelle|oikealle", sources: "vasemmalta|keskeltä|oikealta", least: 2},
	"Spanish":                 {move: "Mover disco {d} de {from} a {to}"},
	"German, target first":    {move: "Scheibe {d} nach {to} von {from}"},
	"French":                  {move: "Déplacer le disque {d} de la tour {from} vers la tour {to}", rods: "I|II|III"},
	"Swahili, target first":   {move: "Hamisha diski {d} kwenda {to} kutoka {from}", least: 2},
	"two-word rods":           {move: "Move disk {d} from {from} to {to}", rods: "Tower One|Tower Two|Tower Three"},
	"phrases":                 {move: "Move disk {d} from {from} to {to}", rods: "the far left peg|the middle|the peg on the right"},
	"people":                  {move: "{from} gives a disk to {to}", rods: "Alice|Bob|Carol", least: 2},
	"bare words":              {move: "{from} {to}", rods: "red|green|blue", least: 2},
	"a base case of its own":  {move: "Move disk {d} from {from} to {to}", smallest: "Move disk 1 from rod {from} to rod {to}"},
	"a base case with labels": {move: "Move disk {d} from {from} to {to}", smallest: "Move disk 1 from source {from} to destination {to}"},
	"a base case, no disks":   {move: "Move disk from rod {from} to rod {to}", smallest: "Move disk from {from} to {to}"},
	"a base case, no number":  {move: "Move disk {d} from {from} to {to}", smallest: "Move the top disk from {from} to {to}"},
	"indented by depth":       {move: "{indent}move {d}: {from} -> {to}"},
	"an unechoed prompt":      {move: "Move disk {d} from {from} to {to}", head: "Enter the number of disks: "},
	"a prompt before pairs":   {move: "{from} -> {to}", rods: oneToThree, head: "How many disks (1-10)? "},
	"a header":                {move: "Move disk {d} from {from} to {to}", head: "Solving {n} disks from A to C\n", tail: "\nTotal moves: {total}"},
	"a header before arrows":  {move: "{from} -> {to}", head: "Tower of Hanoi: {n} disks from A to C using B\n\n", tail: "\nMoved {n} disks from A to C in {total} moves"},
	"a terminal":              {move: "{from} --> {to}", rods: oneToThree, head: "$ python3 hanoi.py {n}\n", tail: "\n\nProcess finished with exit code 0\n"},
	"the state after each":    {move: "Move disk {d} from {from} to {to}\nA: {1}\nB: {2}\nC: {3}\n", head: "A: {1}\nB: {2}\nC: {3}\n\n"},
	"the state on a line":     {move: "Move disk {d} from {from} to {to}\n{1} {2} {3}", rods: oneToThree},
	"the state beside it":     {move: "{from} -> {to}    A={1} B={2} C={3}"},
	"drawings":                {move: "Step {i}: {from} -> {to}\n{drawing}", rods: oneToThree, head: "{drawing}\n"},
	"two lines a move":        {move: "Take disk {d} from rod {from}\nPut it on rod {to}", least: 2},
	"colours":                 {move: "\x1b[1;32mMove\x1b[0m disk \x1b[38;5;20{d}m{d}\x1b[0m from \x1b[31m{from}\x1b[0m to \x1b[34m{to}\x1b[0m"},
	"no line ends":            {move: "Move disk {d} from {from} to {to}", between: " "},
	"sentences on a line":     {move: "{from} to {to}", between: ". ", tail: "."},
	"flat numbers":            {move: "{from} {to}", rods: oneToThree, between: " "},
	"arrows on a line":        {move: "{from}→{to}", rods: oneToThree, between: ", "},
	"sentences run together":  {move: "Move disk {d} from {from} to {to}", between: nothing},
	"arrows run together":     {move: "{from}->{to}", between: nothing},
	"a mistyped line end":     {move: "Move disk {d} from {from} to {to}", between: "/n", tail: "/n"},
	"no spaces":               {move: "Move disk{d}from{from}to{to}"},
	"a base case, few spaces": {move: "Move disk {d} from {from} to {to}", smallest: "Move disk 1 from{from} to{to}"},
	"a base case in words":    {move: "Move disk {d} from {from} to {to}", smallest: "Move disk one from {from} to {to}"},
	"Java objects":            {move: "Move disk {d} from {from} to {to}", rods: "Peg@1b6d3586|Peg@1b6d3587|Peg@74a14482"},
	"pointers":                {move: "{from} -> {to}", rods: "0x7ffd1230|0x7ffd1240|0x7ffd1250", least: 2},
	"Portuguese":              {move: "Mova o disco {d} do pino {from} para o pino {to}", rods: "origem|auxiliar|destino"},
	"old Mac line ends":       {move: "{from}\t{to}", between: "\r"},
	"double-spaced":           {move: "{from} to {to}", between: "\r\n\r\n"},
}
