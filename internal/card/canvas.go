package card

import (
	"errors"
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// A canvas keeps its errors until the drawing is done.
type canvas struct {
	*image.RGBA
	err error
}

type box struct{ x, y, width, height float64 }

// A gradient runs from the left of a shape, at 0, to its right, at 1.
type gradient []struct {
	at     float64
	colour color.RGBA
}

func plain(colour color.RGBA) gradient { return gradient{{0, colour}} }

func (g gradient) colourAt(place float64) color.RGBA {
	for i, stop := range g[1:] {
		if last := g[i]; place < stop.at {
			return mix(last.colour, stop.colour, max(place-last.at, 0)/(stop.at-last.at))
		}
	}
	return g[len(g)-1].colour
}

func mix(a, b color.RGBA, share float64) color.RGBA {
	between := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return color.RGBA{between(a.R, b.R), between(a.G, b.G), between(a.B, b.B), 255}
}

// background is the page, glowing towards the bottom. Rows of one colour are quick to draw and to compress.
func (c *canvas) background() {
	for y := range Height {
		depth := float64(y) / Height
		draw.Draw(c.RGBA, image.Rect(0, y, Width, y+1), image.NewUniform(mix(page, glow, depth*depth)), image.Point{}, draw.Src)
	}
}

// polygon fills a shape that lies within a box. Its corners are x and y by turns, from the box's own.
func (c *canvas) polygon(b box, paint gradient, corners []float64) {
	area := image.Rect(int(b.x), int(b.y), int(b.x+b.width)+1, int(b.y+b.height)+1)
	outline := vector.NewRasterizer(area.Dx(), area.Dy())
	to := outline.MoveTo
	for i := 0; i < len(corners); i += 2 {
		to(float32(b.x+corners[i]-float64(area.Min.X)), float32(b.y+corners[i+1]-float64(area.Min.Y)))
		to = outline.LineTo
	}
	outline.ClosePath()
	mask := image.NewAlpha(outline.Bounds())
	outline.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	for x := range area.Dx() {
		strip := image.Rect(area.Min.X+x, area.Min.Y, area.Min.X+x+1, area.Max.Y)
		draw.DrawMask(c.RGBA, strip, image.NewUniform(paint.colourAt(float64(x)/b.width)), image.Point{}, mask, image.Pt(x, 0), draw.Over)
	}
}

// rounded fills a box whose corners are quarters of an ellipse.
func (c *canvas) rounded(b box, radiusX, radiusY float64, paint gradient) {
	const pieces = 16
	var corners []float64
	right, bottom := b.width-radiusX, b.height-radiusY
	for quarter, centre := range [][2]float64{{right, bottom}, {radiusX, bottom}, {radiusX, radiusY}, {right, radiusY}} {
		for piece := range pieces + 1 {
			sin, cos := math.Sincos((float64(quarter) + float64(piece)/pieces) * math.Pi / 2)
			corners = append(corners, centre[0]+radiusX*cos, centre[1]+radiusY*sin)
		}
	}
	c.polygon(b, paint, corners)
}

func (c *canvas) star(square box, paint gradient) {
	corners := []float64{50, 0, 66, 31, 100, 37, 76, 62, 81, 96, 50, 81, 19, 96, 24, 62, 0, 37, 34, 31}
	for i := range corners {
		corners[i] *= square.width / 100
	}
	c.polygon(square, paint, corners)
}

// A style's size shrinks until the text fits its room.
type style struct {
	size, room     float64
	colour         color.RGBA
	light, centred bool
}

var (
	boldFont  = sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(gobold.TTF) })
	lightFont = sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(goregular.TTF) })
)

func (s style) face() (font.Face, error) {
	load := boldFont
	if s.light {
		load = lightFont
	}
	typeface, err := load()
	if err != nil {
		return nil, err
	}
	return opentype.NewFace(typeface, &opentype.FaceOptions{Size: s.size, DPI: 72})
}

func (c *canvas) text(text string, x, baseline float64, s style) {
	face, err := s.face()
	if err != nil {
		c.err = errors.Join(c.err, err)
		return
	}
	text = strings.Map(drawnAs, text)
	width := float64(font.MeasureString(face, text)) / 64
	if width > s.room {
		s.size *= 0.98 * s.room / width
		c.text(text, x, baseline, s)
		return
	}
	if s.centred {
		x -= width / 2
	}
	dot := fixed.Point26_6{X: fixed.Int26_6(x * 64), Y: fixed.Int26_6(baseline * 64)}
	(&font.Drawer{Dst: c.RGBA, Src: image.NewUniform(s.colour), Face: face, Dot: dot}).DrawString(text)
}
