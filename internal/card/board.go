package card

import (
	"image/color"
	"strconv"

	"github.com/hanoi/hanoi/game"
)

var (
	wood         = gradient{{0, rgb(0xa9773f)}, {0.35, rgb(0xe6c08a)}, {1, rgb(0x8a5a2c)}}
	black, white = rgb(0x220000), rgb(0xffffff)
)

// drawBoard follows static/css/board/stage.css.
func drawBoard(on *canvas, room box, rods int, position game.Position) {
	disks, column := float64(max(position.Disks(), 3)), room.width/float64(rods)
	thick := min(room.height/(disks+3.6), column*0.21)
	front, bore := max(thick*0.72, 26), max(thick*0.32, 9)
	ground := room.y + room.height
	floor := ground - front - thick*0.66
	top := max(room.y+thick*0.7, floor-thick*(disks+2.4))
	middle := func(rod int) float64 { return room.x + column*(float64(rod)-0.5) }

	on.rounded(box{room.x, floor, room.width, ground - floor}, 12, 12, plain(rgb(0x5e3c24)))
	on.rounded(box{room.x, floor - thick*0.74, room.width, thick * 1.4}, thick*0.6, thick*0.6, plain(rgb(0xcfa069)))
	on.rounded(box{room.x, floor, room.width, thick * 0.66}, 0, 0, plain(rgb(0xcfa069)))
	on.rounded(box{room.x, ground - front - 3, room.width, 3}, 0, 0, plain(rgb(0xf0cf9f)))
	for rod := 1; rod <= rods; rod++ {
		x := middle(rod)
		on.text(strconv.Itoa(rod), x, ground-front*0.27, style{size: front * 0.64, colour: rgb(0xfff3df), room: column, centred: true})
		if position == "" && rod == 2 {
			on.text("?", x, floor-thick, style{size: 260, colour: accent, room: column, centred: true})
			continue
		}
		foot := floor
		for _, disk := range position.Stack(rod) {
			drawDisk(on, disk, position.Disks(), box{x - column/2, foot - thick, column, thick})
			foot -= thick
		}
		if foot < floor {
			on.rounded(box{x - bore*0.72, foot - bore*0.26, bore * 1.44, bore * 0.52}, bore*0.72, bore*0.26, plain(rgb(0x5a3a1c)))
		}
		on.rounded(box{x - bore/2, top, bore, foot - top + bore*0.18}, bore/2, bore*0.25, wood)
	}
	size := max(thick*1.15, 40)
	on.star(box{middle(rods) - size/2, top - size*0.64, size, size}, gold)
}

// drawDisk draws a cylinder in the middle of its slot. It darkens with size, as on the page.
func drawDisk(on *canvas, disk, disks int, slot box) {
	steps := float64(max(disks-1, 1))
	share, span := float64(disk-1)/steps, 0.93-float64(disks-disk)*min(0.165, 0.62/steps)
	colour := color.RGBA{uint8(255 - 185*share*share), uint8(210 - (325-168*share)*share), uint8(56 + 124*share), 255}
	width, rim := slot.width*span, slot.height*span*0.44
	x := slot.x + (slot.width-width)/2
	side := gradient{{0, mix(colour, black, 0.27)}, {0.2, mix(colour, white, 0.2)}, {0.42, colour}, {0.62, colour}, {1, mix(colour, black, 0.33)}}
	on.rounded(box{x, slot.y - rim, width, slot.height + 2*rim}, width/2, rim, side)
	on.rounded(box{x, slot.y - rim, width, 2 * rim}, width/2, rim, plain(mix(colour, white, 0.3)))
	number := style{size: max(slot.height*0.56, 17), colour: black, room: width, centred: true}
	if share > 0.578 {
		number.colour = white
	}
	on.text(strconv.Itoa(disk), x+width/2, slot.y+rim+slot.height/2+number.size*0.36, number)
}
